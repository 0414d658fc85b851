"""The shortest way to clear the board, step by step; and the clicks that the player wasted."""

from collections import Counter
from functools import partial

from sapper.app.reviewing.analysis import GameAnalysis
from sapper.app.studying.marks import Mark
from sapper.coach.efficiency import Waste
from sapper.coach.fewest_clicks import Plan
from sapper.play.move_kinds import MoveKind
from sapper.rules.game import Game
from sapper.ui.art.icons import Icon
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.card import figure_card, legend_card
from sapper.ui.widgets.choices import Slider
from sapper.ui.widgets.layout import Column, Row, Tiling
from sapper.ui.widgets.picture import BoardPicture
from sapper.ui.widgets.text import Label
from sapper.words import number, phrase, say

_STEPS = {
    MoveKind.OPEN: phrase("Click {number} of {clicks}: open <played>this cell</played>."),
    MoveKind.FLAG: phrase("Click {number} of {clicks}: flag <played>this mine</played>."),
    MoveKind.CHORD: phrase("Click {number} of {clicks}: chord on <played>this number</played>."),
}
_WASTES = {
    Waste.IDLE: (phrase("Changed nothing"), phrase("A click or a chord that opened no cell.")),
    Waste.FLAG: (phrase("Unused flags"), phrase("No chord needed the flag.")),
    Waste.RIM: (phrase("Came free"), phrase("An opening would have opened it anyway.")),
}
_LOOKS = {
    Waste.IDLE: (Icon.CROSS, Tone.BAD),
    Waste.FLAG: (Icon.TRIANGLE, Tone.WARNING),
    Waste.RIM: (Icon.DIAMOND, Tone.ACCENT),
}
_TILE = 22


class PlanTab:
    """Remembers how far into the plan the player has stepped."""

    def __init__(self, analysis: GameAnalysis) -> None:
        self._analysis = analysis
        self._game = Game(analysis.replay.board)
        self._at = 0

    def _go(self, plan: Plan, at: int) -> None:
        if at < self._at:
            self._game = Game(self._game.board)
            self._at = 0
        for move in plan.moves[self._at : at]:
            getattr(self._game, move.action)(*move.cell)
        self._at = at

    def content(self) -> Widget:
        """Give the board before one click of the plan, and the way to the others."""
        if not (plan := self._analysis.plan):
            return Label(say("Looking for the shortest way…"), Tone.MUTED)
        figures = self._analysis.replay.figures
        at = self._at
        go = partial(self._go, plan)
        fewest = say("Fewest clicks, proven") if plan.optimal else say("Fewest clicks found")
        cards = Tiling(
            figure_card(fewest, number(plan.clicks), tone=Tone.GOOD),
            figure_card(say("Your clicks"), number(figures.clicks)),
            figure_card(say("Without flags"), number(figures.bbbv)),
            least=90,
        )
        controls = Row(
            Slider(at, range(plan.clicks + 1), go),
            Button(say("Previous move"), partial(go, max(0, at - 1)), Icon.STEP_BACK),
            Button(say("Next move"), partial(go, min(plan.clicks, at + 1)), Icon.STEP_ON),
            least=100,
        )
        words = say("The board is clear.")
        marks = {}
        if at < plan.clicks:
            move = plan.moves[at]
            words = say(_STEPS[move.action], number=at + 1, clicks=plan.clicks)
            marks = {move.cell: Mark.RING}
        picture = BoardPicture(self._game.position, marks, _TILE)
        return Column(cards, controls, Label(words, tagged=True), picture, gap=7)


def waste_tab(analysis: GameAnalysis) -> Widget:
    """Mark each wasted click on the board as the game left it."""
    if (waste := analysis.waste) is None:
        return Label(say("Reviewing the game…"), Tone.MUTED)
    counts = Counter(kind for _, kind in waste)
    cards = [
        legend_card(say(name), *_LOOKS[kind], number(counts[kind]), say(meaning))
        for kind, (name, meaning) in _WASTES.items()
    ]
    praise = None if waste else Label(say("Not one click was wasted."), Tone.GOOD, bold=True)
    badges = {cell: _LOOKS[kind] for cell, kind in waste}
    picture = BoardPicture(analysis.replay.finished.game.position, tile=_TILE, badges=badges)
    return Column(Tiling(*cards, least=150), praise, picture)
