"""Open and save boards, positions and replays, with every failure turned into one clear line."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from sapper.errors import SapperError, whole_number
from sapper.formats import codec
from sapper.formats.document import Document
from sapper.store.disk import cause_of, printable_path, replace_file
from sapper.words import say

_MEGABYTE = 2**20
MAX_BYTES = 32 * _MEGABYTE
_FIRST_READ = 2**16

FileName = os.PathLike[str] | str


@contextmanager
def errors_named_for(path: FileName) -> Iterator[None]:
    """Turn whatever goes wrong with a file into a refusal that starts with its name."""
    if not isinstance(path, str | os.PathLike):
        raise SapperError(f"expected the name of a file, not a {type(path).__name__}")
    try:
        yield
    except SapperError as error:
        raise error.reworded(f"{printable_path(path)}: {error}") from None
    except (OSError, ValueError) as error:
        raise SapperError(f"{printable_path(path)}: {cause_of(error)}") from None


def read_limited(file: BinaryIO) -> bytes:
    """Read an open file, unless it is over the limit."""
    data = file.read(_FIRST_READ)  # asking for the whole limit would allocate that much memory
    if len(data) == _FIRST_READ:
        data += file.read(MAX_BYTES)
    if len(data) > MAX_BYTES:
        raise SapperError(
            say("the file is over {most} MB, which is the limit", most=MAX_BYTES // _MEGABYTE)
        )
    return data


def load_all(path: FileName, mines: int | None = None) -> Sequence[Document]:
    """Read everything in a file, which may hold several games, boards or positions."""
    with errors_named_for(path):
        if os.path.isdir(path):
            raise SapperError(say("it is a folder, not a file"))
        with open(path, "rb") as file:
            return codec.read_all(read_limited(file), Path(path).suffix, _total(mines))


def load(path: FileName, mines: int | None = None) -> Document:
    """Read a `Board`, `Position` or `Replay`, telling which from the content or the extension.

    `mines` is the total for a position or a picture that does not state one.
    """
    documents = load_all(path, mines)
    with errors_named_for(path):
        return codec.only(documents)


def parse(data: str | bytes, mines: int | None = None) -> Document:
    """Read text or bytes as `load` reads a file.

    >>> parse("#####\\n11211\\n.....", mines=2).rows()
    ['HHHHH', '11211', '00000']
    """
    if not isinstance(data, str | bytes | bytearray | memoryview):
        raise SapperError(f"expected text or bytes, not a {type(data).__name__}")
    raw = data.encode(errors="replace") if isinstance(data, str) else bytes(data)
    return codec.parse(raw, "", _total(mines))


def _total(mines: int | None) -> int | None:
    return None if mines is None else whole_number(mines, "the number of mines")


def free_path(path: Path) -> Path:
    """Number a file's name if it is taken, so that writing there replaces nothing."""
    free = path
    copies = 0
    while os.path.lexists(free):
        copies += 1
        free = path.with_name(f"{path.stem}-{copies}{path.suffix}")
    return free


def save(document: Document, path: FileName) -> None:
    """Write a board, position or replay in the format that the path's extension names."""
    if not isinstance(document, Document):
        raise SapperError(f"expected a Board, Position or Replay, not a {type(document).__name__}")
    save_as(document, path, None)


def save_as(document: Document, path: FileName, extension: str | None) -> None:
    """Write a document in the format that `extension` names, or else the path's own."""
    with errors_named_for(path):
        file = Path(path)
        replace_file(file, codec.serialise(document, extension or file.suffix))
