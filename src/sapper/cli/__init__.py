"""The `sapper` command. The commands themselves are listed in `commands.py`."""

import io
import os
import sys

from sapper.errors import SapperError


def main() -> None:
    """Run the command line. Bad input exits with status 2 and one line, never a traceback."""
    _prepare_streams()
    try:
        try:
            _run(sys.argv[1:])
        finally:
            sys.stdout.flush()
    except SapperError as error:
        _fail(str(error), 2)
    except BrokenPipeError:  # whoever reads the output has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        from sapper.store.crash_log import log_crash
        from sapper.store.home import Home

        _fail("; ".join([log_crash(Home.find(), error), *getattr(error, "__notes__", ())]), 1)


def _prepare_streams() -> None:
    """With no console the streams are None; redirected on Windows, they are not UTF-8."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):  # a name may not fit a terminal's encoding
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _run(arguments: list[str]) -> None:
    if getattr(sys, "frozen", False):  # in a download, a worker process starts here too
        from multiprocessing import freeze_support

        freeze_support()
    if arguments:
        from sapper.cli.commands import run

        run(arguments)
    else:  # nothing to parse, so the window need not wait for a parser to load
        from sapper.app.request import LaunchRequest
        from sapper.ui.launch import launch

        launch(LaunchRequest())
        sys.exit(0)


def _fail(message: str, status: int) -> None:
    if sys.__stderr__ is None:  # started from an icon: nobody could read a line
        from sapper.ui.launch import show_failure

        show_failure(message)
    print(f"sapper: {message}", file=sys.stderr)
    sys.exit(status)
