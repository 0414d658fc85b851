"""A position to study and edit, or a board to lay mines on."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from sapper.desk.buttons import MouseButton
from sapper.desk.editing import Editing
from sapper.desk.marks import Mark, add_marks
from sapper.formats.document import Document
from sapper.rules.board import Board
from sapper.rules.grid import FLAG, HIDDEN, MINE, NUMBERS
from sapper.store.settings import Settings
from sapper.ui.actions import Action, Commands, Switch
from sapper.ui.art.face import Face
from sapper.ui.art.tiles import draw_tile
from sapper.ui.board.view import Scene
from sapper.ui.frame.board_screen import BoardScreen
from sapper.ui.frame.footer import Footer
from sapper.ui.frame.panel import Readout
from sapper.ui.frame.screen import NEVER_MS
from sapper.ui.frame.strip import Strip
from sapper.ui.system.events import Key, Phase, Pointer, Text
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Canvas, Size, Tone, Widget
from sapper.ui.widgets.layout import Column, Row, Space
from sapper.words import say, say_n

_TYPED = {chr(number): number for number in NUMBERS} | {"backspace": HIDDEN, "delete": HIDDEN}
_TO_THE_PROOF = 2  # a hint's first slides only tease


@dataclass
class _Brush(Widget):
    letter: int
    editing: Editing
    chosen: bool

    def measure(self, canvas: Canvas, width: int) -> Size:
        return canvas.px(25), canvas.px(25)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.offer(rect, press=partial(setattr, self.editing, "brush", self.letter))
        canvas.surface.blit(draw_tile(self.letter, rect.width, canvas.theme), rect)
        canvas.outline(
            rect,
            canvas.theme.accent if self.chosen else canvas.theme.shadow,
            3 if self.chosen else 1,
        )


class StudyScreen(BoardScreen):
    """It opens on the safe cells and their proof. `resize` asks for a size and a mine total."""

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
        self._to_prove = (
            editing.sheet if any(n in editing.sheet.position.visible for n in NUMBERS) else None
        )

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
        editing, commands = self.editing, super().commands() | self.cursor_commands()
        commands[Action.FLAG] = partial(self._use_key, flag=True)
        commands[Action.OPEN] = partial(self._use_key, flag=False)
        commands[Action.ODDS] = Switch(
            editing.odds_on, partial(setattr, editing, "odds_on", not editing.odds_on)
        )
        if editing.undone:
            commands[Action.UNDO] = editing.undo
        if editing.laying:
            commands[Action.NEXT] = self._play_board
        elif editing.chance:
            commands[Action.HINT] = self.help_commands()[Action.HINT]
        return commands

    def _play_board(self) -> None:
        self._play(self.editing.sheet.board)

    def _use_key(self, *, flag: bool) -> None:
        if cell := self.key_target():
            self.editing.click(cell, flag=flag)

    def _switch_to(self, laying: bool) -> None:
        self.editing.laying = laying
        self.helper.present()

    def on_board(self, event: Pointer) -> None:
        """Use the brush with the left button, and a flag with the right."""
        if event.phase is Phase.DOWN:
            self.editing.click(
                self.camera.cell_at(event.pos), flag=event.button != MouseButton.LEFT or event.ctrl
            )

    def on_key(self, event: Key | Text) -> bool:
        """Type into the cell under the cursor or the pointer. The cursor then moves on."""
        if not isinstance(event, Key) or event.name not in _TYPED:
            return False
        self.editing.put(self.cursor or self.camera.cell_at(self.pointer), _TYPED[event.name])
        if self.cursor:
            self.move_cursor(1, 0)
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
        editing = self.editing
        letters = [MINE] if editing.laying else [FLAG, HIDDEN, *NUMBERS]
        brushes = [_Brush(n, editing, editing.laying or n == editing.brush) for n in letters]
        tools = [
            Button(
                say("Position"), partial(self._switch_to, False), on=not editing.laying, small=True
            ),
            Button(say("Lay mines"), partial(self._switch_to, True), on=editing.laying, small=True),
            Space(),
            Button(say("Size and mines…"), self._resize, small=True),
            Button(say("Undo"), Action.UNDO if editing.undone else None, small=True),
            Button(say("Copy"), Action.COPY_CODE, small=True),
            Button(say("Save…"), Action.SAVE, small=True),
        ]
        return Strip(Column([Row(brushes, gap=2), Row(tools, gap=3)], gap=5))

    def footer(self) -> Footer:
        """Say first what may be wrong with the position, and then what it proves."""
        editing, position, close = (
            self.editing,
            self.editing.sheet.position,
            self.button(say("Close"), Action.BACK),
        )
        if editing.laying:
            words = say("Click to lay a mine, or to lift it. Copy gives a code to share.")
            return Footer("", words, (self.button(say("Play"), Action.NEXT), close))
        if editing.impossible and editing.impossible.numbers:
            return Footer(
                say("The struck numbers cannot all be right."),
                say("Type over one, or undo."),
                (close,),
                tone=Tone.BAD,
            )
        if editing.impossible:
            words = say("Change the total with “Size and mines”, or mend a number.")
            return Footer(
                say("The numbers do not fit the mine total of {mines:,}.", mines=position.mines),
                words,
                (close,),
                tone=Tone.BAD,
            )
        slide, caveat = self.helper.slide, self._caveat()
        if slide:
            footer = self.slide_footer(slide, close)
        else:
            words = say(
                "Figures are risks in percent. Pick a tile and click, or point at a cell and type."
            )
            footer = Footer("", words, (self.button(say("Hint"), Action.HINT), close))
        footer.heading, footer.tone = (
            caveat or footer.heading,
            Tone.WARNING if caveat else Tone.TEXT,
        )
        return footer

    def _caveat(self) -> str:
        position = self.editing.sheet.position
        if position.doubtful:
            return say_n(
                "The cell in orange may be misread, so it is not used. Type over it.",
                "The {n} cells in orange may be misread, so they are not used. Type over them.",
                len(position.doubtful),
            )
        return (
            say("The mine total of {mines:,} is assumed.", mines=position.mines)
            if position.total_assumed
            else ""
        )
