"""The three tabs that chart one category. Every point is a click from its replay."""

import datetime
from collections.abc import Callable, Sequence
from functools import partial

from sapper.coach.summary import IOE, SPEED, TIME, Figure
from sapper.desk.library import Statistics
from sapper.store.history import Entry
from sapper.store.records import Record
from sapper.store.tallies import Measure
from sapper.ui.screens.stats.games import date_of
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.chart import Chart, Point, Style
from sapper.ui.widgets.layout import Column, Row, Space, Tiling
from sapper.ui.widgets.meters import empty_state, figure_card
from sapper.ui.widgets.table import Head, Line, Table
from sapper.ui.widgets.text import Label, heading, note
from sapper.words import percent, say, say_n, seconds

Watch = Callable[[Entry], object]

_RECORDS = {Measure.TIME: TIME, Measure.SPEED: SPEED, Measure.IOE: IOE}
_YEAR = 365.2425 * 86_400


def _no_wins() -> Widget:
    return empty_state(say("No wins yet"), say("Win a game like this, and it is charted here."))


def _chart(
    games: Sequence[Entry], xs: Sequence[float], figure: Figure, style: Style, watch: Watch
) -> Chart:
    scale = 1000 if figure is TIME else 1
    values = [figure.of(game.figures) or 0 for game in games]
    points = [
        Point(x, value / scale, f"{figure.text(value)} · 3BV {game.figures.bbbv} · {date_of(game)}")
        for game, x, value in zip(games, xs, values, strict=True)
    ]
    write = (lambda y: say("{seconds} s", seconds=f"{y:g}")) if figure is TIME else "{:g}".format
    return Chart(points, style, "{:.0f}".format, write, press=lambda at: watch(games[at]))


def form(found: Statistics, record: Record, watch: Watch) -> Widget:
    """Give the totals, and the time and speed of the latest wins."""
    wins, best_speed = found.form.wins, found.form.best(SPEED)
    cards = [
        figure_card(
            say("Best time"),
            TIME.text(record.best_ms),
            say("Median {value}", value=TIME.text(found.form.median(TIME))),
            Tone.GOOD,
        ),
        figure_card(
            say("Best 3BV/s"),
            SPEED.text(best_speed),
            say("Median {value}", value=SPEED.text(found.form.median(SPEED))),
        ),
        figure_card(
            say("Win rate"),
            percent(record.win_rate),
            say("{won:,} of {games:,}", won=record.won, games=record.games),
        ),
        figure_card(
            say("Winning streak"),
            f"{record.streak:,}",
            say("Longest {value}", value=record.best_streak),
        ),
    ]
    if not wins:
        return Column([Tiling(cards, 120), _no_wins()])
    xs = range(record.won - len(wins) + 1, record.won + 1)
    titles = {
        TIME: say_n("Time of your win", "Time of your last {n} wins", len(wins)),
        SPEED: say("Their speed in 3BV/s"),
    }
    charts = [
        Column([heading(title), _chart(wins, xs, figure, Style.LINE, watch)], gap=4)
        for figure, title in titles.items()
    ]
    return Column([Tiling(cards, 120), *charts])


def records(found: Statistics, _record: Record, watch: Watch) -> Widget:
    """Give each record, and how it fell over the years."""
    parts: list[Widget] = []
    for measure, figure in _RECORDS.items():
        if not (games := found.form.milestones[measure]):
            return _no_wins()
        dates = [game.played_at for game in games if game.played_at] or [
            int(datetime.datetime.now().timestamp())
        ]
        years = [1970 + (game.played_at or dates[0]) / _YEAR for game in games]
        chart = _chart(games, years, figure, Style.STEPS, watch)
        pattern = (
            "%Y"
            if years[-1] - years[0] > 6
            else "%Y-%m"
            if years[-1] - years[0] > 0.6
            else "%Y-%m-%d"
        )
        chart.write_x, chart.height = partial(_date, pattern), 116
        best = Label(figure.text(figure.of(games[-1].figures)), Tone.GOOD, 14, bold=True)
        broken = say_n(
            "First set on {date}",
            "Set {n} times, last on {date}",
            len(games),
            date=date_of(games[-1], day_only=True),
        )
        parts.append(
            Column(
                [Row([heading(say(figure.name)), best, Space(), note(broken)], gap=10), chart],
                gap=3,
            )
        )
    return Column(parts)


def _date(pattern: str, year: float) -> str:
    moment = datetime.datetime(1970, 1, 1) + datetime.timedelta(seconds=(year - 1970) * _YEAR)
    return f"{moment + datetime.timedelta(days=2 * ('%d' not in pattern)):{pattern}}"


def by_bbbv(found: Statistics, _record: Record, watch: Watch) -> Widget:
    """Give the fastest win at each 3BV."""
    if not (games := found.by_bbbv):
        return _no_wins()
    chart = _chart(games, [game.figures.bbbv for game in games], TIME, Style.DOTS, watch)
    chart.height = 190
    lines = [
        Line(
            [
                str(g.figures.bbbv),
                seconds(g.figures.time_ms),
                SPEED.text(g.figures.bbbv_per_s),
                date_of(g),
            ],
            partial(watch, g),
        )
        for g in games
    ]
    heads = [
        Head("3BV", True),
        Head(say("Best time"), True),
        Head("3BV/s", True),
        Head(say("Date"), True, spare=1),
    ]
    return Column([heading(say("Your best time for each 3BV")), chart, Table(heads, lines)], gap=6)
