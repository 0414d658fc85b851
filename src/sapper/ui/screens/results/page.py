"""A game's results: its figures, its clicks, and where its time went."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial

from sapper.desk.debrief import Debrief
from sapper.formats.document import Document
from sapper.solver.explaining.patterns import Pattern
from sapper.ui.actions import Action, Commands
from sapper.ui.frame.page import Page
from sapper.ui.screens.results.clicks import PlanTab, waste_tab
from sapper.ui.screens.results.figures import figures_tab
from sapper.ui.screens.results.pace import PaceTab
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Widget
from sapper.ui.widgets.choices import Tabs
from sapper.words import phrase, say


class _Tab(Enum):
    FIGURES = phrase("Figures")
    PLAN = phrase("Fewest clicks")
    WASTE = phrase("Wasted clicks")
    PACE = phrase("Where the time went")


class ResultsPage(Page):
    """`drill` leads to the practice for a pattern."""

    width, height = 760, 640

    def __init__(
        self, debrief: Debrief, drill: Callable[[Pattern], object], report: Callable[[], object]
    ) -> None:
        super().__init__()
        self._debrief, self._report, self._tab = debrief, report, _Tab.FIGURES
        self._tabs: dict[_Tab, Callable[[], Widget]] = {
            _Tab.FIGURES: partial(figures_tab, debrief),
            _Tab.PLAN: PlanTab(debrief).content,
            _Tab.WASTE: partial(waste_tab, debrief),
        }
        if debrief.replay.won:
            self._tabs[_Tab.PACE] = PaceTab(debrief, drill).content

    def document(self) -> Document:
        """Give the replay."""
        return self._debrief.replay

    def set_showing(self, showing: bool) -> None:
        """Stop working for nobody."""
        if not showing:
            self._debrief.stop()

    def commands(self) -> Commands:
        """Offer the report."""
        return {Action.REVIEW: self._report}

    def heading(self) -> str:
        """Name the game."""
        return say("Results: {game}", game=self._debrief.replay.title)

    def tabs(self) -> Widget:
        """Give the tabs."""
        return Tabs(
            {tab: say(tab.value) for tab in self._tabs}, self._tab, partial(setattr, self, "_tab")
        )

    def content(self) -> Widget:
        """Give the chosen tab."""
        return self._tabs[self._tab]()

    def buttons(self) -> Sequence[Widget | None]:
        """Offer the report."""
        return [Button(say("Game report…"), Action.REVIEW), *super().buttons()]
