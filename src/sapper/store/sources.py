"""Find replays or boards in files, folders and zips, and read them without unpacking a zip."""

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path, PurePosixPath
from typing import IO, BinaryIO, NamedTuple, cast

from sapper.errors import SapperError
from sapper.formats import evfs, rawvf
from sapper.formats.codec import REPLAY_EXTENSIONS, read_all
from sapper.formats.document import Document
from sapper.play.replay import Replay
from sapper.store.disk import cause_of, printable_path
from sapper.store.files import errors_named_for, read_limited
from sapper.words import say

MOST_MEMBERS = 200_000
_GIGABYTE = 2**30
MOST_UNPACKED = 8 * _GIGABYTE
_ENCRYPTED = 1  # a bit in the flags of a zip's member
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others unpack without a bound
_UNREADABLE_REPLAYS = (".mvr", ".umf")  # from Minesweeper X, and early Viennasweeper
_ALWAYS_WANTED = (*REPLAY_EXTENSIONS, *_UNREADABLE_REPLAYS, ".zip")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, IndexError)

Endings = tuple[str, ...]


class Source(NamedTuple):
    """A file, or the member with a certain number in a zip."""

    path: Path
    member: int | None = None


class Found(NamedTuple):
    """A board, position or replay, and the name of the file that held it."""

    name: str
    document: Document


def is_zip(path: Path | str) -> bool:
    """Tell a zip by its extension or its first bytes."""
    name = os.fspath(path).lower()
    if name.endswith(REPLAY_EXTENSIONS) or not os.path.isfile(path):
        return False
    with errors_named_for(path), open(path, "rb") as file:
        return file.read(2) == b"PK" or name.endswith(".zip")


def find(paths: Iterable[Path], failures: list[str], also: Endings = ()) -> Iterator[Source]:
    """Yield each file that is named, and the replays in each folder and zip. Note what fails.

    Files with the endings in `also` are taken as well as replays.
    """
    for path in paths:
        files = list(_files_below(path, failures, also)) if os.path.isdir(path) else [path]
        if not files:
            failures.append(_refusal(path, _no_replays()))
        for file in files:
            try:
                if is_zip(file):
                    yield from _members(file, also)
                else:
                    yield Source(file)
            except SapperError as error:
                failures.append(str(error))


def _no_replays() -> str:
    return say("it holds no replays ({endings})", endings=" ".join(REPLAY_EXTENSIONS))


def _refusal(path: Path | str, cause: str) -> str:
    return f"{printable_path(path)}: {cause}"


def _is_wanted(name: str, also: Endings) -> bool:
    """Tell a wanted file by its name. macOS keeps a file's attributes in one named `._*`."""
    return name.lower().endswith(_ALWAYS_WANTED + also) and not name.startswith("._")


def _is_rawvf_as_text(name: str, opened: Callable[[], IO[bytes]]) -> bool:
    """Tell a RAWVF among `.txt` files, which is what its converters suggest naming it."""
    if not name.lower().endswith(".txt"):
        return False
    try:
        with opened() as file:
            return rawvf.looks_like(file.read(rawvf.BYTES_TO_RECOGNISE))
    except (OSError, ValueError, *_ZIP_ERRORS):
        return True  # it may be one, and reading it will say what is wrong


def _files_below(path: Path, failures: list[str], also: Endings) -> Iterator[Path]:
    def unreadable(error: OSError) -> None:
        failures.append(_refusal(error.filename, cause_of(error)))

    for folder, subfolders, names in os.walk(path, onerror=unreadable):
        subfolders.sort()
        for name in sorted(names):
            file = Path(folder, name)
            if not os.path.isfile(file):
                if _is_wanted(name, also):
                    failures.append(_refusal(file, say("it is a broken link, or not a file")))
            elif _is_wanted(name, also) or _is_rawvf_as_text(name, partial(io.FileIO, file)):
                yield file


@contextmanager
def _unzipping(name: Path | str) -> Iterator[None]:
    with errors_named_for(name):
        try:
            yield
        except _ZIP_ERRORS:
            raise SapperError(say("the zip is damaged")) from None


@lru_cache(maxsize=1)
def _opened(path: Path) -> zipfile.ZipFile:
    """Keep the latest zip open, since its next member is likely to be wanted."""
    return zipfile.ZipFile(path)


def close_zips() -> None:
    """Close the zip that was being read."""
    _opened.cache_clear()


def _members(path: Path, also: Endings) -> list[Source]:
    with _unzipping(path), zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        wanted = [
            number
            for number, member in enumerate(members[:MOST_MEMBERS])
            if _is_wanted_member(archive, member, also)
        ]
        unpacked_size = sum(members[number].file_size for number in wanted)
        if len(members) > MOST_MEMBERS or unpacked_size > MOST_UNPACKED:
            raise SapperError(
                say(
                    "the zip is over the limit of {files:,} files or {size} GB unpacked",
                    files=MOST_MEMBERS,
                    size=MOST_UNPACKED // _GIGABYTE,
                )
            )
        if not wanted:
            raise SapperError(_no_replays())
    return [Source(path, number) for number in wanted]


def _is_wanted_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, also: Endings) -> bool:
    name = PurePosixPath(member.filename).name
    if _is_wanted(name, also):
        return True
    return _can_unpack(member) and _is_rawvf_as_text(name, partial(archive.open, member))


def _can_unpack(member: zipfile.ZipInfo) -> bool:
    return not member.flag_bits & _ENCRYPTED and member.compress_type in _METHODS


def documents(source: Source, mines: int | None = None) -> Iterator[Found | str]:
    """Yield each thing in a source, and the reason for each one that cannot be read."""
    try:
        name, data = _contents(source)
        with errors_named_for(name):
            for each in _documents_in(data, PurePosixPath(name).suffix.lower(), mines):
                if isinstance(each, SapperError):
                    yield _refusal(name, str(each))
                else:
                    yield Found(name, each)
    except SapperError as error:
        yield str(error)


def replays(source: Source) -> Iterator[Replay | str]:
    """Yield each replay in a source, and the reason for each one that cannot be read."""
    for found in documents(source):
        if isinstance(found, str):
            yield found
        elif isinstance(found.document, Replay):
            yield found.document
        else:
            yield _refusal(found.name, say("it is a board or position, not a replay"))
            return


def _contents(source: Source) -> tuple[str, bytes]:
    """Return the name to report a source by, and its bytes."""
    name = str(source.path)
    if source.member is None:
        with errors_named_for(name), open(source.path, "rb") as file:
            return name, read_limited(file)
    with _unzipping(name):
        archive = _opened(source.path)
        member = archive.infolist()[source.member]
    name += f"/{member.filename}"
    with _unzipping(name):
        if not _can_unpack(member) or name.lower().endswith(".zip"):
            raise SapperError(say("it cannot be read inside the zip; unpack it first"))
        with archive.open(member) as packed:
            return name, read_limited(cast(BinaryIO, packed))


def _documents_in(
    data: bytes, extension: str, mines: int | None
) -> Iterator[Document | SapperError]:
    if extension in _UNREADABLE_REPLAYS:
        raise SapperError(
            say("Sapper cannot read {ending} replays; convert it to RAWVF", ending=extension)
        )
    if extension == ".evfs" and evfs.looks_like(data):  # other files can look like one by chance
        yield from evfs.games(data)
    else:
        yield from read_all(data, extension, mines)
