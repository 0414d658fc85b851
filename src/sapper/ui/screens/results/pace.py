"""Where a won game's time went, with its longest pauses marked on the board."""

from collections.abc import Callable
from functools import partial

from sapper.coach.moves import Move
from sapper.desk.debrief import Debrief
from sapper.desk.marks import Mark
from sapper.solver.explaining.patterns import Pattern
from sapper.ui.art.icons import Icon
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.layout import Beside, Card, Column, Row, Space, Tiling
from sapper.ui.widgets.meters import Progress
from sapper.ui.widgets.picture import BoardPicture
from sapper.ui.widgets.text import Label, heading, note
from sapper.words import phrase, say, seconds

_PARTS = (
    (phrase("Moving"), Tone.GOOD, phrase("The pointer was on its way.")),
    (phrase("Clicking"), Tone.ACCENT, phrase("It was still, with a button down.")),
    (phrase("Pausing"), Tone.WARNING, phrase("It was still, with no button down.")),
)


class PaceTab:
    """Pointing at a pause shows the board as it was then. A click drills its pattern."""

    def __init__(self, debrief: Debrief, drill: Callable[[Pattern], object]) -> None:
        self._debrief, self._drill = debrief, drill
        self._pause: Move | None = None

    def _practise(self, move: Move) -> None:
        if move.pattern:
            self._drill(move.pattern)

    def content(self) -> Widget:
        """Give the split of the time, the board, and the pauses."""
        if not (pace := self._debrief.pace):
            return Label(say("Reviewing the game…"), Tone.MUTED)
        total, parts = max(1, sum(pace.spent)), list(zip(pace.spent, _PARTS, strict=True))
        cards = [
            Card(
                Column(
                    [
                        Label(say(name), tone, bold=True, icon=Icon.SQUARE),
                        Label(f"{seconds(time, 1)} · {time / total:.0%}", size=16, bold=True),
                        note(say(meaning)),
                    ],
                    gap=0,
                )
            )
            for time, (name, tone, meaning) in parts
        ]
        bar = Progress([(time / total, tone) for time, (_, tone, _) in parts], 18)
        by_cell = {move.cell: move for move in pace.pauses}
        badges = {move.cell: (str(rank), Tone.WARNING) for rank, move in enumerate(pace.pauses, 1)}
        position = self._debrief.replay.finished.game.position
        if then := self._pause:
            numbers = {cell: Mark.FIRST for step in then.steps for cell in step.numbers}
            picture = BoardPicture(
                self._debrief.timeline.game_after(then.click).position,
                numbers,
                22,
                {then.cell: badges[then.cell]},
            )
        else:
            picture = BoardPicture(position, {}, 22, badges)
        picture.press = lambda cell: self._practise(by_cell[cell])
        pauses = [self._card(rank, move) for rank, move in enumerate(pace.pauses, 1)]
        side = Column(
            [heading(say("The longest pauses")), *(pauses or [note(say("There were none."))])],
            gap=5,
        )
        return Column([bar, Tiling(cards, 150), Beside(picture, side, 190)])

    def _card(self, rank: int, move: Move) -> Widget:
        title = Row(
            [
                Label(f"{rank}. {seconds(move.pause_ms, 1)}", bold=True),
                Space(),
                Label(say("Drill it"), Tone.ACCENT) if move.pattern else None,
            ]
        )
        what = note(move.pattern.label if move.pattern else say("A guess"))
        look = partial(setattr, self, "_pause", move)
        return Card(
            Column([title, what], gap=0),
            partial(self._practise, move),
            look,
            move is self._pause,
            padding=6,
        )
