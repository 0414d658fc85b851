"""The table of formats. Reading tells them apart by content; writing goes by the extension."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from sapper.errors import SapperError
from sapper.formats import avf, evf, evfs, mbf, mvf, picture, rawvf, rmv
from sapper.formats.document import Document, board_of, position_of
from sapper.formats.text import decode
from sapper.formats.text_grid import codec as text_grid
from sapper.play.replay import Replay
from sapper.rules.board import Board
from sapper.rules.position import Position
from sapper.words import phrase, say

# A reader takes a file's bytes, and the mine total if one was given.
_Read = Callable[[bytes, int | None], Sequence[Document]]


class Content(Enum):
    """What the files of a format hold."""

    REPLAY = auto()
    POSITION = auto()
    BOARD = auto()
    PICTURE = auto()


class Format(NamedTuple):
    """One file format. If it has a writer, that takes its `content` and has the first extension."""

    name: str
    content: Content
    extensions: tuple[str, ...]
    looks_like: Callable[[bytes], bool]
    read: _Read
    write: Callable[[Any], bytes] | None = None
    weak_signature: bool = False  # a damaged file of another format may have it by chance


def _single(read: Callable[[bytes], Document]) -> _Read:
    """Adapt the reader of a format that holds one document and needs no mine total."""
    return lambda data, _mines: [read(data)]


def _several(read: Callable[[bytes], Sequence[Document]]) -> _Read:
    """Adapt the reader of a format that may hold many documents and needs no mine total."""
    return lambda data, _mines: read(data)


def _no_signature(_data: bytes) -> bool:
    """Any text may be a grid, so a grid is tried only when no other format matches."""
    return False


# Formats with the surest signatures come first.
FORMATS = (
    Format(
        name=phrase("a picture"),
        content=Content.PICTURE,
        extensions=(".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp", ".avif", ".tif", ".tiff"),
        looks_like=picture.looks_like,
        read=picture.read,
    ),
    Format(
        name=phrase("an RMV replay"),
        content=Content.REPLAY,
        extensions=(".rmv",),
        looks_like=rmv.looks_like,
        read=_single(rmv.read),
    ),
    Format(
        name=phrase("an AVF replay"),
        content=Content.REPLAY,
        extensions=(".avf", ".fsvf"),
        looks_like=avf.looks_like,
        read=_single(avf.read),
    ),
    Format(
        name=phrase("a RAWVF replay"),
        content=Content.REPLAY,
        extensions=(".rawvf",),
        looks_like=rawvf.looks_like,
        read=_several(rawvf.read),
        write=rawvf.write,
    ),
    Format(
        name=phrase("an MBF board"),
        content=Content.BOARD,
        extensions=(".mbf", ".abf"),
        looks_like=mbf.looks_like,
        read=_single(mbf.read),
        write=mbf.write,
        weak_signature=True,
    ),
    Format(
        name=phrase("an EVFS set of replays"),
        content=Content.REPLAY,
        extensions=(".evfs",),
        looks_like=evfs.looks_like,
        read=_several(evfs.read),
        weak_signature=True,
    ),
    Format(
        name=phrase("an MVF replay"),
        content=Content.REPLAY,
        extensions=(".mvf",),
        looks_like=mvf.looks_like,
        read=_single(mvf.read),
        weak_signature=True,
    ),
    Format(
        name=phrase("an EVF replay"),
        content=Content.REPLAY,
        extensions=(".evf",),
        looks_like=evf.looks_like,
        read=_single(evf.read),
        write=evf.write,
        weak_signature=True,
    ),
    Format(
        name=phrase("a board or position"),
        content=Content.BOARD,
        extensions=(".board",),
        looks_like=_no_signature,
        read=partial(text_grid.read, named_board=True),
        write=text_grid.write,
    ),
    Format(
        name=phrase("a board or position"),
        content=Content.POSITION,
        extensions=(".mine",),
        looks_like=_no_signature,
        read=text_grid.read,
        write=text_grid.write,
    ),
)


def _extensions_of(*contents: Content) -> tuple[str, ...]:
    formats = [kind for kind in FORMATS if kind.content in contents]
    return tuple(sorted(extension for kind in formats for extension in kind.extensions))


_BY_EXTENSION = {extension: kind for kind in FORMATS for extension in kind.extensions}
_WRITERS = {kind.extensions[0]: kind.write for kind in FORMATS if kind.write}

REPLAY_EXTENSIONS = _extensions_of(Content.REPLAY)
LAYOUT_EXTENSIONS = _extensions_of(Content.BOARD)  # those that say where the mines are
BOARD_EXTENSIONS = _extensions_of(Content.BOARD, Content.POSITION)
READABLE = REPLAY_EXTENSIONS + BOARD_EXTENSIONS + _extensions_of(Content.PICTURE)
WRITABLE = tuple(extension for extension in READABLE if extension in _WRITERS)


def read_all(data: bytes, extension: str = "", mines: int | None = None) -> Sequence[Document]:
    """Read a file's bytes as whatever they look like, or else as what the extension says."""
    if not data:
        raise SapperError(say("the file is empty"))
    extension = extension.lower()
    failures: dict[Format, SapperError] = {}
    for kind in _formats_to_try(data, extension):
        try:
            documents = kind.read(data, mines)
        except SapperError as error:
            failures[kind] = error
            continue
        if documents:
            return documents
    raise _refusal(failures, extension)


