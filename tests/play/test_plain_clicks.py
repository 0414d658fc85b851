import pytest

import sapper
from sapper.play.inputs import Input, InputKind
from sapper.play.plain_clicks import as_plain_clicks
from sapper.play.session import Rules
from tests.support.playing import on_the_wall
from tests.support.samples import CHORD, WALL, L, R, recorded


def exported(replay):
    return list(as_plain_clicks(replay, "EVF").inputs)


def test_an_export_keeps_the_players_own_presses_and_starts_at_time_zero():
    inputs = [
        Input(1000, InputKind.LEFT_DOWN, 3, 50),
        Input(1040, InputKind.MOVE, 4, 51),
        Input(1070, InputKind.LEFT_UP, 5, 52),
        Input(1500, InputKind.LEFT_DOWN, 2, 3),
        Input(1560, InputKind.LEFT_UP, 2, 4),
    ]
    from_zero = [event._replace(time=event.time - 1000) for event in inputs]
    assert exported(on_the_wall(*inputs)) == from_zero


def test_an_export_writes_keys_as_presses_of_the_mouse():
    replay = recorded(WALL, (L, (0, 3)), ([InputKind.KEY_OPEN], (0, 0)))
    assert [event.kind for event in exported(replay) if event.kind is not InputKind.MOVE] == [
        *L,
        *L,
    ]


def test_an_export_has_no_click_off_the_board():
    replay = recorded(WALL, (L, (0, 3)), (L, (-1, 0)), (L, (0, 0)))
    assert {event.cell for event in exported(replay)} == {(0, 3), (0, 0)}


def test_an_export_puts_no_flag_where_a_question_mark_came_off():
    mark = (R, (1, 0))
    clicks = (L, (0, 3)), *[mark] * 6
    replay = recorded(WALL, *clicks, rules=Rules(question_marks=True))
    export = as_plain_clicks(replay, "EVF")
    for time in range(0, 700, 100):
        assert export.position_at(time) == replay.position_at(time)


def test_a_chord_before_the_start_opens_nothing_in_an_export():
    replay = recorded(WALL, (R, (1, 0)), (CHORD, (3, 3)), (L, (0, 1)), (L, (0, 3)))
    export = as_plain_clicks(replay, "EVF")
    assert export.figures.chords == 1
    assert export.finished.game.position.rows()[0] == "HFHHH"


def test_a_game_that_an_export_would_change_is_refused_with_the_reason():
    replay = recorded(["...*"], (CHORD, (0, 0)), (L, (0, 0)))
    with pytest.raises(sapper.SapperError, match="ended on its first opening click"):
        as_plain_clicks(replay, "EVF")
