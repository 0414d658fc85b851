"""The mouse state machine: from presses and releases to clicks, as the Windows game has it."""

from enum import Enum, auto

from sapper.play.inputs import InputKind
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


# Python 3.11 is slow to look an enum's member up, and a replay has thousands of presses.
LEFT = Gesture.LEFT
RIGHT = Gesture.RIGHT
CHORD = Gesture.CHORD
MISS = Gesture.MISS
NOTHING = Press.NOTHING
CELL = Press.CELL
BLOCK = Press.BLOCK

# A button is known by the input that releases it.
RELEASES = {
    InputKind.LEFT_DOWN: InputKind.LEFT_UP,
    InputKind.SHIFT_LEFT_DOWN: InputKind.LEFT_UP,
    InputKind.RIGHT_DOWN: InputKind.RIGHT_UP,
    InputKind.MIDDLE_DOWN: InputKind.MIDDLE_UP,
}
_PRESSES_ALONE = {
    InputKind.LEFT_DOWN: CELL,
    InputKind.SHIFT_LEFT_DOWN: BLOCK,
    InputKind.MIDDLE_DOWN: BLOCK,
}


class Mouse:
    """Remembers which buttons are down, and what releasing one would do."""

    def __init__(self) -> None:
        self.held: set[InputKind] = set()
        self.press = NOTHING
        # A right press on an open cell may be half of a chord, so it is a click only on release.
        self._idle_right: Cell | None = None

    def feed(self, kind: InputKind, cell: Cell, is_open: bool) -> tuple[Gesture, Cell] | None:
        """Take one input over `cell`, and return the click that it finishes, if any."""
        if kind in RELEASES:
            return self._down(kind, cell, is_open)
        if kind in self.held:
            return self._up(kind, cell)
        if kind is InputKind.KEY_OPEN:
            gesture = CHORD if is_open else LEFT
            return gesture, cell
        if kind is InputKind.KEY_FLAG:
            return RIGHT, cell
        if kind is InputKind.CANCEL:
            self.held.clear()
            self.press = NOTHING
            self._idle_right = None
        return None

    def _down(self, kind: InputKind, cell: Cell, is_open: bool) -> tuple[Gesture, Cell] | None:
        self.held.add(RELEASES[kind])
        self._idle_right = None
        if len(self.held) > 1:
            self.press = BLOCK
        elif kind in _PRESSES_ALONE:
            self.press = _PRESSES_ALONE[kind]
        elif is_open:
            self._idle_right = cell
        else:
            return RIGHT, cell
        return None

    def _up(self, button: InputKind, cell: Cell) -> tuple[Gesture, Cell] | None:
        self.held.remove(button)
        press = self.press
        idle_right = self._idle_right
        self.press = NOTHING
        self._idle_right = None
        if press is BLOCK:
            return CHORD, cell
        if press is CELL:
            return LEFT, cell
        return (RIGHT, idle_right) if idle_right else None
