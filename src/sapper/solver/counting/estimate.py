"""What can still be said about a position that is too hard to count."""

from collections.abc import Iterable
from contextlib import suppress

from sapper.cancelling import checkpoint
from sapper.rules.position import Position
from sapper.solver.counting.clash import clashing_numbers
from sapper.solver.counting.clues import Clue, split, without
from sapper.solver.counting.region import region_of
from sapper.solver.effort import Effort, TooHard

_PATCH = 6  # the side of a square of cells whose clues are counted together


def certain_in_pieces(position: Position, groups: Iterable[tuple[Clue, ...]]) -> dict[int, bool]:
    """Count small overlapping patches. What some of the clues prove, all of them prove."""
    effort = Effort(600_000)
    stride = position.grid.stride
    clues = [clue for group in groups for clue in group]
    known: dict[int, bool] = {}
    with suppress(TooHard):
        for shift in (0, _PATCH // 2):
            patches: dict[tuple[int, int], list[Clue]] = {}
            for clue in clues:
                y, x = divmod(clue[0][0], stride)
                patches.setdefault(((x + shift) // _PATCH, (y + shift) // _PATCH), []).append(clue)
            for patch in patches.values():
                effort.spend(20 * len(patch))
                for group in split(patch):
                    region = region_of(group, effort)
                    if not region.counts:
                        raise clashing_numbers(position, region.cells)
                    known.update(region.certain())
    return known


def rough_odds(clues: list[Clue], known: dict[int, bool], density: float) -> dict[int, float]:
    """Estimate odds by scaling each clue's cells to its need in turn. None is ever 0 or 1."""
    clues = [without(clue, known) for clue in clues]
    odds = {cell: density for cells, _ in clues for cell in cells}
    for _ in range(min(20, 1 + 100_000 // (len(clues) + 1))):
        checkpoint()
        for cells, need in clues:
            scale = need / (sum([odds[cell] for cell in cells]) or 1)
            for cell in cells:
                odds[cell] = min(0.99, max(0.01, odds[cell] * scale))
    return odds
