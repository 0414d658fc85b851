"""`.board`: a board as rows of `.` and `*`."""

from sapper.formats.text import SNIFFED, Line, grid_lines, is_text, rectangle
from sapper.rules.board import Board
from sapper.rules.errors import SapperError


def _is_row(line: Line) -> bool:
    """Count a line as a row if half of it is cells, so that a typo is reported and not skipped."""
    cells = line.cells
    return 2 * (cells.count(".") + cells.count("*")) >= len(cells) > 0


def looks_like(data: bytes) -> bool:
    """Tell a board by a row near the top."""
    return is_text(data) and any(map(_is_row, grid_lines(data[:SNIFFED])))


def read(data: bytes) -> Board:
    """Read a board, passing over any title above it."""
    lines = grid_lines(data)
    start = next((at for at, line in enumerate(lines) if _is_row(line)), None)
    if start is None:
        raise SapperError("it has no rows of . and *")
    first = lines[start]
    return Board.from_rows(
        rectangle(lines[start:], ".*", len(first.cells), f"line {first.number} has")
    )


def write(board: Board) -> bytes:
    """Write a board."""
    return "".join(f"{row}\n" for row in board.rows()).encode()
