"""All the layouts of a position: its regions and its untouched cells, tied by the mine total."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from math import prod
from operator import mul
from random import Random
from typing import NamedTuple

from sapper.solver.counting.binomial import binomial, binomial_ratio
from sapper.solver.counting.clues import Clue, split
from sapper.solver.counting.region import Region, pick, region_of
from sapper.solver.effort import Effort


class MineWeights(NamedTuple):
    """The part of a `Layouts.weight` in which a cell is a mine."""

    boxes: list[tuple[list[int], int]]  # the cells of each box, and the weight of each of them
    free_cell: int  # the same for any one free cell


class Layouts:
    """The ways to put `mines` mines in `size` cells so that every region's clues hold.

    Cells in no region are *free*. `weight` is proportional to the number of layouts, and is 0
    when there is none; the true `count` can have 200,000 digits and is worked out on request.

    A *rigid* region always holds the same number of mines, and a *flexible* one does not.
    `spare` counts the mines that are left when every region has its fewest.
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
        # A rigid region is independent of all the rest, so it only multiplies the count.
        self._flexible = [region for region in regions if len(region.counts) > 1]
        self._rigid_count = prod(
            [region.counts[0] for region in regions if len(region.counts) == 1]
        )
        most_extra = sum([len(region.counts) - 1 for region in self._flexible])
        span = min(self.spare, most_extra)  # the most spare mines that the regions can take
        self._least = max(0, self.spare - self.free)  # and the fewest that they must
        effort.spend(len(self._flexible) * span * weighing_price(span))
        self._free_weights = free_weights(self.free, self.spare, span)
        # _onward[i][n]: the weight of the regions from i on, with n spare mines used before.
        self._onward = [self._free_weights]
        for region in reversed(self._flexible):
            later = self._onward[-1]
            counts = region.counts
            most_extra -= len(counts) - 1
            starts = range(min(span, most_extra) + 1)
            self._onward.append([sum(map(mul, counts, later[n : n + len(counts)])) for n in starts])
        self._onward.reverse()
        self.weight = self._onward[0][0] * self._rigid_count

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
            if cells.isdisjoint(region.cells):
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
    def mined(self) -> MineWeights:
        """The part of `weight` in which a cell is a mine: box by box, and for a free cell."""
        boxes: list[tuple[list[int], int]] = []
        for region in self.regions:
            if len(region.counts) == 1:
                others = self.weight // region.counts[0]
                tallies = [mined[0] * others for mined in region.mined]
                boxes += zip(region.boxes, tallies, strict=True)
        used = [self._rigid_count]  # used[n]: the layouts of the regions so far with n spare mines
        for region, later in zip(self._flexible, self._onward[1:], strict=True):
            weights = [sum(map(mul, used, later[n:])) for n in range(len(region.counts))]
            tallies = [sum(map(mul, mined, weights)) for mined in region.mined]
            boxes += zip(region.boxes, tallies, strict=True)
            used = convolve(used, region.counts)[: self.spare + 1]
        left_over = map(mul, self._free_weights, range(self.spare, -1, -1))
        in_free_cells = sum(map(mul, used, left_over))
        return MineWeights(boxes, in_free_cells // max(1, self.free))

    @property
    def free_cells_are_certain(self) -> bool:
        """Whether the free cells are all safe in every layout, or all mines in every layout."""
        return self.mined.free_cell in (0, self.weight)

    def share_of(self, whole: "Layouts") -> float:
        """Divide `count` by that of `whole`, without working out two enormous numbers."""
        if not self.weight:
            return 0.0
        above = self.weight * whole._free_weights[whole._least]
        below = whole.weight * self._free_weights[self._least]
        numerator, denominator = binomial_ratio(
            (self.free, self.spare - self._least), (whole.free, whole.spare - whole._least)
        )
        return above * numerator / (below * denominator)

    def certain(self) -> dict[int, bool]:
        """Find the regions' cells that are the same in every layout, with True for a mine."""
        known = {}
        for box, mined in self.mined.boxes:
            if mined == 0 or mined == self.weight:
                for cell in box:
                    known[cell] = mined > 0
        return known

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
        # Each entry is the spare mines used so far, and where all the mines so far lie.
        partial: list[tuple[int, tuple[int, ...]]] = [(0, ())]
        for depth, region in enumerate(self._flexible):
            longer = []
            for used, layout in partial:
                for extra, weight in enumerate(self._totals(depth, used)):
                    if weight:
                        parts = region.each(region.fewest + extra)
                        longer += [(used + extra, layout + part) for part in parts]
            partial = longer
        for region in self.regions:
            if len(region.counts) == 1:
                parts = region.each(region.fewest)
                partial = [(used, layout + part) for used, layout in partial for part in parts]
        for used, layout in partial:
            for rest in combinations(free_cells, self.spare - used):
                yield layout + rest


def weighing_price(span: int) -> int:
    """Price one sum with a weight, in steps. A long span makes very large numbers."""
    return 1 + span * span // 10_000


def free_weights(free: int, spare: int, span: int) -> list[int]:
    """List numbers in the ratio of `comb(free, spare - n)`, but far smaller, up to `span`."""
    least = max(0, spare - free)
    empty = free - spare
    weights = [0] * min(least, span + 1)
    # The factor `free` lets `mined` share the left-over mines among the free cells exactly.
    weight = prod(range(empty + least + 1, empty + span + 1)) * max(1, free)
    for n in range(least, span + 1):
        weights.append(weight)
        weight = weight * (spare - n) // (empty + n + 1)
    return weights


def convolve(first: list[int], second: list[int]) -> list[int]:
    """Count the layouts of two independent parts together, for each number of mines."""
    joined = [0] * (len(first) + len(second) - 1)
    for extra, count in enumerate(second):
        for n, ways in enumerate(first, extra):
            joined[n] += ways * count
    return joined
