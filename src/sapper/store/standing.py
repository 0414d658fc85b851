"""What the history records of whether a game counts. `app/standing.py` decides it."""

from enum import StrEnum
from typing import NamedTuple


class Standing(StrEnum):
    """Whether a game counts towards the records, or else why not. The values are stored."""

    COUNTED = "counted"
    ASSISTED = "assisted"
    REPEATED = "repeated"
    IMPORTED = "imported"


class FilingResult(NamedTuple):
    """What became of a game that was stored."""

    standing: Standing
    is_best: bool
