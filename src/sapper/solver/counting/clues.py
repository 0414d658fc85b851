"""Clues ("these cells hold that many mines"), and how they fall into independent groups."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

# Cell indexes and a number of mines. A plain tuple, because thousands are made for one guess.
Clue = tuple[tuple[int, ...], int]


def split(clues: Iterable[Clue]) -> list[tuple[Clue, ...]]:
    """Group clues that share cells. Each group ends with a clue far from its first."""
    unique = list(dict.fromkeys(clues))
    touching = _by_cell(unique)
    seen: set[int] = set()
    groups = []
    for first in range(len(unique)):
        if first in seen:
            continue
        seen.add(first)
        group = [first]
        for member in group:
            for cell in unique[member][0]:
                for other in touching.pop(cell, ()):
                    if other not in seen:
                        seen.add(other)
                        group.append(other)
        groups.append(tuple([unique[member] for member in group]))
    return groups


def sweep_order(clues: Sequence[Clue]) -> list[Clue]:
    """Order a group so that few clues are half-done at a time, which keeps the count small.

    It starts at the far end, and always finishes the started clue that has fewest cells left.
    """
    touching = _by_cell(clues)
    left = {len(clues) - 1: 0}  # for each started clue, how many of its cells are still to come
    order = []
    while left:
        chosen = min(left, key=left.__getitem__)
        order.append(clues[chosen])
        for cell in clues[chosen][0]:
            for other in touching.pop(cell, ()):
                if other not in left:
                    left[other] = len(clues[other][0])
                left[other] -= 1
        del left[chosen]
    return order


def narrow_order(clues: Sequence[Clue]) -> list[Clue]:
    """Order a group by always finishing the started clue that starts the fewest others.

    It takes longer than `sweep_order` to find, and repays that on a large, scattered group.
    """
    touching = _by_cell(clues)
    last = len(clues) - 1
    left = {last: set(clues[last][0])}  # for each started clue, its cells that are still to come

    def price(number: int) -> tuple[int, int]:
        met = {other for cell in left[number] for other in touching[cell]}
        return len(met.difference(left)), len(left[number])

    order = []
    while left:
        chosen = min(left, key=price)
        order.append(clues[chosen])
        for cell in list(left[chosen]):
            for other in touching[cell]:
                if other not in left:
                    left[other] = set(clues[other][0])
                left[other].remove(cell)
        del left[chosen]
    return order


def without(clue: Clue, known: dict[int, bool]) -> Clue:
    """Take the known cells (True for a mine) out of a clue."""
    cells, need = clue
    if known.keys().isdisjoint(cells):
        return clue
    rest = tuple([cell for cell in cells if cell not in known])
    known_mines = sum([known.get(cell, False) for cell in cells])
    return rest, need - known_mines


def remaining(clues: Iterable[Clue], known: dict[int, bool]) -> list[Clue]:
    """Take the known cells out of each clue, and drop the clues that have no cell left."""
    reduced = [without(clue, known) for clue in clues]
    return [(cells, need) for cells, need in reduced if cells]


def _by_cell(clues: Sequence[Clue]) -> dict[int, list[int]]:
    """Map each cell to the places in `clues` of the clues that touch it."""
    touching = defaultdict(list)
    for number, (cells, _) in enumerate(clues):
        for cell in cells:
            touching[cell].append(number)
    return touching
