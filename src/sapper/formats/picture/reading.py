"""From a picture's tiles to a position, with the rules as the last check."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sapper.errors import SapperError
from sapper.formats.picture import glyphs
from sapper.formats.picture.blanks import around, open_cells
from sapper.formats.picture.grid_finder import find_board
from sapper.formats.picture.pixels import TILE, Lattice, Mask, decode, tiles
from sapper.rules.grid import Cell
from sapper.rules.levels import standard_mines
from sapper.rules.position import Position
from sapper.solver.counting.clash import Impossible
from sapper.solver.counting.survey import Survey
from sapper.words import say

_MOST_OVERHANG = 0.22  # of a cell, past the picture's edge
_MOST_CLASHES = 12
_MOST_IN_DOUBT = 0.4  # of the cells that show anything


def position_in(data: bytes) -> Position:
    """Read the board in a picture. Its mine total is left at zero."""
    image = decode(data)
    lattice = find_board(image)
    if not lattice:
        raise SapperError(say("there is no Minesweeper board in it"))
    groups, letters, unsure = _read(image, lattice)
    if smaller := _without_surroundings(lattice, unsure):
        lattice = smaller
        groups, letters, unsure = _read(image, lattice)
    ys, xs = np.nonzero(unsure | _cut_off(image, lattice))
    position = replace(
        Position.from_rows(map("".join, letters), 0),
        doubtful=frozenset(zip(xs.tolist(), ys.tolist(), strict=True)),
    )
    checked = _with_clashes_doubted(position, groups)
    shown = int((letters != "H").sum())
    if not checked or int(unsure.sum()) > max(3, _MOST_IN_DOUBT * shown):
        raise SapperError(
            say("it has a grid of {size}, but its cells cannot be made out", size=position.grid)
        )
    return checked


def _without_surroundings(lattice: Lattice, unsure: Mask) -> Lattice | None:
    """Drop outer rows that are mostly not cells, but only if that leaves a standard level."""
    ys, xs = (np.flatnonzero(unsure.mean(axis=axis) < 0.4) for axis in (1, 0))
    if not len(xs) or not len(ys):
        return None
    smaller = lattice.part(range(xs[0], xs[-1] + 1), range(ys[0], ys[-1] + 1))
    return smaller if smaller != lattice and standard_mines(smaller.columns, smaller.rows) else None


def _read(
    image: Image.Image, lattice: Lattice
) -> tuple[list[glyphs.Group], NDArray[np.str_], Mask]:
    """Give the likeliest letter for each cell, and mark those that are only a guess."""
    cells = tiles(image, lattice).reshape(-1, TILE, TILE, 3)
    shape = (lattice.rows, lattice.columns)
    grounds = glyphs.backgrounds(cells)
    groups = glyphs.groups(cells, grounds)
    letters = np.full(shape, " ")
    unsure = np.zeros(shape, bool)
    for group in groups:
        letters.flat[group.tiles] = group.names[0]
        unsure.flat[group.tiles] = not group.sure or group.names[0] == "?"
    blank = letters == " "
    is_digit = np.char.isdigit(letters)
    is_open, odd = open_cells(cells, grounds, is_digit & ~unsure, blank)
    unsure |= odd
    for group in groups:
        unsure.flat[group.tiles] |= group.names[0] == "F" and is_open.flat[group.tiles].all()
    covered = (letters == "?") | (unsure & ~is_open & is_digit)
    letters[blank | covered] = "H"
    letters[blank & is_open] = "0"
    in_the_open = around((is_open | covered).astype(np.float32), 1).all(axis=0)
    beside_a_zero = around((letters == "0").astype(np.float32), 0).any(axis=0)
    letters[covered & in_the_open & beside_a_zero] = "0"
    return groups, letters, unsure


def _cut_off(image: Image.Image, lattice: Lattice) -> Mask:
    def past(start: float, size: float, count: int, limit: int) -> Mask:
        edges = start + size * np.arange(count)
        return (edges < -_MOST_OVERHANG * size) | (edges + size > limit + _MOST_OVERHANG * size)

    left, top, width, height, columns, rows = lattice
    return past(top, height, rows, image.height)[:, None] | past(left, width, columns, image.width)


def _with_clashes_doubted(position: Position, groups: list[glyphs.Group]) -> Position | None:
    """A misread number nearly always clashes. Doubt all that take part, and their look-alikes."""
    width = position.width
    alike = [{(n % width, n // width) for n in group.tiles.tolist()} for group in groups]
    clashed: set[Cell] = set()
    for _ in range(_MOST_CLASHES):
        try:
            Survey(position, use_total=False)
        except Impossible as clash:
            clashed |= clash.numbers
            whole = [cells for cells in alike if 3 * len(cells & clashed) > len(cells)]
            position = replace(position, doubtful=position.doubtful.union(clashed, *whole))
        else:
            return position
    return None
