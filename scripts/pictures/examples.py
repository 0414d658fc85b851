"""Turn made-up screenshots into examples for the network: a window of tiles, and their names."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from sapper.formats.picture.network import NAMES, OUTSIDE
from sapper.formats.picture.pixels import Lattice, shares_inside, tiles
from scripts.pictures.glyphs import Font
from scripts.pictures.pages import MARGIN
from scripts.pictures.scenes import played, scene
from scripts.pictures.skins import MINE, QUESTION

# For each size of window, in cells a side, the sides of the boards that it looks at.
_SIDES = {11: (5, 6, 7, 8, 8, 9, 9, 10, 12), 18: (12, 14, 16, 16, 19)}
_LARGE_EVERY = 3


class Example(NamedTuple):
    """Each array starts with the row and the column."""

    tiles: np.ndarray
    shares_inside: np.ndarray
    names: np.ndarray


def _varied(random: Random, rows: list[str]) -> list[str]:
    """Change numbers at random, so that high ones are common and none follows from the others."""
    changed_share = random.choice([0.2, 0.8])
    oddity = random.choice(["H"] * 6 + [QUESTION, QUESTION, MINE])

    def varied(letter: str) -> str:
        if letter in "12345678" and random.random() < changed_share:
            return random.choice("12345678")
        if letter == "H" and random.random() < 0.06:
            return oddity
        return letter

    return ["".join(map(varied, row)) for row in rows]


def _start(random: Random, cells: int, size: int) -> int:
    """Choose where the window starts, counted from the board's first cell."""
    low, high = sorted((-MARGIN + 1, cells + MARGIN - 1 - size))
    return random.randint(max(low, -MARGIN), high)


def _roughly(random: Random, lattice: Lattice) -> Lattice:
    """Move a lattice by as much as one that was found from a picture may be out."""
    error = random.choice([0.015, 0.03, 0.06])
    return lattice._replace(
        left=lattice.left + lattice.cell_width * random.gauss(0, error),
        top=lattice.top + lattice.cell_height * random.gauss(0, error),
        cell_width=lattice.cell_width * random.gauss(1, 0.003),
        cell_height=lattice.cell_height * random.gauss(1, 0.003),
    )


def _wrongly(random: Random, lattice: Lattice) -> Lattice:
    """Give a lattice that is between the cells, or has cells of the wrong size."""
    if random.random() < 0.5:
        across, down = random.choice([(0.5, 0), (0, 0.5), (0.5, 0.5)])
        return lattice._replace(
            left=lattice.left + lattice.cell_width * across,
            top=lattice.top + lattice.cell_height * down,
        )
    scale = random.choice([0.5, 0.5, 2, 1.5])
    return lattice._replace(
        cell_width=lattice.cell_width * scale, cell_height=lattice.cell_height * scale
    )


def example(seed: int, fonts: Sequence[Font]) -> Example:
    """Make one example. A few have a wrong lattice, on which nothing is a cell."""
    random = Random(seed)
    size = min(_SIDES) if seed % _LARGE_EVERY else max(_SIDES)
    width = random.choice(_SIDES[size])
    height = random.choice(_SIDES[size])
    drawn = scene(random, _varied(random, played(random, width, height)), fonts)
    left = _start(random, width, size)
    top = _start(random, height, size)
    window = drawn.lattice.part(range(left, left + size), range(top, top + size))
    names = np.full((size, size), NAMES.index(OUTSIDE))
    if random.random() < 0.04:
        window = _wrongly(random, window)
    else:
        for y, row in enumerate(drawn.rows, -top):
            for x, letter in enumerate(row, -left):
                if 0 <= x < size and 0 <= y < size:
                    names[y, x] = NAMES.index(letter)
    window = _roughly(random, window)
    return Example(tiles(drawn.image, window), shares_inside(drawn.image, window), names)
