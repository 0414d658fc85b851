"""The system's own file dialogs, each in a child process so that the window keeps answering.

Tk shows the native ones on Windows and macOS. On Linux the desktop's own tool does.
"""

import multiprocessing
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from enum import Enum, auto
from importlib.util import find_spec
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from sapper.cancelling import checkpoint
from sapper.errors import SapperError
from sapper.ui.system.display import is_off_screen

_POLL_SECONDS = 0.1
_CANCELLED = 1  # the status with which zenity and kdialog say so


class Purpose(Enum):
    """What a file is being chosen for."""

    OPEN = auto()
    SAVE = auto()
    FOLDER = auto()


_KDIALOG = {
    Purpose.OPEN: "--getopenfilename",
    Purpose.SAVE: "--getsavefilename",
    Purpose.FOLDER: "--getexistingdirectory",
}
_ZENITY = {
    Purpose.OPEN: [],
    Purpose.SAVE: ["--save", "--confirm-overwrite"],
    Purpose.FOLDER: ["--directory"],
}


class Question(NamedTuple):
    """What a dialog asks for. `start` is a folder, with a name to suggest when saving."""

    purpose: Purpose
    title: str
    start: Path
    endings: tuple[str, ...] = ()


class NoDialog(SapperError):
    """The system could not show a dialog, so Sapper's own page has to."""


def available() -> bool:
    """Tell whether there is a dialog to try."""
    if is_off_screen():
        return False
    if sys.platform == "linux":
        return _desktop_tool() is not None
    return find_spec("_tkinter") is not None


def ask(question: Question) -> Path | None:
    """Wait for the player's choice, or None if they cancel. Call it from a job."""
    answer = _ask_desktop(question) if sys.platform == "linux" else ask_tk(question)
    return Path(answer) if answer else None


def _desktop_tool() -> str | None:
    on_kde = "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", "")
    tools = ("kdialog", "zenity") if on_kde else ("zenity", "kdialog")
    for tool in tools:
        if shutil.which(tool):
            return tool
    return None


def _command(question: Question) -> list[str]:
    purpose, title, start, endings = question
    place = str(start) if purpose is Purpose.SAVE else f"{start}{os.sep}"
    patterns = " ".join(f"*{ending} *{ending.upper()}" for ending in endings)
    if _desktop_tool() == "kdialog":
        command = ["kdialog", "--title", title, _KDIALOG[purpose], place]
        if endings:
            command.append(patterns)
    else:
        command = ["zenity", "--file-selection", f"--title={title}", f"--filename={place}"]
        command += _ZENITY[purpose]
        if endings:
            command += [f"--file-filter=Minesweeper | {patterns}", "--file-filter=*"]
    return command


def _ask_desktop(question: Question) -> str:
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # the download's own libraries are not for the system's tools
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        child = subprocess.Popen(
            _command(question), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
        )
    except OSError as error:
        raise NoDialog(error) from None
    with child:
        try:
            output = _wait_for_output(child)
        finally:
            child.kill()
    if child.returncode not in (0, _CANCELLED):
        raise NoDialog(child.returncode)
    return os.fsdecode(output).rstrip("\n")


def _wait_for_output(child: subprocess.Popen[bytes]) -> bytes:
    """Wait for a process to end, a little at a time, so that the job can be cancelled."""
    while True:
        checkpoint()
        with suppress(subprocess.TimeoutExpired):
            output, _ = child.communicate(timeout=_POLL_SECONDS)
            return output


def ask_tk(question: Question) -> str:
    """Show Tk's dialog. It needs a process of its own: Tk and SDL both want the main thread."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    child = context.Process(target=_show_tk, args=(question, theirs), daemon=True)
    child.start()
    theirs.close()
    try:
        while not ours.poll(_POLL_SECONDS):
            checkpoint()
        return str(ours.recv())
    except (EOFError, ConnectionError):
        raise NoDialog from None
    finally:
        child.kill()


def _show_tk(question: Question, pipe: Connection) -> None:
    # Imported here because only the child process needs Tk, and some Pythons come without it.
    from tkinter import Tk, filedialog

    purpose, title, start, endings = question
    root = Tk()
    root.withdraw()
    root.attributes("-topmost", True)
    kinds = [(ending, f"*{ending}") for ending in endings]
    if purpose is Purpose.SAVE:
        answer = filedialog.asksaveasfilename(
            title=title,
            initialdir=start.parent,
            initialfile=start.name,
            defaultextension=start.suffix,
            filetypes=kinds,
        )
    elif purpose is Purpose.OPEN:
        every_kind = [("Minesweeper", endings), ("*", ("*",))]
        answer = filedialog.askopenfilename(title=title, initialdir=start, filetypes=every_kind)
    else:
        answer = filedialog.askdirectory(title=title, initialdir=start)
    pipe.send(answer or "")
