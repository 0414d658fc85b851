"""The three tabs that chart one category. Every point is a click from its replay."""

import datetime
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

from sapper.app.history.queries import Statistics
from sapper.coach.summary import BBBV, IOE, SPEED, TIME, Figure
from sapper.store.history import Entry
from sapper.store.records import Record
from sapper.store.tallies import Measure
from sapper.ui.screens.stats.games import OnGame, date_of
from sapper.ui.widgets.axes import shortest
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.card import empty_state, figure_card
from sapper.ui.widgets.chart import Chart, ChartPoint, Style
from sapper.ui.widgets.layout import Column, Row, Space, Tiling
from sapper.ui.widgets.table import ColumnHeading, Table, TableRow
from sapper.ui.widgets.text import Label, heading, note
from sapper.words import dotted, number, percent, say, say_n

_RECORDS = {Measure.TIME: TIME, Measure.SPEED: SPEED, Measure.IOE: IOE}
_YEAR = 365.2425 * 86_400


def _no_wins() -> Widget:
    return empty_state(say("No wins yet"), say("Win a game like this, and it is charted here."))


def _chart(
    games: Sequence[Entry], xs: Sequence[float], figure: Figure, watch: OnGame, **look: Any
) -> Chart:
    """Chart a figure of some games. `look` has any more of the chart's fields."""
    scale, write = (1000, _seconds) if figure is TIME else (1, shortest)
    points = []
    for game, x in zip(games, xs, strict=True):
        value = figure.of(game.figures) or 0
        words = dotted(figure.text(value), f"3BV {game.figures.bbbv}", date_of(game))
        points.append(ChartPoint(x, value / scale, words))
    look = {"write_x": "{:.0f}".format, "write_y": write} | look
    return Chart(points, press=lambda at: watch(games[at]), **look)


def _seconds(value: float) -> str:
    return say("{seconds} s", seconds=shortest(value))


def form(found: Statistics, record: Record, watch: OnGame) -> Widget:
    """Give the totals, and the time and speed of the latest wins."""

    def median(figure: Figure) -> str:
        return say("Median {value}", value=figure.text(found.form.median(figure)))

    won = say("{won:,} of {games:,}", won=record.won, games=record.games)
    longest = say("Longest {value}", value=record.best_streak)
    cards = Tiling(
        figure_card(say("Best time"), TIME.text(record.best_ms), median(TIME), Tone.GOOD),
        figure_card(say("Best 3BV/s"), SPEED.text(found.form.best(SPEED)), median(SPEED)),
        figure_card(say("Win rate"), percent(record.win_rate), won),
        figure_card(say("Winning streak"), number(record.streak), longest),
        least=120,
    )
    if not (wins := found.form.wins):
        return Column(cards, _no_wins())
    xs = range(record.won - len(wins) + 1, record.won + 1)
    times = say_n("Time of your win", "Time of your last {n} wins", len(wins))
    return Column(
        cards,
        Column(heading(times), _chart(wins, xs, TIME, watch), gap=4),
        Column(heading(say("Their speed in 3BV/s")), _chart(wins, xs, SPEED, watch), gap=4),
    )


def records(found: Statistics, _record: Record, watch: OnGame) -> Widget:
    """Give each record, and how it fell over the years."""
    falls = found.form.milestones
    if not all(falls.values()):
        return _no_wins()
    return Column(*(_record_falling(falls[m], figure, watch) for m, figure in _RECORDS.items()))


def _record_falling(games: list[Entry], figure: Figure, watch: OnGame) -> Widget:
    undated = next((game.played_at for game in games if game.played_at), time.time())
    years = [1970 + (game.played_at or undated) / _YEAR for game in games]
    write = partial(_date, years[-1] - years[0])
    chart = _chart(games, years, figure, watch, style=Style.STEPS, write_x=write, height=116)
    best = Label(figure.text(figure.of(games[-1].figures)), Tone.GOOD, 14, bold=True)
    last = date_of(games[-1], day_only=True)
    broken = say_n("First set on {date}", "Set {n} times, last on {date}", len(games), date=last)
    return Column(Row(heading(say(figure.name)), best, Space(), note(broken), gap=10), chart, gap=3)


def _date(span: float, year: float) -> str:
    """Write a date no more finely than a `span` of years needs."""
    moment = datetime.datetime(1970, 1, 1) + datetime.timedelta(seconds=(year - 1970) * _YEAR)
    if span <= 0.6:
        return f"{moment:%Y-%m-%d}"
    moment += datetime.timedelta(days=2)  # a mean year can start on the last day of December
    return f"{moment:%Y}" if span > 6 else f"{moment:%Y-%m}"


def by_bbbv(found: Statistics, _record: Record, watch: OnGame) -> Widget:
    """Give the fastest win at each 3BV."""
    if not (games := found.by_bbbv):
        return _no_wins()

    def line(game: Entry) -> TableRow:
        figures = (figure.text(figure.of(game.figures)) for figure in (BBBV, TIME, SPEED))
        return TableRow([*figures, date_of(game)], partial(watch, game))

    xs = [game.figures.bbbv for game in games]
    chart = _chart(games, xs, TIME, watch, style=Style.DOTS, height=190)
    head = partial(ColumnHeading, numeric=True)
    heads = [head("3BV"), head(say("Best time")), head("3BV/s"), head(say("Date"), spare=1)]
    table = Table(heads, list(map(line, games)))
    return Column(heading(say("Your best time for each 3BV")), chart, table, gap=6)
