"""What the binary formats share: a reader that never runs off the end, and lists of mines."""

import struct
from collections.abc import Iterable
from typing import Any

from sapper.rules.board import Board
from sapper.rules.errors import SapperError
from sapper.rules.grid import Cell, Grid

CUT_OFF = "the file is cut off"


class Reader:
    """Reads big-endian fields one after another."""

    def __init__(self, data: bytes, at: int = 0) -> None:
        self.data, self.at = data, at

    def take(self, size: int) -> bytes:
        """Read some bytes."""
        self.at += size
        if self.at > len(self.data):
            raise SapperError(CUT_OFF)
        return self.data[self.at - size : self.at]

    def number(self, size: int = 1) -> int:
        """Read an unsigned integer."""
        return int.from_bytes(self.take(size))

    def fields(self, layout: str) -> tuple[Any, ...]:
        """Read several fields, described as for `struct`."""
        return struct.unpack(f">{layout}", self.take(struct.calcsize(f">{layout}")))

    def counted(self, size: int = 1) -> bytes:
        """Read a length, and then that many bytes."""
        return self.take(self.number(size))

    def until(self, end: bytes = b"\0") -> bytes:
        """Read up to a terminator, and step over it."""
        stop = self.data.find(end, self.at)
        if stop < 0:
            raise SapperError(CUT_OFF)
        return self.take(stop + len(end) - self.at)[: -len(end)]

    def pairs(self, count: int, origin: int = 0) -> list[Cell]:
        """Read pairs of one-byte coordinates that count from `origin`."""
        data = self.take(2 * count)
        return [(a - origin, b - origin) for a, b in zip(data[::2], data[1::2], strict=True)]


def board_with(grid: Grid, mines: Iterable[Cell]) -> Board:
    """Build a board from a file's list of mines, which must be on it and all different."""
    indexes = []
    for cell in mines:
        if not grid.holds(*cell):
            raise SapperError(f"it has a mine at {cell}, off its {grid} board")
        indexes.append(grid.index(*cell))
    if len(set(indexes)) < len(indexes):
        raise SapperError("it has two mines in one cell")
    return Board.from_indexes(grid, indexes)
