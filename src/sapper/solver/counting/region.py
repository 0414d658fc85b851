"""Count the layouts of one connected group of clues, without listing them.

Cells that touch the same clues form a *box*. A sweep decides one box at a time and merges the
partial layouts that leave the same needs, since those have the same futures. Two things are
packed into plain integers so that Python's own arithmetic does the inner loops:

- a *state* has five bits for each clue: 16 plus the mines that the clue still needs;
- a *tally* has a lane for each number of mines, holding the layouts that use that many.
  Shifting a tally by a lane adds a mine, and multiplying two tallies joins their layouts.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from math import comb
from random import Random

from sapper.solver.counting.clues import Clue, sweep_order
from sapper.solver.effort import Effort, TooHard

# An edge puts some mines in a box: (state before, mines, ways to place them, state after).
Edge = tuple[int, int, int, int]
Order = Callable[[Sequence[Clue]], list[Clue]]

_CLUE_BITS = 5
_GUARD = 16  # the top one of a clue's bits: it stays set while the need is not negative
_SMALL_GROUP = 3  # so few clues count as quickly in any order
_FREE_EDGES = 16  # a box with no more edges than this is not worth charging for
_MOST_CLUES = 4000
_CACHE_SIZE = 1024
_CACHEABLE_COST = 2000
_cache: dict[tuple[Clue, ...], "Region"] = {}


class Region:
    """The layouts of a group of clues: `counts[n]` of them use `fewest + n` mines.

    `counts` is empty when the clues contradict each other.
    """

    def __init__(self, clues: tuple[Clue, ...], effort: Effort, order: Order = sweep_order) -> None:
        if len(clues) > _MOST_CLUES:
            raise TooHard
        budget = effort.left
        self.clues = clues
        self.boxes: list[list[int]] = []
        self._layers: list[list[Edge]] = []
        total = self._sweep_forward(effort, order)
        self._lane = total.bit_length() + 4  # room for a sum over the cells of a box
        tally_bits = self._lane * len(self.cells)
        edge_price = 1 + (tally_bits // 6000) ** 2  # long tallies are slow to multiply
        effort.spend(sum(map(len, self._layers)) * edge_price)
        self.cost = budget - effort.left
        self.fewest = 0
        self.counts: list[int] = []
        if total:
            tally = self._sweep_backward()
            lowest_bit = (tally & -tally).bit_length() - 1
            self.fewest = lowest_bit // self._lane
            self.counts = self._unpack(tally, tally.bit_length() // self._lane + 1)

    def _sweep_forward(self, effort: Effort, order: Order) -> int:
        """Find every edge that leaves each clue still possible; return the number of layouts."""
        lanes_of: dict[int, int] = {}
        start = 0
        room = 0  # for each clue, two guards plus its cells that are still to be decided
        guards = 0
        lane = 1
        ordered = order(self.clues) if len(self.clues) > _SMALL_GROUP else self.clues
        for cells, need in ordered:
            for cell in cells:
                lanes_of[cell] = lanes_of.get(cell, 0) + lane
            start += (_GUARD + need) * lane
            room += (2 * _GUARD + len(cells)) * lane
            guards += _GUARD * lane
            lane <<= _CLUE_BITS
        self.cells = tuple(lanes_of)
        boxes: dict[int, list[int]] = {}
        for cell, lanes in lanes_of.items():
            boxes.setdefault(lanes, []).append(cell)
        self.boxes = list(boxes.values())
        self._start = start
        self._end = guards

        states = {start: 1}
        price = 1 + len(self.clues) // 64  # long states cost more time and memory
        for lanes, box in boxes.items():
            size = len(box)
            room -= lanes * size
            edges = []
            reached: dict[int, int] = {}
            for mines in range(size + 1):
                ways = comb(size, mines)
                used = mines * lanes
                for state, count in states.items():
                    after = state - used
                    # A guard bit survives if the need is neither negative nor above the room.
                    if after & (room - after) & guards == guards:
                        reached[after] = reached.get(after, 0) + count * ways
                        edges.append((state, mines, ways, after))
            if len(edges) > _FREE_EDGES:
                effort.spend(len(edges) * price)
            self._layers.append(edges)
            states = reached
        return states.get(guards, 0)

    def _sweep_backward(self) -> int:
        """Tally the ways to finish from each state, and return the tally of the first."""
        lane = self._lane
        futures = {self._end: 1}
        self._futures = []
        for edges in reversed(self._layers):
            self._futures.append(futures)
            earlier: dict[int, int] = {}
            for state, mines, ways, after in edges:
                if after in futures:
                    through = (futures[after] * ways) << (mines * lane)
                    earlier[state] = earlier.get(state, 0) + through
            futures = earlier
        self._futures.reverse()
        return futures[self._start]

    def _unpack(self, tally: int, stop: int) -> list[int]:
        """List a tally's lanes, from the one for `fewest` mines up to `stop`."""
        lane = self._lane
        mask = (1 << lane) - 1
        return [(tally >> shift) & mask for shift in range(self.fewest * lane, stop * lane, lane)]

    @cached_property
    def mined(self) -> list[list[int]]:
        """For each box, like `counts`, but only the layouts with a mine in its first cell."""
        lane = self._lane
        stop = self.fewest + len(self.counts)
        pasts = {self._start: 1}
        result = []
        for box, edges, futures in zip(self.boxes, self._layers, self._futures, strict=True):
            later: dict[int, int] = {}
            tally = 0
            for state, mines, ways, after in edges:
                if after in futures:
                    through = (pasts[state] * ways) << (mines * lane)
                    later[after] = later.get(after, 0) + through
                    if mines:
                        tally += through * mines * futures[after]
            result.append(self._unpack(tally // len(box), stop))
            pasts = later
        return result

    def counts_if_safe(self, cells: Collection[int]) -> list[int]:
        """Like `counts`, but only the layouts with no mine in some cells, one of them in here."""
        room = [len([cell for cell in box if cell not in cells]) for box in self.boxes]
        last = max(depth for depth, box in enumerate(self.boxes) if room[depth] < len(box))
        futures = self._futures[last]  # past that box, nothing differs
        for depth in range(last, -1, -1):
            earlier: dict[int, int] = {}
            for state, mines, _, after in self._layers[depth]:
                if after in futures:
                    through = (futures[after] * comb(room[depth], mines)) << (mines * self._lane)
                    earlier[state] = earlier.get(state, 0) + through
            futures = earlier
        return self._unpack(futures[self._start], self.fewest + len(self.counts))

    def certain(self) -> dict[int, bool]:
        """Find the cells that these clues alone decide, with True for a mine."""
        known = {}
        for box, edges, futures in zip(self.boxes, self._layers, self._futures, strict=True):
            possible = {mines for _, mines, _, after in edges if after in futures}
            if possible in ({0}, {len(box)}):
                known.update(dict.fromkeys(box, 0 not in possible))
        return known

    def _choices(self, depth: int, state: int, left: int) -> Iterator[tuple[int, int, int]]:
        """Yield (mines, next state, layouts) for each edge that can end with `left` mines."""
        futures = self._futures[depth]
        mask = (1 << self._lane) - 1
        for before, mines, ways, after in self._layers[depth]:
            if before == state and mines <= left:
                shift = (left - mines) * self._lane
                count = (futures.get(after, 0) >> shift) & mask
                if count:
                    yield mines, after, count * ways

    def draw(self, total: int, random: Random) -> list[int]:
        """Pick uniformly among the layouts with `total` mines."""
        state = self._start
        layout = []
        for depth, box in enumerate(self.boxes):
            choices = list(self._choices(depth, state, total))
            weights = [count for _, _, count in choices]
            mines, state, _ = choices[pick(weights, random)]
            layout += random.sample(box, mines)
            total -= mines
        return layout

    def each(self, total: int) -> list[tuple[int, ...]]:
        """List the layouts with `total` mines."""
        # Each entry is a state, and the mines that led to it.
        partial: list[tuple[int, tuple[int, ...]]] = [(self._start, ())]
        for depth, box in enumerate(self.boxes):
            longer = []
            for state, layout in partial:
                for mines, after, _ in self._choices(depth, state, total - len(layout)):
                    for chosen in combinations(box, mines):
                        longer.append((after, layout + chosen))
            partial = longer
        return [layout for _, layout in partial]


def pick(weights: list[int], random: Random) -> int:
    """Choose an index by weight. `Random.choices` would overflow on counts this large."""
    ticket = random.randrange(sum(weights))
    index = 0
    while ticket >= weights[index]:
        ticket -= weights[index]
        index += 1
    return index


def region_of(clues: tuple[Clue, ...], effort: Effort) -> Region:
    """Count a group, or reuse the count from an earlier position that had the same group.

    A reused region is charged again, so that the cache never changes an answer.
    """
    region = _cache.get(clues)
    if region:
        effort.spend(region.cost)
        return region
    region = Region(clues, effort)
    if region.cost <= _CACHEABLE_COST:
        if len(_cache) >= _CACHE_SIZE:
            _cache.clear()
        _cache[clues] = region
    return region


def clear_cache() -> None:
    """Empty the cache, so that a benchmark can start cold."""
    _cache.clear()
