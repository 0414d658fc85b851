"""Boards that are picked for their 3BV."""

import re

import pytest

from sapper.cancelling import CURRENT_TOKEN, Cancelled, CancelToken
from sapper.dealing.bbbv_range import BbbvRange, RangeNotMet
from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Difficulty, Mode
from sapper.dealing.picking import pick
from sapper.dealing.sharing import from_code, to_code
from sapper.errors import SapperError
from sapper.rules.levels import LEVELS, Level
from tests.support import plain
from tests.support.grading import referee

EXPERT = LEVELS["expert"]
FIRST = (4, 4)


def picked(level, wanted, mode=Mode.CLASSIC, difficulty=None, rule=FirstClick.SAFE, seed=1):
    return pick(level, FIRST, rule, mode, difficulty, wanted, seed)


def fewest_clicks(board):
    """Play the board with the plain rules: the zeros first, and then what is left."""
    game = plain.PlainGame(board.rows())
    safe = game.cells - game.mines
    clicks = 0
    for cell in sorted(safe, key=lambda cell: len(game.mines.intersection(game.near(cell)))):
        if cell not in game.opened:
            game.open(*cell)
            clicks += 1
    return clicks


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.FAIR])
@pytest.mark.parametrize("least, most", [(0, 130), (215, None), (150, 150)])
def test_the_board_is_in_the_range_and_its_short_code_gives_it_back(mode, least, most):
    for seed in range(5):
        deal = picked(EXPERT, BbbvRange(least, most), mode, seed=seed)
        assert least <= fewest_clicks(deal.board) <= (most or 381)
        assert FIRST not in deal.board.mines
        assert from_code(to_code(deal)).board == deal.board and len(to_code(deal)) < 36


def test_the_first_click_keeps_its_promise():
    for seed in range(20):
        board = picked(EXPERT, BbbvRange(200), rule=FirstClick.OPENING, seed=seed).board
        assert not board.mines.intersection(plain.around(*FIRST, 30, 16))


@pytest.mark.parametrize("difficulty", [None, *Difficulty])
@pytest.mark.parametrize(
    "level, least, most", [(LEVELS["intermediate"], 40, 48), (Level(12, 12, 34), 40, 48)]
)
def test_a_no_guess_board_keeps_both_promises(level, least, most, difficulty):
    for seed in range(3):
        deal = picked(level, BbbvRange(least, most), Mode.NO_GUESS, difficulty, seed=seed)
        assert least <= fewest_clicks(deal.board) <= most
        grade = referee(deal.board.rows(), FIRST)
        assert grade and difficulty in (None, grade)
        assert from_code(to_code(deal)).board == deal.board


@pytest.mark.parametrize("mode", Mode)
def test_a_rare_range_is_refused_with_what_is_usual(mode):
    with pytest.raises(RangeNotMet, match="3BV of 10 to 20") as refusal:
        picked(EXPERT, BbbvRange(10, 20), mode)
    low, high = re.search(r"usually have (\d+) to (\d+)", str(refusal.value)).groups()
    # Expert's 3BV has a mean near 174, and a standard deviation near 20. No-guess is lower.
    assert (int(low), int(high)) == pytest.approx(
        (141, 207), abs=12 if mode is Mode.NO_GUESS else 4
    )


def test_a_few_huge_boards_are_not_said_to_be_the_usual():
    with pytest.raises(RangeNotMet, match=r"20 or less; the \d boards tried had"):
        picked(Level(600, 600, 50_000), BbbvRange(0, 20))


def test_a_level_with_no_no_guess_board_is_not_blamed_on_the_range():
    with pytest.raises(SapperError, match="starts with an opening"):
        picked(Level(9, 9, 75), BbbvRange(1, 2), Mode.NO_GUESS)


def test_the_search_can_be_cancelled():
    token = CURRENT_TOKEN.set(CancelToken(cancelled=True))
    try:
        with pytest.raises(Cancelled):
            picked(EXPERT, BbbvRange(10, 20))
    finally:
        CURRENT_TOKEN.reset(token)
