"""A position to study and edit, or a board to lay mines on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from sapper.app.playing.buttons import MouseButton
from sapper.app.services.services import NEVER_MS
from sapper.app.studying.editor import Editing
from sapper.app.studying.marks import Mark, add_marks
from sapper.formats.document import Document
from sapper.rules.board import Board
from sapper.rules.grid import FLAG, HIDDEN, MINE, NUMBERS
from sapper.rules.position import Position
from sapper.solver.counting.clash import Impossible
from sapper.store.settings import Settings
from sapper.ui.actions import REPEATING, Action, Commands, Switch
from sapper.ui.art.face import Face
from sapper.ui.art.tiles import draw_tile
from sapper.ui.board.scene import Scene
from sapper.ui.frame.board_screen import BoardScreen
from sapper.ui.frame.footer import Footer
from sapper.ui.frame.panel import Readout
from sapper.ui.frame.strip import Strip
from sapper.ui.system.events import Key, Phase, Pointer, Text
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Canvas, Size, Tone, Widget
from sapper.ui.widgets.layout import Column, Row, Space
from sapper.words import say, say_n

_TYPED = {chr(number): number for number in NUMBERS} | {"backspace": HIDDEN, "delete": HIDDEN}
_TO_THE_PROOF = 2  # a hint's first slides only tease


class _Brush(Widget):
    """A tile that a click takes up."""

    letter: int
    editing: Editing
    chosen: bool

    def measure(self, canvas: Canvas, width: int) -> Size:
        return canvas.px(25), canvas.px(25)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.offer(rect, press=partial(setattr, self.editing, "brush", self.letter))
        canvas.surface.blit(draw_tile(self.letter, rect.width, canvas.theme), rect)
        canvas.outline(rect, canvas.theme.shadow)
        if self.chosen:
            canvas.outline(rect, canvas.theme.accent, 3)


class StudyScreen(BoardScreen):
    """It opens on the safe cells and their proof. `resize` asks for a size and a mine total."""

    repeating = REPEATING | {Action.UNDO}

    def __init__(
        self,
        settings: Settings,
        editing: Editing,
        resize: Callable[[], object],
        play: Callable[[Board], object],
    ) -> None:
        super().__init__(settings, editing.sheet.position.grid, editing.helper)
        self.editing, self._resize, self._play = editing, resize, play
        self.title = say("Sapper - study")
        has_numbers = any(number in editing.sheet.position.visible for number in NUMBERS)
        self._to_prove = editing.sheet if has_numbers else None

    def document(self) -> Document:
        """Give the position or the board."""
        return self.editing.document

    def tick(self) -> int:
        """Follow a change of size, and show the first proof once the position proves sound."""
        editing = self.editing
        if editing.sheet.position.grid != self.camera.grid:
            self.use_grid(editing.sheet.position.grid)
        if editing.chance and self._to_prove is editing.sheet:
            self._to_prove = None
            self.helper.hint(skip=_TO_THE_PROOF)
        return NEVER_MS

    def commands(self) -> Commands:
        """Offer help, and the keys that edit."""
        editing, commands = self.editing, super().commands()
        commands[Action.FLAG] = partial(self._use_key, flag=True)
        commands[Action.OPEN] = partial(self._use_key, flag=False)
        commands[Action.ODDS] = Switch(editing.odds_on, editing.toggle_odds)
        if editing.undone:
            commands[Action.UNDO] = editing.undo
        if editing.laying:
            commands[Action.NEXT] = partial(self._play, editing.sheet.board)
        elif editing.chance:
            commands[Action.HINT] = self.hint
        return commands

    def _use_key(self, *, flag: bool) -> None:
        if cell := self.aim.key_target():
            self.editing.click(cell, flag=flag)

    def on_board(self, event: Pointer) -> None:
        """Use the brush with the left button, and a flag with the right."""
        if event.phase is Phase.DOWN:
            flag = event.button != MouseButton.LEFT or event.ctrl
            self.editing.click(self.aim.under_pointer, flag=flag)

    def on_key(self, event: Key | Text) -> bool:
        """Type into the cell under the cursor or the pointer. The cursor then moves on."""
        if not isinstance(event, Key) or event.name not in _TYPED:
            return False
        self.editing.put(self.aim.cursor or self.aim.under_pointer, _TYPED[event.name])
        if self.aim.cursor:
            self.aim.move(1, 0)
        return True

    def scene(self) -> Scene:
        """Show the position with its odds and its doubts, or the board with its mines."""
        editing, (position, board), marks = self.editing, self.editing.sheet, self.marks()
        if editing.laying:
            return Scene(board.truth, marks)
        add_marks(marks, position.doubtful, Mark.DOUBT)
        add_marks(marks, editing.impossible.numbers if editing.impossible else (), Mark.CLASH)
        return Scene(position.visible, marks, editing.chance if editing.odds_on else None)

    def readout(self) -> Readout:
        """Count the mines. No clock runs."""
        (position, board), editing = self.editing.sheet, self.editing
        if editing.laying:
            return Readout(board.truth.count(MINE), Face.SMILING, None)
        face = Face.DEAD if editing.impossible else Face.SMILING
        return Readout(position.mines - position.visible.count(FLAG), face, None)

    def strip(self) -> Widget:
        """Give the brushes and the other tools."""
        editing, laying, tool = self.editing, self.editing.laying, partial(Button, small=True)
        letters = [MINE] if laying else [FLAG, HIDDEN, *NUMBERS]
        brushes = [_Brush(letter, editing, laying or letter == editing.brush) for letter in letters]
        tools = Row(
            tool(say("Position"), partial(editing.set_laying, False), on=not laying),
            tool(say("Lay mines"), partial(editing.set_laying, True), on=laying),
            Space(),
            tool(say("Size and mines…"), self._resize),
            tool(say("Undo"), Action.UNDO if editing.undone else None),
            tool(say("Copy"), Action.COPY_CODE),
            tool(say("Save…"), Action.SAVE),
            gap=3,
        )
        return Strip(Column(Row(*brushes, gap=2), tools, gap=5))

    def footer(self) -> Footer:
        """Say first what may be wrong with the position, and then what it proves."""
        close, position = self.button(say("Close"), Action.BACK), self.editing.sheet.position
        if self.editing.laying:
            words = say("Click to lay a mine, or to lift it. Copy gives a code to share.")
            return Footer("", words, (self.button(say("Play"), Action.NEXT), close))
        if impossible := self.editing.impossible:
            return Footer(*_objection(impossible, position), (close,), tone=Tone.BAD)
        if slide := self.helper.slide:
            footer = self.slide_footer(slide, close)
        else:
            words = say(
                "Figures are risks in percent. Pick a tile and click, or point at a cell and type."
            )
            footer = Footer("", words, (self.button(say("Hint"), Action.HINT), close))
        caveat = _caveat(position)
        return replace(footer, heading=caveat, tone=Tone.WARNING) if caveat else footer


def _objection(impossible: Impossible, position: Position) -> tuple[str, str]:
    """Say what is wrong, and what to do about it."""
    if impossible.numbers:
        return say("The struck numbers cannot all be right."), say("Type over one, or undo.")
    return (
        say("The numbers do not fit the mine total of {mines:,}.", mines=position.mines),
        say("Change the total with “Size and mines”, or mend a number."),
    )


def _caveat(position: Position) -> str:
    if position.doubtful:
        return say_n(
            "The cell in orange may be misread, so it is not used. Type over it.",
            "The {n} cells in orange may be misread, so they are not used. Type over them.",
            len(position.doubtful),
        )
    if position.total_assumed:
        return say("The mine total of {mines:,} is assumed.", mines=position.mines)
    return ""
