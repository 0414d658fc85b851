"""How the player is doing with each pattern, in games and in drills."""

from collections.abc import Callable
from functools import partial
from typing import Any

from sapper.coach.course import lesson_for
from sapper.coach.progress import PatternProgress, Trend
from sapper.solver.explaining.patterns import Pattern
from sapper.ui.actions import Action
from sapper.ui.art.icons import Icon
from sapper.ui.frame.page import Page
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.choices import Tabs
from sapper.ui.widgets.layout import Card, Column, Row
from sapper.ui.widgets.meters import Progress, empty_state
from sapper.ui.widgets.picture import BoardPicture, sketch
from sapper.ui.widgets.table import Head, Line, Table
from sapper.ui.widgets.text import Label, heading, note
from sapper.words import phrase, say, seconds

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
        self,
        in_games: list[PatternProgress],
        in_drills: list[PatternProgress],
        drill: Callable[[Pattern], object],
    ) -> None:
        super().__init__()
        self._progress, self._drill = (in_games, in_drills), drill
        self._tab, self._order, self._descending = int(not in_games), 0, False
        self.width, self.height = (640, 500) if any(self._progress) else (460, 0)

    def heading(self) -> str:
        """Give the title."""
        return say("My patterns")

    def tabs(self) -> Widget | None:
        """Keep games and drills apart, since their pace differs."""
        labels = {0: say("In games"), 1: say("In drills")}
        return (
            Tabs(labels, self._tab, partial(setattr, self, "_tab")) if any(self._progress) else None
        )

    def _sort(self, order: int) -> None:
        self._order, self._descending = order, order == self._order and not self._descending

    def content(self) -> Widget:
        """Give the weakest pattern, and the table of them all."""
        if not (patterns := self._progress[self._tab]):
            words = say(
                "Finish a game or a lesson. Sapper then shows which patterns you find, which you "
                "miss, and how long each takes you."
            )
            return empty_state(
                say("No patterns yet"), words, Button(say("Take the course"), Action.COURSE)
            )
        heads = [
            Head(say("Pattern"), order=0),
            Head(say("Seen"), True, 1, spare=2),
            Head(say("Found"), True, 2),
            Head("", spare=4),
            Head(say("Takes"), True, 3, spare=1),
            Head(say("Trend"), spare=3),
        ]
        lines = list(
            map(self._line, sorted(patterns, key=_ORDERS[self._order], reverse=self._descending))
        )
        table = Table(heads, lines, self._order, self._descending, self._sort)
        return Column(
            [
                self._weakest(min(patterns, key=_found)),
                table,
                note(
                    say(
                        "Each line covers the last 400 times that the pattern came up. A click "
                        "drills it."
                    )
                ),
            ]
        )

    def _weakest(self, progress: PatternProgress) -> Widget | None:
        if not progress.missed:
            return None
        words = say(
            "You missed it {missed} times in {seen}.", missed=progress.missed, seen=progress.seen
        )
        advice = Column(
            [
                heading(say("Most worth practising: {pattern}", pattern=progress.pattern.label)),
                note(words),
            ],
            gap=2,
        )
        picture = BoardPicture(*sketch(lesson_for(progress.pattern).emblem), tile=22)
        return Card(
            Row(
                [
                    picture,
                    advice,
                    Button(say("Drill it"), partial(self._drill, progress.pattern), main=True),
                ],
                gap=12,
                least=150,
            )
        )

    def _line(self, progress: PatternProgress) -> Line:
        share, (trend, tone, icon) = _found(progress), _TRENDS[progress.trend]
        bar = Progress([(share, Tone.GOOD if share >= _GOOD_SHARE else Tone.WARNING)])
        takes = "\u2013" if progress.time_ms is None else seconds(progress.time_ms, 1)
        cells: list[str | Widget] = [
            progress.pattern.label,
            f"{progress.seen:,}",
            f"{share:.0%}",
            bar,
            takes,
            Label(say(trend), tone, icon=icon),
        ]
        return Line(cells, partial(self._drill, progress.pattern))
