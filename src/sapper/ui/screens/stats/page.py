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

Read = Callable[[Category | None, Selection, int, Callable[[Statistics], object]], object]

_GAMES_TAB = 3


class StatsPage(Page):
    """`read` asks the history again, for a category and a page of a selection."""

    width, height = 800, 640

    def __init__(
        self, found: Statistics, read: Read, watch: OnGame, export: Callable[[Selection], object]
    ) -> None:
        super().__init__()
        self._found = found
        self._read = read
        self._watch = watch
        self._export = export
        self._category = found.chosen.category if found.chosen else None
        self._games = GamesTab(self._refresh, watch)
        self.tab = _GAMES_TAB if found.games and not found.chosen else 0
        if not found.levels:
            self.width, self.height = 460, 0

    def _refresh(self) -> None:
        arrived = partial(setattr, self, "_found")
        self._read(self._category, self._games.selection, self._games.page, arrived)

    def _choose(self, category: Category) -> None:
        self._category = category
        self._refresh()

    def contents(self) -> Contents:
        """Give the tabs, once there is a game, and offer to export the games that are listed."""
        found = self._found
        export = None
        tabs: list[Tab] = [
            (say("Form"), partial(self._charted, charts.form)),
            (say("Records"), partial(self._charted, charts.records)),
            (say("By 3BV"), partial(self._charted, charts.by_bbbv)),
            (say("Games"), partial(self._games.content, found)),
        ]
        if self.tab == _GAMES_TAB and found.games:
            export = Button(say("Export as EVF…"), partial(self._export, self._games.selection))
        content = tabs if found.levels else _nothing()
        return Contents(say("Statistics"), content, [export, close_button()])

    def _charted(self, chart: Callable[[Statistics, Record, OnGame], Widget]) -> Widget:
        found = self._found
        if not found.chosen:
            return _nothing()
        titles = {record.category: category_title(record.category) for record in found.records}
        picker = Picker(titles, self._category, self._choose)
        return Column(Row(picker), chart(found, found.chosen, self._watch))


def _nothing() -> Widget:
    words = say(
        "Finish a game without help, and your times and records appear here. Games from other "
        "programs count too, if you import them as your own."
    )
    button = Button(say("Import replays…"), Action.IMPORT)
    return empty_state(say("No games count yet"), words, button)
