"""The `sapper` command. The commands themselves are listed in `commands.py`."""

import errno
import io
import os
import stat
import sys
from contextlib import suppress
from multiprocessing import freeze_support
from typing import NoReturn

from sapper.cli.commands import run
from sapper.errors import SapperError
from sapper.store.crash_log import log_crash
from sapper.store.disk import NO_ROOM, cause_of
from sapper.store.home import Home


def main() -> None:
    """Run the command line. Bad input exits with status 2 and one line, never a traceback."""
    _prepare_streams()
    freeze_support()  # in a download, a worker process starts here too
    try:
        try:
            run()
        finally:
            sys.stdout.flush()
    except SapperError as error:
        _fail(str(error), 2)
    except Exception as error:
        if _is_closed_pipe(error):  # whoever reads the output has seen enough
            _drop_output()
            return
        if isinstance(error, OSError) and error.errno in NO_ROOM:  # as when output goes to a file
            _drop_output()
            _fail(cause_of(error), 2)
        logged = log_crash(Home.find(), error)
        notes = getattr(error, "__notes__", ())
        _fail("; ".join([logged, *notes]), 1)


def _is_closed_pipe(error: Exception) -> bool:
    """Tell a write to a closed pipe, which Windows reports as an invalid argument."""
    if isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None:
        with suppress(OSError):
            return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def _drop_output() -> None:
    """Keep Python from trying again, as it exits, to write what could not be written."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _prepare_streams() -> None:
    """With no console the streams are None; redirected on Windows, they are not UTF-8."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):  # a name may not fit a terminal's encoding
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _fail(message: str, status: int) -> NoReturn:
    print(f"sapper: {message}", file=sys.stderr)
    sys.exit(status)
