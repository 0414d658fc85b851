import tracemalloc

import pytest

from sapper import Board, Replay
from sapper.play.inputs import Input, InputKind
from sapper.play.mouse import Press
from sapper.play.session import Rules
from sapper.play.timeline import Timeline
from tests.support.playing import on_the_wall, opening
from tests.support.samples import flailing


def test_a_timeline_ends_at_the_last_input():
    assert Timeline(on_the_wall(opening((0, 3)), opening((0, 0), time=700))).end == 700
    assert Timeline(on_the_wall()).end == 0


def test_the_viewer_shows_a_press_from_its_down_to_its_up():
    down = Input.on(100, InputKind.LEFT_DOWN, (0, 3))
    up = Input.on(200, InputKind.LEFT_UP, (0, 3))
    timeline = Timeline(on_the_wall(down, up))
    assert timeline.press_at(99) is Press.NOTHING
    assert timeline.press_at(100) is timeline.press_at(199) is Press.CELL
    assert timeline.press_at(200) is Press.NOTHING


def test_a_replay_that_ends_with_a_button_down_does_not_start_with_it_down():
    timeline = Timeline(on_the_wall(Input.on(100, InputKind.LEFT_DOWN, (0, 3))))
    assert timeline.press_at(0) is Press.NOTHING


def test_a_long_game_on_the_largest_board_can_be_sought_in_little_memory():
    board = Board.from_rows(["*" + "." * 999] + ["." * 1000] * 999)
    replay = Replay(board, [Input.on(n, InputKind.KEY_FLAG, (n, 0)) for n in range(1000)])
    tracemalloc.start()
    try:
        timeline = Timeline(replay)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert timeline.game_after(700).flags == 700
    assert peak < 80_000_000


def test_the_trail_starts_where_the_pointer_was_that_long_ago():
    timeline = Timeline(on_the_wall(*[Input(100 * n, InputKind.MOVE, n, 0) for n in range(10)]))
    assert [place.time for place in timeline.trail(750, 300)] == [400, 500, 600, 700]
    assert [place.time for place in timeline.trail(150, 300)] == [0, 100]


@pytest.mark.parametrize("seed", range(10))
def test_a_seek_gives_the_game_that_playing_the_inputs_gives(seed):
    replay = flailing(seed, Rules(question_marks=True), size=(9, 9, 20))
    timeline = Timeline(replay)
    for clicks in reversed(range(len(timeline.clicks) + 1)):
        assert (
            timeline.game_after(clicks).visible
            == replay.run(timeline.inputs_for(clicks)).game.visible
        )
