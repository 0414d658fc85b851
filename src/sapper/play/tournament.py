"""Many bot games on many cores, and what their results say."""

import multiprocessing
import os
import signal
from collections.abc import Generator
from dataclasses import dataclass
from math import sqrt

from sapper.play.bot import Bot

_Z_95 = 1.959964


@dataclass
class Score:
    """A running count of games."""

    games: int = 0
    won: int = 0
    guesses: int = 0

    def add(self, won: bool, guesses: int) -> None:
        """Count one game."""
        self.games += 1
        self.won += won
        self.guesses += guesses

    @property
    def win_rate(self) -> float:
        """The share of games won."""
        return self.won / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate, which stays sensible near 0 and 1."""
        if not self.games:
            return 0.0, 1.0
        centre = self.won + _Z_95**2 / 2
        reach = _Z_95 * sqrt(self.won * (1 - self.win_rate) + _Z_95**2 / 4)
        scale = self.games + _Z_95**2
        low, high = (centre - reach) / scale, (centre + reach) / scale
        return max(0.0, min(low, self.win_rate)), min(1.0, max(high, self.win_rate))


def cores() -> int:
    """Count the cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _obey_only_the_pool() -> None:
    """Ctrl+C reaches the whole process group. The workers ignore it, and the pool ends them."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def play_all(bot: Bot, seeds: range, jobs: int) -> Generator[tuple[bool, int], None, None]:
    """Yield each game's result in seed order. Closing the generator stops the workers."""
    jobs = min(jobs, len(seeds))
    if jobs == 1:
        yield from map(bot.play, seeds)
        return
    with multiprocessing.Pool(jobs, _obey_only_the_pool) as pool:
        batch = 4096 * jobs  # the pool reads all of its input at once
        for start in range(0, len(seeds), batch):
            yield from pool.imap(bot.play, seeds[start : start + batch], chunksize=4)
