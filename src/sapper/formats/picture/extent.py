"""From one cell to its whole board: how far the cells go."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from sapper.formats.picture.endings import Ending, endings
from sapper.formats.picture.features import features
from sapper.formats.picture.network import COVERED, OUTSIDE, chance_of, name_cells
from sapper.formats.picture.pixels import Floats, Lattice, shares_inside, tiles
from sapper.rules.sides import Side

MOST_CELLS = 120  # along a side
_FIRST_LOOK = 6  # cells on each side of the first one
_CONTEXT = 3  # cells of its surroundings that the network sees round a board
_MOST_LOOKS = 7
_LEAST_INSIDE = 0.75  # of a cell: with less of it in the picture, it is left out
_LEAST_LEGIBLE = 0.45  # the share of a row that makes it part of the board


class FoundBoard(NamedTuple):
    """A rectangle of cells, with each cell's chance of each name, and its own colour."""

    lattice: Lattice
    chances: Floats
    grounds: Floats
    endings: dict[Side, Ending]


def board_around(image: Image.Image, cell: Lattice) -> FoundBoard | None:
    """Grow a board from one cell, looking further each time that it fills the view."""
    view = cell.widened(_FIRST_LOOK)
    size = None
    for _ in range(_MOST_LOOKS):
        shares = shares_inside(image, view)
        shown = features(tiles(image, view), shares)
        chances = name_cells(shown)
        legible = np.where(shares < _LEAST_INSIDE, 0, 1 - chance_of(chances, COVERED + OUTSIDE))
        x = round((cell.left - view.left) / view.cell_width)
        y = round((cell.top - view.top) / view.cell_height)
        columns, rows = _grown(legible, x, y)
        if min(len(columns), len(rows)) < 2 or max(len(columns), len(rows)) > MOST_CELLS:
            return None
        board = view.part(columns, rows)
        fills_the_view = _touches_an_end(columns, view.columns) or _touches_an_end(rows, view.rows)
        if size == (board.columns, board.rows) and not fills_the_view:
            inside = np.s_[rows.start : rows.stop, columns.start : columns.stop]
            sides = endings(image, board, _outside_past(chances, columns, rows))
            return FoundBoard(board, chances[inside], shown.ground[inside], sides)
        size = (board.columns, board.rows)
        view = view.part(_to_look_at(columns, view.columns), _to_look_at(rows, view.rows))
    return None


def _grown(legible: Floats, x: int, y: int) -> tuple[range, range]:
    """Widen a rectangle from a cell while the next row or column is mostly legible cells."""
    columns = range(x, x + 1)
    rows = range(y, y + 1)
    while True:
        wider = _widened(columns, legible[rows.start : rows.stop].mean(axis=0))
        taller = _widened(rows, legible[:, wider.start : wider.stop].mean(axis=1))
        if (wider, taller) == (columns, rows):
            break
        columns = wider
        rows = taller
    columns = _trimmed(columns, legible[rows.start : rows.stop].mean(axis=0))
    if not columns:
        return columns, rows
    return columns, _trimmed(rows, legible[:, columns.start : columns.stop].mean(axis=1))


def _widened(span: range, shares: Floats) -> range:
    start, stop = span.start, span.stop
    if start > 0 and shares[start - 1] > _LEAST_LEGIBLE:
        start -= 1
    if stop < len(shares) and shares[stop] > _LEAST_LEGIBLE:
        stop += 1
    return range(start, stop)


def _trimmed(span: range, shares: Floats) -> range:
    """Drop the outer lines that passed only while the rectangle was still small."""
    kept = [line for line in span if shares[line] > _LEAST_LEGIBLE]
    return range(kept[0], kept[-1] + 1) if kept else range(0)


def _touches_an_end(span: range, length: int) -> bool:
    return span.start == 0 or span.stop == length


def _to_look_at(span: range, length: int) -> range:
    """Give a span with its surroundings; where it reached the end of the view, with many more."""
    far = max(len(span), 2 * _CONTEXT)
    before = far if span.start == 0 else _CONTEXT
    after = far if span.stop == length else _CONTEXT
    return range(span.start - before, span.stop + after)


def _outside_past(chances: Floats, columns: range, rows: range) -> dict[Side, float]:
    """Give, for the line of tiles past each side, the mean chance that they are no cells."""
    outside = chance_of(chances, OUTSIDE)
    by_column = outside[rows.start : rows.stop].mean(axis=0)
    by_row = outside[:, columns.start : columns.stop].mean(axis=1)
    return {
        Side.TOP: by_row[rows.start - 1],
        Side.RIGHT: by_column[columns.stop],
        Side.BOTTOM: by_row[rows.stop],
        Side.LEFT: by_column[columns.start - 1],
    }
