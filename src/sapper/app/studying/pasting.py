"""What copying puts on the clipboard, and what a paste turns out to be."""

from sapper.dealing.dealer import Deal
from sapper.dealing.sharing import PREFIX, from_code, to_code
from sapper.formats.document import Document, board_of
from sapper.formats.text_grid import codec as text_grid
from sapper.play.replay import Replay
from sapper.rules.grid import MINE, RIM, ZERO
from sapper.rules.position import Position
from sapper.store.files import parse


def text_for(document: Document, deal: Deal | None = None) -> str:
    """Write a position as rows, and anything with mines as a code: the short one of `deal`."""
    if isinstance(document, Position):
        return text_grid.write(document).decode().rstrip()
    board = board_of(document)
    if isinstance(document, Replay) and document.finished.opening_click:
        first = document.finished.opening_click.cell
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
    return parse(data)
