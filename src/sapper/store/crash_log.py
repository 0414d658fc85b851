"""Write down an unexpected error, so that the player sees one line and a developer sees all."""

import platform
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from sapper.store.disk import printable_path
from sapper.store.home import Home
from sapper.version import __version__


def log_crash(home: Home, error: BaseException) -> str:
    """Append the traceback to the log, and return a line that says where that is."""
    heading = f"{time.ctime()}: Sapper {__version__}, Python {platform.python_version()}"
    report = f"{heading}\n{''.join(traceback.format_exception(error))}\n"
    opening = f"unexpected error ({type(error).__name__})"
    with suppress(OSError):
        home.data.mkdir(parents=True, exist_ok=True)
        with home.log.open("a", encoding="utf-8", errors="replace") as log:
            log.write(report)
        return f"{opening}; the log is {printable_path(home.log)}"
    with suppress(OSError):
        temporary_log = Path(tempfile.mkdtemp(prefix="sapper-"), home.log.name)
        temporary_log.write_text(report, encoding="utf-8", errors="replace")
        return f"{opening}; the log is {printable_path(temporary_log)}"
    return f"{opening}: {error}; no log could be written"
