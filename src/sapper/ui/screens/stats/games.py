"""The list of games, with its filters."""

import datetime
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from sapper.app.history.queries import GAMES_A_PAGE, Statistics
from sapper.app.history.typed_bounds import BOUNDS
from sapper.coach.summary import IOE, SPEED
from sapper.dealing.mode import Mode
from sapper.rules.levels import Level
from sapper.store.history import Entry, Standing
from sapper.store.selection import Order, Selection
from sapper.store.tallies import Category
from sapper.ui.art.icons import Icon
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.choices import Picker
from sapper.ui.widgets.field import Field, FieldText
from sapper.ui.widgets.layout import Column, Row, Space
from sapper.ui.widgets.table import ColumnHeading, Table, TableRow
from sapper.ui.widgets.text import Label, note
from sapper.words import dotted, number, phrase, say, seconds

OnGame = Callable[[Entry], object]

_MODES = {
    Mode.CLASSIC.value: phrase("Classic"),
    Mode.NO_GUESS.value: phrase("No-guess"),
    Mode.FAIR.value: phrase("Fair"),
}
_STANDINGS = {
    Standing.ASSISTED: phrase("Assisted"),
    Standing.REPEATED: phrase("Repeated"),
    Standing.IMPORTED: phrase("Imported"),
}
_SMALLEST_FIRST = (Order.TIME, Order.LEVEL, Order.MODE, Order.BBBV, Order.FLAGS)


def category_title(category: Category) -> str:
    """Name a category."""
    mode = say(_MODES[category.mode]) if category.mode != Mode.CLASSIC else ""
    style = say("No flags") if category.no_flags else ""
    return dotted(Level.named(category.level).title, mode, style)


def date_of(game: Entry, *, day_only: bool = False) -> str:
    """Write when a game was played."""
    if not game.played_at:
        return say("No date")
    moment = datetime.datetime.fromtimestamp(game.played_at)
    return moment.strftime("%Y-%m-%d" if day_only else "%Y-%m-%d %H:%M")


class GamesTab:
    """`changed` is called when `selection` or `page` has."""

    def __init__(self, changed: Callable[[], object], watch: OnGame) -> None:
        self._changed = changed
        self._watch = watch
        self.selection = Selection()
        self.page = 0
        self._typed = {name: FieldText() for name in BOUNDS}

    def _select(self, page: int = 0, /, **changes: Any) -> None:
        self.selection = replace(self.selection, **changes)
        self.page = page
        self._changed()

    def _sort(self, order: Order) -> None:
        if order is self.selection.order:
            self._select(descending=not self.selection.descending)
        else:
            self._select(order=order, descending=order not in _SMALLEST_FIRST)

    def _retype(self) -> None:
        self._select(**{name: read(self._typed[name].text) for name, read in BOUNDS.items()})

    def _picker(self, name: str, everything: str, labels: Mapping[Any, str]) -> Widget:
        chosen = getattr(self.selection, name)
        return Picker({None: everything, **labels}, chosen, lambda v: self._select(**{name: v}))

    def _bounds(self, label: str, low: str, high: str, width: int) -> Widget:
        field = partial(Field, change=self._retype, width=width)
        start = field(self._typed[low], hint=say("from"))
        return Row(Label(label), start, field(self._typed[high], hint=say("to")), gap=4)

    def _filters(self, found: Statistics) -> Widget:
        levels = {name: Level.named(name).title for name in found.levels}
        styles = {True: say("With flags"), False: say("No flags")}
        pickers = Row(
            self._picker("level", say("All levels"), levels),
            self._picker("mode", say("All modes"), {m: say(name) for m, name in _MODES.items()}),
            self._picker("flagged", say("Any style"), styles),
            self._picker("won", say("Any result"), {True: say("Won"), False: say("Lost")}),
        )
        dates = self._bounds(say("Date"), "since", "before", 96)
        bounds = Row(dates, self._bounds("3BV", "least_bbbv", "most_bbbv", 60), gap=14)
        typed = (name for name, typing in self._typed.items() if typing.text.strip())
        unread = any(getattr(self.selection, name) is None for name in typed)
        advice = say("Write a date as 2024, 2024-06 or 2024-06-30, and a 3BV as a whole number.")
        return Column(pickers, bounds, Label(advice, Tone.WARNING) if unread else None, gap=7)

    def content(self, found: Statistics) -> Widget:
        """Give the filters, and one page of games."""
        if not found.games:
            nothing = Label(say("No game fits these filters."), Tone.MUTED)
            return Column(self._filters(found), nothing, gap=7)
        heads = [
            ColumnHeading(say("Date"), order=Order.DATE),
            ColumnHeading(say("Level"), order=Order.LEVEL, spare=1),
            ColumnHeading(say("Mode"), order=Order.MODE, spare=6),
            ColumnHeading(say("Result"), order=Order.RESULT, spare=3),
            ColumnHeading(say("Time"), numeric=True, order=Order.TIME),
            ColumnHeading("3BV", numeric=True, order=Order.BBBV, spare=4),
            ColumnHeading("3BV/s", numeric=True, order=Order.SPEED, spare=2),
            ColumnHeading("IOE", numeric=True, order=Order.IOE, spare=5),
            ColumnHeading(say("Flags"), numeric=True, order=Order.FLAGS, spare=7),
        ]
        lines = list(map(self._line, found.games[:GAMES_A_PAGE]))
        table = Table(heads, lines, self.selection.order, self.selection.descending, self._sort)
        return Column(self._filters(found), self._pager(len(found.games)), table, gap=7)

    def _pager(self, found: int) -> Widget:
        skipped = self.page * GAMES_A_PAGE
        words = say(
            "Games {first:,} to {last:,}. A click opens the replay; grey ones set no record.",
            first=skipped + 1,
            last=skipped + min(found, GAMES_A_PAGE),
        )
        back = partial(self._select, self.page - 1) if self.page else None
        on = partial(self._select, self.page + 1) if found > GAMES_A_PAGE else None
        return Row(
            note(words),
            Space(),
            Button(say("Previous page"), back, Icon.LEFT, small=True),
            Button(say("Next page"), on, Icon.PLAY, small=True),
            gap=3,
        )

    def _line(self, game: Entry) -> TableRow:
        figures = game.figures
        tone = Tone.TEXT if game.standing is Standing.COUNTED else Tone.MUTED
        if figures.won:
            result = Label(say("Won"), Tone.GOOD, icon=Icon.TICK)
        else:
            result = Label(f"{figures.share_solved:.0%}", Tone.BAD, icon=Icon.MINE)
        before = date_of(game), figures.level.title, say(_MODES[game.category.mode])
        rates = SPEED.text(figures.bbbv_per_s), IOE.text(figures.ioe)
        after = seconds(figures.time_ms, 2), number(figures.bbbv), *rates, number(figures.right)
        cells = [Label(text, tone) for text in before + after]
        cells.insert(len(before), result)
        tip = dotted(game.player, say(_STANDINGS.get(game.standing, "")))
        return TableRow(cells, partial(self._watch, game), tip)
