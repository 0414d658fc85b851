"""What the replay formats share: limits, pointer units, dates, and checking a finished read."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, repeat

from sapper.play.inputs import UNITS, Act, Input
from sapper.play.replay import Replay
from sapper.rules.errors import SapperError
from sapper.rules.game import Flood

MAX_EVENTS = 2_000_000
MAX_TIME_MS = 2**32 - 1
_FAR = 2**15 - 1  # as far from the board as a pointer is ever recorded
_ARBITER_DATE = re.compile(r"(\d{1,2})\.(\d{1,2})\.(\d{4})\.(\d\d):(\d\d):(\d\d)")

Event = tuple[int, Act, int, int]  # an `Input` in the file's own pixels


def check_count(events: int) -> None:
    """Refuse a recording with too many events, before the work of reading them."""
    if events > MAX_EVENTS:
        raise SapperError(f"it has more than {MAX_EVENTS:,} mouse events, which is the limit")


def to_inputs(events: Sequence[Event], square: int = UNITS) -> tuple[Input, ...]:
    """Scale a file's events from cells of `square` pixels, and keep time from running backwards."""
    check_count(len(events))
    if not events:
        raise SapperError("it has no mouse events")
    if square < 1:
        raise SapperError("it gives its cells no size")
    times, acts, xs, ys = zip(*events, strict=True)
    if max(times) > MAX_TIME_MS:
        raise SapperError("it lasts more than 49 days, which is the limit")
    rising = accumulate(times, max, initial=0)
    next(rising)
    columns = zip(rising, acts, _scaled(xs, square), _scaled(ys, square), strict=True)
    return tuple(map(tuple.__new__, repeat(Input), columns))  # skips a slow Python constructor


def _scaled(pixels: Sequence[int], square: int) -> Sequence[int]:
    if square != UNITS:
        pixels = [pixel * UNITS // square for pixel in pixels]
    if max(pixels) > _FAR or min(pixels) < -_FAR:
        pixels = [max(-_FAR, min(_FAR, pixel)) for pixel in pixels]
    return pixels


def local_time(*parts: int) -> int | None:
    """Turn year, month, day, hour, minute and second into a timestamp, if they are a date."""
    try:
        return plausible(int(datetime.datetime(*parts).timestamp()))  # type: ignore[arg-type]
    except (ValueError, OverflowError, OSError):
        return None


def arbiter_time(text: str) -> int | None:
    """Find a date as Arbiter writes it, such as 18.10.2022.20:15:35."""
    date = _ARBITER_DATE.search(text)
    return local_time(*map(int, date.group(3, 2, 1, 4, 5, 6))) if date else None


def plausible(timestamp: int) -> int | None:
    """Keep a timestamp only if every system can show it."""
    return timestamp if 86_400 < timestamp < 2**32 else None


def with_flood_that_finishes(replay: Replay) -> Replay:
    """Choose the flood rule for another program's file, which never states it.

    A recording stops when its game ends, so a rule under which it ends elsewhere is wrong. The
    reader's own choice, from what is known of the program, is tried first.
    """
    if replay.program.startswith("Sapper"):
        return replay
    last_button = next((e.time for e in reversed(replay.inputs) if e.act is not Act.MOVE), 0)
    for flood in dict.fromkeys([replay.rules.flood, *Flood]):
        same = flood is replay.rules.flood
        trial = replay if same else replace(replay, rules=replace(replay.rules, flood=flood))
        if trial.finished.game.over and trial.finished.inputs[-1].time >= last_button:
            return trial
    return replay
