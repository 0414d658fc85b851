"""All the layouts of a position: its regions and its untouched cells, tied by the mine total."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from math import prod
from operator import mul
from random import Random

from sapper.solver.counting.binomial import binomial, binomial_ratio
from sapper.solver.counting.clues import Clue, split
from sapper.solver.counting.region import Region, pick, region_of
from sapper.solver.effort import Effort


class Layouts:
    """The ways to put `mines` mines in `size` cells so that every region's clues hold.

    Cells in no region are *free*. `weight` is proportional to the number of layouts, and is 0
    when there is none; the true `count` can have 200,000 digits and is worked out on request.
    """

    def __init__(self, regions: list[Region], size: int, mines: int, effort: Effort) -> None:
        self.regions = regions
        self.size = size
        self.mines = mines
        self.free = size - sum([len(region.cells) for region in regions])
        self.spare = mines - sum([region.fewest for region in regions])
        self.weight = 0
        if self.spare < 0 or not all(region.counts for region in regions):
            return
        # A region that always holds the same number of mines is independent of all the rest.
        self._flexible = [region for region in regions if len(region.counts) > 1]
        self._rigid = prod([region.counts[0] for region in regions if len(region.counts) == 1])
        reach = sum([len(region.counts) - 1 for region in self._flexible])
        span = min(self.spare, reach)
        effort.spend(len(self._flexible) * span * (1 + span * span // 10_000))
        self._free_weights = self._weigh_free_cells(span)
        # _onward[i][n]: the weight of all ways on from region i, with n spare mines used before.
        self._onward = [self._free_weights]
        for region in reversed(self._flexible):
            later = self._onward[-1]
            counts = region.counts
            reach -= len(counts) - 1
            starts = range(min(span, reach) + 1)
            self._onward.append([sum(map(mul, counts, later[n : n + len(counts)])) for n in starts])
        self._onward.reverse()
        self.weight = self._onward[0][0] * self._rigid

    def _weigh_free_cells(self, span: int) -> list[int]:
        """List numbers in the ratio of `comb(free, spare - n)`, but far smaller, up to `span`."""
        self._least = least = max(0, self.spare - self.free)
        empty = self.free - self.spare
        weights = [0] * min(least, span + 1)
        # The factor `free` lets `mined` share the left-over mines among the free cells exactly.
        weight = prod(range(empty + least + 1, empty + span + 1)) * (self.free or 1)
        for n in range(least, span + 1):
            weights.append(weight)
            weight = weight * (self.spare - n) // (empty + n + 1)
        return weights

    @classmethod
    def of(cls, clues: Iterable[Clue], size: int, mines: int, effort: Effort) -> "Layouts":
        """Count the layouts of any clues."""
        return cls([region_of(group, effort) for group in split(clues)], size, mines, effort)

    def given(self, clues: Sequence[Clue], effort: Effort) -> "Layouts":
        """Keep the layouts that satisfy more clues. Only the regions touched are counted again."""
        cells = {cell for cells, _ in clues for cell in cells}
        kept = []
        merged = list(clues)
        for region in self.regions:
            if region.cells.isdisjoint(cells):
                kept.append(region)
            else:
                merged += region.clues
        kept += [region_of(group, effort) for group in split(merged)]
        return Layouts(kept, self.size, self.mines, effort)

    @cached_property
    def count(self) -> int:
        """The exact number of layouts."""
        if not self.weight:
            return 0
        first = binomial(self.free, self.spare - self._least)
        return self.weight * first // self._free_weights[self._least]

    @cached_property
    def mined(self) -> tuple[list[tuple[list[int], int]], int]:
        """The part of `weight` in which a cell is a mine: box by box, and for a free cell."""
        boxes: list[tuple[list[int], int]] = []
        for region in self.regions:
            if len(region.counts) == 1:
                others = self.weight // region.counts[0]
                boxes += zip(region.boxes, [m[0] * others for m in region.mined], strict=True)
        used = [self._rigid]  # the ways in which the regions so far use n spare mines
        for region, later in zip(self._flexible, self._onward[1:], strict=True):
            counts = region.counts
            weights = [sum(map(mul, used, later[n:])) for n in range(len(counts))]
            tallies = [sum(map(mul, mined, weights)) for mined in region.mined]
            boxes += zip(region.boxes, tallies, strict=True)
            joined = [0] * (len(used) + len(counts) - 1)
            for extra, count in enumerate(counts):
                for n, ways in enumerate(used, extra):
                    joined[n] += ways * count
            used = joined[: self.spare + 1]
        left_over = map(mul, self._free_weights, range(self.spare, -1, -1))
        return boxes, sum(map(mul, used, left_over)) // (self.free or 1)

    def share_of(self, whole: "Layouts") -> float:
        """Divide `count` by that of `whole`, without working out two enormous numbers."""
        if not self.weight:
            return 0.0
        above = self.weight * whole._free_weights[whole._least]
        below = whole.weight * self._free_weights[self._least]
        up, down = binomial_ratio(
            (self.free, self.spare - self._least), (whole.free, whole.spare - whole._least)
        )
        return above * up / (below * down)

    def certain(self) -> dict[int, bool]:
        """Find the regions' cells that are the same in every layout, with True for a mine."""
        sure = (0, self.weight)
        return {cell: mined > 0 for box, mined in self.mined[0] if mined in sure for cell in box}

    def _totals(self, depth: int, used: int) -> list[int]:
        """Weigh each number of extra mines that a flexible region might take."""
        return list(map(mul, self._flexible[depth].counts, self._onward[depth + 1][used:]))

    def draw(self, free_cells: Sequence[int], random: Random) -> list[int]:
        """Pick a layout uniformly, and return its mines."""
        extras = {}
        used = 0
        for depth, region in enumerate(self._flexible):
            extras[region] = pick(self._totals(depth, used), random)
            used += extras[region]
        layout = random.sample(free_cells, self.spare - used)
        for region in self.regions:
            layout += region.draw(region.fewest + extras.get(region, 0), random)
        return layout

    def each(self, free_cells: Sequence[int]) -> Iterator[tuple[int, ...]]:
        """Yield the mines of every layout. Check `count` first."""
        partial: list[tuple[int, tuple[int, ...]]] = [(0, ())]
        for depth, region in enumerate(self._flexible):
            partial = [
                (used + extra, layout + part)
                for used, layout in partial
                for extra, weight in enumerate(self._totals(depth, used))
                if weight
                for part in region.each(region.fewest + extra)
            ]
        for region in self.regions:
            if len(region.counts) == 1:
                parts = region.each(region.fewest)
                partial = [(used, layout + part) for used, layout in partial for part in parts]
        for used, layout in partial:
            for rest in combinations(free_cells, self.spare - used):
                yield layout + rest
