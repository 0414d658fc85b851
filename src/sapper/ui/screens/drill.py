"""Puzzles, one after another: a lesson's, the drills that are due, or a rush."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sapper.app.practising.practice import Outcome, Practice
from sapper.app.services.services import NEVER_MS
from sapper.app.studying.marks import Mark, add_marks
from sapper.coach.puzzle import FADED, Task
from sapper.play.inputs import InputKind
from sapper.play.mouse import Press
from sapper.rules.grid import FLAG
from sapper.store.settings import Settings
from sapper.ui.actions import Action, Commands
from sapper.ui.art.face import Face
from sapper.ui.board.scene import Scene
from sapper.ui.frame.board_screen import BoardScreen
from sapper.ui.frame.footer import Footer
from sapper.ui.frame.panel import PanelValues
from sapper.ui.frame.strip import Strip
from sapper.ui.system.events import Pointer
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.layout import Row
from sapper.ui.widgets.progress import Progress
from sapper.ui.widgets.text import Label
from sapper.words import phrase, say

_PROMPTS = {
    Task.OPEN: phrase("Open a cell that is certainly safe."),
    Task.FLAG: phrase("Flag a certain mine with a right click."),
    Task.CHORD: phrase("Click a number that has all its flags."),
    Task.FLAG_AND_CHORD: phrase("Flag a certain mine, and keep the button down."),
    Task.TOSS: phrase("Open a cell of the 50/50."),
    Task.GUESS: phrase("Nothing is safe. Open the best guess."),
}
_LOOKS = {
    Outcome.RIGHT: (Face.COOL, Tone.GOOD),
    Outcome.WRONG: (Face.DEAD, Tone.BAD),
    Outcome.SHOWN: (Face.SMILING, Tone.TEXT),
}


class DrillScreen(BoardScreen):
    """`done` is called when the round is over."""

    usual_tile = 38

    def __init__(self, settings: Settings, practice: Practice, done: Callable[[], object]) -> None:
        super().__init__(settings, practice.puzzle.position.grid, practice.hints)
        self.practice = practice
        self._done = done
        self._asked = practice.asked
        self.title = say("Sapper - practice")

    def set_showing(self, showing: bool) -> None:
        """Time only what the player can see."""
        self.practice.set_showing(showing)

    def tick(self) -> int:
        """Move to a new puzzle, and keep the clock going."""
        practice = self.practice
        practice.tick()
        if practice.asked is not self._asked:
            self._asked, had_cursor = practice.asked, bool(self.aim.cursor)
            self.use_grid(practice.asked.position.grid)
            self.aim.cursor = self.camera.grid.centre if had_cursor else None
        return NEVER_MS if practice.outcome else 1000 - practice.elapsed % 1000

    def commands(self) -> Commands:
        """Offer an answer, or after one its explanation and the next puzzle."""
        practice = self.practice
        commands = super().commands()
        if practice.outcome:
            go_on = self._done if practice.round.done else practice.next
            return commands | {Action.NEXT: go_on, Action.OPEN: go_on, Action.HINT: self.hint}
        return commands | {
            Action.OPEN: partial(self._press_key, InputKind.KEY_OPEN),
            Action.FLAG: partial(self._press_key, InputKind.KEY_FLAG),
            Action.HINT: partial(practice.answer, None),
        }

    def _press_key(self, kind: InputKind) -> None:
        if cell := self.aim.key_target():
            self.practice.feed(kind, cell)

    def on_board(self, event: Pointer) -> None:
        """Take an answer."""
        if kind := self.input_kind_of(event):
            self.practice.feed(kind, self.aim.under_pointer)

    def scene(self) -> Scene:
        """Show the puzzle, with the pressed cells."""
        practice = self.practice
        marks = self.marks()
        under = self.aim.under_pointer
        if not practice.outcome and practice.mouse.press is not Press.NOTHING:
            block = practice.mouse.press is Press.BLOCK
            add_marks(marks, self.camera.grid.block(*under) if block else [under], Mark.PRESSED)
        return Scene(practice.puzzle.look.visible, marks, self.hints.chance)

    def panel_values(self) -> PanelValues:
        """Show the mines that the game had left, and the time taken or still to go."""
        practice = self.practice
        look = self.practice.puzzle.look
        left = look.mines - look.visible.count(FLAG) if look.mines else None
        face, _ = _LOOKS[practice.outcome or Outcome.SHOWN]
        return PanelValues(left, face, practice.seconds)

    def strip(self) -> Widget:
        """Show how far the round has come."""
        share, words = self.practice.round.progress()
        return Strip(Row(Label(words, bold=True), Progress([(share, Tone.GOOD)]), gap=10, least=60))

    def footer(self) -> Footer:
        """Ask, or explain."""
        practice = self.practice
        slide = self.hints.slide
        if not (practice.outcome and slide):
            return self._question()
        go_on = self.button(say("Done") if practice.round.done else say("Next"), Action.NEXT)
        heading = f"{practice.verdict} {slide.heading}".strip()
        _, tone = _LOOKS[practice.outcome]
        return replace(self.slide_footer(slide, go_on), heading=heading, tone=tone)

    def _question(self) -> Footer:
        puzzle = self.practice.puzzle
        prompt = say(_PROMPTS[puzzle.task])
        if puzzle is not self.practice.asked:
            prompt = say("Now slide to a number that it completes, and add the left button.")
        words = say("Every flag is right.")
        if any(letter in FADED + "_" for row in puzzle.rows for letter in row):
            words = say(
                "This is a piece of a real game. Every flag is right, and the faded numbers play "
                "no part."
            )
        elif puzzle.counted:
            words = say("Every flag is right, and the counter shows the mines that are left.")
        show = self.button(say("Show me"), Action.HINT)
        return Footer(prompt, words, (show, self.button(say("Close"), Action.BACK)))
