"""What the player sees. This is all that the solver is ever given."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from sapper.rules.grid import (
    BLANK,
    FLAG,
    HIDDEN,
    NUMBERS,
    Cell,
    Grid,
    find_all,
    read_rows,
    selector,
)
from sapper.rules.svg import svg

IS_HIDDEN = selector(b"HF")
_WITHOUT_NUMBERS = bytes.maketrans(NUMBERS, bytes([BLANK]) * len(NUMBERS))


@dataclass(frozen=True, repr=False)
class Position:
    """Open numbers, hidden cells, the player's flags, and the mine total."""

    grid: Grid
    visible: bytes  # a plane of `0` to `8`, `H` and `F`
    mines: int
    total_assumed: bool = field(default=False, compare=False)  # from a standard level's size
    doubtful: frozenset[Cell] = frozenset()  # cells of a picture that may be misread

    @classmethod
    def from_rows(cls, rows: Iterable[str], mines: int) -> "Position":
        """Read rows of `0` to `8`, `H` (hidden) and `F` (flag); `mines` is the board's total."""
        grid, visible = read_rows(rows, "012345678HF")
        grid.check_mines(mines)
        return cls(grid, visible, mines)

    def __repr__(self) -> str:
        return f"<Position {self.grid} with {self.mines} mines>"

    def __str__(self) -> str:
        return "\n".join([f"{self.grid}x{self.mines}", *self.trusted.rows()])

    def _repr_svg_(self) -> str | None:
        return svg(self.rows())

    @property
    def trusted(self) -> "Position":
        """The position with its doubtful cells hidden. What that proves is true either way."""
        if not self.doubtful:
            return self
        hidden = self.marked((self.grid.index(*cell) for cell in self.doubtful), HIDDEN)
        return replace(hidden, doubtful=frozenset())

    @property
    def width(self) -> int:
        """The number of columns."""
        return self.grid.width

    @property
    def height(self) -> int:
        """The number of rows."""
        return self.grid.height

    @property
    def flags(self) -> frozenset[Cell]:
        """The cells that the player believes to be mines."""
        return self.grid.cells(find_all(self.visible, FLAG))

    def rows(self) -> list[str]:
        """Write the position as `from_rows` reads it."""
        return self.visible.decode().split()

    def hidden_around(self, index: int) -> tuple[int, ...]:
        """List the indexes of a cell's unopened neighbours, flagged or not."""
        visible = self.visible
        around = self.grid.around
        return tuple([index + step for step in around if IS_HIDDEN[visible[index + step]]])

    def marked(self, indexes: Iterable[int], letter: int) -> "Position":
        """Copy the position with `letter` written on some cells."""
        visible = bytearray(self.visible)
        for index in indexes:
            visible[index] = letter
        return replace(self, visible=bytes(visible))

    def within(self, columns: range, rows: range) -> "Position":
        """Forget the numbers outside a rectangle. Whatever the rest proves is still true."""
        visible = bytearray(self.visible.translate(_WITHOUT_NUMBERS))
        for y in rows:
            start = self.grid.index(columns.start, y)
            visible[start : start + len(columns)] = self.visible[start : start + len(columns)]
        return replace(self, visible=bytes(visible))
