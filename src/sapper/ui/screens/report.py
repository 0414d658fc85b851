"""The game report: the board, the risk of every move, and the moments most worth a look."""

from collections import Counter
from functools import partial

from sapper.app.reviewing.analysis import GameAnalysis
from sapper.app.reviewing.playback import VERDICTS, OnMove, heading_of
from sapper.app.studying.slides import moment_slides
from sapper.coach.loss import moment_of
from sapper.coach.moves import Move
from sapper.coach.review import Review
from sapper.solver.guessing.risk import Verdict
from sapper.ui.actions import Action, Commands
from sapper.ui.art.icons import Icon
from sapper.ui.frame.analysis_page import AnalysisPage
from sapper.ui.frame.page import Contents, close_button
from sapper.ui.frame.verdicts import LOOKS, look_of, stands_out
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.card import Card, figure_card
from sapper.ui.widgets.chart import Chart, ChartPoint, Style
from sapper.ui.widgets.layout import Beside, Column, Row, Space, Tiling
from sapper.ui.widgets.picture import BoardPicture
from sapper.ui.widgets.progress import Progress
from sapper.ui.widgets.text import Label, heading, note
from sapper.words import dotted, number, percent, say, seconds

_ALWAYS_COUNTED = (Verdict.PROVEN, Verdict.FORCED, Verdict.NEEDLESS, Verdict.BLUNDER)


class ReportPage(AnalysisPage):
    """Pointing at a moment or along the timeline shows that move on the board."""

    def __init__(
        self, analysis: GameAnalysis, links: Commands, watch: OnMove, drill: OnMove
    ) -> None:
        super().__init__(analysis, links)
        self._watch = watch
        self._drill = drill
        grid = analysis.replay.board.grid
        self._tile = 30 if grid.height <= 10 else 21
        self.width = max(720, min(grid.width, 40) * self._tile + 350)
        self.height = min(grid.height, 18) * self._tile + 380
        self._move: Move | None = None
        self._slide = 0

    def _look_at(self, move: Move) -> None:
        if move is not self._move:
            self._move = move
            self._slide = 0

    def commands(self) -> Commands:
        """Offer the links, and the step before."""
        if not self._slide:
            return super().commands()
        return super().commands() | {Action.HINT_BACK: partial(self._show_slide, self._slide - 1)}

    def _show_slide(self, number: int) -> None:
        self._slide = number

    def contents(self) -> Contents:
        """Give the report, with the ways to the replay and the results."""
        title = say("Game report: {game}", game=self.analysis.replay.title)
        watch = Button(say("Watch the replay"), Action.WATCH)
        results = Button(say("Results…"), Action.RESULTS)
        return Contents(title, self._report(), [watch, results, close_button()])

    def _report(self) -> Widget:
        if not (review := self.analysis.review):
            return Label(say("Reviewing the game…"), Tone.MUTED)
        if not review.moves:
            return Label(say("No cell was opened in this game, so there is nothing to report."))
        moments = review.key_moments()
        fatal = [move for move in moments if move.fatal]
        move = self._move = self._move or (fatal or moments or review.moves[-1:])[0]
        side = Column(_scores(review), _verdicts(review), self._moments(moments, move), gap=7)
        return Column(Beside(self._board(review, move), side, 280), self._timeline(review, move))

    def _board(self, review: Review, move: Move) -> Widget:
        moment = review.loss.moment if move.fatal and review.loss else moment_of(move)
        what = say("{what} at {time}", what=heading_of(move), time=seconds(move.time_ms, 1))
        slides = moment_slides(moment, what)
        slide = slides[self._slide]
        icon, tone = look_of(move)
        more = say("Explain") if slide is slides[0] else say("More")
        back = Button(Action.HINT_BACK.title, Action.HINT_BACK, Icon.LEFT, small=True, stops=False)
        on = partial(self._show_slide, self._slide + 1)
        buttons = Row(
            back if self._slide else None,
            Button(more, None if slide is slides[-1] else on, small=True),
            Button(say("Drill it"), partial(self._drill, move) if move.steps else None, small=True),
            gap=4,
        )
        title = Row(Label(slide.heading or what, tone, bold=True, icon=icon), Space(), buttons)
        words = Card(Column(title, Label(slide.words, tagged=True), gap=4), least_height=96)
        position = review.timeline.game_after(moment.click).position
        return Column(BoardPicture(position, slide.marks, self._tile), words, gap=8)

    def _moments(self, moments: list[Move], chosen: Move) -> Widget:
        if not moments:
            praise = say("Every move was proven, with no long pause. A clean game!")
            return Card(Label(praise, Tone.GOOD, bold=True))
        cards = [self._card(move, chosen=move.click == chosen.click) for move in moments]
        return Column(heading(say("Worth a look")), *cards, gap=7)

    def _card(self, move: Move, *, chosen: bool) -> Widget:
        icon, tone = look_of(move)
        name = heading_of(move)
        detail = say("{risk} risk", risk=percent(move.risk))
        if move.verdict is Verdict.PROVEN:
            name = say("A long pause")
            detail = seconds(move.pause_ms, 1)
        pattern = move.pattern.label if move.pattern else ""
        content = Column(
            Row(Label(name, tone, bold=True, icon=icon), Space(), note(seconds(move.time_ms, 1))),
            note(dotted(detail, pattern, say("It lost the game") if move.fatal else "")),
            gap=1,
        )
        watch = partial(self._watch, move)
        look = partial(self._look_at, move)
        return Card(content, watch, look, chosen, padding=7)

    def _timeline(self, review: Review, chosen: Move) -> Widget:
        moves = review.moves
        chart = Chart(
            list(map(_point, moves)),
            Style.STEMS,
            write_x=lambda x: seconds(1000 * x, 0 if x == int(x) else 1),
            write_y=lambda y: f"{number(y, 'g')}%",
            height=120,
            chosen=[move.click for move in moves].index(chosen.click),
            visit=lambda at: self._look_at(moves[at]),
            press=lambda at: self._watch(moves[at]),
        )
        return Column(heading(say("The risk of each move")), chart, gap=4)


def _point(move: Move) -> ChartPoint:
    icon, tone = look_of(move)
    words = dotted(heading_of(move), percent(move.risk))
    sign = icon if stands_out(move) else None
    return ChartPoint(move.time_ms / 1000, 100 * move.risk, words, sign, tone)


def _scores(review: Review) -> Widget:
    accuracy = say("The share of moves that were proven safe or forced.")
    lucky = sum(move.risk > 0 and not move.fatal for move in review.moves)
    chance = say("{chance} to survive all", chance=percent(review.luck)) if lucky else ""
    luck = say("The moves that might have hit a mine, and did not.")
    return Tiling(
        figure_card(say("Accuracy"), percent(review.accuracy), tip=accuracy),
        figure_card(say("Lucky guesses"), number(lucky), chance, tip=luck),
        least=100,
    )


def _verdicts(review: Review) -> Widget:
    """Count the moves of each kind. A lone first click is not worth a line."""
    counts = Counter(Verdict.FIRST if move.starting else move.verdict for move in review.moves)
    shares = []
    rows = []
    for verdict in Verdict:
        (icon, tone) = LOOKS[verdict]
        count = counts[verdict]
        shares.append((count / len(review.moves), tone))
        is_start = verdict is Verdict.FIRST
        if verdict in _ALWAYS_COUNTED or count > (1 if is_start else 0):
            name = say("Looking for an opening") if is_start else say(VERDICTS[verdict])
            rows.append(Row(Label(name, tone, icon=icon), Space(), Label(number(count), bold=True)))
    return Card(Column(Progress(shares), *rows, gap=3))
