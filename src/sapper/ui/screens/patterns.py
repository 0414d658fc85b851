"""How the player is doing with each pattern, in games and in drills."""

from collections.abc import Callable
from functools import partial
from typing import Any

from sapper.coach.course import lesson_for
from sapper.coach.progress import PatternProgress, Trend
from sapper.solver.explaining.patterns import Pattern
from sapper.ui.actions import Action
from sapper.ui.art.icons import Icon
from sapper.ui.frame.page import Contents, Page, Tab
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.card import Card, empty_state
from sapper.ui.widgets.layout import Column, Row
from sapper.ui.widgets.picture import BoardPicture, sketch
from sapper.ui.widgets.progress import Progress
from sapper.ui.widgets.table import ColumnHeading, Table, TableRow
from sapper.ui.widgets.text import Label, heading, note
from sapper.words import number, phrase, say, seconds

Patterns = list[PatternProgress]

_TRENDS = {
    Trend.TOO_EARLY: (phrase("Too early to say"), Tone.MUTED, None),
    Trend.IMPROVING: (phrase("Improving"), Tone.GOOD, Icon.UP),
    Trend.STEADY: (phrase("Steady"), Tone.TEXT, Icon.DOT),
    Trend.SLIPPING: (phrase("Slipping"), Tone.BAD, Icon.DOWN),
}
_GOOD_SHARE = 0.9


def _found(progress: PatternProgress) -> float:
    return 1 - progress.missed / progress.seen


_ORDERS: list[Callable[[PatternProgress], Any]] = [
    lambda progress: list(Pattern).index(progress.pattern),
    lambda progress: progress.seen,
    _found,
    lambda progress: progress.time_ms or 0,
]


class PatternsPage(Page):
    """A click on a pattern drills it."""

    def __init__(
        self, in_games: Patterns, in_drills: Patterns, drill: Callable[[Pattern], object]
    ) -> None:
        super().__init__()
        self._in_games = in_games
        self._in_drills = in_drills
        self._drill = drill
        self._order = 0
        self._descending = False
        self.tab = 0 if in_games else 1
        self.width, self.height = (640, 500) if in_games or in_drills else (460, 0)

    def contents(self) -> Contents:
        """Keep games and drills apart, since their pace differs."""
        tabs: list[Tab] = [
            (say("In games"), partial(self._listing, self._in_games)),
            (say("In drills"), partial(self._listing, self._in_drills)),
        ]
        return Contents(
            say("My patterns"), tabs if self._in_games or self._in_drills else _nothing()
        )

    def _sort(self, order: int) -> None:
        self._order, self._descending = order, order == self._order and not self._descending

    def _listing(self, patterns: Patterns) -> Widget:
        if not patterns:
            return _nothing()
        heads = [
            ColumnHeading(say("Pattern"), order=0),
            ColumnHeading(say("Seen"), numeric=True, order=1, spare=2),
            ColumnHeading(say("Found"), numeric=True, order=2),
            ColumnHeading("", spare=4),
            ColumnHeading(say("Takes"), numeric=True, order=3, spare=1),
            ColumnHeading(say("Trend"), spare=3),
        ]
        ordered = sorted(patterns, key=_ORDERS[self._order], reverse=self._descending)
        lines = list(map(self._line, ordered))
        table = Table(heads, lines, self._order, self._descending, self._sort)
        how = say(
            "Each line covers the last 400 times that the pattern came up. A click drills it."
        )
        return Column(self._weakest(min(patterns, key=_found)), table, note(how))

    def _weakest(self, progress: PatternProgress) -> Widget | None:
        pattern = progress.pattern
        missed = progress.missed
        if not missed:
            return None
        advice = Column(
            heading(say("Most worth practising: {pattern}", pattern=pattern.label)),
            note(say("You missed it {missed} times in {seen}.", missed=missed, seen=progress.seen)),
            gap=2,
        )
        picture = BoardPicture(*sketch(lesson_for(pattern).emblem), tile=22)
        drill = Button(say("Drill it"), partial(self._drill, pattern), main=True)
        return Card(Row(picture, advice, drill, gap=12, least=150))

    def _line(self, progress: PatternProgress) -> TableRow:
        share = _found(progress)
        trend, tone, icon = _TRENDS[progress.trend]
        cells: list[str | Widget] = [
            progress.pattern.label,
            number(progress.seen),
            f"{share:.0%}",
            Progress([(share, Tone.GOOD if share >= _GOOD_SHARE else Tone.WARNING)]),
            "\u2013" if progress.time_ms is None else seconds(progress.time_ms, 1),
            Label(say(trend), tone, icon=icon),
        ]
        return TableRow(cells, partial(self._drill, progress.pattern))


def _nothing() -> Widget:
    words = say(
        "Finish a game or a lesson. Sapper then shows which patterns you find, which you miss, and "
        "how long each takes you."
    )
    return empty_state(say("No patterns yet"), words, Button(say("Take the course"), Action.COURSE))
