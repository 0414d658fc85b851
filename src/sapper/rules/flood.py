"""The flood: opening a zero opens its neighbours, and each zero among those does the same.

This is the rule as it is spoken. `fast_flood.py` opens the same cells a run at a time, and a test
holds the two equal.
"""

from collections.abc import Container

from sapper.rules.grid import Cell, Grid
from sapper.rules.neighbours import neighbours, number


def flood(grid: Grid, mines: Container[Cell], flags: Container[Cell], start: Cell) -> set[Cell]:
    """Find the cells that a click on a safe cell opens.

    A list of cells to visit stands in for recursion, which a large empty board would overflow.
    """
    opened = {start}
    to_visit = [start]
    while to_visit:
        cell = to_visit.pop()
        if number(grid, mines, cell) > 0:
            continue  # a number opens, but the flood goes no further
        for neighbour in neighbours(grid, cell):
            if neighbour not in opened and neighbour not in flags:
                opened.add(neighbour)
                to_visit.append(neighbour)
    return opened
