"""Statistics: form, records over the years, the best time for each 3BV, and every game."""

from collections.abc import Callable
from functools import partial

from sapper.app.history.queries import Statistics
from sapper.store.records import Record
from sapper.store.selection import Selection
from sapper.store.tallies import Category
from sapper.ui.actions import Action
from sapper.ui.frame.page import Contents, Page, Tab, close_button
from sapper.ui.screens.stats import charts
from sapper.ui.screens.stats.games import GamesTab, OnGame, category_title
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Widget
from sapper.ui.widgets.card import empty_state
from sapper.ui.widgets.choices import Picker
from sapper.ui.widgets.layout import Column, Row
from sapper.words import say

# It takes a category, a selection of games, a page of those, and what to call with the answer.
Read = Callable[[Category | None, Selection, int, Callable[[Statistics], object]], object]

_GAMES_TAB = 3


class StatsPage(Page):
    """The tabs of statistics. `read` asks the history again when a choice changes."""

    width = 800
    height = 640

    def __init__(
        self,
        statistics: Statistics,
        read: Read,
        watch: OnGame,
        export: Callable[[Selection], object],
    ) -> None:
        super().__init__()
        self._statistics = statistics
        self._read = read
        self._watch = watch
        self._export = export
        self._category = statistics.chosen.category if statistics.chosen else None
        self._games = GamesTab(self._refresh, watch)
        if statistics.games and not statistics.chosen:  # no game counts, so nothing is charted
            self.tab = _GAMES_TAB
        if not statistics.levels:  # there is no game at all
            self.width = 460
            self.height = 0

    def _refresh(self) -> None:
        self._read(self._category, self._games.selection, self._games.page, self._show)

    def _show(self, statistics: Statistics) -> None:
        self._statistics = statistics

    def _choose(self, category: Category) -> None:
        self._category = category
        self._refresh()

    def contents(self) -> Contents:
        """Give the tabs, once there is a game, and offer to export the games that are listed."""
        statistics = self._statistics
        tabs: list[Tab] = [
            (say("Form"), partial(self._chart_tab, charts.form_tab)),
            (say("Records"), partial(self._chart_tab, charts.records_tab)),
            (say("By 3BV"), partial(self._chart_tab, charts.bbbv_tab)),
            (say("Games"), partial(self._games.content, statistics)),
        ]
        export = None
        if self.tab == _GAMES_TAB and statistics.games:
            export = Button(say("Export as EVF…"), partial(self._export, self._games.selection))
        content = tabs if statistics.levels else _nothing()
        return Contents(say("Statistics"), content, [export, close_button()])

    def _chart_tab(self, chart: Callable[[Statistics, Record, OnGame], Widget]) -> Widget:
        statistics = self._statistics
        if not statistics.chosen:
            return _nothing()
        titles = {record.category: category_title(record.category) for record in statistics.records}
        picker = Picker(titles, self._category, self._choose)
        return Column(Row(picker), chart(statistics, statistics.chosen, self._watch))


def _nothing() -> Widget:
    words = say(
        "Finish a game without help, and your times and records appear here. Games from other "
        "programs count too, if you import them as your own."
    )
    button = Button(say("Import replays…"), Action.IMPORT)
    return empty_state(say("No games count yet"), words, button)
