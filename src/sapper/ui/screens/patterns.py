"""How the player is doing with each pattern, in games and in drills."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from sapper.app.practising.next_steps import share_found, weakest_pattern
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
_GOOD_SHARE = 0.9  # a pattern that is found this often gets a green bar
_GAMES_TAB = 0
_DRILLS_TAB = 1


class _Order(Enum):
    """What the table is sorted by."""

    PATTERN = auto()
    SEEN = auto()
    FOUND = auto()
    TIME = auto()


_SORT_KEYS: dict[_Order, Callable[[PatternProgress], float]] = {
    _Order.PATTERN: lambda progress: list(Pattern).index(progress.pattern),
    _Order.SEEN: lambda progress: progress.seen,
    _Order.FOUND: share_found,
    _Order.TIME: lambda progress: progress.time_ms or 0,
}


class PatternsPage(Page):
    """A table of the patterns that the player has met. A click on one drills it."""

    def __init__(
        self, in_games: Patterns, in_drills: Patterns, drill: Callable[[Pattern], object]
    ) -> None:
        super().__init__()
        self._in_games = in_games
        self._in_drills = in_drills
        self._drill = drill
        self._order = _Order.PATTERN
        self._descending = False
        self.tab = _GAMES_TAB if in_games else _DRILLS_TAB
        if in_games or in_drills:
            self.width = 640
            self.height = 500
        else:
            self.width = 460

    def contents(self) -> Contents:
        """Keep games and drills apart, since their pace differs."""
        tabs: list[Tab] = [
            (say("In games"), partial(self._listing, self._in_games)),
            (say("In drills"), partial(self._listing, self._in_drills)),
        ]
        content = tabs if self._in_games or self._in_drills else _nothing()
        return Contents(say("My patterns"), content)

    def _sort(self, order: _Order) -> None:
        if order is self._order:
            self._descending = not self._descending
        else:
            self._order = order
            self._descending = False

    def _listing(self, patterns: Patterns) -> Widget:
        if not patterns:
            return _nothing()
        headings = [
            ColumnHeading(say("Pattern"), order=_Order.PATTERN),
            ColumnHeading(say("Seen"), numeric=True, order=_Order.SEEN, spare=2),
            ColumnHeading(say("Found"), numeric=True, order=_Order.FOUND),
            ColumnHeading("", spare=4),
            ColumnHeading(say("Takes"), numeric=True, order=_Order.TIME, spare=1),
            ColumnHeading(say("Trend"), spare=3),
        ]
        ordered = sorted(patterns, key=_SORT_KEYS[self._order], reverse=self._descending)
        rows = [self._row(progress) for progress in ordered]
        table = Table(headings, rows, self._order, self._descending, self._sort)
        how = say(
            "Each line covers the last 400 times that the pattern came up. A click drills it."
        )
        weakest = weakest_pattern(patterns)
        advice = self._advice(weakest) if weakest else None
        return Column(advice, table, note(how))

    def _advice(self, progress: PatternProgress) -> Widget:
        pattern = progress.pattern
        missed = progress.missed
        advice = Column(
            heading(say("Most worth practising: {pattern}", pattern=pattern.label)),
            note(say("You missed it {missed} times in {seen}.", missed=missed, seen=progress.seen)),
            gap=2,
        )
        position, marks = sketch(lesson_for(pattern).emblem)
        picture = BoardPicture(position, marks, tile=22)
        drill = Button(say("Drill it"), partial(self._drill, pattern), main=True)
        return Card(Row(picture, advice, drill, gap=12, least=150))

    def _row(self, progress: PatternProgress) -> TableRow:
        share = share_found(progress)
        trend, tone, icon = _TRENDS[progress.trend]
        cells: list[str | Widget] = [
            progress.pattern.label,
            number(progress.seen),
            f"{share:.0%}",
            Progress([(share, Tone.GOOD if share >= _GOOD_SHARE else Tone.WARNING)]),
            "\N{EN DASH}" if progress.time_ms is None else seconds(progress.time_ms, 1),
            Label(say(trend), tone, icon=icon),
        ]
        return TableRow(cells, partial(self._drill, progress.pattern))


def _nothing() -> Widget:
    words = say(
        "Finish a game or a lesson. Sapper then shows which patterns you find, which you miss, and "
        "how long each takes you."
    )
    return empty_state(say("No patterns yet"), words, Button(say("Take the course"), Action.COURSE))
