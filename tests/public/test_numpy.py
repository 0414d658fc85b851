"""Sapper's values as arrays, and NumPy's integers as arguments."""

import subprocess
import sys

import numpy as np
import pytest

import sapper
from tests.support.samples import won

INTEGERS = [np.int8, np.uint8, np.int32, np.int64, np.uint64]


def expert_game():
    game = sapper.Game(sapper.deal(30, 16, 99, first=(3, 3), first_click="opening", seed=5))
    game.open(3, 3)
    game.flag(29, 15)
    return game


def test_each_array_holds_what_the_rows_and_the_odds_say():
    game = expert_game()
    position = game.position
    values = {"H": -1, "F": -2} | {str(number): number for number in range(9)}
    seen = np.asarray(position)
    assert seen.dtype == np.int8
    assert seen.tolist() == [[values[letter] for letter in row] for row in position.rows()]

    mines = np.asarray(game.board)
    assert (mines.dtype, mines.shape) == (bool, (16, 30))
    assert {(x, y) for y, x in np.argwhere(mines)} == game.board.mines

    analysis = sapper.analyze(position)
    odds = np.asarray(analysis)
    assert (np.isnan(odds) == (seen >= 0)).all()
    assert np.nansum(odds) == pytest.approx(99)
    assert all(odds[y, x] == 0 for x, y in analysis.safe)


def test_the_odds_of_a_piece_have_the_pieces_own_shape():
    piece = sapper.Position.from_rows(["HHH", "111"], None, cut=["left"])
    odds = np.asarray(sapper.analyze(piece))
    assert (odds.shape, odds[0, 0]) == ((2, 3), 0)


def test_an_array_is_the_callers_own():
    position = expert_game().position
    np.asarray(position)[:] = 7
    assert np.asarray(position)[3, 3] == 0
    assert np.asarray(position, dtype=np.float32).dtype == np.float32


def test_numpy_is_not_loaded_until_it_is_asked_for():
    script = (
        "import sys, sapper; game = sapper.Game(sapper.deal(9, 9, 10)); game.open(4, 4);"
        "sapper.analyze(game.position); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


@pytest.mark.parametrize("whole", INTEGERS)
@pytest.mark.parametrize("no_guess", [False, True])
def test_any_integer_deals_the_same_board(whole, no_guess):
    width, height, mines, x, y, seed = map(whole, (30, 16, 99, 29, 15, 127))
    board = sapper.deal(width, height, mines, first=(x, y), seed=seed, no_guess=no_guess)
    assert board == sapper.deal(30, 16, 99, first=(29, 15), seed=127, no_guess=no_guess)
    assert type(board.width) is int
    game = sapper.Game(board)
    game.open(x, y)
    assert game.state == "playing"


@pytest.mark.parametrize("whole", INTEGERS)
def test_any_integer_is_a_time_a_total_or_a_cell(whole):
    assert won().position_at(whole(100)) == won().position_at(100) != won().position_at(0)
    position = sapper.Position.from_rows(["1HH", "HHH"], whole(2))
    assert sapper.analyze(position).probability[whole(2), whole(0)] == 0.5
    assert sapper.parse("1HH\nHHH", whole(2)) == position


@pytest.mark.parametrize("whole", INTEGERS)
def test_any_integer_sets_up_a_tournament(whole):
    def player(position):
        return np.array(sapper.best_move(position), dtype=whole)

    size = map(whole, (9, 9, 10))
    score = sapper.tournament(player, *size, games=whole(3), seed=whole(126), jobs=whole(1))
    assert score == sapper.tournament(sapper.best_move, 9, 9, 10, games=3, seed=126, jobs=1)
