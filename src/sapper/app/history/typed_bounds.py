"""Read the bounds that a player types to narrow the list of games. None is no bound."""

import datetime
import re
from collections.abc import Callable
from contextlib import suppress


def _period(text: str) -> tuple[int, int] | tuple[None, None]:
    """Read a year, a month or a day, such as 2024-06, as its start and the start of the next."""
    if date := re.fullmatch(r"(\d{4})(?:\D(\d\d?)(?:\D(\d\d?))?)?\D?", text.strip()):
        year, month, day = date.groups()
        with suppress(ValueError, OverflowError, OSError):
            start = datetime.datetime(int(year), int(month or 1), int(day or 1))
            later = start + datetime.timedelta(days=1 if day else 31 if month else 366)
            stop = later if day else later.replace(day=1)
            return int(start.timestamp()), int(stop.timestamp())
    return None, None


def _count(text: str) -> int | None:
    return int(text) if text.strip().isdecimal() and len(text) < 9 else None


# For each field of a `Selection` that is typed, how to read it.
BOUNDS: dict[str, Callable[[str], int | None]] = {
    "since": lambda text: _period(text)[0],
    "before": lambda text: _period(text)[1],
    "least_bbbv": _count,
    "most_bbbv": _count,
}
