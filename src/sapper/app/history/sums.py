"""The sum of the best times on the three levels, by which speed players are ranked."""

from collections.abc import Iterable
from typing import NamedTuple

from sapper.rules.levels import LEVELS, SPEED_BEGINNER, Level
from sapper.store.records import Record


class BestSum(NamedTuple):
    """The best time on each of three levels, or None where there is no win yet."""

    times: dict[Level, int | None]

    @property
    def total_ms(self) -> int | None:
        """The sum, once all three levels have been won."""
        known = [time for time in self.times.values() if time is not None]
        return sum(known) if len(known) == len(self.times) else None


def best_sum(
    records: Iterable[Record], mode: str, difficulty: str = "", *, no_flags: bool = False
) -> BestSum:
    """Add up the best times in one mode, in any style or only those with no flag.

    Beginner is the rankings' 8×8 once that has been won, and 9×9 until then.
    """
    bests: dict[str, int] = {}
    for record in records:
        category = record.category
        time = record.best_nf_ms if no_flags else record.best_ms
        if time is not None and category.mode == mode and category.difficulty == difficulty:
            bests[category.level] = min(time, bests.get(category.level, time))
    beginner = SPEED_BEGINNER if SPEED_BEGINNER.name in bests else LEVELS["beginner"]
    levels = [beginner, LEVELS["intermediate"], LEVELS["expert"]]
    return BestSum({level: bests.get(level.name) for level in levels})
