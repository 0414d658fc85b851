"""Find a few numbers that are enough for some conclusion, none of them spare."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from sapper.rules.grid import NUMBERS, ZERO
from sapper.rules.position import Position
from sapper.solver.counting.clues import Clue, split
from sapper.solver.counting.region import region_of
from sapper.solver.effort import Effort

_STEPS_PER_CLUE = 10
_GROWTH = 1.3  # `rings` yields again only when its list has grown by this factor


def clue_at(position: Position, number: int) -> Clue:
    """Read an open number as a clue about its hidden neighbours."""
    return position.hidden_around(number), position.visible[number] - ZERO


def consistent(clues: Iterable[Clue], effort: Effort) -> bool:
    """Tell whether any layout satisfies the clues, whatever the mine total."""
    clues = list(clues)
    effort.spend(_STEPS_PER_CLUE * len(clues))
    if not all(0 <= need <= len(cells) for cells, need in clues):
        return False
    return all(region_of(group, effort).counts for group in split(clues))


def rings(
    position: Position, cells: Iterable[int], spreads: Callable[[int], bool] = lambda _: True
) -> Iterator[list[int]]:
    """Yield ever wider lists of the numbers linked to some cells, nearest first.

    The link runs only through hidden cells for which `spreads` holds.
    """
    visible = position.visible
    block = (0, *position.grid.around)
    found: dict[int, None] = {}  # a set that keeps its order
    edge = list(cells)
    yielded = 0
    while True:
        near = dict.fromkeys(cell + step for cell in edge for step in block)
        new = [index for index in near if visible[index] in NUMBERS and index not in found]
        found.update(dict.fromkeys(new))
        is_due = not new or len(found) >= yielded * _GROWTH
        if is_due and len(found) > yielded:
            yielded = len(found)
            yield list(found)
        if not new:
            return
        edge = [cell for n in new for cell in position.hidden_around(n) if spreads(cell)]


def shrink(numbers: Sequence[int], enough: Callable[[list[int]], bool]) -> list[int]:
    """Drop numbers, the last first and in ever smaller batches, while the rest are enough."""
    kept = list(numbers)
    batch = max(1, len(kept) // 2)
    while batch:
        for stop in range(len(kept), 0, -batch):
            rest = kept[: max(0, stop - batch)] + kept[stop:]
            if enough(rest):
                kept = rest
        batch //= 2
    return kept
