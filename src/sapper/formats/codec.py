"""Tell the formats apart when reading, and choose one by extension when writing."""

from collections.abc import Callable
from typing import NamedTuple

from sapper.formats import avf, board_text, evf, mbf, mvf, position_text, rawvf, rmv
from sapper.formats.recording import with_flood_that_finishes
from sapper.play.replay import Replay
from sapper.rules.board import Board
from sapper.rules.errors import SapperError
from sapper.rules.game import Game
from sapper.rules.position import Position

Document = Board | Position | Replay


class Format(NamedTuple):
    """One readable format."""

    name: str
    extensions: tuple[str, ...]
    looks_like: Callable[[bytes], bool]
    read: Callable[[bytes], Document]


# The surest signs come first.
FORMATS = (
    Format("an RMV replay", (".rmv",), rmv.looks_like, rmv.read),
    Format("an AVF replay", (".avf",), avf.looks_like, avf.read),
    Format("a RAWVF replay", (".rawvf",), rawvf.looks_like, rawvf.read),
    Format("a position", (".mine",), position_text.looks_like, position_text.read),
    Format("a board", (".board",), board_text.looks_like, board_text.read),
    Format("an MBF board", (".mbf", ".abf"), mbf.looks_like, mbf.read),
    Format("an MVF replay", (".mvf",), mvf.looks_like, mvf.read),
    Format("an EVF replay", (".evf",), evf.looks_like, evf.read),
)
READABLE = tuple(extension for kind in FORMATS for extension in kind.extensions)
REPLAY_EXTENSIONS = (".avf", ".evf", ".mvf", ".rawvf", ".rmv")
WRITABLE = (".evf", ".rawvf", ".mbf", ".board", ".mine")


def parse(data: bytes, extension: str = "") -> Document:
    """Read a file's bytes as whatever they look like, or else as what the extension says."""
    if not data:
        raise SapperError("the file is empty")
    named = [kind for kind in FORMATS if extension.lower() in kind.extensions]
    likely = [kind for kind in FORMATS if kind.looks_like(data)]
    failures: dict[Format, SapperError] = {}
    for kind in likely or named:
        try:
            document = kind.read(data)
            return with_flood_that_finishes(document) if isinstance(document, Replay) else document
        except SapperError as error:
            failures[kind] = error
    if not failures:
        raise SapperError(f"it is not a board, position or replay ({' '.join(READABLE)})")
    blamed = next((kind for kind in named if kind in failures), next(iter(failures)))
    raise SapperError(f"cannot read it as {blamed.name}: {failures[blamed]}")


def kind_of(document: Document) -> str:
    """Name a document's kind for a message."""
    return type(document).__name__.lower()


def serialise(document: Document, extension: str) -> bytes:
    """Write a document in the format that an extension names, or say why it does not fit."""
    extension = extension.lower()
    if extension not in WRITABLE:
        raise SapperError(f"the name must end in one of {' '.join(WRITABLE)}")
    if extension == ".mine":
        return position_text.write(position_of(document))
    if isinstance(document, Position):
        raise SapperError("a position does not say where the mines are, so only .mine can hold it")
    if extension in (".mbf", ".board"):
        board = document.board if isinstance(document, Replay) else document
        return mbf.write(board) if extension == ".mbf" else board_text.write(board)
    if isinstance(document, Board):
        raise SapperError(f"a board has no moves, and {extension} is a format for replays")
    return evf.write(document) if extension == ".evf" else rawvf.write(document)


def position_of(document: Document) -> Position:
    """Give the screen that a document ends on: for a board, that is all hidden."""
    if isinstance(document, Position):
        return document
    return (Game(document) if isinstance(document, Board) else document.finished.game).position
