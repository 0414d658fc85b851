"""Decide what a rectangle of symbols is: a board or a position, and which symbol means what."""

from contextlib import suppress
from dataclasses import replace
from itertools import product

from sapper.errors import SapperError
from sapper.formats.document import with_total
from sapper.formats.text import Line
from sapper.formats.text_grid.symbols import FLAGS, HIDDEN, MINES, NUMBERS, PLAIN, SOLID
from sapper.rules.board import Board
from sapper.rules.fast_neighbours import both, count_around
from sapper.rules.grid import selector
from sapper.rules.neighbours import number
from sapper.rules.position import Position
from sapper.solver.counting.survey import Survey
from sapper.words import say

_MOST_UNSETTLED = 3
_IS_ZERO = selector(b"0")
_IS_COVERED = selector(b"H")
_IS_SOME = selector(bytes(range(1, 10)))


class Unsettled(SapperError):
    """The cells were found, but more is needed to read them. Cutting them otherwise is no help."""


def interpret(rows: list[Line], mines: int | None, *, named_board: bool) -> Board | Position:
    """Read rows as a board if they show the mines and hide nothing, and else as a position."""
    symbols = set("".join(row.text for row in rows))
    solid = symbols.intersection(SOLID)
    shows_numbers = not symbols.isdisjoint(NUMBERS)
    if not symbols.isdisjoint(HIDDEN + FLAGS) or len(solid) + (MINES in symbols) > 1:
        return _position(rows, symbols, mines)
    if solid:  # a board's mines, or a position's hidden cells
        is_board = named_board or (len(symbols) > 1 and not shows_numbers)
    else:
        is_board = named_board or MINES in symbols or not (shows_numbers or mines)
    return _board(rows, min(solid or MINES), mines) if is_board else _position(rows, symbols, mines)


def _board(rows: list[Line], mine: str, declared: int | None) -> Board:
    """Any number that is written in must be the true one."""
    symbols = set("".join(row.text for row in rows))
    if len(clear := sorted(symbols.intersection(PLAIN + " "))) > 1:
        line = next(row for row in rows if clear[0] in row.text)
        raise line.error(_unclear(clear[0]))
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


def _unclear(symbol: str) -> str:
    name = say("a space") if symbol == " " else repr(symbol)
    return say(
        "the meaning of {symbol} is unclear; write H for a hidden cell, F for a flag, "
        "0 for an open zero and * for a mine",
        symbol=name,
    )


def _position(rows: list[Line], symbols: set[str], mines: int | None) -> Position:
    """Try each unsettled symbol as hidden and as an open zero, and let the rules choose.

    People give each meaning one symbol, so a reading in which two share one comes last.
    """
    sure = dict.fromkeys(HIDDEN + SOLID, "H") | dict.fromkeys(FLAGS + MINES, "F")
    unsettled = sorted(symbols.intersection(PLAIN + " "))

    def refusal(symbol: str, kind: type[SapperError] = Unsettled) -> SapperError:
        line = next(row for row in rows if symbol in row.text)
        return kind(str(line.error(_unclear(symbol))))

    def reading(meanings: tuple[str, ...]) -> Position:
        table = str.maketrans(sure | dict(zip(unsettled, meanings, strict=True)))
        return Position.from_rows([row.text.translate(table) for row in rows], 0)

    def sharing(meanings: tuple[str, ...]) -> int:
        taken = ["H"] * bool(symbols.intersection(HIDDEN + SOLID)) + ["0"] * ("0" in symbols)
        return len(taken) + len(meanings) - len({*taken, *meanings})

    if "X" in symbols and symbols.intersection("H?#"):  # hidden like the others, or a flag?
        raise refusal("X")
    if len(unsettled) > _MOST_UNSETTLED:
        raise refusal(unsettled[0])
    choices = list(product("H0", repeat=len(unsettled)))
    if unsettled:
        tidy = [m for m in choices if _no_zero_beside_hidden(reading(m))]
        tidy = [m for m in tidy if not (" " in symbols and sharing(m))]
        choices = [m for m in tidy if _is_possible(reading(m), mines)]
        if not choices and " " not in symbols:  # the solver will say which numbers clash
            choices = [m for m in tidy if not sharing(m)]
        choices = [m for m in choices if sharing(m) == min(map(sharing, choices))]
    if len(choices) != 1:
        differing = (s for at, s in enumerate(unsettled) if len({m[at] for m in choices}) != 1)
        raise refusal(next(differing), Unsettled if choices else SapperError)
    return with_total(reading(choices[0]), mines)


def _no_zero_beside_hidden(position: Position) -> bool:
    zeros, hidden = (position.visible.translate(table) for table in (_IS_ZERO, _IS_COVERED))
    beside_hidden = count_around(position.grid, hidden).translate(_IS_SOME)
    return 1 not in both(position.grid, zeros, beside_hidden)


def _is_possible(position: Position, mines: int | None) -> bool:
    with suppress(SapperError):
        return bool(Survey(replace(position, mines=mines or 0), use_total=mines is not None))
    return False
