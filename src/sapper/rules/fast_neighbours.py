"""The count of `neighbours.py`, for every cell at once.

A plane is read as one huge integer with a byte-wide *lane* for each cell. Shifting it by a byte
moves every cell one step sideways, and shifting by a row moves every cell one step down. So four
shifts and four additions sum all the 3x3 blocks, and no sum outgrows its lane.
"""

from sapper.rules.grid import MINE, NUMBERS, RIM, Grid, Plane, selector

_IS_NOTHING = selector(b"\0")
# A lane holds the count of mines in the cell's block, plus 16 on a mine or 32 on the rim.
_LETTERS = NUMBERS.ljust(16) + bytes([MINE]) * 16 + bytes([RIM]) * 224


def to_lanes(plane: Plane) -> int:
    """Read a plane as one integer."""
    return int.from_bytes(plane, "little")


def to_plane(grid: Grid, lanes: int) -> bytes:
    """Undo `to_lanes`."""
    return lanes.to_bytes(grid.size, "little")


def block_sums(grid: Grid, lanes: int) -> int:
    """Add up every cell's 3x3 block."""
    row = 8 * grid.stride
    threes = lanes + (lanes << 8) + (lanes >> 8)
    return threes + (threes << row) + (threes >> row)


def count_around(grid: Grid, ones: Plane) -> bytes:
    """Make a plane that counts the 1s in each cell's 3x3 block."""
    return to_plane(grid, block_sums(grid, to_lanes(ones)))


def numbered(grid: Grid, mines: Plane) -> bytes:
    """Turn a plane with a 1 on each mine into one of `*` and the numbers `0` to `8`."""
    lanes = to_lanes(mines)
    rim = to_lanes(grid.filled(0, rim=b"\1"))
    codes = block_sums(grid, lanes) + (lanes << 4) + (rim << 5)  # as `_LETTERS` reads them
    return to_plane(grid, codes).translate(_LETTERS)


def both(grid: Grid, ones: Plane, others: Plane) -> bytes:
    """Keep the 1s that two planes share."""
    return to_plane(grid, to_lanes(ones) & to_lanes(others))


def away_from(grid: Grid, ones: Plane) -> bytes:
    """Make a plane with a 1 on each cell that has no 1 in its 3x3 block."""
    return count_around(grid, ones).translate(_IS_NOTHING)
