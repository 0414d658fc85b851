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
_EFFORT = 600_000
_STEPS_PER_CLUE = 20
_MOST_ROUNDS = 20
_MOST_SCALINGS = 100_000  # clues times rounds


def certain_in_pieces(position: Position, groups: Iterable[tuple[Clue, ...]]) -> dict[int, bool]:
    """Count small overlapping patches. What some of the clues prove, all of them prove."""
    effort = Effort(_EFFORT)
    clues = [clue for group in groups for clue in group]
    known: dict[int, bool] = {}
    with suppress(TooHard):
        for shift in (0, _PATCH // 2):
            for patch in _patches(clues, position.grid.stride, shift):
                effort.spend(_STEPS_PER_CLUE * len(patch))
                for group in split(patch):
                    region = region_of(group, effort)
                    if not region.counts:
                        raise clashing_numbers(position, region.cells)
                    known.update(region.certain())
    return known


def _patches(clues: list[Clue], stride: int, shift: int) -> Iterable[list[Clue]]:
    """Group clues by the square that their first cell is in. `shift` moves the squares."""
    patches: dict[tuple[int, int], list[Clue]] = {}
    for clue in clues:
        cells, _ = clue
        y, x = divmod(cells[0], stride)
        square = ((x + shift) // _PATCH, (y + shift) // _PATCH)
        patches.setdefault(square, []).append(clue)
    return patches.values()


def clamp_estimate(chance: float) -> float:
    """Keep an estimate away from 0 and 1, which only a proof may claim."""
    return min(0.99, max(0.01, chance))


def rough_odds(clues: list[Clue], known: dict[int, bool], density: float) -> dict[int, float]:
    """Estimate odds by scaling each clue's cells to its need in turn. None is ever 0 or 1."""
    clues = [without(clue, known) for clue in clues]
    odds = {cell: density for cells, _ in clues for cell in cells}
    rounds = min(_MOST_ROUNDS, 1 + _MOST_SCALINGS // (len(clues) + 1))
    for _ in range(rounds):
        checkpoint()
        for cells, need in clues:
            if not cells:
                continue
            scale = need / sum([odds[cell] for cell in cells])
            for cell in cells:
                odds[cell] = clamp_estimate(odds[cell] * scale)
    return odds
