"""Turn the player's options into the description of a new game."""

from sapper.dealing.dealer import Mode
from sapper.play.live import Setup
from sapper.play.replay import Origin
from sapper.rules.board import Board
from sapper.rules.grid import Cell
from sapper.rules.levels import Level
from sapper.store.settings import Settings


def new_setup(settings: Settings, level: Level, seed: int | None = None) -> Setup:
    """Describe a game to be dealt under the player's options."""
    origin = Origin.FRESH if seed is None else Origin.SEEDED
    return Setup(
        level,
        settings.rules,
        settings.mode,
        settings.first_click,
        settings.strict,
        seed,
        origin=origin,
    )


def given_setup(
    settings: Settings,
    board: Board,
    first: Cell | None = None,
    mode: Mode = Mode.CLASSIC,
) -> Setup:
    """Describe a game on a board from a file, a code or a date."""
    level = Level(board.width, board.height, board.mine_count)
    return Setup(
        level,
        settings.rules,
        mode,
        strict=settings.strict,
        board=board,
        first=first,
        origin=Origin.SEEDED,
    )
