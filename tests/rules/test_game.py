import pytest
from hypothesis import given
from hypothesis import strategies as st

import sapper
from sapper import Board, Game, Position, SapperError
from sapper.rules.flood import flood
from sapper.rules.game import Flood
from sapper.rules.neighbours import number
from sapper.rules.zini import zini
from tests.support.plain import PlainGame
from tests.support.samples import WALL, boards

moves = st.lists(
    st.tuples(
        st.sampled_from(["open", "flag", "flag", "chord"]), st.integers(0, 5), st.integers(0, 5)
    ),
    max_size=40,
)


@given(boards(), moves, st.sampled_from(["open", "tally"]), st.booleans(), st.booleans())
def test_the_rules_match_a_plain_model(board, moves, win, marks, careful):
    game = Game(board, win, question_marks=marks)
    plain = PlainGame(board.rows(), win, marks)
    for move, x, y in moves:
        cell = x % board.width, y % board.height
        move = "flag" if careful and cell in board.mines else move
        getattr(game, move)(*cell)
        getattr(plain, move)(*cell)
        assert (game.state, game.position.rows()) == (plain.state, plain.rows())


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


def test_a_large_nearly_empty_board_floods_without_recursion():
    game = Game(Board.from_rows(["*" + "." * 999] + ["." * 1000] * 999))
    game.open(999, 999)
    assert game.state == "won"


def test_a_click_on_a_flag_does_not_set_off_its_mine():
    game = Game(Board.from_rows(WALL))
    game.flag(1, 0)
    game.open(1, 0)
    assert game.state == "ready"


def test_a_zero_chords_once_the_flag_that_stopped_the_flood_is_lifted():
    game = Game(Board.from_rows(["......*."]))
    game.flag(2, 0)
    game.open(0, 0)
    game.flag(2, 0)
    assert game.position.rows() == ["00HHHHHH"]
    game.chord(1, 0)
    assert game.position.rows() == ["000001HH"]


@pytest.mark.parametrize(
    ("flood", "row"),
    [(Flood.STOPS, "00FHHHHH"), (Flood.PASSES, "00F001HH"), (Flood.CLEARS, "000001HH")],
)
def test_other_programs_floods(flood, row):
    game = Game(Board.from_rows(["......*."]))
    game.flood = flood
    game.flag(2, 0)
    game.open(0, 0)
    assert (game.position.rows(), game.flags) == ([row], row.count("F"))


def test_flagging_everything_cannot_win_a_tally():
    game = Game(Board.from_rows([".*.."]), win="tally")
    game.open(0, 0)
    for x in (3, 2, 1):
        game.flag(x, 0)
    assert (game.state, game.position.rows()) == ("playing", ["1HHF"])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sapper.deal(5, 5, 99), "0 to 24 mines"),
        (lambda: sapper.deal(5, 5, -1), "0 to 24 mines"),
        (lambda: sapper.deal(1, 1, 0), "1x2 to 1000x1000"),
        (lambda: sapper.deal(10**9, 10**9, 5), "1x2 to 1000x1000"),
        (lambda: sapper.deal(9.5, 9, 5), "whole number"),
        (lambda: sapper.deal(9, 9, "5"), "whole number"),
        (lambda: sapper.deal(9, 9, 5, seed="a"), "whole number"),
        (lambda: sapper.deal(9, 9, 5, first=(9, 0)), "off the 9x9 board"),
        (lambda: sapper.deal(9, 9, 5, first=3), "pair"),
        (lambda: sapper.deal(9, 9, 5, first_click="kind"), "safe, opening, any"),
        (lambda: Board.from_rows(["..", "."]), "row 2 has 1 cell"),
        (lambda: Board.from_rows([".x."]), "row 1 has 'x'"),
        (lambda: Board.from_rows(["**"]), "0 to 1 mine"),
        (lambda: Board.from_rows("..*"), "list of rows"),
        (lambda: Board.from_rows([]), "list of rows"),
        (lambda: Position.from_rows(["H9"], 1), "'9'"),
        (lambda: Game(Board.from_rows(WALL), win="x"), "open, tally"),
        (lambda: Game(WALL), "needs a Board"),
        (lambda: Game(Board.from_rows(WALL)).open(-1, 0), "off the 5x4 board"),
        (lambda: sapper.analyze(Board.from_rows(WALL)), "needs a Position"),
        (lambda: sapper.load(None), "name of a file"),
    ],
)
def test_refusals_name_the_cause(call, message):
    with pytest.raises(SapperError, match=message):
        call()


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
