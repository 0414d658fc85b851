"""A position to study and edit, or a board to lay mines on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from sapper.app.playing.buttons import MouseButton
from sapper.app.services.services import NEVER_MS
from sapper.app.studying.editor import Editor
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
from sapper.ui.frame.panel import PanelValues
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
    editor: Editor
    chosen: bool

    def measure(self, canvas: Canvas, width: int) -> Size:
        return canvas.px(25), canvas.px(25)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.add_hit_area(rect, press=partial(setattr, self.editor, "brush", self.letter))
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
        editor: Editor,
        resize: Callable[[], object],
        play: Callable[[Board], object],
    ) -> None:
        super().__init__(settings, editor.draft.position.grid, editor.hints)
        self.editor = editor
        self._resize = resize
        self._play = play
        self.title = say("Sapper - study")
        has_numbers = any(number in editor.draft.position.visible for number in NUMBERS)
        self._to_prove = editor.draft if has_numbers else None

    def document(self) -> Document:
        """Give the position or the board."""
        return self.editor.document

    def tick(self) -> int:
        """Follow a change of size, and show the first proof once the position proves sound."""
        editor = self.editor
        if editor.draft.position.grid != self.camera.grid:
            self.use_grid(editor.draft.position.grid)
        if editor.chance and self._to_prove is editor.draft:
            self._to_prove = None
            self.hints.hint(skip=_TO_THE_PROOF)
        return NEVER_MS

    def commands(self) -> Commands:
        """Offer help, and the keys that edit."""
        editor = self.editor
        commands = super().commands()
        commands[Action.FLAG] = partial(self._use_key, flag=True)
        commands[Action.OPEN] = partial(self._use_key, flag=False)
        commands[Action.ODDS] = Switch(editor.odds_on, editor.toggle_odds)
        if editor.undone:
            commands[Action.UNDO] = editor.undo
        if editor.laying:
            commands[Action.NEXT] = partial(self._play, editor.draft.board)
        elif editor.chance:
            commands[Action.HINT] = self.hint
        return commands

    def _use_key(self, *, flag: bool) -> None:
        if cell := self.board_cursor.key_target():
            self.editor.click(cell, flag=flag)

    def on_board(self, event: Pointer) -> None:
        """Use the brush with the left button, and a flag with the right."""
        if event.phase is Phase.DOWN:
            flag = event.button != MouseButton.LEFT or event.ctrl
            self.editor.click(self.board_cursor.under_pointer, flag=flag)

    def on_key(self, event: Key | Text) -> bool:
        """Type into the cell under the cursor or the pointer. The cursor then moves on."""
        if not isinstance(event, Key) or event.name not in _TYPED:
            return False
        self.editor.put(
            self.board_cursor.cell or self.board_cursor.under_pointer, _TYPED[event.name]
        )
        if self.board_cursor.cell:
            self.board_cursor.move(1, 0)
        return True

    def scene(self) -> Scene:
        """Show the position with its odds and its doubts, or the board with its mines."""
        editor = self.editor
        (position, board) = self.editor.draft
        marks = self.marks()
        if editor.laying:
            return Scene(board.truth, marks)
        add_marks(marks, position.doubtful, Mark.DOUBT)
        add_marks(marks, editor.impossible.numbers if editor.impossible else (), Mark.CLASH)
        return Scene(position.visible, marks, editor.chance if editor.odds_on else None)

    def panel_values(self) -> PanelValues:
        """Count the mines. No clock runs."""
        (position, board) = self.editor.draft
        editor = self.editor
        if editor.laying:
            return PanelValues(board.truth.count(MINE), Face.SMILING, None)
        face = Face.DEAD if editor.impossible else Face.SMILING
        return PanelValues(position.mines - position.visible.count(FLAG), face, None)

    def strip(self) -> Widget:
        """Give the brushes and the other tools."""
        editor = self.editor
        laying = self.editor.laying
        tool = partial(Button, small=True)
        letters = [MINE] if laying else [FLAG, HIDDEN, *NUMBERS]
        brushes = [_Brush(letter, editor, laying or letter == editor.brush) for letter in letters]
        tools = Row(
            tool(say("Position"), partial(editor.set_laying, False), on=not laying),
            tool(say("Lay mines"), partial(editor.set_laying, True), on=laying),
            Space(),
            tool(say("Size and mines…"), self._resize),
            tool(say("Undo"), Action.UNDO if editor.undone else None),
            tool(say("Copy"), Action.COPY_CODE),
            tool(say("Save…"), Action.SAVE),
            gap=3,
        )
        return Strip(Column(Row(*brushes, gap=2), tools, gap=5))

    def footer(self) -> Footer:
        """Say first what may be wrong with the position, and then what it proves."""
        close = self.button(say("Close"), Action.BACK)
        position = self.editor.draft.position
        if self.editor.laying:
            words = say("Click to lay a mine, or to lift it. Copy gives a code to share.")
            return Footer("", words, (self.button(say("Play"), Action.NEXT), close))
        if impossible := self.editor.impossible:
            return Footer(*_objection(impossible, position), (close,), tone=Tone.BAD)
        if slide := self.hints.slide:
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
