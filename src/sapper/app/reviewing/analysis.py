"""All that can be worked out about one recorded game. Each part arrives when it is ready."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, NamedTuple, TypeVar

from sapper.app.history.queries import RecentResults, reading, recent_results_for
from sapper.app.services.jobs import Job
from sapper.app.services.services import Services
from sapper.coach.efficiency import TimeSpent, Waste, time_spent, wasted_clicks
from sapper.coach.fewest_clicks import Plan, fewest_clicks
from sapper.coach.moves import Move
from sapper.coach.review import Review, review
from sapper.coach.summary import FEWEST, ZINI, Figure, panel_values
from sapper.play.figures import Figures
from sapper.play.replay import Replay
from sapper.play.timeline import Timeline
from sapper.rules.grid import Cell
from sapper.words import say

Worked = TypeVar("Worked")

_PAUSES = 5


class Pace(NamedTuple):
    """Where the time went."""

    spent: TimeSpent
    pauses: list[Move]


class GameAnalysis:
    """Asking for a part starts the work on it, and gives None until that is done."""

    def __init__(self, services: Services, replay: Replay) -> None:
        self._services = services
        self.replay = replay
        self._parts: dict[str, Any] = {}
        self._jobs: dict[str, Job] = {}

    def _part(self, name: str, label: str, work: Callable[[], Worked]) -> Worked | None:
        if name not in self._jobs:
            done = partial(self._parts.__setitem__, name)
            self._jobs[name] = self._services.jobs.start(label, work, done, wait=False)
        return self._parts.get(name)

    def stop(self) -> None:
        """Drop the unfinished work, and what the history said. Asking again starts it again."""
        self._parts.pop("form", None)
        for name in self._jobs.keys() - self._parts.keys():
            self._jobs.pop(name).cancel()

    @cached_property
    def timeline(self) -> Timeline:
        """The game at any moment."""
        return Timeline(self.replay)

    @property
    def review(self) -> Review | None:
        """The verdict on each move."""
        return self._part("review", say("Reviewing the game"), partial(review, self.replay))

    @property
    def plan(self) -> Plan | None:
        """The shortest way found to clear the board."""
        return self._part("plan", "", partial(fewest_clicks, self.replay.board))

    @property
    def late(self) -> dict[Figure, float | None]:
        """The two figures that take a search."""
        zini = self._part("zini", "", lambda: self.replay.figures.zini)
        return {ZINI: zini, FEWEST: plan.clicks if (plan := self.plan) else None}

    def panel_values(self, figures: Figures) -> list[str]:
        """Write the game's figures, or those of some moment in it."""
        return panel_values(figures, self.late)

    @property
    def waste(self) -> list[tuple[Cell, Waste]] | None:
        """The clicks that brought the win no nearer."""
        return self._part("waste", "", lambda: list(wasted_clicks(self.replay)))

    @property
    def pace(self) -> Pace | None:
        """The split of the time, and the longest pauses."""
        if not (result := self.review):
            return None

        def work() -> Pace:
            return Pace(time_spent(self.replay), result.longest_pauses(_PAUSES))

        return self._part("pace", "", work)

    @property
    def form(self) -> RecentResults | None:
        """The player's own wins in games like this one."""
        return self._part(
            "form", "", reading(self._services, partial(recent_results_for, self.replay))
        )
