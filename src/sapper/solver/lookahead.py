"""Choose a guess in the middle game by looking at every number that it might show."""

from collections.abc import Iterator
from contextlib import suppress
from heapq import nsmallest
from itertools import islice
from typing import NamedTuple

from sapper.solver.effort import TooHard
from sapper.solver.layouts import Layouts
from sapper.solver.prospects import Prospects

# These were tuned with paired games; docs/solver.md has the method.
CUT_OFF = 0.9  # only cells nearly as safe as the safest are worth a look
SECOND_CHOICE = 0.2  # how much the next move's second-best cell counts
THREAT = 0.9  # the bonus for settling a likely 50/50 now
PROGRESS = 0.05  # the bonus for uncovering a safe cell
FREE_NEIGHBOURS = 5  # an untouched cell with more untouched neighbours rarely proves anything
MOST_CANDIDATES = 40


class Outlook(NamedTuple):
    """What a guess leads to. Tuples compare field by field, so the best outlook is the largest."""

    telling: bool  # it can show more than one number
    score: float
    progress: float  # the chance that it is safe and proves another cell safe
    cell: int


def best_outlook(prospects: Prospects, threats: dict[int, float], floor: float = 0.0) -> Outlook:
    """Score the promising cells, safest first, and return the best above `floor`, if any is."""
    candidates = _candidates(prospects, threats)
    best = Outlook(False, 0.0, 0.0, candidates[0])
    with suppress(TooHard):
        for cell in candidates:
            to_beat = best.score if best.telling else floor
            found = outlook(prospects, cell, threats.get(cell, 0.0), to_beat)
            if found.score > floor and found[:2] > (best.telling, best.score + 1e-12):
                best = found
    return best


def outlook(prospects: Prospects, cell: int, threat: float = 0.0, to_beat: float = 0.0) -> Outlook:
    """Score a guess by the chance of surviving it and the move after it."""
    unseen = safety = prospects.safety(cell)
    bonus = 1 + THREAT * min(threat, safety, 1 - safety) / safety
    near = prospects.around(cell)
    score = progress = 0.0
    outcomes = 0
    for number in range(len(near) + 1):
        if (score + unseen) * bonus * (1 + PROGRESS * (progress + unseen)) <= to_beat:
            return Outlook(False, 0.0, 0.0, cell)
        after = prospects.given(((cell,), 0), (near, number))
        if not after.weight:
            continue
        chance = prospects.chance(after)
        first, second = _next_safeties(prospects, after, cell)
        outcomes += 1
        score += chance * (first + SECOND_CHOICE * (second - first))
        progress += chance * (first == 1)
        unseen -= chance
        if unseen < 1e-9:
            break
    return Outlook(outcomes > 1, score * bonus * (1 + PROGRESS * progress), progress, cell)


def _next_safeties(prospects: Prospects, after: Layouts, opened: int) -> tuple[float, float]:
    """Find the safety of the two safest cells that would still teach something."""
    boxes, free = after.mined
    found = [free] * min(2, after.free)
    fixed = after.certain()
    clues: set[frozenset[int]] = set()

    def teaches(cell: int) -> bool:
        near = frozenset(prospects.around(cell)).difference(fixed)
        if near and not clues:
            regions = after.regions
            clues.update(frozenset(c).difference(fixed) for r in regions for c, _ in r.clues)
            clues.update(frozenset(r.cells).difference(fixed) for r in regions if len(r.counts) < 2)
        return bool(near) and near not in clues and (near | {cell}) not in clues

    def telling() -> Iterator[int]:
        for box, mined in sorted(boxes, key=lambda pair: pair[1]):
            if mined < after.weight:
                yield from (mined for cell in box if cell != opened and teaches(cell))

    found += islice(telling(), 2)
    if not found:  # only coin tosses are left, or nothing at all
        found = [min((mined for _, mined in boxes if 0 < mined < after.weight), default=0)]
    safest = nsmallest(2, found)
    return 1 - safest[0] / after.weight, 1 - safest[-1] / after.weight


def _candidates(prospects: Prospects, threats: dict[int, float]) -> list[int]:
    """List the cells worth a look, leaving out all but one of any that must score the same."""
    box_of, free = prospects.box_of, prospects.free_cells
    top = max(map(prospects.safety, [*box_of, *free[:1]]))
    cells = [c for c in box_of if prospects.safety(c) + threats.get(c, 0) >= CUT_OFF * top]
    if free and prospects.safety(free[0]) >= CUT_OFF * top:
        cells += _promising_free_cells(prospects)
    kinds: dict[tuple[int, ...], int] = {}
    for cell in cells:
        near = sorted([box_of.get(other, -1) for other in prospects.around(cell)])
        kinds.setdefault((box_of.get(cell, -1), *near), cell)
    ranked = sorted(kinds.values(), key=lambda c: (prospects.mined(c), len(prospects.around(c)), c))
    return ranked[:MOST_CANDIDATES]


def _promising_free_cells(prospects: Prospects) -> list[int]:
    """Pick the untouched cells with the fewest untouched neighbours: they teach the most."""
    grid, box_of = prospects.grid, prospects.box_of
    corners = [grid.index(x, y) for y in (0, grid.height - 1) for x in (0, grid.width - 1)]
    beside = {cell + step for cell in box_of for step in grid.around}
    pool = prospects.free_cells if grid.area <= 2500 else [*corners, *sorted(beside)]
    cells = [cell for cell in pool if prospects.doubtful[cell] and cell not in box_of]
    cells = cells or prospects.free_cells[:1]
    untouched = {c: sum([near not in box_of for near in prospects.around(c)]) for c in cells}
    limit = max(FREE_NEIGHBOURS, min(untouched.values()))
    return [cell for cell in cells if untouched[cell] <= limit]
