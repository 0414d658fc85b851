"""A cell's number: how many of its eight neighbours hold a mine.

This is the rule as it is spoken. `fast_neighbours.py` gives the same numbers for a whole board
at once, and a test holds the two equal.
"""

from collections.abc import Container

from sapper.rules.grid import Cell, Grid

STEPS = (
    (-1, -1), (0, -1), (1, -1),
    (-1,  0),          (1,  0),
    (-1,  1), (0,  1), (1,  1),
)  # fmt: skip


def neighbours(grid: Grid, cell: Cell) -> list[Cell]:
    """List the cells that touch a cell: eight, or five on an edge and three in a corner."""
    x, y = cell
    return [(x + dx, y + dy) for dx, dy in STEPS if grid.holds(x + dx, y + dy)]


def number(grid: Grid, mines: Container[Cell], cell: Cell) -> int:
    """Count the mines around a cell."""
    return sum(neighbour in mines for neighbour in neighbours(grid, cell))