def _formats_to_try(data: bytes, extension: str) -> list[Format]:
    """List the formats whose signatures match, or else a text grid.

    Unless a sure signature matches, the extension's format follows, and gets any blame.
    """
    formats = [kind for kind in FORMATS if kind.looks_like(data)]
    if any(not kind.weak_signature for kind in formats):
        return formats
    if not formats and decode(data) is not None:
        formats.append(_BY_EXTENSION[".board" if extension == ".board" else ".mine"])
    named = _BY_EXTENSION.get(extension)
    if named and named not in formats:
        formats.append(named)
    return formats


def _refusal(failures: dict[Format, SapperError], extension: str) -> SapperError:
    """Report the failure of the extension's format if it was tried, or else the first failure."""
    if not failures:
        return SapperError(
            say("it is not a board, position or replay ({endings})", endings=" ".join(READABLE))
        )
    kind = _BY_EXTENSION.get(extension)
    if kind is None or kind not in failures:
        kind = next(iter(failures))
    error = failures[kind]
    return error.reworded(
        say("cannot read it as {kind}: {cause}", kind=say(kind.name), cause=error)
    )


def parse(data: bytes, extension: str = "", mines: int | None = None) -> Document:
    """Read a file that holds one board, position or replay."""
    return only(read_all(data, extension, mines))


def only(documents: Sequence[Document]) -> Document:
    """Take the one document that a command needs, and refuse several."""
    first = documents[0]
    if len(documents) > 1 and isinstance(first, Position) and first.picture:
        raise SapperError(
            say("it holds {count} boards; crop the picture to one of them", count=len(documents))
        )
    if len(documents) > 1 and isinstance(first, Replay):
        raise SapperError(
            say(
                "it holds {count:,} games; import it, and open them from your history",
                count=len(documents),
            )
        )
    if len(documents) > 1:
        raise SapperError(
            say(
                "it holds {count:,} boards or positions, and only one can be used",
                count=len(documents),
            )
        )
    return first


def serialise(document: Document, extension: str) -> bytes:
    """Write a document in the format that an extension names, or say why it does not fit."""
    extension = extension.lower()
    if extension not in WRITABLE:
        raise SapperError(say("the name must end in one of {endings}", endings=" ".join(WRITABLE)))
    write = _WRITERS[extension]
    content = _BY_EXTENSION[extension].content
    if content is Content.POSITION:
        return write(position_of(document))
    if isinstance(document, Position):
        raise SapperError(
            say("a position does not say where the mines are, so only .mine can hold it")
        )
    if content is Content.BOARD:
        return write(board_of(document))
    if isinstance(document, Board):
        raise SapperError(
            say("a board has no moves, and {ending} is a format for replays", ending=extension)
        )
    return write(document)
