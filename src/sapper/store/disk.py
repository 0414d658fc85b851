"""Plain work on files and folders, and the words for a path and for what went wrong with it."""

import os
from pathlib import Path

from sapper.formats.names import printable


def printable_path(path: os.PathLike[str] | str) -> str:
    """Write a path so that it is safe to print, whatever bytes its name holds."""
    return "".join(letter if letter.isprintable() else "?" for letter in os.fspath(path))


def cause_of(error: Exception) -> str:
    """Describe the cause of a failed file operation in a few words."""
    cause = printable(getattr(error, "strerror", None) or str(error))
    return cause[:1].lower() + cause[1:]


def replace_file(path: Path, data: bytes) -> None:
    """Write a whole file or none of it, so that a full disk or a crash spoils nothing."""
    draft = path.with_name(f".{os.urandom(6).hex()}.sapper-draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def listing(folder: Path) -> tuple[list[str], list[str]]:
    """Name the folders and then the files in a folder, in order, without the hidden ones."""
    folders = []
    files = []
    for name in sorted(os.listdir(folder), key=str.casefold):
        if name.startswith("."):
            continue
        if os.path.isdir(folder / name):
            folders.append(name)
        else:
            files.append(name)
    return folders, files
