import pytest

from sapper import Board
from sapper.play.inputs import Input, InputKind
from sapper.play.mouse import Press
from sapper.play.session import Rules, Session
from tests.support.samples import WALL

LD = InputKind.LEFT_DOWN
LU = InputKind.LEFT_UP
RD = InputKind.RIGHT_DOWN
RU = InputKind.RIGHT_UP
ONE = (0, 1)
MINE = (1, 0)
SAFE = (0, 0)
OFF = (-1, 0)


def play(*steps, flagged=False, **rules):
    """Start from the 1-2-1 wall, and return the top row, the press and the clicks since."""
    session = Session(Board.from_rows(WALL), Rules(**rules), [MINE] * flagged)
    session.feed(Input.on(0, InputKind.KEY_OPEN, (0, 3)))
    before = len(session.clicks)
    for kind, cell in steps:
        session.feed(Input.on(1, kind, cell))
    return (
        session.game.position.rows()[0],
        session.press,
        [c.gesture.name for c in session.clicks[before:]],
    )


def test_left_down_presses_and_left_up_opens_where_the_pointer_is_now():
    assert play((LD, MINE)) == ("HHHHH", Press.CELL, [])
    assert play((LD, MINE), (InputKind.MOVE, SAFE), (LU, SAFE)) == (
        "1HHHH",
        Press.NOTHING,
        ["LEFT"],
    )


def test_left_up_off_the_board_opens_nothing():
    assert play((LD, SAFE), (LU, OFF)) == ("HHHHH", Press.NOTHING, ["MISS"])


def test_right_down_flags_at_once():
    assert play((RD, MINE)) == ("HFHHH", Press.NOTHING, ["RIGHT"])
    assert play((RD, MINE), (RU, SAFE)) == ("HFHHH", Press.NOTHING, ["RIGHT"])


@pytest.mark.parametrize(
    "downs", [(LD, RD), (RD, LD), (InputKind.MIDDLE_DOWN,), (InputKind.SHIFT_LEFT_DOWN,)]
)
def test_a_chord_presses_the_block(downs):
    assert play(*((kind, ONE) for kind in downs)) == ("HHHHH", Press.BLOCK, [])


@pytest.mark.parametrize(
    "kinds",
    [
        (LD, RD, LU),
        (LD, RD, RU),
        (RD, LD, LU),
        (RD, LD, RU),
        (InputKind.MIDDLE_DOWN, InputKind.MIDDLE_UP),
        (InputKind.SHIFT_LEFT_DOWN, LU),
    ],
)
def test_the_first_release_chords(kinds):
    assert play(*((kind, ONE) for kind in kinds), flagged=True) == (
        "1FHHH",
        Press.NOTHING,
        ["CHORD"],
    )


@pytest.mark.parametrize(("first", "other"), [(LU, RU), (RU, LU)])
def test_releasing_the_other_button_does_nothing(first, other):
    assert play((LD, ONE), (RD, ONE), (first, ONE), (other, MINE)) == (
        "HHHHH",
        Press.NOTHING,
        ["CHORD"],
    )


@pytest.mark.parametrize(("up", "down"), [(LU, LD), (RU, RD)])
def test_pressing_the_first_again_starts_a_new_chord(up, down):
    steps = (LD, ONE), (RD, ONE), (up, ONE), (down, SAFE), (up, (1, 1))
    assert play(*steps, flagged=True) == ("1F2HH", Press.NOTHING, ["CHORD", "CHORD"])


def test_the_one_and_a_half_click():
    steps = (RD, MINE), (InputKind.MOVE, ONE), (LD, ONE), (LU, ONE), (RU, ONE)
    assert play(*steps) == ("1FHHH", Press.NOTHING, ["RIGHT", "CHORD"])


def test_left_click_on_a_number_chords_only_as_an_option():
    assert play((LD, ONE), (LU, ONE), flagged=True, left_chord=True)[0] == "1FHHH"
    assert play((LD, ONE), (LU, ONE), flagged=True)[0] == "HFHHH"


def test_losing_the_focus_cancels_the_press():
    assert play((LD, MINE), (InputKind.CANCEL, MINE), (LU, MINE)) == ("HHHHH", Press.NOTHING, [])


def test_no_flag_style_ignores_flags():
    assert play((RD, MINE), (InputKind.KEY_FLAG, SAFE), no_flags=True) == (
        "HHHHH",
        Press.NOTHING,
        [],
    )
