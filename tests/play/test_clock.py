from sapper.play.clock import Clock


def test_a_new_clock_reads_zero():
    assert Clock().read(5000) == 0


def test_the_clock_leaves_out_pauses():
    clock = Clock(500)
    for running, now in ((True, 1000), (True, 1100), (False, 1200), (True, 9000)):
        clock.set_running(running, now)
    assert clock.read(9050) == 750
