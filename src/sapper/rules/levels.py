"""The three classic levels, and any other size that a player asks for."""

from dataclasses import dataclass
from functools import cached_property

from sapper.rules.errors import plural
from sapper.rules.grid import Grid


@dataclass(frozen=True)
class Level:
    """A size and a mine count that are known to be playable."""

    width: int
    height: int
    mines: int

    def __post_init__(self) -> None:
        self.grid.check_mines(self.mines)

    @cached_property
    def grid(self) -> Grid:
        """The shape of this level's boards."""
        return Grid(self.width, self.height)

    @property
    def name(self) -> str:
        """A classic level's name, or `WxHxMINES`. Records are kept under it."""
        named = (name for name, level in LEVELS.items() if level == self)
        return next(named, f"{self.width}x{self.height}x{self.mines}")

    @cached_property
    def title(self) -> str:
        """The level as the window names it."""
        if self.name in LEVELS:
            return self.name.title()
        return f"{self.grid} with {plural(self.mines, 'mine')}"


LEVELS = {
    "beginner": Level(9, 9, 10),
    "intermediate": Level(16, 16, 40),
    "expert": Level(30, 16, 99),
}
