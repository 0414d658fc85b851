"""A recorded game: a board, the inputs, and the rules that they were played under."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from sapper.dealing.dealer import Mode
from sapper.play.figures import Figures
from sapper.play.inputs import Input
from sapper.play.session import Rules, Session
from sapper.rules.board import Board
from sapper.rules.grid import Cell
from sapper.rules.levels import Level


class Origin(StrEnum):
    """Where a game's board came from. Only the first two can set a record."""

    FRESH = "fresh"
    SEEDED = "seeded"  # from a seed, a date, a code or a file, so fresh only the first time
    REPEATED = "repeated"  # played before
    IMPORTED = "imported"


@dataclass(frozen=True, repr=False)
class Replay:
    """Everything needed to play a game again. Its figures come from doing so.

    Fair mode only ever swaps in boards that fit the screen, so the last board replays the whole
    game, and no other needs to be kept.
    """

    board: Board
    inputs: tuple[Input, ...]
    rules: Rules = field(default_factory=Rules)
    preflags: tuple[Cell, ...] = ()  # flags that were down before the recording began
    player: str = ""
    program: str = ""
    played_at: int | None = None  # seconds since 1970
    mode: Mode = Mode.CLASSIC
    strict: bool = False
    assisted: bool = False
    origin: Origin = Origin.IMPORTED

    def __repr__(self) -> str:
        return f"<Replay of {self.board!r}, {len(self.inputs)} inputs>"

    def run(self, stop: int | None = None) -> Session:
        """Feed the inputs, or the first `stop` of them, to a new session."""
        session = Session(self.board, self.rules, self.preflags)
        session.feed_all(self.inputs[:stop])
        return session

    @cached_property
    def finished(self) -> Session:
        """The session after all the inputs. It is shared, so it is for reading only."""
        return self.run()

    @cached_property
    def figures(self) -> Figures:
        """The game's statistics."""
        return self.finished.figures()

    @property
    def won(self) -> bool:
        """Whether the game was won."""
        return self.figures.won

    @property
    def time_ms(self) -> int:
        """The time from the first opening click to the end."""
        return self.figures.time_ms

    @property
    def title(self) -> str:
        """The level, and the player if there is a name."""
        return ", by ".join(filter(None, (self.level.title, self.player)))

    @property
    def level(self) -> Level:
        """The size and mine count."""
        return Level(self.board.width, self.board.height, self.board.mine_count)
