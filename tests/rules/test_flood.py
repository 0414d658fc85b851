from hypothesis import given
from hypothesis import strategies as st

from sapper import Board, Game
from sapper.rules.flood import flood
from sapper.rules.neighbours import number
from tests.support.samples import boards


def test_a_large_nearly_empty_board_floods_without_recursion():
    game = Game(Board.from_rows(["*" + "." * 999] + ["." * 1000] * 999))
    game.open(999, 999)
    assert game.state == "won"


@given(boards(9), st.randoms(use_true_random=False))
def test_the_fast_count_and_flood_are_the_plain_ones(board, random):
    grid = board.grid
    cells = [(x, y) for y in range(board.height) for x in range(board.width)]
    safe = [cell for cell in cells if cell not in board.mines]
    assert all(chr(board.truth[grid.index(*c)]) == str(number(grid, board.mines, c)) for c in safe)
    start = random.choice(safe)
    game = Game(board)
    flags = {cell for cell in cells if cell != start and random.random() < 0.15}
    for cell in flags:
        game.flag(*cell)
    game.open(*start)
    opened = {(x, y) for x, y in cells if game.position.rows()[y][x].isdigit()}
    assert opened == flood(grid, board.mines, flags, start)
