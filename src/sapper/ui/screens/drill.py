"""Puzzles, one after another: the course's exercises, or drills from the player's own games."""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from sqlite3 import Connection
from typing import TYPE_CHECKING

import pygame

from sapper.coach.course import Lesson
from sapper.coach.mistakes import Attempt
from sapper.coach.puzzle import TURNS, Puzzle, Task
from sapper.coach.schedule import Memory, reschedule
from sapper.play.clock import Clock
from sapper.play.inputs import Act
from sapper.play.mouse import Gesture, Mouse, Press
from sapper.rules.grid import BLANK, FLAG, HIDDEN, NUMBERS, Cell
from sapper.rules.position import Position
from sapper.store.training import Drill, add_attempts, save_drill
from sapper.ui.art.face import Face
from sapper.ui.art.marks import Mark
from sapper.ui.board_view import Scene, add_marks
from sapper.ui.buttons import Buttons
from sapper.ui.footer import Footer
from sapper.ui.panel import Readout
from sapper.ui.screens.board_screen import BoardScreen
from sapper.ui.screens.screen import Commands
from sapper.ui.slides import Slide, step_slides

if TYPE_CHECKING:
    from sapper.ui.app import App

_PROMPTS = {
    Task.OPEN: "Open a cell that is certainly safe.",
    Task.FLAG: "Flag a certain mine with a right click.",
    Task.CHORD: "Click a number that has all its flags.",
}


def drill_now(app: "App", puzzle: Puzzle) -> None:
    """Add a puzzle to the drills, and ask it at once."""
    app.show(DrillScreen(app, [Drill(puzzle, Memory(int(time.time())))], app.back))


