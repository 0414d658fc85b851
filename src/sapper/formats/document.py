"""The three things that a file can hold: a board, a position or a replay."""

from sapper.play.replay import Replay
from sapper.rules.board import Board
from sapper.rules.game import Game
from sapper.rules.position import Position

Document = Board | Position | Replay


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
