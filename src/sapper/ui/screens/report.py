"""The game report: the board, the risk of every move, and the moments most worth a look."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from sapper.coach.loss import moment_of
from sapper.coach.moves import Move
from sapper.coach.review import Review
from sapper.desk.debrief import Debrief
from sapper.desk.marks import Slide
from sapper.desk.playback import VERDICTS, heading_of
from sapper.desk.slides import moment_slides
from sapper.formats.document import Document
from sapper.solver.guessing.risk import Verdict
from sapper.ui.actions import Action, Commands
from sapper.ui.frame.page import Page
from sapper.ui.frame.verdicts import LOOKS, look_of, stands_out
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.chart import Chart, Point, Style
from sapper.ui.widgets.layout import Beside, Card, Column, Row, Space, Tiling
from sapper.ui.widgets.meters import Progress, figure_card
from sapper.ui.widgets.picture import BoardPicture
from sapper.ui.widgets.text import Label, heading, note
from sapper.words import percent, say, seconds

_ALWAYS_COUNTED = (Verdict.PROVEN, Verdict.FORCED, Verdict.NEEDLESS, Verdict.BLUNDER)


class ReportPage(Page):
    """Pointing at a moment or along the timeline shows that move on the board."""

    def __init__(
        self,
        debrief: Debrief,
        watch: Callable[[Move | None], object],
        drill: Callable[[Move], object],
        results: Callable[[], object],
    ) -> None:
        super().__init__()
        self._debrief, self._watch, self._drill, self._results = debrief, watch, drill, results
        grid = debrief.replay.board.grid
        self._tile = 30 if grid.height <= 10 else 21
        self.width = max(720, min(grid.width, 40) * self._tile + 350)
        self.height = min(grid.height, 18) * self._tile + 380
        self._move: Move | None = None
        self._slide = 0

    def document(self) -> Document:
        """Give the replay."""
        return self._debrief.replay

    def set_showing(self, showing: bool) -> None:
        """Stop reviewing for nobody."""
        if not showing:
            self._debrief.stop()

    def commands(self) -> Commands:
        """Offer the other views of the game."""
        return {Action.RESULTS: self._results, Action.WATCH: partial(self._watch, None)}

    def heading(self) -> str:
        """Name the game."""
        return say("Game report: {game}", game=self._debrief.replay.title)

    def _look_at(self, move: Move) -> None:
        if move is not self._move:
            self._move, self._slide = move, 0

    def content(self) -> Widget:
        """Give the board with the summary beside it, and the timeline below."""
        if not (review := self._debrief.review):
            return Label(say("Reviewing the game…"), Tone.MUTED)
        if not review.moves:
            return Label(say("No cell was opened in this game, so there is nothing to report."))
        moments = review.key_moments()
        move = self._move = self._move or next(
            (m for m in moments if m.fatal), (moments or review.moves[-1:])[0]
        )
        side = Column([*self._summary(review), *self._moments(moments, move)], gap=7)
        return Column([Beside(self._board(review, move), side, 280), self._timeline(review, move)])

    def _board(self, review: Review, move: Move) -> Widget:
        moment = review.loss.moment if move.fatal and review.loss else moment_of(move)
        slides: list[Slide] = moment_slides(
            moment, say("{what} at {time}", what=heading_of(move), time=seconds(move.time_ms, 1))
        )
        slide, (icon, tone) = slides[self._slide % len(slides)], look_of(move)
        buttons = [
            Button(
                say("Explain") if self._slide % len(slides) == 0 else say("More"),
                partial(setattr, self, "_slide", self._slide + 1) if moment.steps else None,
                small=True,
            ),
            Button(say("Drill it"), partial(self._drill, move) if move.steps else None, small=True),
        ]
        title = Row(
            [
                Label(slide.heading or slides[0].heading, tone, bold=True, icon=icon),
                Space(),
                *buttons,
            ],
            gap=4,
        )
        picture = BoardPicture(
            review.timeline.game_after(moment.click).position, slide.marks, self._tile
        )
        return Column(
            [
                picture,
                Card(Column([title, Label(slide.words, tagged=True)], gap=4), least_height=96),
            ],
            gap=8,
        )

    def _summary(self, review: Review) -> list[Widget]:
        counts = Counter(Verdict.FIRST if move.starting else move.verdict for move in review.moves)
        shown = [
            verdict
            for verdict in Verdict
            if verdict in _ALWAYS_COUNTED or counts[verdict] > (verdict is Verdict.FIRST)
        ]
        names = VERDICTS | {Verdict.FIRST: say("Looking for an opening")}
        rows = [
            Row(
                [
                    Label(say(names[v]), LOOKS[v][1], icon=LOOKS[v][0]),
                    Space(),
                    Label(f"{counts[v]:,}", bold=True),
                ]
            )
            for v in shown
        ]
        bar = Progress(
            [(counts[verdict] / len(review.moves), LOOKS[verdict][1]) for verdict in Verdict]
        )
        cards = [
            figure_card(
                say("Accuracy"),
                percent(review.accuracy),
                tip=say("The share of moves that were proven safe or forced."),
            ),
            figure_card(
                say("Luck"),
                percent(review.luck),
                tip=say(
                    "The chance of surviving all the risks that you survived. Low means lucky."
                ),
            ),
        ]
        return [Tiling(cards, 100), Card(Column([bar, *rows], gap=3))]

    def _moments(self, moments: list[Move], chosen: Move) -> list[Widget]:
        if not moments:
            return [
                Card(
                    Label(
                        say("Every move was proven, with no long pause. A clean game!"),
                        Tone.GOOD,
                        bold=True,
                    )
                )
            ]

        def card(move: Move) -> Widget:
            icon, tone = look_of(move)
            is_pause = move.verdict is Verdict.PROVEN
            name = say("A long pause") if is_pause else heading_of(move)
            detail = (
                seconds(move.pause_ms, 1)
                if is_pause
                else say("{risk} risk", risk=percent(move.risk))
            )
            facts = [
                detail,
                move.pattern and move.pattern.label,
                move.fatal and say("It lost the game"),
            ]
            lines = [
                Row(
                    [
                        Label(name, tone, bold=True, icon=icon),
                        Space(),
                        note(seconds(move.time_ms, 1)),
                    ]
                ),
                note(" · ".join(str(fact) for fact in facts if fact)),
            ]
            return Card(
                Column(lines, gap=1),
                partial(self._watch, move),
                partial(self._look_at, move),
                move.click == chosen.click,
                padding=7,
            )

        return [heading(say("Worth a look")), *map(card, moments)]

    def _timeline(self, review: Review, chosen: Move) -> Widget:
        moves = review.moves
        points = [
            Point(
                move.time_ms / 1000,
                100 * move.risk,
                f"{heading_of(move)} · {percent(move.risk)}",
                look_of(move)[0] if stands_out(move) else None,
                look_of(move)[1],
            )
            for move in moves
        ]
        chart = Chart(
            points,
            Style.STEMS,
            lambda x: seconds(1000 * x, 0 if x == int(x) else 1),
            "{:g}%".format,
            height=120,
            chosen=next(at for at, move in enumerate(moves) if move.click == chosen.click),
            visit=lambda at: self._look_at(moves[at]),
            press=lambda at: self._watch(moves[at]),
        )
        return Column([heading(say("The risk of each move")), chart], gap=4)

    def buttons(self) -> Sequence[Widget | None]:
        """Offer the replay and the results."""
        return [
            Button(say("Watch the replay"), Action.WATCH),
            Button(say("Results…"), Action.RESULTS),
            *super().buttons(),
        ]
