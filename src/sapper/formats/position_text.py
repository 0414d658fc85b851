"""`.mine`: a position as JSMinesweeper saves it, under a header `WIDTHxHEIGHTxMINES`."""

import re

from sapper.formats.text import SNIFFED, Line, grid_lines, is_text, rectangle
from sapper.rules.errors import SapperError, plural
from sapper.rules.grid import Grid
from sapper.rules.position import Position

_HEADER = re.compile(r"(\d{1,9})[X×](\d{1,9})[X×](\d{1,9})")
_SHOWN_MINES = str.maketrans("?M", "HH")  # JSMinesweeper marks the mines of a lost game


def _header(lines: list[Line]) -> tuple[int, re.Match[str]] | None:
    """Find the header. A title may look like one too, so the last in a run counts."""
    found = None
    for at, line in enumerate(lines):
        if match := _HEADER.fullmatch(line.cells):
            found = at, match
        elif found:
            break
    return found


def looks_like(data: bytes) -> bool:
    """Tell a position by its header, unless the rows of a board follow it."""
    lines = grid_lines(data[:SNIFFED]) if is_text(data) else []
    header = _header(lines)
    return bool(header) and not any(line.cells[:1] in ".*" for line in lines[-1:])


def read(data: bytes) -> Position:
    """Read a position, passing over any title above it."""
    lines = grid_lines(data)
    header = _header(lines)
    if not header:
        raise SapperError("it has no header line such as 30x16x99 (width, height, mines)")
    at, match = header
    width, height, mines = map(int, match.groups())
    Grid(width, height).check_mines(mines)
    body = [line._replace(text=line.cells.translate(_SHOWN_MINES)) for line in lines[at + 1 :]]
    rows = rectangle(body, "012345678HF", width, "the header says")
    if len(rows) != height:
        raise lines[at].error(f"says {plural(height, 'row')}, but there are {len(rows):,}")
    return Position.from_rows(rows, mines)


def write(position: Position) -> bytes:
    """Write a position."""
    return "\n".join([f"{position.grid}x{position.mines}", *position.rows(), ""]).encode()
