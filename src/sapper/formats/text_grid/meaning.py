"""Decide what a rectangle of symbols is: a board or a position, and which symbol means what."""

from dataclasses import replace
from itertools import product

from sapper.errors import SapperError
from sapper.formats.text import Line
from sapper.formats.text_grid.header import Header
from sapper.formats.text_grid.symbols import FLAGS, HIDDEN, MINES, NUMBERS, PLAIN, SOLID
from sapper.rules.board import Board
from sapper.rules.fast_neighbours import both, count_around
from sapper.rules.grid import Grid, selector
from sapper.rules.levels import standard_mines
from sapper.rules.neighbours import number
from sapper.rules.position import Position
from sapper.rules.sides import ALL_SIDES
from sapper.solver.counting.survey import Survey
from sapper.words import say

_MOST_UNSETTLED = 3
_IS_ZERO = selector(b"0")
_IS_COVERED = selector(b"H")
_IS_SOME = selector(bytes(range(1, 10)))


class Meaningless(SapperError):
    """A symbol can stand for nothing here. If it is a blank, it may be no cell at all."""


def interpret(rows: list[Line], header: Header, *, named_board: bool) -> Board | Position:
    """Read rows as a board if they show the mines and hide nothing, and else as a position."""
    Grid(len(rows[0].text), len(rows))
    symbols = set("".join(row.text for row in rows))
    solid = symbols.intersection(SOLID)
    shows_numbers = not symbols.isdisjoint(NUMBERS)
    hides_cells = not symbols.isdisjoint(HIDDEN + FLAGS) or len(solid) + (MINES in symbols) > 1
    if hides_cells or header.cut or header.total_unknown:
        is_board = False
    elif solid:  # a board's mines, or a position's hidden cells
        is_board = named_board or (len(symbols) > 1 and not shows_numbers)
    else:
        is_board = named_board or MINES in symbols or not (shows_numbers or header.mines)
    if is_board:
        return _board(rows, min(solid or MINES), header.mines)
    return _position(rows, symbols, header)


def _board(rows: list[Line], mine: str, declared: int | None) -> Board:
    """Any number that is written in must be the true one."""
    symbols = set("".join(row.text for row in rows))
    if len(clear := sorted(symbols.intersection(PLAIN + " "))) > 1:
        raise Meaningless(_unclear(rows, clear[0]))
    if " " in symbols and "0" in symbols:
        raise Meaningless(_unclear(rows, " "))
    table = str.maketrans({symbol: "*" if symbol == mine else "." for symbol in symbols})
    board = Board.from_rows(row.text.translate(table) for row in rows)
    for y, row in enumerate(rows if symbols.intersection(NUMBERS) else ()):
        for x, letter in enumerate(row.text):
            if letter in NUMBERS and ord(letter) != board.truth[board.grid.index(x, y)]:
                raise row.error(
                    say(
                        "the numbers do not fit the mines: cell {place} says {written}, "
                        "but should say {true}",
                        place=x + 1,
                        written=letter,
                        true=number(board.grid, board.mines, (x, y)),
                    )
                )
    if declared not in (None, board.mine_count):
        raise wrong_total(declared, board.mine_count)
    return board


def wrong_total(declared: int | None, found: int) -> SapperError:
    """Make the refusal for two mine totals that differ."""
    return SapperError(
        say(
            "its mine total is given as {declared:,}, but is {found:,}",
            declared=declared,
            found=found,
        )
    )


def _unclear(rows: list[Line], symbol: str) -> str:
    line = next(row for row in rows if symbol in row.text)
    problem = say(
        "the meaning of {symbol} is unclear; write H for a hidden cell, F for a flag, "
        "0 for an open zero and * for a mine",
        symbol=say("a space") if symbol == " " else repr(symbol),
    )
    return str(line.error(problem))


def _position(rows: list[Line], symbols: set[str], header: Header) -> Position:
    """Try each unsettled symbol as hidden and as an open zero, and let the rules choose.

    People give each meaning one symbol, so a reading in which two share one comes last.
    """
    sure = dict.fromkeys(HIDDEN + SOLID, "H") | dict.fromkeys(FLAGS + MINES, "F")
    unsettled = sorted(symbols.intersection(PLAIN + " "))

    def reading(meanings: tuple[str, ...]) -> Position:
        table = str.maketrans(sure | dict(zip(unsettled, meanings, strict=True)))
        return _as_stated([row.text.translate(table) for row in rows], header)

    def sharing(meanings: tuple[str, ...]) -> int:
        taken = ["H"] * bool(symbols.intersection(HIDDEN + SOLID)) + ["0"] * ("0" in symbols)
        return len(taken) + len(meanings) - len({*taken, *meanings})

    if "X" in symbols and symbols.intersection("H?#"):  # hidden like the others, or a flag?
        raise SapperError(_unclear(rows, "X"))
    if len(rows) == 1 and len(symbols) == 2 and " " in symbols and not header.size:
        raise SapperError(_unclear(rows, " "))  # too little to tell a blank by
    if len(unsettled) > _MOST_UNSETTLED:
        raise Meaningless(_unclear(rows, unsettled[0]))
    choices = list(product("H0", repeat=len(unsettled)))
    if unsettled:
        tidy = [m for m in choices if not (" " in symbols and sharing(m))]
        tidy = [m for m in tidy if _no_zero_beside_hidden(reading(m))]
        choices = [m for m in tidy if _is_possible(reading(m))]
        if not choices:  # the solver will say which numbers clash
            choices = [m for m in tidy if not sharing(m)]
        choices = [m for m in choices if sharing(m) == min(map(sharing, choices))]
    if not choices:
        raise Meaningless(_unclear(rows, unsettled[0]))
    for at, symbol in enumerate(unsettled):
        if len({meanings[at] for meanings in choices}) > 1:
            raise SapperError(_unclear(rows, symbol))
    return reading(choices[0])


def _as_stated(rows: list[str], header: Header) -> Position:
    """Make a position. Only a total, a standard level's size or a Cut line gives it walls."""
    usual = standard_mines(len(rows[0]), len(rows))
    if usual and header.mines is None and not (header.total_unknown or header.cut):
        return replace(Position.from_rows(rows, usual), total_assumed=True)
    cut = header.cut
    if cut is None:
        cut = ALL_SIDES if header.mines is None else frozenset()
    position = Position.from_rows(rows, header.mines, cut=cut)
    return replace(position, total_assumed=header.total_assumed and header.mines is not None)


def _no_zero_beside_hidden(position: Position) -> bool:
    zeros, hidden = (position.visible.translate(table) for table in (_IS_ZERO, _IS_COVERED))
    beside_hidden = count_around(position.grid, hidden).translate(_IS_SOME)
    return 1 not in both(position.grid, zeros, beside_hidden)


def _is_possible(position: Position) -> bool:
    """Tell whether some layout fits the numbers, and the total if one was stated."""
    try:
        Survey(position, use_total=not position.total_assumed)
    except SapperError:
        return False
    return True
