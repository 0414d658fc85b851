"""The list of games, with its filters."""

import datetime
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from sapper.dealing.mode import Mode
from sapper.desk.library import GAMES_A_PAGE, Statistics
from sapper.rules.levels import Level
from sapper.store.history import Entry
from sapper.store.selection import Order, Selection
from sapper.store.standing import Standing
from sapper.store.tallies import Category
from sapper.ui.art.icons import Icon
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.choices import Picker
from sapper.ui.widgets.field import Field, Typing
from sapper.ui.widgets.layout import Column, Row, Space
from sapper.ui.widgets.table import Head, Line, Table
from sapper.ui.widgets.text import Label, note
from sapper.words import phrase, say, seconds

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
    return " · ".join(
        filter(None, (Level.named(category.level).title, mode, say("No flags") * category.no_flags))
    )


def date_of(game: Entry, *, day_only: bool = False) -> str:
    """Write when a game was played."""
    if not game.played_at:
        return say("No date")
    moment = datetime.datetime.fromtimestamp(game.played_at)
    return moment.strftime("%Y-%m-%d" if day_only else "%Y-%m-%d %H:%M")


def period(text: str) -> tuple[int, int] | None:
    """Read a year, a month or a day, such as 2024-06, as its start and the start of the next."""
    with suppress(ValueError, OverflowError, OSError):
        if date := re.fullmatch(r"(\d{4})(?:\D(\d\d?)(?:\D(\d\d?))?)?\D?", text.strip()):
            start = datetime.datetime(*(int(part or 1) for part in date.groups()))  # type: ignore[arg-type]
            later = start + datetime.timedelta(days=1 if date[3] else 31 if date[2] else 366)
            return int(start.timestamp()), int(
                (later if date[3] else later.replace(day=1)).timestamp()
            )
    return None


class GamesTab:
    """`changed` is called when `selection` or `page` has."""

    def __init__(self, changed: Callable[[], object], watch: Callable[[Entry], object]) -> None:
        self._changed, self._watch = changed, watch
        self.selection, self.page = Selection(), 0
        self._typed = [Typing() for _ in range(4)]  # from and to a date, and a 3BV

    def _select(self, page: int = 0, **changes: Any) -> None:
        self.selection, self.page = replace(self.selection, **changes), page
        self._changed()

    def _sort(self, order: Order) -> None:
        again = order is self.selection.order
        self._select(
            order=order,
            descending=not self.selection.descending if again else order not in _SMALLEST_FIRST,
        )

    def _read_fields(self) -> list[int | None]:
        since, before = (period(typed.text) for typed in self._typed[:2])
        least, most = (
            int(t.text) if t.text.strip().isdecimal() and len(t.text) < 9 else None
            for t in self._typed[2:]
        )
        return [since and since[0], before and before[1], least, most]

    def _retype(self) -> None:
        since, before, least, most = self._read_fields()
        self._select(since=since, before=before, least_bbbv=least, most_bbbv=most)

    def _filters(self, found: Statistics) -> list[Widget | None]:
        def picker(name: str, labels: Mapping[Any, str]) -> Widget:
            return Picker(
                labels, getattr(self.selection, name), lambda value: self._select(**{name: value})
            )

        def fields(label: str, typed: list[Typing], width: int) -> Widget:
            hints = say("from"), say("to")
            return Row(
                [
                    Label(label),
                    *(
                        Field(t, change=self._retype, width=width, hint=h)
                        for t, h in zip(typed, hints, strict=True)
                    ),
                ],
                gap=4,
            )

        pickers = [
            picker(
                "level",
                {None: say("All levels")}
                | {name: Level.named(name).title for name in found.levels},
            ),
            picker(
                "mode",
                {None: say("All modes")} | {mode: say(name) for mode, name in _MODES.items()},
            ),
            picker(
                "flagged", {None: say("Any style"), True: say("With flags"), False: say("No flags")}
            ),
            picker("won", {None: say("Any result"), True: say("Won"), False: say("Lost")}),
        ]
        unread = any(
            t.text.strip() and value is None
            for t, value in zip(self._typed, self._read_fields(), strict=True)
        )
        advice = Label(
            say("Write a date as 2024, 2024-06 or 2024-06-30, and a 3BV as a whole number."),
            Tone.WARNING,
        )
        return [
            Row(pickers),
            Row(
                [fields(say("Date"), self._typed[:2], 96), fields("3BV", self._typed[2:], 60)],
                gap=14,
            ),
            advice if unread else None,
        ]

    def content(self, found: Statistics) -> Widget:
        """Give the filters, and one page of games."""
        heads = [
            Head(say("Date"), order=Order.DATE),
            Head(say("Level"), order=Order.LEVEL, spare=1),
            Head(say("Mode"), order=Order.MODE, spare=6),
            Head(say("Result"), order=Order.RESULT, spare=3),
            Head(say("Time"), True, Order.TIME),
            Head("3BV", True, Order.BBBV, spare=4),
            Head("3BV/s", True, Order.SPEED, spare=2),
            Head("IOE", True, Order.IOE, spare=5),
            Head(say("Flags"), True, Order.FLAGS, spare=7),
        ]
        lines = list(map(self._line, found.games[:GAMES_A_PAGE]))
        table = Table(heads, lines, self.selection.order, self.selection.descending, self._sort)
        more, first = len(found.games) > GAMES_A_PAGE, self.page * GAMES_A_PAGE
        pager = [
            note(
                say(
                    "Games {first:,} to {last:,}. A click opens the replay; grey ones set no "
                    "record.",
                    first=first + 1,
                    last=first + len(lines),
                )
            ),
            Space(),
            Button(
                say("Previous page"),
                partial(self._select, self.page - 1) if self.page else None,
                Icon.LEFT,
                small=True,
            ),
            Button(
                say("Next page"),
                partial(self._select, self.page + 1) if more else None,
                Icon.PLAY,
                small=True,
            ),
        ]
        listing = (
            [Row(pager, gap=3), table]
            if lines
            else [Label(say("No game fits these filters."), Tone.MUTED)]
        )
        return Column([*self._filters(found), *listing], gap=7)

    def _line(self, game: Entry) -> Line:
        figures, tone = game.figures, Tone.TEXT if game.standing is Standing.COUNTED else Tone.MUTED
        if figures.won:
            result = Label(say("Won"), Tone.GOOD, icon=Icon.TICK)
        else:
            result = Label(f"{figures.share_solved:.0%}", Tone.BAD, icon=Icon.CROSS)
        words = [date_of(game), figures.level.title, say(_MODES[game.category.mode])]
        numbers = [
            seconds(figures.time_ms, 2),
            str(figures.bbbv),
            f"{figures.bbbv_per_s:.2f}",
            f"{figures.ioe:.2f}",
            str(figures.right),
        ]
        cells = [
            *(Label(text, tone) for text in words),
            result,
            *(Label(text, tone) for text in numbers),
        ]
        tip = " · ".join(filter(None, (game.player, say(_STANDINGS.get(game.standing, "")))))
        return Line(cells, partial(self._watch, game), tip)
