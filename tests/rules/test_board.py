from hypothesis import given

from sapper import Board, Game, Position
from sapper.rules.zini import zini
from tests.support.plain import PlainGame
from tests.support.samples import WALL, boards


@given(boards(8))
def test_3bv_is_the_fewest_left_clicks(board):
    plain = PlainGame(board.rows())
    game = Game(board)
    clicks = 0
    for cell in sorted(plain.cells - plain.mines, key=plain.number):
        if cell not in plain.opened:
            plain.open(*cell)
            game.open(*cell)
            clicks += 1
            assert board.bbbv_solved(game.visible) == clicks
    assert board.bbbv == clicks >= zini(board)
    assert Board.from_bitmap(board.grid, board.bitmap()) == Board.from_rows(board.rows()) == board


def test_openings_islands_and_zini():
    assert (Board.from_rows(WALL).openings, Board.from_rows(WALL).islands) == (1, 3)
    ring = Board.from_rows(["...", ".*.", "..."])
    assert (ring.bbbv, ring.islands, zini(ring)) == (8, 1, 5)


def test_a_board_and_a_position_are_summed_up_in_one_line():
    board = Board.from_rows(WALL)
    assert repr(board) == "<Board 5x4 with 2 mines>"
    assert repr(Game(board).position) == "<Position 5x4 with 2 mines>"


def test_equal_boards_and_equal_positions_are_one_key():
    assert len({Board.from_rows(WALL), Board.from_rows(WALL)}) == 1
    assert len({Position.from_rows(["1H"], 1), Position.from_rows(["1H"], 1)}) == 1
