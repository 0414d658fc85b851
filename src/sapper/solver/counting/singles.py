"""What single numbers prove, worked out for the whole board at once.

The planes are huge integers with a byte for each cell (see `rules/fast_neighbours.py`), so one
subtraction compares every number with the mines around it.
"""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import NamedTuple

from sapper.cancelling import checkpoint
from sapper.rules.fast_neighbours import block_sums, to_lanes, to_plane
from sapper.rules.grid import IS_NUMBER, NUMBERS, Grid, find_all, selector
from sapper.rules.position import IS_HIDDEN, Position

_IS_FLAG = selector(b"F")
_VALUE = bytes(max(0, NUMBERS.find(byte)) for byte in range(256))
_MOST_WORK = 20_000_000  # cells times rounds; what is left over goes to the exact count


class Settled(NamedTuple):
    """Planes with a 1 on each cell of the kind, except `needs`, which holds counts."""

    safe: bytes
    mines: bytes
    undecided: bytes
    frontier: bytes  # numbers that touch an undecided cell
    needs: bytes  # the mines that each of those still lacks
    broken: bytes  # numbers that cannot be satisfied

    def known(self) -> dict[int, bool]:
        """Gather the settled cells, with True for a mine."""
        known = dict.fromkeys(find_all(self.safe), False)
        known.update(dict.fromkeys(find_all(self.mines), True))
        return known


@lru_cache(maxsize=4)
def _ones(grid: Grid) -> int:
    return to_lanes(b"\1" * grid.size)


def _lanes_of(grid: Grid, cells: Iterable[int]) -> int:
    plane = bytearray(grid.size)
    for cell in cells:
        plane[cell] = 1
    return to_lanes(plane)


def settle(
    position: Position, *, trust_flags: bool = False, known: dict[int, bool] | None = None
) -> Settled:
    """Apply the two one-number rules until they give nothing new.

    Only a puzzle, whose flags are part of the question, has reason to trust them.
    `known` has cells that were proven in some other way, with True for a mine.
    """
    grid = position.grid
    visible = position.visible
    sums = partial(block_sums, grid)
    numbers = to_lanes(visible.translate(IS_NUMBER))
    values = to_lanes(visible.translate(_VALUE))
    hidden = to_lanes(visible.translate(IS_HIDDEN))
    # Adding 16 to a lane keeps a difference from borrowing, and bit 4 then says "not negative".
    # Adding 15 to a count sets bit 4 if the count is not zero.
    sixteens = _ones(grid) << 4
    fifteens = sixteens - _ones(grid)
    mines = to_lanes(visible.translate(_IS_FLAG)) if trust_flags else 0
    undecided = hidden ^ mines
    if known:
        mines |= _lanes_of(grid, [cell for cell, is_mine in known.items() if is_mine])
        undecided &= ~_lanes_of(grid, known)
    found = sums(mines)
    room = sums(undecided)
    for _ in range(_MOST_WORK // grid.size):
        satisfied = (found + sixteens - values) >> 4 & numbers
        tight = (values + sixteens - found - room) >> 4 & numbers
        new_safe = (sums(satisfied) + fifteens) >> 4 & undecided
        new_mines = (sums(tight) + fifteens) >> 4 & undecided
        if not new_safe and not new_mines:
            break
        checkpoint()
        mines |= new_mines
        undecided ^= new_safe | new_mines
        found = sums(mines)
        room = sums(undecided)
    needs = values + sixteens - found
    possible = (needs & (found + room + sixteens - values)) >> 4
    frontier = (room + fifteens) >> 4 & numbers
    return Settled(
        safe=to_plane(grid, hidden ^ undecided ^ mines),
        mines=to_plane(grid, mines),
        undecided=to_plane(grid, undecided),
        frontier=to_plane(grid, frontier),
        needs=to_plane(grid, needs & fifteens),
        broken=to_plane(grid, numbers & ~possible),
    )
