"""Find the replays in files, folders and zips, and read each where it lies."""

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
from sapper.play.replay import Replay
from sapper.store.disk import shown, why
from sapper.store.files import load, naming, read_limited
from sapper.words import say

MOST_MEMBERS = 200_000
MOST_UNPACKED = 8 * 2**30
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others unpack without a bound


class Source(NamedTuple):
    """A file, or the member with a certain number in a zip."""

    path: Path
    member: int | None = None


def is_zip(path: Path | str) -> bool:
    """Tell a zip by its extension or its first bytes."""
    if os.fspath(path).lower().endswith(REPLAY_EXTENSIONS) or not os.path.isfile(path):
        return False
    with naming(path), open(path, "rb") as file:
        return file.read(2) == b"PK" or os.fspath(path).lower().endswith(".zip")


def find(paths: Iterable[Path], failures: list[str]) -> Iterator[Source]:
    """Yield each file that is named, and the replays in each folder and zip. Note what fails."""
    for path in paths:
        files = list(_below(path, failures)) if os.path.isdir(path) else [path]
        if not files:
            failures.append(_refusal(path, _no_replays()))
        for file in files:
            try:
                yield from _members(file) if is_zip(file) else [Source(file)]
            except SapperError as error:
                failures.append(str(error))


def _no_replays() -> str:
    return say("it holds no replays ({endings})", endings=" ".join(REPLAY_EXTENSIONS))


def _refusal(path: Path | str, cause: str) -> str:
    return f"{shown(path)}: {cause}"


def _is_wanted(name: str) -> bool:
    return name.lower().endswith((*REPLAY_EXTENSIONS, ".zip")) and not name.startswith("._")


def _below(path: Path, failures: list[str]) -> Iterator[Path]:
    def unreadable(error: OSError) -> None:
        failures.append(_refusal(error.filename, why(error)))

    for folder, subfolders, names in os.walk(path, onerror=unreadable):
        subfolders.sort()
        for name in sorted(filter(_is_wanted, names)):
            if os.path.isfile(found := Path(folder, name)):
                yield found


@contextmanager
def _unzipping(name: Path | str) -> Iterator[None]:
    with naming(name):
        try:
            yield
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, IndexError):
            raise SapperError(say("the zip is damaged")) from None


@lru_cache(maxsize=1)
def _opened(path: Path, _process: int) -> zipfile.ZipFile:
    """Keep the latest zip open. Each process needs its own place in the file."""
    return zipfile.ZipFile(path)


def close_zips() -> None:
    """Let go of the zip that was being read."""
    _opened.cache_clear()


def _members(path: Path) -> list[Source]:
    with _unzipping(path), zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        wanted = [n for n, m in enumerate(members) if _is_wanted(PurePosixPath(m.filename).name)]
        if len(members) > MOST_MEMBERS or sum(members[n].file_size for n in wanted) > MOST_UNPACKED:
            raise SapperError(
                say(
                    "the zip is over the limit of {files:,} files or {size} GB unpacked",
                    files=MOST_MEMBERS,
                    size=MOST_UNPACKED >> 30,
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
            suffix = PurePosixPath(member.filename).suffix.lower()
            if member.flag_bits & 1 or member.compress_type not in _METHODS or suffix == ".zip":
                raise SapperError(say("it cannot be read inside the zip; unpack it first"))
            with archive.open(member) as file:
                document = parse(read_limited(cast(BinaryIO, file)), suffix)
    if not isinstance(document, Replay):
        raise SapperError(_refusal(name, say("it is a board or position, not a replay")))
    return document
