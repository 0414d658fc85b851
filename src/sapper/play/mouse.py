"""The mouse state machine: from presses and releases to clicks, as the Windows game has it."""

from enum import Enum, auto

from sapper.play.inputs import Act
from sapper.rules.grid import Cell


class Gesture(Enum):
    """A finished click."""

    LEFT = auto()
    RIGHT = auto()
    CHORD = auto()
    MISS = auto()  # a left click let go off the board: it does nothing, but it counts


class Press(Enum):
    """What looks pressed under the pointer."""

    NOTHING = auto()
    CELL = auto()
    BLOCK = auto()


class _Button(Enum):
    LEFT = auto()
    RIGHT = auto()
    MIDDLE = auto()


_DOWN = {
    Act.LEFT_DOWN: _Button.LEFT,
    Act.SHIFT_LEFT_DOWN: _Button.LEFT,
    Act.RIGHT_DOWN: _Button.RIGHT,
    Act.MIDDLE_DOWN: _Button.MIDDLE,
}
_UP = {Act.LEFT_UP: _Button.LEFT, Act.RIGHT_UP: _Button.RIGHT, Act.MIDDLE_UP: _Button.MIDDLE}


class Mouse:
    """Remembers which buttons are down, and what releasing one would do."""

    def __init__(self) -> None:
        self.held: set[_Button] = set()
        self.press = Press.NOTHING
        # A right press on an open cell may be half of a chord, so it is a click only on release.
        self._idle_right: Cell | None = None

    def feed(self, act: Act, cell: Cell, is_open: bool) -> tuple[Gesture, Cell] | None:
        """Take one act over `cell`, and return the click that it finishes, if any."""
        if act in _DOWN:
            return self._down(act, cell, is_open)
        if act in _UP:
            return self._up(_UP[act], cell)
        if act is Act.KEY_OPEN:
            return Gesture.CHORD if is_open else Gesture.LEFT, cell
        if act is Act.KEY_FLAG:
            return Gesture.RIGHT, cell
        if act is Act.CANCEL:
            self.held.clear()
            self.press, self._idle_right = Press.NOTHING, None
        return None

    def _down(self, act: Act, cell: Cell, is_open: bool) -> tuple[Gesture, Cell] | None:
        self.held.add(_DOWN[act])
        self._idle_right = None
        if len(self.held) > 1 or act in (Act.MIDDLE_DOWN, Act.SHIFT_LEFT_DOWN):
            self.press = Press.BLOCK
        elif act is Act.LEFT_DOWN:
            self.press = Press.CELL
        elif is_open:
            self._idle_right = cell
        else:
            return Gesture.RIGHT, cell
        return None

    def _up(self, button: _Button, cell: Cell) -> tuple[Gesture, Cell] | None:
        if button not in self.held:
            return None
        self.held.remove(button)
        press, idle_right = self.press, self._idle_right
        self.press, self._idle_right = Press.NOTHING, None
        if press is Press.BLOCK:
            return Gesture.CHORD, cell
        if press is Press.CELL:
            return Gesture.LEFT, cell
        return (Gesture.RIGHT, idle_right) if idle_right else None
