"""Search for the shortest chain of deductions that decides one of some goal cells."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property, partial
from heapq import nsmallest
from typing import NamedTuple

from sapper.rules.fast_neighbours import count_around
from sapper.rules.grid import FLAG, IS_NUMBER, find_all
from sapper.rules.position import IS_HIDDEN, Position
from sapper.solver.counting.clues import Clue, remaining, split, without
from sapper.solver.counting.layouts import Layouts
from sapper.solver.counting.margin import margin_of
from sapper.solver.counting.minimal import clue_at, consistent, rings, shrink
from sapper.solver.counting.region import region_of
from sapper.solver.counting.survey import Survey
from sapper.solver.effort import Effort, TooHard

Numbers = tuple[int, ...]
Facts = dict[int, bool]  # True for a mine
Chain = frozenset[tuple[int, Numbers]]  # each deduction's round, and its numbers

_MOST_NUMBERS = 4000
_GOALS_TRIED = 8
_CHAINS_PRUNED = 4
_LONGEST_TO_PRUNE = 40
_EFFORT = 3_000_000
_COUNTING_EFFORT = 2_000_000
_UNLIMITED = 10**9
_STEPS_PER_NUMBER = 30


class Deduction(NamedTuple):
    """One link of a chain: what `numbers` add to what was `known` before."""

    numbers: Numbers
    known: Facts
    found: Facts
    counted: Numbers | None = None  # if the mine total is needed: the numbers still in play


class ProvenCells:
    """Stands in for the `Survey` of a whole board, when it is known what its numbers prove."""

    def __init__(self, position: Position, known: Facts) -> None:
        self.position = position
        self.known = known
        self.local = known
        self.safe = [cell for cell, is_mine in known.items() if not is_mine]
        self.margin: frozenset[int] = frozenset()


def reaches_past_cut(position: Position, link: Deduction) -> bool:
    """Tell whether any number of a link touches cells that are not seen."""
    margin = margin_of(position)
    return any(not margin.isdisjoint(position.hidden_around(number)) for number in link.numbers)


def cost(chain: Chain) -> int:
    """Price a chain so that fewer steps win, and then fewer numbers."""
    return sum(1 + len(numbers) for _, numbers in chain)


class ProofSearch:
    """Finds why a proven cell is what it is. Other things equal, earlier goals win.

    Nothing is ever noted about a cell past a cut, so each link stands on what the player can see.
    """

    def __init__(
        self, survey: Survey | ProvenCells, goals: Collection[int], reach: int | None = None
    ) -> None:
        self.survey = survey
        self.position = survey.position
        self.goals = {goal: rank for rank, goal in enumerate(goals)}
        self.effort = Effort(_EFFORT)
        flags = find_all(self.position.visible, FLAG)
        proven_flags = [flag for flag in flags if survey.known.get(flag)]
        self.given: Facts = {flag: True for flag in proven_flags if flag not in self.goals}
        self.known = dict(self.given)
        self.chains: dict[int, Chain] = dict.fromkeys(self.given, frozenset())
        self._reach = reach
        self._clue = cache(partial(clue_at, self.position))

    @cached_property
    def numbers(self) -> list[int]:
        """The numbers that touch a hidden cell, in reading order."""
        visible = self.position.visible
        near_hidden = count_around(self.position.grid, visible.translate(IS_HIDDEN))
        return [n for n in find_all(visible.translate(IS_NUMBER)) if near_hidden[n]]

    def run(self) -> list[Deduction]:
        """Use single numbers and pairs if they will do, then a group, and last the mine total."""
        found: list[tuple[Chain, int]] = []
        with suppress(TooHard):
            found = self._by_small_steps()
            if not found:
                found = list(self._by_group())
        if not found:
            total = self.position.mines
            return [self._by_all_numbers() if total is None else self._by_counting(total)]
        found.sort(key=self._rank)
        self.effort = Effort(_UNLIMITED)  # pruning only repeats small counts that have succeeded
        pruned = []
        for chain, goal in found[:_CHAINS_PRUNED]:
            in_order = [numbers for _, numbers in sorted(chain)]
            pruned.append(self._prune(in_order, goal))
        return min(pruned, key=lambda links: sum(1 + len(link.numbers) for link in links))

    def _rank(self, entry: tuple[Chain, int]) -> tuple[int, int]:
        chain, goal = entry
        return cost(chain), self.goals[goal]

    def _reduced(self, number: int, known: Facts) -> Clue:
        return without(self._clue(number), known)

    def _remaining(self, numbers: Iterable[int], known: Facts) -> list[Clue]:
        return remaining([self._clue(number) for number in numbers], known)

    def _denial(self, goal: int) -> Clue:
        """Make the clue that says the opposite of what is proven about a goal."""
        mines = 0 if self.survey.known[goal] else 1
        return (goal,), mines

    def _premises(self, numbers: Numbers) -> Chain:
        """Join the chains that led to the known cells around some numbers."""
        cells = [cell for number in numbers for cell in self._clue(number)[0]]
        chains = [self.chains[cell] for cell in cells if cell in self.chains]
        return frozenset().union(*chains)

    def _nearby_numbers(self) -> set[int]:
        """Choose the numbers to search: all, or on a huge board those nearest the first goal."""
        if self._reach:
            return self._numbers_within(self._reach)
        if len(self.numbers) <= _MOST_NUMBERS:
            return set(self.numbers)
        grid = self.position.grid
        goal_x, goal_y = grid.cell(next(iter(self.goals)))

        def distance(number: int) -> int:
            x, y = grid.cell(number)
            return max(abs(x - goal_x), abs(y - goal_y))

        return set(nsmallest(_MOST_NUMBERS, self.numbers, key=distance))

    def _numbers_within(self, reach: int) -> set[int]:
        """Gather the numbers that touch a hidden cell and are near to any goal."""
        grid = self.position.grid
        near: set[int] = set()
        for x, y in grid.cells(self.goals):
            left = max(0, x - reach)
            width = min(grid.width, x + reach + 1) - left
            for row in range(max(0, y - reach), min(grid.height, y + reach + 1)):
                start = grid.index(left, row)
                near.update(range(start, start + width))
        visible = self.position.visible
        return {index for index in near if IS_NUMBER[visible[index]] and self._clue(index)[0]}

    def _by_small_steps(self) -> list[tuple[Chain, int]]:
        """Deduce in rounds, keeping the cheapest chain to each cell, until a goal is reached."""
        grid = self.position.grid
        nearby = self._nearby_numbers()
        changed = nearby
        found: list[tuple[Chain, int]] = []
        depth = 0
        # Each round adds at least 2 to a chain's cost, so stop when no later one can be cheaper.
        while changed and all(cost(chain) > 2 * (depth + 1) for chain, _ in found):
            depth += 1
            self.effort.spend(_STEPS_PER_NUMBER * len(changed))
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
        pairs_may_help = True
        for number, (cells, need) in clues.items():
            if cells and need in (0, len(cells)):
                yield (number,), cells
                reaches_goal = not self.goals.keys().isdisjoint(cells)
                if reaches_goal and not self._premises((number,)):
                    pairs_may_help = False  # nothing beats one step with one number
        if pairs_may_help:
            yield from self._pairs(clues, nearby)

    def _pairs(
        self, changed: dict[int, Clue], nearby: set[int]
    ) -> Iterator[tuple[Numbers, Collection[int]]]:
        """Yield the pairs of a changed number and a nearby one that decide their unshared cells."""
        around = self.position.grid.around
        for first, (cells, need) in changed.items():
            if need in (0, len(cells)) and not self._is_past_cut(cells):
                continue
            touching = nearby.intersection([cell + step for cell in cells for step in around])
            for second in sorted(touching):
                if second not in changed:
                    others, other_need = self._reduced(second, self.known)
                elif second > first:
                    others, other_need = changed[second]
                else:
                    continue  # that pair has been tried
                own = set(cells).difference(others)
                theirs = set(others).difference(cells)
                tight = need - other_need == len(own) or other_need - need == len(theirs)
                if not tight or not (own or theirs):
                    continue
                if 0 < other_need < len(others) or self._is_past_cut(others):
                    yield (min(first, second), max(first, second)), own | theirs

    def _is_past_cut(self, cells: tuple[int, ...]) -> bool:
        """Tell whether all that is left of a clue is unseen, so that only a pair can use it."""
        return bool(cells) and self.survey.margin.issuperset(cells)

    def _by_group(self) -> Iterator[tuple[Chain, int]]:
        """Yield a chain for each of a few goals, ending in a group of numbers that decides it."""
        last_round = len(self.position.visible)  # later than any round of small steps
        local = [goal for goal in self.goals if goal in self.survey.local]
        for goal in local[:_GOALS_TRIED]:
            with suppress(TooHard):
                numbers = self._group_for(goal)
                if numbers:
                    yield self._premises(numbers) | {(last_round, numbers)}, goal

    def _group_for(self, goal: int) -> Numbers:
        """Find numbers that decide a goal, none of them spare. It is empty if there are none."""
        denial = self._denial(goal)

        def enough(numbers: list[int]) -> bool:
            clues = self._remaining(numbers, self.known)
            return not consistent([*clues, denial], self.effort)

        for numbers in rings(self.position, [goal], lambda cell: cell not in self.known):
            if enough(numbers):
                return tuple(sorted(shrink(numbers, enough)))
        return ()

    def _by_all_numbers(self) -> Deduction:
        """Make one step of all the numbers that are linked to the first goal."""
        goal = next(iter(self.goals))
        *_, numbers = rings(self.position, [goal], lambda cell: cell not in self.given)
        return Deduction(tuple(sorted(numbers)), self.given, {goal: self.survey.known[goal]})

    def _by_counting(self, total: int) -> Deduction:
        """Make one step of everything: the total, the open numbers, and the certain mines."""
        known = self.known
        effort = Effort(_COUNTING_EFFORT)
        size = self.position.visible.translate(IS_HIDDEN).count(1) - len(known)
        mines_left = total - sum(known.values())
        in_play = [number for number in self.numbers if self._remaining([number], known)]
        touched = {cell for cells, _ in self._remaining(in_play, known) for cell in cells}
        # An untouched cell is easier to explain.
        goal = min(self.goals, key=lambda cell: cell in touched)
        proved = [goal]

        def layouts(numbers: list[int], *more: Clue) -> Layouts:
            effort.spend(_STEPS_PER_NUMBER * len(numbers))
            clues = [self._reduced(number, known) for number in numbers]
            return Layouts.of([*clues, *more], size, mines_left, effort)

        with suppress(TooHard):
            denial = self._denial(goal)
            in_play = shrink(in_play, lambda numbers: not layouts(numbers, denial).weight)
            proved = self._goals_decided_by(layouts(in_play))
        used = set(in_play)
        for chain in self.chains.values():
            for _, numbers in chain:
                used.update(numbers)
        found = {cell: True for cell, mine in known.items() if mine and cell not in self.given}
        found |= {cell: self.survey.known[cell] for cell in proved}
        return Deduction(tuple(sorted(used)), known, found, counted=tuple(in_play))

    def _goals_decided_by(self, layouts: Layouts) -> list[int]:
        decided = set(layouts.certain())
        if layouts.free_cells_are_certain:
            covered = {cell for region in layouts.regions for cell in region.cells}
            decided.update(goal for goal in self.goals if goal not in covered)
        return [goal for goal in self.goals if goal in decided]

    def _follow(self, chain: list[Numbers]) -> list[Deduction]:
        """Work through a chain from the proven flags, noting what each link adds."""
        known = self.given
        links = []
        for numbers in chain:
            found: Facts = {}
            for group in split(self._remaining(numbers, known)):
                found |= region_of(group, self.effort).certain()
            for cell in self.survey.margin.intersection(found):
                del found[cell]
            links.append(Deduction(numbers, known, found))
            known = known | found
        return links

    def _prune(self, chain: list[Numbers], goal: int) -> list[Deduction]:
        """Drop every link, and every half of a pair, that the goal can do without."""
        if len(chain) <= _LONGEST_TO_PRUNE:
            for at in reversed(range(len(chain))):
                for trial in _lighter_chains(chain, at):
                    if any(goal in link.found for link in self._follow(trial)):
                        chain = trial
                        break
        links = self._follow(chain)
        last = next(at for at, link in enumerate(links) if goal in link.found)
        return [link for link in links[: last + 1] if link.found]


def _lighter_chains(chain: list[Numbers], at: int) -> Iterator[list[Numbers]]:
    """Yield a chain without one link, and then with each half of that link if it is a pair."""
    before = chain[:at]
    after = chain[at + 1 :]
    yield before + after
    if len(chain[at]) == 2:
        for number in chain[at]:
            yield [*before, (number,), *after]
