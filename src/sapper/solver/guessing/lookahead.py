"""Choose a guess in the middle game by looking at every number that it might show."""

from contextlib import suppress
from operator import mul
from typing import NamedTuple

from sapper.solver.effort import TooHard
from sapper.solver.guessing.next_move import NextMove
from sapper.solver.guessing.prospects import Prospects

FREE_NEIGHBOURS = 5  # an untouched cell with more untouched neighbours rarely proves anything
MOST_CANDIDATES = 40


class Weights(NamedTuple):
    """What a guess's prospects are worth. `benchmarks/fitting.py` fits and compares these."""

    next_risks: tuple[float, ...] = (0.64, 0.245, 0.135)  # the next move's three lowest risks
    zero: float = 0.025  # the bonus for clearing every neighbour
    next_zero: float = 0.035  # the bonus for proving a cell safe that then does the same
    threat: float = 0.66  # the bonus for settling a likely 50/50 now
    cut_off: float = 0.9  # only cells nearly as safe as the safest are worth a look


FITTED = Weights()


class Outlook(NamedTuple):
    """What a guess leads to. Tuples compare field by field, so the best outlook is the largest."""

    telling: bool  # it can show more than one number
    score: float
    progress: float  # the chance that it is safe and proves another cell safe
    cell: int


def best_outlook(
    prospects: Prospects, threats: dict[int, float], floor: float = 0.0, weights: Weights = FITTED
) -> Outlook:
    """Score the promising cells, safest first, and return the best above `floor`, if any is."""
    candidates = candidates_of(prospects, threats, weights.cut_off)
    best = Outlook(False, 0.0, 0.0, candidates[0])
    with suppress(TooHard):
        for cell in candidates:
            to_beat = best.score if best.telling else floor
            found = outlook(prospects, cell, threats.get(cell, 0.0), to_beat, weights)
            if found.score > floor and found[:2] > (best.telling, best.score + 1e-12):
                best = found
    return best


def outlook(
    prospects: Prospects,
    cell: int,
    threat: float = 0.0,
    to_beat: float = 0.0,
    weights: Weights = FITTED,
) -> Outlook:
    """Score a guess: for each number that it might show, the chance times what that is worth."""
    unseen = safety = prospects.safety(cell)
    bonus = 1 + weights.threat * min(threat, safety, 1 - safety) / safety
    near = prospects.around(cell)
    score = progress = 0.0
    outcomes = 0
    for number in range(len(near) + 1):
        zero_bonus = 0 if number else weights.zero
        if (score + unseen * (1 + zero_bonus + weights.next_zero)) * bonus <= to_beat:
            return Outlook(False, 0.0, 0.0, cell)
        after = prospects.given(((cell,), 0), (near, number))
        if not after.weight:
            continue
        chance = prospects.chance(after)
        next_move = NextMove(prospects, after, cell)
        risks = next_move.lowest_risks(len(weights.next_risks))
        worth = 1 - sum(map(mul, weights.next_risks, risks)) + zero_bonus
        if risks[0] == 0:
            worth += weights.next_zero * next_move.chance_of_a_zero()
            progress += chance
        outcomes += 1
        score += chance * worth
        unseen -= chance
        if unseen < 1e-9:
            break
    return Outlook(outcomes > 1, score * bonus, progress, cell)


def candidates_of(prospects: Prospects, threats: dict[int, float], cut_off: float) -> list[int]:
    """List the cells worth a look, leaving out all but one of any that must score the same."""
    box_of = prospects.box_of
    free = prospects.free_cells
    top = max(map(prospects.safety, [*box_of, *free[:1]]))
    cells = [c for c in box_of if prospects.safety(c) + threats.get(c, 0) >= cut_off * top]
    if free and prospects.safety(free[0]) >= cut_off * top:
        cells += _promising_free_cells(prospects)
    kinds: dict[tuple[int, ...], int] = {}
    for cell in cells:
        near = sorted([box_of.get(other, -1) for other in prospects.around(cell)])
        kinds.setdefault((box_of.get(cell, -1), *near), cell)
    ranked = sorted(kinds.values(), key=lambda c: (prospects.mined(c), len(prospects.around(c)), c))
    return ranked[:MOST_CANDIDATES]


def _promising_free_cells(prospects: Prospects) -> list[int]:
    """Pick the untouched cells with the fewest untouched neighbours: they teach the most."""
    grid = prospects.grid
    box_of = prospects.box_of
    corners = [grid.index(x, y) for y in (0, grid.height - 1) for x in (0, grid.width - 1)]
    beside = {cell + step for cell in box_of for step in grid.around}
    pool = prospects.free_cells if grid.area <= 2500 else [*corners, *sorted(beside)]
    cells = [cell for cell in pool if prospects.doubtful[cell] and cell not in box_of]
    cells = cells or prospects.free_cells[:1]
    untouched = {c: sum([near not in box_of for near in prospects.around(c)]) for c in cells}
    limit = max(FREE_NEIGHBOURS, min(untouched.values()))
    return [cell for cell in cells if untouched[cell] <= limit]
