"""Hints and odds for whatever position a screen shows, worked out off the event loop."""

from collections.abc import Callable

from sapper.rules.position import Position
from sapper.solver.counting.analysis import Odds
from sapper.solver.counting.survey import Survey
from sapper.solver.explaining.advice import Advice, advise, advise_in_view
from sapper.ui.camera import Camera
from sapper.ui.jobs import Job, Jobs
from sapper.ui.slides import Slide, hint_slides

_WHOLE_BOARD_ODDS = 10_000  # on more cells than this, the odds use only the numbers in view


class Helper:
    """`position` is asked for only when it is needed, since a large one takes a copy."""

    def __init__(self, jobs: Jobs, camera: Camera, position: Callable[[], Position]) -> None:
        self._jobs, self._camera, self._position = jobs, camera, position
        self.odds_on = False
        self.odds: Odds | None = None
        self._odds_for: object = None
        self._slides: list[Slide] = []
        self._at = 0
        self._hint_job: Job | None = None
        self._odds_job: Job | None = None

    @property
    def slide(self) -> Slide | None:
        """What is being shown."""
        return self._slides[self._at] if self._slides else None

    @property
    def has_more(self) -> bool:
        """Whether another press would show another slide."""
        return len(self._slides) > 1

    def present(self, slides: list[Slide]) -> None:
        """Start on some slides, or with none put the hint away."""
        if self._hint_job:
            self._hint_job.cancel()
        self._hint_job, self._slides, self._at = None, slides, 0
        self._bring_into_view()

    def _bring_into_view(self) -> None:
        if self.slide and not self._camera.shows_all:
            for cell in list(self.slide.marks)[-20:]:
                self._camera.reveal(cell)

    def hint(self, key: str) -> None:
        """Say a little more, or work out what there is to say."""
        if self._slides:
            self._at = (self._at + 1) % len(self._slides)
            self._bring_into_view()
            return
        self.present([])
        position = self._position()
        view = None if self._camera.shows_all else self._camera.visible()

        def work() -> tuple[Advice, bool]:
            if view:
                return advise_in_view(position, *view), False
            survey = Survey(position)
            return advise(survey), survey.layouts is not None

        def done(result: tuple[Advice, bool]) -> None:
            self.present(hint_slides(result[0], key, complete=result[1]))

        self._hint_job = self._jobs.start("Looking for a hint", work, done)

    def toggle_odds(self) -> None:
        """Turn the overlay on or off."""
        self.odds_on = not self.odds_on
        self.drop_odds()

    def drop_odds(self) -> None:
        """Forget the odds, because the position has moved on."""
        if self._odds_job:
            self._odds_job.cancel()
        self.odds = self._odds_job = self._odds_for = None

    def refresh_odds(self, opened: int) -> None:
        """Keep the overlay true to the number of open cells and, on a large board, the view."""
        if not self.odds_on:
            return
        camera = self._camera
        whole_board = camera.grid.area <= _WHOLE_BOARD_ODDS or camera.shows_all
        view = None if whole_board else camera.visible()
        if self._odds_for == (opened, view):
            return
        self.drop_odds()
        self._odds_for, position = (opened, view), self._position()

        def done(odds: Odds) -> None:
            self.odds = odds

        def work() -> Odds:
            return Odds(Survey(position.within(*view) if view else position))

        self._odds_job = self._jobs.start(
            "Working out the odds", work, done, dropped=self.toggle_odds, wait=not view
        )
