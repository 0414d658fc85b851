"""`sapper-window`: the same program, for an icon. It has no terminal, so it complains in a box."""

import io
import sys
from contextlib import redirect_stderr
from multiprocessing import freeze_support

from sapper import cli
from sapper.ui.launch import show_failure


def main() -> None:
    """Run the command line. If it fails, show what it would have printed."""
    freeze_support()  # first, so that a worker process never shows a box
    complaints = io.StringIO()
    try:
        with redirect_stderr(complaints):
            cli.main()
    except SystemExit as stop:
        lines = complaints.getvalue().splitlines()
        if stop.code and lines:
            if sys.stderr:
                print(*lines, sep="\n", file=sys.stderr)
            show_failure(lines[-1].removeprefix("sapper: "))
        raise


if __name__ == "__main__":
    main()
