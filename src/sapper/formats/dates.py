"""When a game was played, from the many ways in which programs write it."""

import datetime
import re

_DAY_SECONDS = 86_400
_LAST_SECOND = 2**32 - 1
_MOST_DIGITS = 19
_TICKS_A_SECOND = (1, 1000, 1_000_000)
_ARBITER_DATE = re.compile(r"(\d{1,2})\.(\d{1,2})\.(\d{4})\.(\d\d):(\d\d):(\d\d)")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d(:?\d\d)?)?")


def plausible(timestamp: int) -> int | None:
    """Keep a timestamp only if every system can show it."""
    return timestamp if _DAY_SECONDS < timestamp <= _LAST_SECOND else None


def local_time(year: int, month: int, day: int, hour: int, minute: int, second: int) -> int | None:
    """Turn a local date and time into a timestamp, or None if there is no such date."""
    try:
        moment = datetime.datetime(year, month, day, hour, minute, second)
        return plausible(int(moment.timestamp()))
    except (ValueError, OverflowError, OSError):
        return None


def arbiter_time(text: str) -> int | None:
    """Find a date as Arbiter writes it, such as 18.10.2022.20:15:35."""
    date = _ARBITER_DATE.search(text)
    if not date:
        return None
    day, month, year, hour, minute, second = map(int, date.groups())
    return local_time(year, month, day, hour, minute, second)


def stamp_time(stamp: str) -> int | None:
    """Read a stamp that a converter copied from its source: ISO 8601, a count, or Arbiter's."""
    if date := _ISO_DATE.search(stamp):
        return _iso_time(date[0])
    if stamp.isdecimal() and len(stamp) <= _MOST_DIGITS:
        return _counted_time(int(stamp))
    return arbiter_time(stamp)


def _iso_time(text: str) -> int | None:
    """Read a date in its own zone, or as local time if it names none."""
    try:
        return plausible(int(datetime.datetime.fromisoformat(text).timestamp()))
    except (ValueError, OverflowError, OSError):
        return None


def _counted_time(ticks: int) -> int | None:
    """Read seconds, milliseconds or microseconds since 1970. Past 1970 only one of them fits."""
    for rate in _TICKS_A_SECOND:
        if timestamp := plausible(ticks // rate):
            return timestamp
    return None
