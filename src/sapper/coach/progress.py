"""How a player is doing with one pattern, and whether that is changing."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import sqrt
from statistics import median

from sapper.coach.mistakes import Attempt
from sapper.solver.explaining.patterns import Pattern

_FEWEST = 10
_FASTER = 0.85


class Trend(StrEnum):
    """Which way a pattern is going."""

    TOO_EARLY = "too early to say"
    IMPROVING = "improving"
    STEADY = "steady"
    SLIPPING = "slipping"


@dataclass(frozen=True)
class PatternProgress:
    """`trend` compares the later half of the attempts with the earlier half."""

    pattern: Pattern
    seen: int
    missed: int
    time_ms: int | None  # the median over those that were not missed
    trend: Trend


def progress_of(attempts: Sequence[Attempt]) -> PatternProgress:
    """Sum up one pattern's attempts, oldest first."""
    missed = sum(attempt.missed for attempt in attempts)
    return PatternProgress(
        attempts[0].pattern, len(attempts), missed, _time(attempts), _trend(attempts)
    )


def _time(attempts: Sequence[Attempt]) -> int | None:
    times = [attempt.time_ms for attempt in attempts if not attempt.missed]
    return round(median(times)) if times else None


def _trend(attempts: Sequence[Attempt]) -> Trend:
    """Misses decide if they changed by more than chance would change them; otherwise time does."""
    if len(attempts) < _FEWEST:
        return Trend.TOO_EARLY
    half = len(attempts) // 2
    earlier = attempts[:half]
    later = attempts[-half:]
    before, after = (sum(attempt.missed for attempt in part) for part in (earlier, later))
    if abs(before - after) > 1.5 * sqrt(before + after):
        return Trend.IMPROVING if after < before else Trend.SLIPPING
    slow = _time(earlier)
    fast = _time(later)
    if slow and fast and not _FASTER < fast / slow < 1 / _FASTER:
        return Trend.IMPROVING if fast < slow else Trend.SLIPPING
    return Trend.STEADY