class DrillScreen(BoardScreen):
    """A missed puzzle goes to the back of the queue, and comes again turned another way."""

    can_be_saved = False
    extra_lines = 2

    def __init__(
        self,
        app: "App",
        drills: list[Drill],
        done: Callable[[], object],
        lesson: Lesson | None = None,
    ) -> None:
        super().__init__(app, drills[0].puzzle.position.grid)
        self.queue, self._done, self._lesson = list(drills), done, lesson
        self._buttons, self._mouse, self._random = Buttons(app.settings), Mouse(), Random()
        self._solved = 0
        self._ask()

    def _ask(self) -> None:
        self.puzzle = self.queue[0].puzzle.turned(self._random.randrange(TURNS))
        had_cursor = self.cursor
        self.use_grid(self.puzzle.position.grid)
        self.cursor = had_cursor and self.puzzle.position.grid.centre
        self.verdict = ""
        self._face = Face.SMILING
        self._clock = Clock()
        self._clock.set_running(True, self.app.now())

    @property
    def title(self) -> str:
        """Say that this is practice."""
        return "Sapper - drill"

    def position(self) -> Position:
        """Give the puzzle as it is turned."""
        return self.puzzle.position

    def commands(self) -> Commands:
        """Offer an answer, or after one its explanation and the next puzzle."""
        commands = super().commands() | self.cursor_commands()
        if self.verdict:
            return commands | {
                "next": self._next,
                "open": self._next,
                "hint": self.help_commands()["hint"],
            }
        return commands | {
            "open": partial(self._key_act, Act.KEY_OPEN),
            "flag": partial(self._key_act, Act.KEY_FLAG),
            "hint": partial(self._answer, None),
        }

    def _key_act(self, act: Act) -> None:
        if cell := self.key_target():
            self._act(act, cell)

    def on_board(self, event: pygame.event.Event) -> None:
        """Take an answer through the game's own mouse machine."""
        cell = self.camera.cell_at(event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN and not self.verdict:
            self._act(self._buttons.press(event, self.app.now(), on_open_cell=False), cell)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._act(self._buttons.release(event.button), cell)

    def let_go(self) -> None:
        """Cancel any press."""
        super().let_go()
        self._buttons.cancel()
        self._mouse = Mouse()

    def set_showing(self, showing: bool) -> None:
        """Time only what the player can see."""
        self._clock.set_running(showing and not self.verdict, self.app.now())

    def _act(self, act: Act | None, cell: Cell) -> None:
        position, task = self.puzzle.position, self.puzzle.task
        letter = (
            position.visible[position.grid.index(*cell)] if position.grid.holds(*cell) else None
        )
        is_number = letter is not None and letter in NUMBERS
        finished = act and self._mouse.feed(act, cell, is_number)
        if not finished or self.verdict:
            return
        flagging = finished[0] is Gesture.RIGHT
        if task is Task.CHORD:
            answers = is_number and not flagging
        else:  # a one-button mouse may flag with a plain click, since nothing else is asked
            answers = letter == HIDDEN and (task is Task.FLAG or finished[0] is Gesture.LEFT)
        if answers:
            self._answer(cell)

    def _answer(self, cell: Cell | None) -> None:
        puzzle, now = self.puzzle, self.app.now()
        self._clock.set_running(False, now)
        right = cell is not None and puzzle.is_right(cell)
        if cell is None:
            self._face, self.verdict = Face.SMILING, "Here is the way."
        elif right:
            self._face, self.verdict = Face.COOL, "Right."
        else:
            self._face, self.verdict = Face.DEAD, self._objection(cell)
        ring, slides = [cell] if cell else [], step_slides(puzzle.steps)
        self.helper.present([Slide(s.text, add_marks(s.marks, ring, Mark.RING)) for s in slides])
        self._solved += right
        self._reschedule(Attempt(puzzle.pattern, not right, self._clock.read(now)))

    def _reschedule(self, attempt: Attempt) -> None:
        """Put a missed puzzle at the end of the queue, and store when it is next due."""
        drill, missed = self.queue.pop(0), attempt.missed
        memory = reschedule(drill.memory, int(time.time()), missed=missed, time_ms=attempt.time_ms)
        drill = drill._replace(memory=memory)
        if missed:
            self.queue.append(drill)
        # A lesson's exercise becomes a drill only if it was missed.
        keep = self.puzzle.task is Task.OPEN and (missed or not self._lesson)

        def record(db: Connection) -> None:
            add_attempts(db, [attempt], in_drill=True)
            if keep:
                save_drill(db, drill)

        self.app.keeper.write(record)

    def _objection(self, cell: Cell) -> str:
        if self.puzzle.task is Task.CHORD:
            return "No: a chord there opens nothing."
        known = self.puzzle.survey.known.get(self.puzzle.position.grid.index(*cell))
        if known is None:
            return "No: that would only be luck."
        return f"No: that cell is {'a mine' if known else 'safe'}."

    def _next(self) -> None:
        if self.queue:
            self._ask()
        else:
            self._done()

    def scene(self) -> Scene:
        """Show the puzzle, with the pressed cell."""
        marks = self.marks()
        if self._mouse.press is Press.CELL:
            add_marks(marks, [self.camera.cell_at(self.app.pointer)], Mark.PRESSED)
        return Scene(self.puzzle.position.visible, marks)

    def readout(self) -> Readout:
        """Show the mines left only when the puzzle is about counting them."""
        position = self.puzzle.position
        left = position.mines - position.visible.count(FLAG) if self.puzzle.counted else None
        return Readout(left, self._face, None)

    def footer(self) -> Footer:
        """Ask, or explain."""
        label, puzzle = self.app.keymap.label, self.puzzle
        if self.verdict and self.helper.slide:
            more = (label("Next step", "hint"),) if self.helper.has_more else ()
            return Footer(
                self.verdict,
                self.helper.slide.text,
                buttons=(*more, label("Next" if self.queue else "Done", "next")),
            )
        count = f"{self._solved + 1}/{self._solved + len(self.queue)}"
        text = self._lesson.teaching if self._lesson else "Every flag here is right."
        if puzzle.counted and not self._lesson:
            text += " The counter shows the mines that are left."
        if BLANK in puzzle.position.visible:
            text += " A dash is an open cell that plays no part."
        return Footer(
            f"{count}  {_PROMPTS[puzzle.task]}",
            text,
            buttons=(label("Show me", "hint"), ("Close (Esc)", "back")),
        )
