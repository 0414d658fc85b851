from tests.support.playing import on_the_wall
from tests.support.samples import WALL, R, lost, recorded, won


def test_a_replay_prints_as_one_line():
    assert repr(won()) == "<Replay of <Board 5x4 with 2 mines>, 8 inputs>"


def test_a_replay_is_titled_by_its_level_and_player():
    assert won().title == "5x4 with 2 mines"
    assert won(player="Ada").title == "5x4 with 2 mines, by Ada"


def test_a_replay_of_unknown_origin_counts_as_imported():
    assert on_the_wall().origin == "imported"


def test_a_replay_can_be_run_part_of_the_way():
    assert won().run(4).game.position.rows()[0] == "1HHHH"


def test_flags_in_a_game_that_never_started_are_at_time_zero():
    assert recorded(WALL, (R, (1, 0))).moves == (("flag", (1, 0), 0),)


def test_flags_from_before_the_recording_are_there_at_time_zero():
    assert won(preflags=((1, 0),)).position_at(0).flags == {(1, 0)}


def test_equal_replays_are_one_key():
    assert len({won(), won(), lost()}) == 2


def test_replays_with_different_inputs_differ():
    assert won() == won()
    assert won() != lost()
