"""Count a game's figures from its clicks, at its end or at any moment on the way."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from sapper.play.figures import Figures
from sapper.play.mouse import CHORD, RIGHT
from sapper.play.session import Click, count_clicks
from sapper.rules.board import Board
from sapper.rules.game import Game, State
from sapper.rules.grid import MINE
from sapper.rules.levels import Level
from sapper.rules.zini import zini


@dataclass(frozen=True, eq=False)
class ReplayFigures(Figures):
    """The figures with those of the board, so that every key of `info --json` is an attribute."""

    board: Board = field(repr=False)
    player: str = ""
    program: str = ""

    width = property(lambda self: self.level.width)
    height = property(lambda self: self.level.height)
    mines = property(lambda self: self.level.mines)
    openings = property(lambda self: self.board.openings)
    islands = property(lambda self: self.board.islands)

    @cached_property
    def zini(self) -> int:
        """A greedy estimate of the fewest clicks."""
        return zini(self.board)


def measure(game: Game, clicks: Sequence[Click], time_ms: int, path: float) -> ReplayFigures:
    """Count the clicks that led to a game."""
    board = game.board
    index = game.grid.index
    left, right, chords = count_clicks(clicks)
    flagged = {click.cell for click in clicks if click.gesture is RIGHT}
    opening = sum([bool(click.targets) for click in clicks])
    fatal_click = game.state is State.LOST and clicks[-1].gesture is not CHORD
    return ReplayFigures(
        won=game.state is State.WON,
        time_ms=time_ms,
        bbbv=board.bbbv,
        bbbv_solved=board.bbbv_solved(game.visible),
        left=left,
        right=right,
        chords=chords,
        level=Level.of(board),
        effective=opening - fatal_click + sum([board.truth[index(*c)] == MINE for c in flagged]),
        path=path,
        board=board,
    )
