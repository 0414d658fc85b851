"""Choose a guess in the middle game by looking at every number that it might show."""

from contextlib import suppress
from operator import mul
from typing import NamedTuple

from sapper.solver.effort import TooHard
from sapper.solver.guessing.next_move import NextMove
from sapper.solver.guessing.prospects import Prospects

FREE_NEIGHBOURS = 5  # an untouched cell with more untouched neighbours rarely proves anything
MOST_CANDIDATES = 40
_LARGE_AREA = 2500  # above this, only the untouched cells in corners or near numbers are tried
_ROUNDING_ERROR = 1e-12
_NO_CHANCE = 1e-9
_NO_BOX = -1


class Weights(NamedTuple):
    """What a guess's prospects are worth. `benchmarks/fitting.py` fits and compares these."""

    next_risks: tuple[float, ...] = (0.64, 0.245, 0.135)  # the next move's three lowest risks
    zero: float = 0.025  # the bonus for clearing every neighbour
    next_zero: float = 0.035  # the bonus for proving a cell safe that then does the same
    threat: float = 0.66  # the bonus for settling a likely 50/50 now
    cut_off: float = 0.9  # only cells nearly as safe as the safest are worth a look


FITTED = Weights()


class Outlook(NamedTuple):
    """What a guess leads to. A telling guess beats one that is not, whatever their scores."""

    telling: bool  # it can show more than one number
    score: float
    progress: float  # the chance that it is safe and proves another cell safe
    cell: int


def _worthless(cell: int) -> Outlook:
    return Outlook(telling=False, score=0.0, progress=0.0, cell=cell)


def _beats(one: Outlook, other: Outlook) -> bool:
    if one.telling != other.telling:
        return one.telling
    return one.score > other.score + _ROUNDING_ERROR


def best_outlook(
    prospects: Prospects, threats: dict[int, float], floor: float = 0.0, weights: Weights = FITTED
) -> Outlook:
    """Score the promising cells, safest first, and return the best above `floor`, if any is."""
    candidates = candidates_of(prospects, threats, weights.cut_off)
    best = _worthless(candidates[0])
    with suppress(TooHard):
        for cell in candidates:
            to_beat = best.score if best.telling else floor
            found = outlook(prospects, cell, threats.get(cell, 0.0), to_beat, weights)
            if found.score > floor and _beats(found, best):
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
    safety = prospects.safety(cell)
    unseen = safety  # the chance of the numbers that have not been looked at yet
    bonus = 1 + weights.threat * min(threat, safety, 1 - safety) / safety
    near = prospects.around(cell)
    score = 0.0
    progress = 0.0
    outcomes = 0
    for number in range(len(near) + 1):
        zero_bonus = weights.zero if number == 0 else 0
        ceiling = score + unseen * (1 + zero_bonus + weights.next_zero)
        if ceiling * bonus <= to_beat:
            return _worthless(cell)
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
        if unseen < _NO_CHANCE:
            break
    return Outlook(outcomes > 1, score * bonus, progress, cell)


def candidates_of(prospects: Prospects, threats: dict[int, float], cut_off: float) -> list[int]:
    """List the cells worth a look, leaving out all but one of any that must score the same."""
    box_of = prospects.box_of
    free = prospects.free_cells
    safety = prospects.safety
    safe_enough = cut_off * max(map(safety, [*box_of, *free[:1]]))
    cells = [cell for cell in box_of if safety(cell) + threats.get(cell, 0) >= safe_enough]
    if free and safety(free[0]) >= safe_enough:
        cells += _promising_free_cells(prospects)
    # Cells in one box, whose neighbours are in the same boxes too, score the same.
    kinds: dict[tuple[int, ...], int] = {}
    for cell in cells:
        near = sorted([box_of.get(other, _NO_BOX) for other in prospects.around(cell)])
        kinds.setdefault((box_of.get(cell, _NO_BOX), *near), cell)

    def rank(cell: int) -> tuple[int, int, int]:
        return prospects.mined(cell), len(prospects.around(cell)), cell

    return sorted(kinds.values(), key=rank)[:MOST_CANDIDATES]


def _promising_free_cells(prospects: Prospects) -> list[int]:
    """Pick the untouched cells with the fewest untouched neighbours: they teach the most."""
    grid = prospects.grid
    box_of = prospects.box_of
    if grid.area <= _LARGE_AREA:
        pool = prospects.free_cells
    else:
        corners = [grid.index(x, y) for y in (0, grid.height - 1) for x in (0, grid.width - 1)]
        beside = {cell + step for cell in box_of for step in grid.around}
        pool = corners + sorted(beside)
    cells = [cell for cell in pool if prospects.doubtful[cell] and cell not in box_of]
    if not cells:
        cells = prospects.free_cells[:1]
    untouched = {}
    for cell in cells:
        untouched[cell] = len([near for near in prospects.around(cell) if near not in box_of])
    limit = max(FREE_NEIGHBOURS, min(untouched.values()))
    return [cell for cell in cells if untouched[cell] <= limit]
