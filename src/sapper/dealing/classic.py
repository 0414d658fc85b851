"""The classic deal: mines laid uniformly at random, away from the first click."""

from enum import StrEnum
from random import Random

from sapper.rules.board import Board
from sapper.rules.grid import Cell
from sapper.rules.levels import Level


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
    """Choose the mines' plane indexes.

    Seeds and share codes depend on every detail here, so it must never change. That is also why
    it shuffles by hand: `random()` is the only method that Python promises to keep the same.
    """
    grid = level.grid
    if rule is FirstClick.OPENING and has_room_to_open(level, first):
        spared = grid.block(*first)
    else:
        spared = [] if rule is FirstClick.ANY else [first]
    # Only the places that the shuffle has disturbed are stored, so a sparse board costs little.
    count = grid.area - len(spared)
    random = seeded(seed).random
    moved: dict[int, int] = {}
    for last, (x, y) in enumerate(reversed(spared), 1):
        moved[y * grid.width + x] = moved.get(grid.area - last, grid.area - last)
    mines = []
    width, start = grid.width, grid.stride + 1
    for last in range(count - 1, count - 1 - level.mines, -1):
        place = int(random() * (last + 1))
        chosen = moved.get(place, place)
        moved[place] = moved.get(last, last)
        mines.append(chosen + chosen // width + start)
    return mines


def classic(level: Level, first: Cell, rule: FirstClick, seed: int) -> Board:
    """Deal a board. One seed and first cell give one board, in every release."""
    return Board.from_indexes(level.grid, lay(level, first, rule, seed))
