"""Mouse and key inputs. Playing, resuming, watching and importing all start from these."""

from enum import IntEnum
from typing import NamedTuple

from sapper.rules.grid import Cell

UNITS = 16  # pointer positions count sixteenths of a cell: the classic game's pixels


class InputKind(IntEnum):
    """One kind of input. The numbers are stored in the history, so they never change."""

    MOVE = 1
    LEFT_DOWN = 2
    LEFT_UP = 3
    RIGHT_DOWN = 4
    RIGHT_UP = 5
    MIDDLE_DOWN = 6
    MIDDLE_UP = 7
    SHIFT_LEFT_DOWN = 8
    CANCEL = 9  # the focus went away, and any press with it
    KEY_OPEN = 10  # opens a hidden cell, or chords on a number
    KEY_FLAG = 11
    TOGGLE_MARKS = 12  # Minesweeper X can switch question marks in mid-game


class Input(NamedTuple):
    """A time in milliseconds, a kind of input, and the pointer's place from the top left."""

    time: int
    kind: InputKind
    x: int
    y: int

    @classmethod
    def on(cls, time: int, kind: InputKind, cell: Cell) -> "Input":
        """Make an input in the middle of a cell."""
        x, y = cell
        return cls(time, kind, x * UNITS + UNITS // 2, y * UNITS + UNITS // 2)

    @property
    def cell(self) -> Cell:
        """The cell under the pointer, which may be off the board."""
        return self.x // UNITS, self.y // UNITS


class Event(NamedTuple):
    """An input as programs are given it: the kind's name, the game's time, and a place in cells."""

    kind: str
    time_ms: int
    x: float
    y: float
