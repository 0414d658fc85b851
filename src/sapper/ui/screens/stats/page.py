"""Statistics: form, records over the years, the best time for each 3BV, and every game."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial

from sapper.desk.library import Statistics
from sapper.store.history import Entry
from sapper.store.selection import Selection
from sapper.store.tallies import Category
from sapper.ui.actions import Action
from sapper.ui.frame.page import Page
from sapper.ui.screens.stats import charts
from sapper.ui.screens.stats.games import GamesTab, category_title
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Widget
from sapper.ui.widgets.choices import Picker, Tabs
from sapper.ui.widgets.layout import Column, Row
from sapper.ui.widgets.meters import empty_state
from sapper.words import phrase, say

Read = Callable[[Category | None, Selection, int, Callable[[Statistics], object]], object]


class _Tab(Enum):
    FORM = phrase("Form")
    RECORDS = phrase("Records")
    BY_BBBV = phrase("By 3BV")
    GAMES = phrase("Games")


class StatsPage(Page):
    """`read` asks the history again, for a category and a page of a selection."""

    width, height = 800, 640

    def __init__(
        self,
        found: Statistics,
        read: Read,
        watch: Callable[[Entry], object],
        export: Callable[[Selection], object],
    ) -> None:
        super().__init__()
        self._found, self._read, self._watch, self._export = found, read, watch, export
        self._category = found.chosen.category if found.chosen else None
        self._games = GamesTab(self._refresh, watch)
        self._tab = _Tab.GAMES if found.games and not found.chosen else _Tab.FORM
        if not found.levels:
            self.width, self.height = 460, 0

    def _refresh(self) -> None:
        self._read(
            self._category,
            self._games.selection,
            self._games.page,
            partial(setattr, self, "_found"),
        )

    def _choose(self, category: Category) -> None:
        self._category = category
        self._refresh()

    def _turn_to(self, tab: _Tab) -> None:
        self._tab, self.offset.pixels = tab, 0

    def heading(self) -> str:
        """Give the title."""
        return say("Statistics")

    def tabs(self) -> Widget | None:
        """Give the tabs, once there is a game."""
        return (
            Tabs({tab: say(tab.value) for tab in _Tab}, self._tab, self._turn_to)
            if self._found.levels
            else None
        )

    def content(self) -> Widget:
        """Give the chosen tab."""
        found = self._found
        if self._tab is _Tab.GAMES:
            return self._games.content(found)
        if not found.chosen:
            words = say(
                "Finish a game without help, and your times and records appear here. Games from "
                "other programs count too, if you import them as your own."
            )
            return empty_state(
                say("No games count yet"), words, Button(say("Import replays…"), Action.IMPORT)
            )
        picker = Picker(
            {record.category: category_title(record.category) for record in found.records},
            self._category,
            self._choose,
        )
        tabs = {_Tab.FORM: charts.form, _Tab.RECORDS: charts.records, _Tab.BY_BBBV: charts.by_bbbv}
        return Column([Row([picker]), tabs[self._tab](found, found.chosen, self._watch)])

    def buttons(self) -> Sequence[Widget | None]:
        """Offer to export the games that are listed."""
        can_export = self._tab is _Tab.GAMES and self._found.games
        export = Button(say("Export as EVF…"), partial(self._export, self._games.selection))
        return [export if can_export else None, *super().buttons()]
