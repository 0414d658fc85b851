"""The shortest way to clear the board, step by step; and the clicks that the player wasted."""

from collections import Counter
from functools import partial

from sapper.coach.efficiency import Waste
from sapper.desk.debrief import Debrief
from sapper.desk.marks import Mark
from sapper.play.kinds import Kind
from sapper.rules.game import Game
from sapper.ui.art.icons import Icon
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.choices import Slider
from sapper.ui.widgets.layout import Card, Column, Row, Tiling
from sapper.ui.widgets.meters import figure_card
from sapper.ui.widgets.picture import BoardPicture
from sapper.ui.widgets.text import Label, note
from sapper.words import phrase, say

_STEPS = {
    Kind.OPEN: phrase("Click {number} of {clicks}: open <played>this cell</played>."),
    Kind.FLAG: phrase("Click {number} of {clicks}: flag <played>this mine</played>."),
    Kind.CHORD: phrase("Click {number} of {clicks}: chord on <played>this number</played>."),
}
_WASTES = {
    Waste.IDLE: (
        Icon.CROSS,
        Tone.BAD,
        phrase("Changed nothing"),
        phrase("A click or a chord that opened no cell."),
    ),
    Waste.FLAG: (
        Icon.TRIANGLE,
        Tone.WARNING,
        phrase("Unused flags"),
        phrase("No chord needed the flag."),
    ),
    Waste.RIM: (
        Icon.DIAMOND,
        Tone.ACCENT,
        phrase("Came free"),
        phrase("An opening would have opened it anyway."),
    ),
}
_TILE = 22


class PlanTab:
    """Remembers how far into the plan the player has stepped."""

    def __init__(self, debrief: Debrief) -> None:
        self._debrief, self._at = debrief, 0
        self._game, self._played = Game(debrief.replay.board), 0

    def _go(self, at: int) -> None:
        self._at = at

    def content(self) -> Widget:
        """Give the board before one click of the plan, and the way to the others."""
        if not (plan := self._debrief.plan):
            return Label(say("Looking for the shortest way…"), Tone.MUTED)
        figures, at = self._debrief.replay.figures, self._at
        if at < self._played:
            self._game, self._played = Game(self._game.board), 0
        for move in plan.moves[self._played : at]:
            getattr(self._game, move.action)(*move.cell)
        self._played = at
        marks = {move.cell: Mark.RING for move in plan.moves[at : at + 1]}
        words = (
            say(_STEPS[plan.moves[at].action], number=at + 1, clicks=plan.clicks)
            if marks
            else say("The board is clear.")
        )
        cards = [
            figure_card(
                say("Fewest clicks, proven") if plan.optimal else say("Fewest clicks found"),
                f"{plan.clicks:,}",
                tone=Tone.GOOD,
            ),
            figure_card(say("Your clicks"), f"{figures.clicks:,}"),
            figure_card(say("Without flags"), f"{figures.bbbv:,}"),
        ]
        controls = [
            Slider(at, range(plan.clicks + 1), self._go),
            Button(say("Previous move"), partial(self._go, max(0, at - 1)), Icon.STEP_BACK),
            Button(say("Next move"), partial(self._go, min(plan.clicks, at + 1)), Icon.STEP_ON),
        ]
        return Column(
            [
                Tiling(cards, 90),
                Row(controls, least=100),
                Label(words, tagged=True),
                BoardPicture(self._game.position, marks, _TILE),
            ],
            gap=7,
        )


def waste_tab(debrief: Debrief) -> Widget:
    """Mark each wasted click on the board as the game left it."""
    if (waste := debrief.waste) is None:
        return Label(say("Reviewing the game…"), Tone.MUTED)
    counts = Counter(kind for _, kind in waste)
    cards = [
        Card(
            Column(
                [
                    Label(say(name), tone, bold=True, icon=icon),
                    Label(f"{counts[kind]:,}", size=20, bold=True),
                    note(say(meaning)),
                ],
                gap=0,
            )
        )
        for kind, (icon, tone, name, meaning) in _WASTES.items()
    ]
    badges = {cell: _WASTES[kind][:2] for cell, kind in waste}
    praise = None if waste else Label(say("Not one click was wasted."), Tone.GOOD, bold=True)
    return Column(
        [
            Tiling(cards, 150),
            praise,
            BoardPicture(debrief.replay.finished.game.position, tile=_TILE, badges=badges),
        ]
    )
