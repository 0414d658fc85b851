"""The three things that a file can hold: a board, a position or a replay."""

from dataclasses import replace

from sapper.errors import SapperError
from sapper.play.replay import Replay
from sapper.rules.board import Board
from sapper.rules.game import Game
from sapper.rules.levels import standard_mines
from sapper.rules.position import Position
from sapper.words import say

Document = Board | Position | Replay


class TotalMissing(SapperError):
    """A position was read, but nothing says how many mines it has."""

    position: Position

    @classmethod
    def of(cls, position: Position) -> "TotalMissing":
        """Make the refusal. It carries the position, for a caller that can do without the total."""
        refusal = cls(
            say(
                "it is {size}, and has no header with the mine total; "
                "give --mines, or start the rows with a line such as {size}x10",
                size=position.grid,
            )
        )
        refusal.position = position
        return refusal


def with_total(position: Position, mines: int | None) -> Position:
    """Give a position that was read its mine total: the stated one, or its level's usual one."""
    total = mines
    if total is None:
        total = standard_mines(position.width, position.height)
    if total is None:
        raise TotalMissing.of(position)
    position.grid.check_mines(total)
    return replace(position, mines=total, total_assumed=mines is None)


def kind_of(document: Document) -> str:
    """Name a document's kind, as `info --json` does."""
    return type(document).__name__.lower()


def board_of(document: Board | Replay) -> Board:
    """Return a replay's board, or the board itself."""
    return document.board if isinstance(document, Replay) else document


def position_of(document: Document) -> Position:
    """Return the position that a document ends on: for a board, that is all hidden."""
    if isinstance(document, Position):
        return document
    if isinstance(document, Board):
        return Game(document).position
    return document.finished.game.position
