"""The layouts of many regions together, in a form that lets one be added or taken out."""

from dataclasses import dataclass
from operator import mul

from sapper.solver.counting.layouts import convolve
from sapper.solver.counting.region import Region


@dataclass(frozen=True)
class Tally:
    """`counts[n]` layouts use `fewest + n` mines. It is the product of its regions' counts."""

    fewest: int
    counts: list[int]

    def joined(self, region: Region) -> "Tally":
        """Add a region that shares no cell with the others."""
        return Tally(self.fewest + region.fewest, convolve(self.counts, region.counts))

    def without(self, region: Region) -> "Tally":
        """Take a region out again, by long division."""
        first, *others = region.counts
        quotient: list[int] = []
        for count in self.counts[: len(self.counts) - len(others)]:
            explained = sum(map(mul, others, reversed(quotient)))
            quotient.append((count - explained) // first)
        return Tally(self.fewest - region.fewest, quotient)
