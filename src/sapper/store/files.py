"""Open and save boards, positions and replays, with every failure turned into one clear line."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from sapper.formats.codec import REPLAY_EXTENSIONS, Document, parse, serialise
from sapper.formats.names import printable
from sapper.rules.errors import SapperError

MAX_BYTES = 32 * 2**20


def shown(path: os.PathLike[str] | str) -> str:
    """Write a path so that it is safe to print, whatever bytes its name holds."""
    return "".join(letter if letter.isprintable() else "?" for letter in os.fspath(path))


def why(error: Exception) -> str:
    """Give the cause of a failed file operation in a few words."""
    cause = printable(getattr(error, "strerror", None) or str(error))
    return cause[:1].lower() + cause[1:]


def load(path: os.PathLike[str] | str) -> Document:
    """Read a `Board`, `Position` or `Replay`, telling which from the content or the extension."""
    if not isinstance(path, str | os.PathLike):
        raise SapperError(f"expected the name of a file, not a {type(path).__name__}")
    try:
        if os.path.isdir(path):
            raise SapperError("it is a folder, not a file")
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise SapperError(f"the file is over {MAX_BYTES >> 20} MB, which is the limit")
        return parse(data, Path(path).suffix)
    except SapperError as error:
        raise SapperError(f"{shown(path)}: {error}") from None
    except (OSError, ValueError) as error:
        raise SapperError(f"{shown(path)}: {why(error)}") from None


def save(document: Document, path: Path) -> None:
    """Write a document in the format that the path's extension names."""
    try:
        replace_file(path, serialise(document, path.suffix))
    except SapperError as error:
        raise SapperError(f"{shown(path)}: {error}") from None
    except (OSError, ValueError) as error:
        raise SapperError(f"{shown(path)}: {why(error)}") from None


def replace_file(path: Path, data: bytes) -> None:
    """Write a whole file or none of it, so that a full disk or a crash spoils nothing."""
    draft = path.with_name(f".{os.getpid()}.sapper-draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def replay_files(paths: Iterable[Path]) -> Iterator[Path]:
    """Yield each file that is named, and every replay below each folder that is."""
    for path in paths:
        if not os.path.isdir(path):
            yield path
            continue
        for folder, subfolders, names in os.walk(path):
            subfolders.sort()
            for name in sorted(names):
                found = Path(folder, name)
                is_replay = found.suffix.lower() in REPLAY_EXTENSIONS and not name.startswith("._")
                if is_replay and os.path.isfile(found):
                    yield found
