"""Read the bounds that a player types to narrow the list of games. None is no bound."""

import datetime
import re
from collections.abc import Callable

_DATE = re.compile(r"(\d{4})(?:\D(\d\d?)(?:\D(\d\d?))?)?\D?")
_LONGEST_COUNT = 8  # in characters


def _period(text: str) -> tuple[int, int] | tuple[None, None]:
    """Read a year, a month or a day, such as 2024-06, as its start and the start of the next."""
    date = _DATE.fullmatch(text.strip())
    if not date:
        return None, None
    year, month, day = date.groups()
    try:
        start = datetime.datetime(int(year), int(month or 1), int(day or 1))
        if day:
            stop = start + datetime.timedelta(days=1)
        elif month:
            in_next_month = start + datetime.timedelta(days=31)
            stop = in_next_month.replace(day=1)
        else:
            stop = start.replace(year=start.year + 1)
        return int(start.timestamp()), int(stop.timestamp())
    except (ValueError, OverflowError, OSError):
        return None, None


def _count(text: str) -> int | None:
    return int(text) if text.strip().isdecimal() and len(text) <= _LONGEST_COUNT else None


# For each field of a `Selection` that is typed, how to read it.
BOUNDS: dict[str, Callable[[str], int | None]] = {
    "since": lambda text: _period(text)[0],
    "before": lambda text: _period(text)[1],
    "least_bbbv": _count,
    "most_bbbv": _count,
}
