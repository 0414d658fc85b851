from sapper import Board
from sapper.play.mouse import Press
from sapper.play.session import Rules, Session, pressed_cells
from tests.support.samples import CHORD, WALL, L, recorded


def test_inputs_after_the_end_add_nothing_to_the_time():
    assert recorded(WALL, (L, (0, 3)), (L, (1, 0)), (L, (0, 0))).time_ms == 100


def test_a_chord_off_the_board_is_no_click():
    assert recorded(WALL, (L, (0, 3)), (CHORD, (-1, 0))).figures.clicks == 1


def test_a_left_click_off_the_board_counts_only_after_the_start():
    off_the_board = (L, (-1, 0))
    assert recorded(WALL, off_the_board, (L, (0, 3))).figures.left == 1
    assert recorded(WALL, (L, (0, 3)), off_the_board).figures.left == 2


def test_only_a_cell_that_shows_a_number_is_open():
    session = recorded(WALL, (L, (0, 3))).finished
    assert session.is_open((0, 1))
    assert not session.is_open((0, 0))
    assert not session.is_open((-1, 1))


def test_a_left_press_on_a_number_covers_its_block_only_if_it_would_chord():
    game = recorded(WALL, (L, (0, 3))).finished.game
    assert len(pressed_cells(game, Rules(left_chord=True), Press.CELL, (1, 1))) == 9
    assert pressed_cells(game, Rules(), Press.CELL, (1, 1)) == [(1, 1)]


def test_a_block_is_cut_at_the_edge():
    game = Session(Board.from_rows(WALL), Rules()).game
    assert pressed_cells(game, Rules(), Press.BLOCK, (0, 0)) == [(0, 0), (1, 0), (0, 1), (1, 1)]
    assert pressed_cells(game, Rules(), Press.BLOCK, (-1, 0)) == []
