"""The three moves of the game, as a replay, a review and a plan all name them."""

from enum import StrEnum
from typing import NamedTuple

from sapper.rules.grid import Cell


class MoveKind(StrEnum):
    """What a click does. Each value names the method of `Game` that does it."""

    OPEN = "open"
    FLAG = "flag"
    CHORD = "chord"


class TimedMove(NamedTuple):
    """A click of a replay that changed the board, timed from the first opening click."""

    action: MoveKind
    cell: Cell
    time_ms: int
