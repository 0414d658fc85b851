"""Find every board in a picture, and give each as a position."""

from dataclasses import replace
from io import BytesIO
from math import ceil, sqrt
from typing import NamedTuple

from PIL import Image

from sapper.errors import SapperError
from sapper.formats.picture.cells import checked_cells
from sapper.formats.picture.extent import FoundBoard, board_around
from sapper.formats.picture.lattices import suggestions
from sapper.formats.picture.pixels import Lattice, decode, straightened
from sapper.formats.picture.totals import with_total
from sapper.rules.grid import NUMBERS, Grid
from sapper.rules.position import Position
from sapper.words import say

_SEARCHED_PIXELS = 2_200_000  # a larger picture is shrunk for the first search
_FEW_IN_DOUBT = 0.05  # of all cells
_MOST_IN_DOUBT = 0.4  # of the cells that show anything
_MOST_IN_DOUBT_UNTOUCHED = 0.15
_FEWEST_UNTOUCHED = 25  # cells, in a board with no numbers
_FEWEST_IN_ANOTHER = 5  # numbers, in a second board
_SAME_PLACE = 0.1  # of a cell
_KEPT_TILE = 32  # pixels, in the picture that a position keeps


class _Reading(NamedTuple):
    board: FoundBoard
    cells: Position

    @property
    def numbers(self) -> int:
        """How many numbers above zero are sure."""
        visible = self.cells.trusted.visible
        return sum(visible.count(number) for number in NUMBERS[1:])

    @property
    def merit(self) -> tuple[int, int]:
        """Of two readings of one place, the one with more of this is the better."""
        sure = self.cells.grid.area - len(self.cells.doubtful)
        return self.numbers, sure

    @property
    def is_legible(self) -> bool:
        """Whether enough of it is sure to call it a board."""
        doubts = len(self.cells.doubtful)
        area = self.cells.grid.area
        if not self.numbers:
            return area >= _FEWEST_UNTOUCHED and doubts <= _MOST_IN_DOUBT_UNTOUCHED * area
        shown = area - self.cells.visible.count(b"H")
        return doubts <= max(3, _FEW_IN_DOUBT * area, _MOST_IN_DOUBT * shown)


def positions_in(data: bytes, mines: int | None) -> list[Position]:
    """Read the boards in a picture, from left to right."""
    image = decode(data)
    usual_shrink = ceil(sqrt(image.width * image.height / _SEARCHED_PIXELS))
    boards: list[FoundBoard] = []
    for shrink in dict.fromkeys([usual_shrink, 2 * usual_shrink, ceil(usual_shrink / 2)]):
        boards += _boards(image, shrink)
        if readings := _best_readings(boards):
            readings.sort(key=lambda reading: reading.board.lattice.left)
            return [_finished(image, reading, mines) for reading in readings]
    largest = max((board.lattice for board in boards), key=_area, default=None)
    if largest is None or _area(largest) < _FEWEST_UNTOUCHED:
        raise SapperError(say("there is no Minesweeper board in it"))
    size = Grid(largest.columns, largest.rows)
    raise SapperError(say("it has a grid of {size}, but its cells cannot be made out", size=size))


def _area(lattice: Lattice) -> int:
    return lattice.columns * lattice.rows


def _boards(image: Image.Image, shrink: int) -> list[FoundBoard]:
    boards: list[FoundBoard] = []
    for cell in suggestions(image, shrink):
        if any(_is_cell_of(cell, known.lattice) for known in boards):
            continue
        if board := board_around(image, cell):
            boards.append(board)
    return boards


def _is_cell_of(cell: Lattice, board: Lattice) -> bool:
    x = (cell.left - board.left) / board.cell_width
    y = (cell.top - board.top) / board.cell_height
    errors = (x - round(x), y - round(y), cell.cell_width / board.cell_width - 1)
    return board.overlaps(cell) and max(map(abs, errors)) < _SAME_PLACE


def _best_readings(boards: list[FoundBoard]) -> list[_Reading]:
    """Keep the best legible reading of each place."""
    readings = []
    for board in boards:
        if cells := checked_cells(board):
            readings.append(_Reading(board, cells))
    readings.sort(key=lambda reading: reading.merit, reverse=True)
    kept: list[_Reading] = []
    for reading in readings:
        is_taken = any(reading.board.lattice.overlaps(other.board.lattice) for other in kept)
        is_clutter = kept and reading.numbers < _FEWEST_IN_ANOTHER
        if reading.is_legible and not is_taken and not is_clutter:
            kept.append(reading)
    return kept


def _finished(image: Image.Image, reading: _Reading, mines: int | None) -> Position:
    picture = BytesIO()
    straightened(image, reading.board.lattice, _KEPT_TILE).save(picture, "PNG", compress_level=1)
    position = with_total(image, reading.board, reading.cells, mines)
    return replace(position, picture=picture.getvalue())
