"""Sets of cells as the bits of one integer, so that a rule applies to the whole board at once."""

from collections.abc import Iterable
from random import Random

from sapper.rules.grid import Grid, find_all

_BLIND_TRIES = 12
_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")


class Bits:
    """The operations on one grid's sets. Bit n stands for plane index n."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.stride = grid.stride
        self.board = self.from_plane(grid.filled(1, rim=b"\0"))

    def from_plane(self, plane: bytes | bytearray) -> int:
        """Read a plane of 0s and 1s."""
        return int(plane.translate(_TO_DIGITS)[::-1], 2)

    def to_plane(self, cells: int) -> bytes:
        """Write a plane of 0s and 1s."""
        return format(cells, f"0{self.grid.size}b").encode().translate(_FROM_DIGITS)[::-1]

    def of(self, indexes: Iterable[int]) -> int:
        """Make a set from indexes."""
        plane = bytearray(self.grid.size)
        for index in indexes:
            plane[index] = 1
        return self.from_plane(plane)

    def indexes(self, cells: int) -> list[int]:
        """List a set's indexes."""
        return list(find_all(self.to_plane(cells)))

    def spread(self, cells: int) -> int:
        """Add every neighbour of the cells. The result may spill onto the rim."""
        threes = cells | (cells << 1) | (cells >> 1)
        return threes | (threes << self.stride) | (threes >> self.stride)

    def pick(self, cells: int, random: Random) -> int:
        """Choose one of the cells uniformly, and return it as a set of one."""
        for _ in range(_BLIND_TRIES):  # a blind try is far cheaper than listing a large set
            cell = 1 << random.randrange(self.grid.size)
            if cells & cell:
                return cell
        return 1 << random.choice(self.indexes(cells))


def shifted(cells: int, step: int) -> int:
    """Move every cell by a distance in the plane."""
    return cells << step if step > 0 else cells >> -step
