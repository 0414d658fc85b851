import pytest

import sapper
from sapper import Board, Game, Position, SapperError
from tests.support.samples import WALL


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
