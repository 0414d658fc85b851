"""Records, charts of time and speed, and the list of games, each a click from its replay."""

import datetime
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pygame

from sapper.play.figures import seconds
from sapper.store.database import connect
from sapper.store.history import IN_CATEGORY, Entry, Standing, entries, stored_replay
from sapper.store.records import Record, records
from sapper.ui.canvas import SMALL, Canvas
from sapper.ui.rows import Item, Picture, Row, Words
from sapper.ui.screens.page import Page

if TYPE_CHECKING:
    from sapper.ui.app import App

_CHARTED, _LISTED = 100, 50


class _Listing(NamedTuple):
    records: list[Record]
    choice: int  # a record's place, or one past the last for all games
    games: list[Entry]


def _read(app: "App", choice: int, before: int | None = None) -> _Listing:
    app.keeper.wait()
    with connect(app.home.history) as db:
        found = records(db, _CHARTED)
        choice %= len(found) + 1
        where, values = "id < ?", (before or 2**62,)
        if choice < len(found):
            games = entries(
                db,
                f"{where} AND standing = 'counted' AND {IN_CATEGORY}",
                (*values, *found[choice].category),
                _LISTED + 1,
            )
        else:
            games = entries(db, where, values, _LISTED + 1)
    return _Listing(found, choice, games)


def open_stats(app: "App") -> None:
    """Read the history, then show it."""
    app.shell.prepare("Reading the history", partial(_read, app, 0), partial(StatsPage, app))


class StatsPage(Page):
    """One category at a time, or every stored game."""

    def __init__(self, app: "App", listing: _Listing) -> None:
        super().__init__(app, "Statistics")
        self._listing = listing

    def _load(self, choice: int, before: int | None = None) -> None:
        def done(listing: _Listing) -> None:
            self._listing = listing
            self.restart()

        self.app.jobs.start("Reading the history", partial(_read, self.app, choice, before), done)

    def rows(self) -> list[Row]:
        """Give the chooser, the record, the charts and the games."""
        found, choice, games = self._listing
        if not found and not games:
            return [
                Words("No games yet. Every game that you finish is kept here, with its replay.")
            ]
        record = found[choice] if choice < len(found) else None
        name = str(record.category) if record else "all games"
        rows: list[Row] = [
            Item("Show", name, use=lambda step: self._load(choice + step), cycles=True)
        ]
        if record:
            rows += [
                Item("Won", f"{record.won:,} of {record.games:,} ({record.win_rate:.0%})"),
                Item("Best time", "-" if record.best_ms is None else seconds(record.best_ms)),
                Item("Winning streak", f"{record.streak} (longest {record.best_streak})"),
            ]
        if record and len(record.wins) > 1:
            wins = [win.figures for win in record.wins]
            rows.append(
                Picture(
                    84,
                    partial(
                        _chart, f"Seconds, last {len(wins)} wins", [w.time_ms / 1000 for w in wins]
                    ),
                )
            )
            rows.append(Picture(84, partial(_chart, "3BV/s", [w.bbbv_per_s for w in wins])))
        rows += [Words("Games", bold=True), *map(self._game, games[:_LISTED])]
        if len(games) > _LISTED:
            rows.append(
                Item("Older games…", use=lambda _: self._load(choice, games[_LISTED - 1].id))
            )
        return rows

    def _game(self, entry: Entry) -> Item:
        figures, when = entry.figures, "No date"
        if entry.played_at:
            when = f"{datetime.datetime.fromtimestamp(entry.played_at):%Y-%m-%d %H:%M}"
        facts = (
            entry.category,
            f"{figures.bbbv_per_s:.2f} 3BV/s",
            entry.player,
            entry.standing != Standing.COUNTED and entry.standing,
        )
        lost = f"lost at {figures.share_solved:.0%}"
        result = seconds(figures.time_ms, 2) if figures.won else lost
        fetch = partial(stored_replay, self.app.home.history, entry.id)
        return Item(
            when,
            result,
            ", ".join(map(str, filter(None, facts))),
            lambda _: self.app.shell.files.open(fetch, keep=None),
        )


def _chart(title: str, values: list[float], canvas: Canvas, rect: pygame.Rect) -> None:
    theme, line = canvas.theme, canvas.px(16)
    canvas.text(title, pygame.Rect(rect.topleft, (rect.width, line)), theme.muted, SMALL)
    plot = pygame.Rect(
        rect.left + canvas.px(38), rect.top + line, rect.width - canvas.px(38), rect.height - line
    )
    canvas.surface.fill(canvas.tint(0.07), plot)
    low, high = min(values), max(values)
    axis = pygame.Rect(rect.left, plot.top, canvas.px(35), plot.height)
    for value, anchor in ((high, "topright"), (low, "bottomright")):
        canvas.text(
            f"{value:.3g}" if value < 1000 else f"{value:.0f}",
            axis,
            theme.muted,
            SMALL,
            anchor=anchor,
        )
    plot.inflate_ip(-canvas.px(12), -canvas.px(14))
    points = [
        (
            plot.left + plot.width * at / (len(values) - 1),
            plot.bottom - plot.height * (value - low) / (high - low or 1),
        )
        for at, value in enumerate(values)
    ]
    pygame.draw.aalines(canvas.surface, theme.accent, False, points)
    for point in points:
        pygame.draw.aacircle(canvas.surface, theme.accent, point, canvas.px(2))
