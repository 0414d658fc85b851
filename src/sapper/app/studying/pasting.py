"""What copying puts on the clipboard, and what a paste or a file turns out to be."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sapper.dealing.dealer import Deal
from sapper.dealing.sharing import PREFIX, from_code, to_code
from sapper.formats.document import Document, TotalMissing, board_of
from sapper.play.replay import Replay
from sapper.rules.grid import MINE, RIM, ZERO
from sapper.rules.position import Position
from sapper.solver.counting.clash import Impossible
from sapper.solver.counting.survey import Survey
from sapper.store.files import load, parse

_USUAL_DENSITY = 0.16
_MOST_TRIED = 600


def text_for(document: Document, deal: Deal | None = None) -> str:
    """Write a position as rows, and anything with mines as a code: the short one of `deal`."""
    if isinstance(document, Position):
        return str(document)
    board = board_of(document)
    if isinstance(document, Replay) and document.finished.first:
        first = document.finished.first.cell
    elif ZERO in board.truth:
        first = board.grid.cell(board.truth.index(ZERO))
    else:
        first = board.grid.cell(next(n for n, c in enumerate(board.truth) if c not in (MINE, RIM)))
    return to_code(deal or Deal(board, first))


def has_code(text: str) -> bool:
    """Tell whether some text holds a board code."""
    return PREFIX in text.upper()


def pasted(data: str | bytes) -> Deal | Document:
    """Read a code, rows of cells or a picture. A large code is slow to deal."""
    if isinstance(data, str) and (has_code(data) or "\n" not in data.strip()):
        return from_code(data)
    return _even_without_a_total(partial(parse, data))


def opened(path: str) -> Document:
    """Read a file."""
    return _even_without_a_total(partial(load, path))


def _even_without_a_total(read: Callable[[], Document]) -> Document:
    """In the window a total can be changed, and is shown as assumed, so a guess will do."""
    try:
        return read()
    except TotalMissing as missing:
        return likely_total(missing.position)


def likely_total(position: Position) -> Position:
    """Give a position the total nearest to a usual density that its numbers allow."""
    usual = position.grid.area * _USUAL_DENSITY
    totals = sorted(range(position.grid.area), key=lambda total: abs(total - usual))
    for total in totals[:: 1 + len(totals) // _MOST_TRIED]:
        with suppress(Impossible):
            Survey(guessed := replace(position, mines=total, total_assumed=True))
            return guessed
    return replace(position, mines=round(usual), total_assumed=True)
