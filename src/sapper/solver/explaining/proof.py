"""Search for the shortest chain of deductions that decides one of some goal cells."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from heapq import nsmallest
from typing import NamedTuple

from sapper.rules.fast_neighbours import count_around
from sapper.rules.grid import FLAG, IS_NUMBER, find_all
from sapper.rules.position import IS_HIDDEN
from sapper.solver.counting.clues import Clue, split, without
from sapper.solver.counting.layouts import Layouts
from sapper.solver.counting.minimal import clue_at, consistent, rings, shrink
from sapper.solver.counting.region import region_of
from sapper.solver.counting.survey import Survey
from sapper.solver.effort import Effort, TooHard

Numbers = tuple[int, ...]
Facts = dict[int, bool]  # True for a mine
Chain = frozenset[tuple[int, Numbers]]  # each deduction's round, and its numbers

_MOST_NUMBERS = 4000
_GOALS_TRIED = 8


class Deduction(NamedTuple):
    """One link of a chain: what `numbers` add to what was `known` before."""

    numbers: Numbers
    known: Facts
    found: Facts
    counted: Numbers | None = None  # if the mine total is needed: the numbers still in play


def cost(chain: Chain) -> int:
    """Price a chain so that fewer steps win, and then fewer numbers."""
    return sum(1 + len(numbers) for _, numbers in chain)


class ProofSearch:
    """Finds why a proven cell is what it is. Other things equal, earlier goals win."""

    def __init__(self, survey: Survey, goals: Collection[int]) -> None:
        self.survey = survey
        self.position = survey.position
        self.goals = {goal: rank for rank, goal in enumerate(goals)}
        self.effort = Effort(3_000_000)
        flags = find_all(self.position.visible, FLAG)
        self.given: Facts = {f: True for f in flags if survey.known.get(f) and f not in self.goals}
        self.known = dict(self.given)
        self.chains: dict[int, Chain] = dict.fromkeys(self.given, frozenset())
        grid = self.position.grid
        visible = self.position.visible
        near_hidden = count_around(grid, visible.translate(IS_HIDDEN))
        self.numbers = [n for n in find_all(visible.translate(IS_NUMBER)) if near_hidden[n]]
        self._clues = {number: clue_at(self.position, number) for number in self.numbers}

    def run(self) -> list[Deduction]:
        """Use single numbers and pairs if they will do, then a group, and last the mine total."""
        found: list[tuple[Chain, int]] = []
        with suppress(TooHard):
            found = self._by_small_steps() or list(self._by_group())
        if not found:
            return [self._by_counting()]
        found.sort(key=lambda entry: (cost(entry[0]), self.goals[entry[1]]))
        self.effort = Effort(10**9)  # what follows only repeats small counts that have succeeded
        pruned = [self._prune([n for _, n in sorted(chain)], goal) for chain, goal in found[:4]]
        return min(pruned, key=lambda links: sum(1 + len(link.numbers) for link in links))

    def _reduced(self, number: int, known: Facts) -> Clue:
        return without(self._clues[number], known)

    def _premises(self, numbers: Numbers) -> Chain:
        cells = [cell for number in numbers for cell in self._clues[number][0]]
        return frozenset().union(*filter(None, map(self.chains.get, cells)))

    def _by_small_steps(self) -> list[tuple[Chain, int]]:
        """Deduce in rounds, keeping the cheapest chain to each cell, until a goal is reached."""
        grid = self.position.grid
        goal_x, goal_y = grid.cell(next(iter(self.goals)))

        def distance(number: int) -> int:
            x, y = grid.cell(number)
            return max(abs(x - goal_x), abs(y - goal_y))

        too_many = len(self.numbers) > _MOST_NUMBERS
        nearby = set(nsmallest(_MOST_NUMBERS, self.numbers, distance) if too_many else self.numbers)
        changed = nearby
        found: list[tuple[Chain, int]] = []
        depth = 0
        while changed and all(cost(chain) > 2 * depth + 2 for chain, _ in found):
            depth += 1
            self.effort.spend(30 * len(changed))
            new: dict[int, Chain] = {}
            for numbers, cells in self._small_steps(changed, nearby):
                chain = self._premises(numbers) | {(depth, numbers)}
                for cell in cells:
                    if cell in self.goals:
                        found.append((chain, cell))
                    elif cell not in new or cost(chain) < cost(new[cell]):
                        new[cell] = chain
            # A position that is not exact may not know all that pairs prove; leave those cells.
            new = {cell: chain for cell, chain in new.items() if cell in self.survey.known}
            self.chains |= new
            self.known |= {cell: self.survey.known[cell] for cell in new}
            changed = nearby.intersection(cell + step for cell in new for step in grid.around)
        return found

    def _small_steps(
        self, changed: set[int], nearby: set[int]
    ) -> Iterator[tuple[Numbers, Collection[int]]]:
        """Yield the numbers and decided cells of each one-number deduction, then each pair's."""
        clues = {number: self._reduced(number, self.known) for number in sorted(changed)}
        for number, (cells, need) in clues.items():
            if cells and need in (0, len(cells)):
                yield (number,), cells
                if not self.goals.keys().isdisjoint(cells) and not self._premises((number,)):
                    nearby = set()  # one step with one number: no pair can beat that
        around = self.position.grid.around
        for first, (cells, need) in clues.items():
            if not nearby or need in (0, len(cells)):
                continue
            for second in sorted(nearby.intersection([c + step for c in cells for step in around])):
                if second <= first and second in changed:  # that pair has been tried
                    continue
                others, other_need = clues.get(second) or self._reduced(second, self.known)
                own = set(cells).difference(others)
                theirs = set(others).difference(cells)
                tight = need - other_need == len(own) or other_need - need == len(theirs)
                if tight and (own or theirs) and 0 < other_need < len(others):
                    yield (min(first, second), max(first, second)), own | theirs

    def _by_group(self) -> Iterator[tuple[Chain, int]]:
        local = [goal for goal in self.goals if goal in self.survey.local]
        for goal in local[:_GOALS_TRIED]:
            denial = ((goal,), int(not self.survey.known[goal]))

            def enough(numbers: list[int], denial: Clue = denial) -> bool:
                clues = [clue for n in numbers if (clue := self._reduced(n, self.known))[0]]
                return not consistent([*clues, denial], self.effort)

            with suppress(TooHard):
                widening = rings(self.position, [goal], lambda cell: cell not in self.known)
                if plenty := next(filter(enough, widening), None):
                    numbers = tuple(sorted(shrink(plenty, enough)))
                    yield self._premises(numbers) | {(len(self.position.visible), numbers)}, goal

    def _by_counting(self) -> Deduction:
        """Make one step of everything: the total, the open numbers, and the certain mines."""
        known = self.known
        effort = Effort(2_000_000)
        size = self.position.visible.translate(IS_HIDDEN).count(1) - len(known)
        left = self.position.mines - sum(known.values())
        in_play = [number for number in self.numbers if self._reduced(number, known)[0]]
        touched = {cell for number in in_play for cell in self._reduced(number, known)[0]}
        goal = min(self.goals, key=touched.__contains__)  # an untouched cell is easier to explain
        proved = [goal]

        def layouts(numbers: list[int], *more: Clue) -> Layouts:
            effort.spend(30 * len(numbers))
            return Layouts.of(
                [*(self._reduced(n, known) for n in numbers), *more], size, left, effort
            )

        with suppress(TooHard):
            denial = ((goal,), int(not self.survey.known[goal]))
            in_play = shrink(in_play, lambda numbers: not layouts(numbers, denial).weight)
            rest = layouts(in_play)
            covered = {cell for region in rest.regions for cell in region.cells}
            sure = rest.certain()
            free_too = rest.mined[1] in (0, rest.weight)
            proved = [g for g in self.goals if g in sure or (free_too and g not in covered)]
        behind = {n for chain in self.chains.values() for _, numbers in chain for n in numbers}
        found = {cell: True for cell, mine in known.items() if mine and cell not in self.given}
        found |= {cell: self.survey.known[cell] for cell in proved}
        return Deduction(tuple(sorted(behind.union(in_play))), known, found, tuple(in_play))

    def _follow(self, chain: list[Numbers]) -> list[Deduction]:
        """Work through a chain from the proven flags, noting what each link adds."""
        known = self.given
        links = []
        for numbers in chain:
            found: Facts = {}
            for group in split(clue for n in numbers if (clue := self._reduced(n, known))[0]):
                found |= region_of(group, self.effort).certain()
            links.append(Deduction(numbers, known, found))
            known = known | found
        return links

    def _prune(self, chain: list[Numbers], goal: int) -> list[Deduction]:
        """Drop every link, and every half of a pair, that the goal can do without."""
        for at in reversed(range(len(chain))):
            halves = [[(number,)] for number in chain[at]] if len(chain[at]) == 2 else []
            for lighter in ([], *halves):
                trial = chain[:at] + lighter + chain[at + 1 :]
                if len(chain) <= 40 and any(goal in link.found for link in self._follow(trial)):
                    chain = trial
                    break
        links = self._follow(chain)
        last = next(at for at, link in enumerate(links) if goal in link.found)
        return [link for link in links[: last + 1] if link.found]
