"""Hints and odds for whatever position is on show, worked out off the event loop."""

from collections.abc import Callable

from sapper.app.services.jobs import Job, Jobs
from sapper.app.studying.marks import Slide
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.words import say

View = tuple[range, range] | None  # the columns and rows in view, or None for the whole board
Chance = Callable[[int], float]  # of a mine, by plane index


class HintsAndOdds:
    """`position` is asked for only when it is needed, since a large one takes a copy."""

    def __init__(self, jobs: Jobs, position: Callable[[], Position]) -> None:
        self._jobs = jobs
        self._position = position
        self.odds_on = False
        self.chance: Chance | None = None
        self.slides: list[Slide] = []
        self._at = 0
        self._odds_for: object = None
        self._hint_job: Job | None = None
        self._odds_job: Job | None = None

    @property
    def slide(self) -> Slide | None:
        """What is being shown."""
        return self.slides[self._at] if self.slides else None

    @property
    def has_more(self) -> bool:
        """Whether another slide follows this one."""
        return self._at + 1 < len(self.slides)

    @property
    def has_earlier(self) -> bool:
        """Whether another slide came before this one."""
        return self._at > 0

    def step_back(self) -> None:
        """Show the slide before."""
        self._at = max(0, self._at - 1)

    def present(self, slides: list[Slide] | None = None) -> None:
        """Start on some slides, or with none put the hint away."""
        if self._hint_job:
            self._hint_job.cancel()
        self._hint_job = None
        self.slides = slides or []
        self._at = 0

    def hint(self, looking_at: Cell | None = None, view: View = None, *, skip: int = 0) -> None:
        """Say a little more, or work out what there is to say and start `skip` slides in."""
        if self.slides:
            self._at = min(self._at + 1, len(self.slides) - 1)  # the answer stays on show
            return
        self.present()
        position = self._position()

        def work() -> list[Slide]:
            from sapper.app.studying.slides import hint_slides
            from sapper.solver.counting.survey import Survey
            from sapper.solver.explaining.advice import advise, advise_in_view

            if view:
                return hint_slides(advise_in_view(position, *view, looking_at), complete=False)
            survey = Survey(position)
            return hint_slides(advise(survey, looking_at), complete=survey.layouts is not None)

        def done(slides: list[Slide]) -> None:
            self.present(slides[min(skip, len(slides) - 1) :])

        self._hint_job = self._jobs.start(say("Looking for a hint"), work, done)

    def toggle_odds(self) -> None:
        """Turn the odds on or off."""
        self.odds_on = not self.odds_on
        self._drop_odds()

    def _drop_odds(self) -> None:
        if self._odds_job:
            self._odds_job.cancel()
        self.chance = self._odds_job = self._odds_for = None

    def refresh_odds(self, version: object, view: View) -> None:
        """Keep the odds true to the view and the position. `version` changes when that does."""
        if not self.odds_on or self._odds_for == (version, view):
            return
        self._drop_odds()
        self._odds_for, position = (version, view), self._position()

        def work() -> Chance:
            from sapper.solver.counting.analysis import Odds
            from sapper.solver.counting.survey import Survey

            return Odds(Survey(position.within(*view) if view else position)).at

        self._odds_job = self._jobs.start(
            say("Working out the odds"),
            work,
            lambda chance: setattr(self, "chance", chance),
            dropped=self.toggle_odds,
            wait=not view,
        )

    def stop(self) -> None:
        """Put everything away."""
        self.present()
        self._drop_odds()
        self.odds_on = False
