"""What the binary formats share: a reader that never runs off the end, and lists of mines."""

import re
import struct
import sys
from array import array
from collections.abc import Iterable
from typing import Any

from sapper.errors import SapperError
from sapper.rules.board import Board
from sapper.rules.grid import Cell, Grid
from sapper.words import say

LONGEST_BYTE_SIDE = 255
_LINE_ENDINGS = re.compile(rb"[\r\n]*")


def cut_off() -> SapperError:
    """Make the refusal for a file that ends too soon."""
    return SapperError(say("the file is cut off or damaged"))


class Reader:
    """Reads big-endian fields one after another."""

    def __init__(self, data: bytes, at: int = 0) -> None:
        self.data = data
        self.at = at

    @property
    def at_end(self) -> bool:
        """Whether nothing is left. A line ending, added in transit, is harmless."""
        return bool(_LINE_ENDINGS.fullmatch(self.data, self.at))

    def take(self, size: int) -> bytes:
        """Read some bytes."""
        self.at += size
        if self.at > len(self.data):
            raise cut_off()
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
            raise cut_off()
        field = self.take(stop - self.at)
        self.at += len(end)
        return field

    def pairs(self, count: int, origin: int = 0) -> list[Cell]:
        """Read pairs of one-byte coordinates that count from `origin`."""
        data = self.take(2 * count)
        return [(a - origin, b - origin) for a, b in zip(data[::2], data[1::2], strict=True)]

    def finish(self) -> None:
        """Refuse a file that goes on past its end."""
        if not self.at_end:
            raise SapperError(say("it is damaged: it goes on after its end"))


def column(records: bytes, size: int, places: tuple[int, ...], kind: str) -> list[int]:
    """Read one field of every record at once, which is far faster than a record at a time.

    Each record has `size` bytes. `places` are the offsets of the field's bytes, the highest first.
    `kind` is an `array` type code: `h` for two signed bytes, `I` for up to four unsigned ones.
    """
    values = array(kind)
    gathered = bytearray(len(records) // size * values.itemsize)
    for rank, place in enumerate(reversed(places)):
        gathered[rank :: values.itemsize] = records[place::size]
    values.frombytes(gathered)
    if sys.byteorder == "big":
        values.byteswap()
    return values.tolist()


def board_with(grid: Grid, mines: Iterable[Cell]) -> Board:
    """Build a board from a file's list of mines, which must be on it and all different."""
    indexes = [grid.find(*cell) for cell in mines]
    if 0 in indexes:
        raise SapperError(say("it has a mine off its {size} board", size=grid))
    if len(set(indexes)) < len(indexes):
        raise SapperError(say("it has two mines in one cell"))
    return Board.from_indexes(grid, indexes)


def check_byte_sides(grid: Grid, name: str) -> None:
    """Refuse to write a board in a format that has only a byte for each side."""
    if max(grid.width, grid.height) > LONGEST_BYTE_SIDE:
        raise SapperError(
            say("{format} holds boards up to 255x255, not {size}", format=name, size=grid)
        )
