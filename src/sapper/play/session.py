"""The one path from inputs to moves, shared by live play and every replay."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from sapper.play.figures import Figures
from sapper.play.inputs import Act, Input
from sapper.play.mouse import Gesture, Mouse, Press
from sapper.rules.board import Board
from sapper.rules.game import Flood, Game, State, Win
from sapper.rules.grid import NUMBERS, Cell


@dataclass(frozen=True)
class Rules:
    """The settings that decide what inputs do. A replay keeps its own."""

    win: Win = Win.OPEN
    question_marks: bool = False
    left_chord: bool = False
    no_flags: bool = False
    flood: Flood = Flood.STOPS


class Click(NamedTuple):
    """A click on the board. `targets` are the indexes that it opens, before any flood."""

    time: int
    gesture: Gesture
    cell: Cell
    targets: list[int]
    inputs_before: int


def new_game(board: Board, rules: Rules) -> Game:
    """Start a game under some rules."""
    game = Game(board, rules.win, question_marks=rules.question_marks)
    game.flood = rules.flood
    return game


def perform(game: Game, click: Click) -> None:
    """Make a click's move."""
    if click.gesture is Gesture.LEFT:
        game.open(*click.cell)
    elif click.gesture is Gesture.RIGHT:
        game.flag(*click.cell)
    elif click.gesture is Gesture.CHORD:
        game.chord(*click.cell)


class Session:
    """A game, the mouse that plays it, and the record of both."""

    def __init__(self, board: Board, rules: Rules, preflags: Iterable[Cell] = ()) -> None:
        self.rules = rules
        self.game = new_game(board, rules)
        self.mouse = Mouse()
        self.inputs: list[Input] = []
        self.clicks: list[Click] = []
        self.started: int | None = None
        for cell in preflags:
            self._click(Click(0, Gesture.RIGHT, cell, [], 0))

    def feed(self, event: Input) -> None:
        """Take one input. After the end of the game, inputs are ignored."""
        if not self.game.over:
            self.commit(event, self.interpret(event))

    def feed_all(self, events: Iterable[Input]) -> None:
        """Take many inputs. Most are pointer moves, which need only to be recorded."""
        move, record = Act.MOVE, self.inputs.append
        for event in events:
            if event[1] is move:
                record(event)
                continue
            self.feed(event)
            if self.game.over:
                return

    def interpret(self, event: Input) -> Click | None:
        """Pass an input to the mouse, and return the click that `commit` is to make."""
        finished = self.mouse.feed(event.act, event.cell, self.is_open(event.cell))
        if not finished:
            return None
        gesture, cell = finished
        if not self.game.grid.holds(*cell):
            missed = gesture is Gesture.LEFT and self.started is not None
            return Click(event.time, Gesture.MISS, (0, 0), [], len(self.inputs)) if missed else None
        if gesture is Gesture.LEFT and self.rules.left_chord and self.is_open(cell):
            gesture = Gesture.CHORD
        index = self.game.grid.index(*cell)
        if gesture is Gesture.LEFT:
            targets = self.game.open_targets(index)
        elif gesture is Gesture.CHORD:
            targets = self.game.chord_targets(index)
        elif self.rules.no_flags:
            return None
        else:
            targets = []
        return Click(event.time, gesture, cell, targets, len(self.inputs))

    def commit(self, event: Input, click: Click | None) -> None:
        """Record an interpreted input, and make its move."""
        self.inputs.append(event)
        if click:
            self._click(click)

    def _click(self, click: Click) -> None:
        self.clicks.append(click)
        perform(self.game, click)
        if self.started is None and self.game.state is not State.READY:
            self.started = click.time

    def is_open(self, cell: Cell) -> bool:
        """Tell whether a cell is on the board and shows a number."""
        grid = self.game.grid
        return grid.holds(*cell) and self.game.visible[grid.index(*cell)] in NUMBERS

    @property
    def press(self) -> Press:
        """What looks pressed now."""
        return Press.NOTHING if self.game.over else self.mouse.press

    def elapsed(self, time: int) -> int:
        """Give the game's time at a moment: from the first opening click, up to the end."""
        if self.started is None:
            return 0
        return (self.inputs[-1].time if self.game.over else time) - self.started

    def figures(self) -> Figures:
        """Count the game up to its last input."""
        board, gestures = self.game.board, [click.gesture for click in self.clicks]
        return Figures(
            won=self.game.state is State.WON,
            time_ms=self.elapsed(self.inputs[-1].time if self.inputs else 0),
            bbbv=board.bbbv,
            bbbv_solved=board.bbbv_solved(self.game.visible),
            left=gestures.count(Gesture.LEFT) + gestures.count(Gesture.MISS),
            right=gestures.count(Gesture.RIGHT),
            chords=gestures.count(Gesture.CHORD),
        )


def pressed_cells(game: Game, rules: Rules, press: Press, cell: Cell) -> list[Cell]:
    """List the cells that a press covers. Only the hidden ones among them will look different."""
    if press is Press.NOTHING or not game.grid.holds(*cell):
        return []
    on_number = rules.left_chord and game.visible[game.grid.index(*cell)] in NUMBERS
    return game.grid.block(*cell) if press is Press.BLOCK or on_number else [cell]
