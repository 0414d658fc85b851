import numpy as np
import pytest

import sapper
from sapper import Board, Game, Position, SapperError
from tests.support.samples import WALL


@pytest.mark.parametrize("cell", [(5, 0), (0, 4), (0, -1)])
def test_a_cell_just_off_the_board_is_refused(cell):
    with pytest.raises(SapperError, match="off the 5x4 board"):
        Game(Board.from_rows(WALL)).open(*cell)


@pytest.mark.parametrize("cell", [(1.0, 0), (0, 1.0), ("1", "0")])
def test_a_cell_that_is_not_two_whole_numbers_is_refused(cell):
    with pytest.raises(SapperError, match="whole number"):
        Game(Board.from_rows(WALL)).open(*cell)


def test_a_cell_may_be_given_in_numpy_integers():
    game = Game(Board.from_rows(WALL))
    game.open(np.int64(2), np.int64(0))
    assert game.position.rows()[0] == "HH2HH"


@pytest.mark.parametrize(("width", "height"), [(1001, 2), (2, 1001), (5, 0), (-2, -2)])
def test_one_side_out_of_range_is_refused(width, height):
    with pytest.raises(SapperError, match="1x2 to 1000x1000"):
        sapper.deal(width, height, 0)


def test_a_mine_written_as_an_x_is_refused():
    with pytest.raises(SapperError, match="'X'"):
        Board.from_rows([".X."])
    with pytest.raises(SapperError, match="'X'"):
        Position.from_rows(["1X"], 1)
