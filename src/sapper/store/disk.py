"""Plain work on files and folders, and the words for a path and for what went wrong with it."""

import errno
import os
import stat
from pathlib import Path

from sapper.formats.names import printable
from sapper.words import phrase, say

NO_ROOM = {
    errno.ENOSPC: phrase("the disk is full"),
    errno.EDQUOT: phrase("your share of the disk is full"),
    errno.EFBIG: phrase("the disk is full, or allows no file this large"),
}
_WRITE_BITS = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def printable_path(path: os.PathLike[str] | str) -> str:
    """Write a path so that it is safe to print, whatever bytes its name holds."""
    return "".join(letter if letter.isprintable() else "?" for letter in os.fspath(path))


def cause_of(error: Exception) -> str:
    """Describe the cause of a failed file operation in a few words."""
    if isinstance(error, OSError) and error.errno in NO_ROOM:
        return say(NO_ROOM[error.errno])
    cause = printable(getattr(error, "strerror", None) or str(error))
    return cause[:1].lower() + cause[1:]


def real_path(path: Path) -> Path:
    """Follow every link in a path, even one to something that does not exist yet."""
    return Path(os.path.realpath(path))


def make_folder_for(path: Path) -> None:
    """Create the folder that a file will really be in."""
    real_path(path).parent.mkdir(parents=True, exist_ok=True)


def is_read_only(path: Path) -> bool:
    """Tell whether a file or folder may not be written, or is marked so. Root heeds that too."""
    return not (path.stat().st_mode & _WRITE_BITS and os.access(path, os.W_OK))


def draft_beside(path: Path) -> Path:
    """Make up a hidden name in a file's folder."""
    return path.with_name(f".{os.urandom(6).hex()}.sapper-draft")


def replace_file(path: Path, data: bytes) -> None:
    """Write a whole file or none of it, so that a full disk or a crash spoils nothing.

    Only the content changes: links, the mode and the owner stay. A read-only file is refused.
    """
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    if old and not stat.S_ISREG(old.st_mode):  # a pipe or a device must stay what it is
        path.write_bytes(data)
        return
    if old and is_read_only(path):
        raise PermissionError(errno.EACCES, say("it is read-only"))
    target = real_path(path)
    draft = draft_beside(target)
    try:
        _write_draft(draft, data, old)
        if old is None or _can_take_over(draft.stat(), old):
            draft.replace(target)
        else:
            draft.unlink()  # it has shown that there is room
            _write_in_place(target, data)
    finally:
        if draft.exists():
            draft.unlink()


def _write_draft(draft: Path, data: bytes, old: os.stat_result | None) -> None:
    with draft.open("wb") as file:
        if old and old.st_mode != draft.stat().st_mode:  # some disks have one mode, and no chmod
            draft.chmod(stat.S_IMODE(old.st_mode))
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _can_take_over(new: os.stat_result, old: os.stat_result) -> bool:
    """Tell whether a new file can stand for the old, with no hard link cut or owner changed."""
    return old.st_nlink <= 1 and (new.st_uid, new.st_gid) == (old.st_uid, old.st_gid)


def _write_in_place(path: Path, data: bytes) -> None:
    with path.open("r+b") as file:
        file.write(data)
        file.truncate()
        os.fsync(file.fileno())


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
