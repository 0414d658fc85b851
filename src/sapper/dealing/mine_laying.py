"""The classic deal: mines laid uniformly at random, away from the first click."""

from array import array
from collections.abc import MutableSequence
from enum import StrEnum
from math import floor
from random import Random

from sapper.rules.board import Board
from sapper.rules.grid import Cell
from sapper.rules.levels import Level

SEED_BITS = 48


class FirstClick(StrEnum):
    """What the first click is promised."""

    SAFE = "safe"
    OPENING = "opening"
    ANY = "any"


def seeded(seed: int) -> Random:
    """Make the generator for a seed. `Random` alone would treat -5 as 5."""
    return Random(seed if seed >= 0 else str(seed))


def has_room_to_open(level: Level, first: Cell) -> bool:
    """Tell whether the mines fit outside the first cell's 3x3 block."""
    return level.mines <= level.grid.area - len(level.grid.block(*first))


def lay(level: Level, first: Cell, rule: FirstClick, seed: int) -> list[int]:
    """Choose the mines, as plane indexes: draw from all the places, none of them twice.

    Seeds and share codes depend on every detail here, so it must never change.
    """
    return draw(free_places(level, first, rule), level.mines, seed)


def free_places(level: Level, first: Cell, rule: FirstClick) -> MutableSequence[int]:
    """List the plane indexes where a mine may lie."""
    grid = level.grid
    places = array("i")  # in reading order
    for y in range(grid.height):
        row_start = grid.index(0, y)
        places.extend(range(row_start, row_start + grid.width))
    for x, y in reversed(_spared(level, first, rule)):
        places[y * grid.width + x] = places[-1]  # taken out: the last place fills the gap
        places.pop()
    return places


def draw(places: MutableSequence[int], count: int, seed: int) -> list[int]:
    """Draw some of the places, which uses the list up.

    It avoids `sample`: `random()` is the only method that Python promises to keep the same.
    """
    random = seeded(seed).random
    drawn = []
    for left in range(len(places), len(places) - count, -1):
        pick = floor(random() * left)
        drawn.append(places[pick])
        places[pick] = places[left - 1]  # drawn, so it cannot come up again
    return drawn


def _spared(level: Level, first: Cell, rule: FirstClick) -> list[Cell]:
    """List the cells that the first click's promise keeps clear."""
    if rule is FirstClick.OPENING and has_room_to_open(level, first):
        return level.grid.block(*first)
    return [] if rule is FirstClick.ANY else [first]


def classic(level: Level, first: Cell, rule: FirstClick, seed: int) -> Board:
    """Deal a board. One seed and first cell give one board, in every release."""
    return Board.from_indexes(level.grid, lay(level, first, rule, seed))
