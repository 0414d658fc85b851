"""What a player could do next, if a guess survives and shows a certain number."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from math import prod
from operator import itemgetter

from sapper.solver.counting.layouts import Layouts
from sapper.solver.guessing.prospects import Prospects


class NextMove:
    """The choices among the layouts that are left `after` opening a cell."""

    def __init__(self, prospects: Prospects, after: Layouts, opened: int) -> None:
        self._around = prospects.around
        self._after = after
        self._opened = opened
        self._fixed = after.certain()
        self._free_mined = after.mined.free_cell
        self._boxes = sorted(after.mined.boxes, key=itemgetter(1))  # safest first

    def lowest_risks(self, count: int) -> list[float]:
        """List the risks of the safest cells that would teach something, repeating the last."""
        weight = self._after.weight
        found = [mined for _, mined in islice(self._telling_cells(), count)]
        found = sorted(found + [self._free_mined] * min(count, self._after.free))
        if not found:  # only coin tosses are left, or nothing at all
            found = [next((mined for _, mined in self._boxes if 0 < mined < weight), 0)]
        while len(found) < count:
            found.append(found[-1])
        return [mined / weight for mined in found[:count]]

    def chance_of_a_zero(self) -> float:
        """Estimate how often some safe cell will show that all its doubtful neighbours are safe."""
        weight = self._after.weight
        free = self._free_mined
        mined_at = {cell: mined for box, mined in self._boxes for cell in box}
        no_zero = 1.0
        for cell, mined in self._telling_cells():
            if mined:
                break  # the safe cells come first
            safeties = [1 - mined_at.get(near, free) / weight for near in self._near(cell)]
            no_zero *= 1 - prod(safeties)
        return 1 - no_zero

    def _near(self, cell: int) -> frozenset[int]:
        return frozenset(self._around(cell)).difference(self._fixed)

    def _telling_cells(self) -> Iterator[tuple[int, int]]:
        """Yield the cells whose number is not known already, safest first, with their weights."""
        for box, mined in self._boxes:
            if mined == self._after.weight:
                return
            for cell in box:
                near = self._near(cell)
                if cell == self._opened or not near:
                    continue
                if near not in self._counted and near | {cell} not in self._counted:
                    yield cell, mined

    @cached_property
    def _counted(self) -> set[frozenset[int]]:
        """The groups of doubtful cells whose number of mines is known."""
        regions = self._after.regions
        groups = [frozenset(cells) for region in regions for cells, _ in region.clues]
        groups += [frozenset(region.cells) for region in regions if len(region.counts) == 1]
        return {group.difference(self._fixed) for group in groups}
