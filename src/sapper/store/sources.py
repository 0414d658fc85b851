"""Find the replays in files, folders and zips, and read them without unpacking a zip."""

import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import BinaryIO, NamedTuple, cast

from sapper.errors import SapperError
from sapper.formats.codec import REPLAY_EXTENSIONS, parse
from sapper.formats.document import Document
from sapper.play.replay import Replay
from sapper.store.disk import cause_of, printable_path
from sapper.store.files import errors_named_for, load, read_limited
from sapper.words import say

MOST_MEMBERS = 200_000
_GIGABYTE = 2**30
MOST_UNPACKED = 8 * _GIGABYTE
_ENCRYPTED = 1  # a bit in the flags of a zip's member
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others unpack without a bound


class Source(NamedTuple):
    """A file, or the member with a certain number in a zip."""

    path: Path
    member: int | None = None


def is_zip(path: Path | str) -> bool:
    """Tell a zip by its extension or its first bytes."""
    name = os.fspath(path).lower()
    if name.endswith(REPLAY_EXTENSIONS) or not os.path.isfile(path):
        return False
    with errors_named_for(path), open(path, "rb") as file:
        return file.read(2) == b"PK" or name.endswith(".zip")


def find(paths: Iterable[Path], failures: list[str]) -> Iterator[Source]:
    """Yield each file that is named, and the replays in each folder and zip. Note what fails."""
    for path in paths:
        files = list(_files_below(path, failures)) if os.path.isdir(path) else [path]
        if not files:
            failures.append(_refusal(path, _no_replays()))
        for file in files:
            try:
                if is_zip(file):
                    yield from _members(file)
                else:
                    yield Source(file)
            except SapperError as error:
                failures.append(str(error))


def _no_replays() -> str:
    return say("it holds no replays ({endings})", endings=" ".join(REPLAY_EXTENSIONS))


def _refusal(path: Path | str, cause: str) -> str:
    return f"{printable_path(path)}: {cause}"


def _is_wanted(name: str) -> bool:
    """Tell a replay or a zip by its name. macOS keeps a file's attributes in one named `._*`."""
    return name.lower().endswith((*REPLAY_EXTENSIONS, ".zip")) and not name.startswith("._")


def _files_below(path: Path, failures: list[str]) -> Iterator[Path]:
    def unreadable(error: OSError) -> None:
        failures.append(_refusal(error.filename, cause_of(error)))

    for folder, subfolders, names in os.walk(path, onerror=unreadable):
        subfolders.sort()
        for name in sorted(filter(_is_wanted, names)):
            file = Path(folder, name)
            if os.path.isfile(file):
                yield file


@contextmanager
def _unzipping(name: Path | str) -> Iterator[None]:
    with errors_named_for(name):
        try:
            yield
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, IndexError):
            raise SapperError(say("the zip is damaged")) from None


@lru_cache(maxsize=1)
def _opened(path: Path, _process: int) -> zipfile.ZipFile:
    """Keep the latest zip open. Each process needs its own place in the file."""
    return zipfile.ZipFile(path)


def close_zips() -> None:
    """Close the zip that was being read."""
    _opened.cache_clear()


def _members(path: Path) -> list[Source]:
    with _unzipping(path), zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        wanted = [
            number
            for number, member in enumerate(members)
            if _is_wanted(PurePosixPath(member.filename).name)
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


def read(source: Source) -> Replay:
    """Read a replay, and refuse anything else."""
    name = str(source.path)
    if source.member is None:
        document = load(source.path)
    else:
        with _unzipping(name):
            archive = _opened(source.path, os.getpid())
            member = archive.infolist()[source.member]
        name += f"/{member.filename}"
        with _unzipping(name):
            document = _read_member(archive, member)
    if not isinstance(document, Replay):
        raise SapperError(_refusal(name, say("it is a board or position, not a replay")))
    return document


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Document:
    suffix = PurePosixPath(member.filename).suffix.lower()
    if member.flag_bits & _ENCRYPTED or member.compress_type not in _METHODS or suffix == ".zip":
        raise SapperError(say("it cannot be read inside the zip; unpack it first"))
    with archive.open(member) as file:
        return parse(read_limited(cast(BinaryIO, file)), suffix)
