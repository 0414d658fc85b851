"""Tell the formats apart when reading, and choose one by extension when writing."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from sapper.errors import SapperError
from sapper.formats import avf, evf, mbf, mvf, picture, rawvf, rmv
from sapper.formats.document import READABLE, WRITABLE, Document, board_of, position_of
from sapper.formats.text import decode
from sapper.formats.text_grid import codec as text_grid
from sapper.rules.board import Board
from sapper.rules.position import Position
from sapper.words import phrase, say


class Format(NamedTuple):
    """One readable format. `read` takes the bytes, and the mine total if one was given."""

    name: str
    extensions: tuple[str, ...]
    looks_like: Callable[[bytes], bool]
    read: Callable[[bytes, int | None], Sequence[Document]]


def _one(read: Callable[[bytes], Document]) -> Callable[[bytes, int | None], list[Document]]:
    return lambda data, _mines: [read(data)]


# The surest signs come first.
FORMATS = (
    Format(phrase("a picture"), picture.EXTENSIONS, picture.looks_like, picture.read),
    Format(phrase("an RMV replay"), (".rmv",), rmv.looks_like, _one(rmv.read)),
    Format(phrase("an AVF replay"), (".avf",), avf.looks_like, _one(avf.read)),
    Format(phrase("a RAWVF replay"), (".rawvf",), rawvf.looks_like, _one(rawvf.read)),
    Format(phrase("an MBF board"), (".mbf", ".abf"), mbf.looks_like, _one(mbf.read)),
    Format(phrase("an MVF replay"), (".mvf",), mvf.looks_like, _one(mvf.read)),
    Format(phrase("an EVF replay"), (".evf",), evf.looks_like, _one(evf.read)),
)
_TEXT_GRID = Format(
    phrase("a board or position"), (".mine", ".board"), lambda _: False, text_grid.read
)


def read_all(data: bytes, extension: str = "", mines: int | None = None) -> Sequence[Document]:
    """Read a file's bytes as whatever they look like, or else as what the extension says."""
    if not data:
        raise SapperError(say("the file is empty"))
    extension = extension.lower()
    text = _TEXT_GRID._replace(read=partial(text_grid.read, named_board=extension == ".board"))
    named = [kind for kind in (*FORMATS, text) if extension in kind.extensions]
    likely = [kind for kind in FORMATS if kind.looks_like(data)]
    if not likely and decode(data) is not None:
        likely = [text, *named]
    failures: dict[Format, SapperError] = {}
    for kind in likely or named:
        try:
            if documents := kind.read(data, mines):
                return documents
        except SapperError as error:
            failures[kind] = error
    if not failures:
        raise SapperError(
            say("it is not a board, position or replay ({endings})", endings=" ".join(READABLE))
        )
    blamed = next((kind for kind in named if kind in failures), next(iter(failures)))
    raise failures[blamed].reworded(
        say("cannot read it as {kind}: {cause}", kind=say(blamed.name), cause=failures[blamed])
    )


def parse(data: bytes, extension: str = "", mines: int | None = None) -> Document:
    """Read a file that holds one thing."""
    return only(read_all(data, extension, mines))


def only(documents: Sequence[Document]) -> Document:
    """Take the one document that a command needs, and refuse several."""
    if len(documents) > 1:
        raise SapperError(
            say(
                "it holds {count:,} boards or positions, and only one can be used",
                count=len(documents),
            )
        )
    return documents[0]


def serialise(document: Document, extension: str) -> bytes:
    """Write a document in the format that an extension names, or say why it does not fit."""
    extension = extension.lower()
    if extension not in WRITABLE:
        raise SapperError(say("the name must end in one of {endings}", endings=" ".join(WRITABLE)))
    if extension == ".mine":
        return text_grid.write(position_of(document))
    if isinstance(document, Position):
        raise SapperError(
            say("a position does not say where the mines are, so only .mine can hold it")
        )
    if extension in (".mbf", ".board"):
        board = board_of(document)
        return mbf.write(board) if extension == ".mbf" else text_grid.write(board)
    if isinstance(document, Board):
        raise SapperError(
            say("a board has no moves, and {ending} is a format for replays", ending=extension)
        )
    return evf.write(document) if extension == ".evf" else rawvf.write(document)
