"""What the replay formats share: limits, pointer units, modes, dates, and checking the ending."""

import datetime
import re
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from sapper.dealing.mode import Mode
from sapper.errors import SapperError
from sapper.play.inputs import UNITS, InputKind
from sapper.play.replay import Origin, Replay
from sapper.play.track import InputTrack
from sapper.rules.board import Board
from sapper.rules.game import Flood, State
from sapper.words import say

MAX_EVENTS = 2_000_000
MAX_TIME_MS = 2**32 - 1
MOST_STAMP_DIGITS = 19  # in a timestamp that is written as text
_DAY_SECONDS = 86_400
_FAR = 2**15 - 1  # as far from the board as a pointer is ever recorded
_SLACK_MS = 1100  # some programs count their time from one second
_ARBITER_DATE = re.compile(r"(\d{1,2})\.(\d{1,2})\.(\d{4})\.(\d\d):(\d\d):(\d\d)")

# EVF and RMV number their modes alike.
REPEATED = 1
ASSISTED = 2
STRICT_FAIR = 7
MODE_CODES = {Mode.CLASSIC: 0, Mode.NO_GUESS: 5, Mode.FAIR: 8}
_MODES = dict.fromkeys((5, 6), Mode.NO_GUESS) | dict.fromkeys((7, 8, 9, 10), Mode.FAIR)
_RECURSIVE = (11, 12, 13)  # modes in which a chord sets off further chords


class Claim(NamedTuple):
    """What a file says of its own game, apart from the events. A damaged file disagrees with it."""

    endings: tuple[State, ...] = ()  # the game ends in one of these, if the file says
    time_ms: int = 0
    mode: int = 0


FINISHED = (State.WON, State.LOST)


def check_count(events: int) -> None:
    """Refuse a recording with too many events, before the work of reading them."""
    if events > MAX_EVENTS:
        raise SapperError(
            say("it has more than {most:,} mouse events, which is the limit", most=MAX_EVENTS)
        )


def unknown_event(code: int) -> SapperError:
    """Make the refusal for an event that the format does not have."""
    return SapperError(say("it has an event with the unknown code {code}", code=code))


def unknown_version(version: object) -> SapperError:
    """Make the refusal for a version of a format that Sapper has no description of."""
    return SapperError(say("its version, {version}, is unknown", version=version))


def tidied(track: InputTrack, square: int = UNITS) -> InputTrack:
    """Scale a file's events from cells of `square` pixels, and keep time from running backwards."""
    check_count(len(track))
    if not track:
        raise SapperError(say("it has no mouse events"))
    if square < 1:
        raise SapperError(say("it gives its cells no size"))
    if track.times != sorted(track.times):
        track.times = list(accumulate(track.times, max))
    if track.times[-1] > MAX_TIME_MS:
        raise SapperError(say("it lasts more than 49 days, which is the limit"))
    if square != UNITS:
        track.xs = [x * UNITS // square for x in track.xs]
        track.ys = [y * UNITS // square for y in track.ys]
    return track


def within_reach(pixels: list[int]) -> list[int]:
    """Clamp coordinates to 16 bits, for a format that sets no limit of its own."""
    if pixels and (max(pixels) > _FAR or min(pixels) < -_FAR):
        return [max(-_FAR, min(_FAR, pixel)) for pixel in pixels]
    return pixels


def check_flags(board: Board, flags: tuple[tuple[int, int], ...]) -> None:
    """Refuse flags from before the recording that are not on the board."""
    if not all(board.grid.holds(*cell) for cell in flags):
        raise SapperError(say("it has a flag off the board"))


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


def plausible(timestamp: int) -> int | None:
    """Keep a timestamp only if every system can show it."""
    return timestamp if _DAY_SECONDS < timestamp < 2**32 else None


def confirmed(replay: Replay, claim: Claim) -> Replay:
    """Give a replay the mode that its file claims, play it, and refuse it if it ends otherwise."""
    replay = replace(
        replay,
        mode=_MODES.get(claim.mode, Mode.CLASSIC),
        strict=claim.mode == STRICT_FAIR,
        assisted=claim.mode == ASSISTED,
        origin=Origin.REPEATED if claim.mode == REPEATED else Origin.IMPORTED,
    )
    replay = _with_flood_that_finishes(replay)
    session = replay.finished
    too_short = session.elapsed(session.inputs.times[-1]) < claim.time_ms - _SLACK_MS
    ends_otherwise = bool(claim.endings) and session.game.state not in claim.endings
    if too_short or ends_otherwise:
        if claim.mode in _RECURSIVE:
            raise SapperError(say("it was played with recursive chords, which are another game"))
        raise SapperError(say("it is damaged: its events do not end the game as it says they do"))
    return replay


def _with_flood_that_finishes(replay: Replay) -> Replay:
    """Choose the flood rule for another program's file, which never states it.

    A recording stops when its game ends, so a rule under which it ends elsewhere is wrong. The
    reader's own choice, from what is known of the program, is tried first.
    """
    if replay.program.startswith("Sapper"):
        return replay
    track = replay.track
    up_to_last_button = track.kinds.rstrip(bytes([InputKind.MOVE]))
    last_button_time = track.times[len(up_to_last_button) - 1]
    if _ends_no_sooner(replay, last_button_time):
        return replay
    for flood in Flood:
        if flood is not replay.rules.flood:
            trial = replace(replay, rules=replace(replay.rules, flood=flood))
            if _ends_no_sooner(trial, last_button_time):
                return trial
    return replay


def _ends_no_sooner(replay: Replay, time: int) -> bool:
    """Tell whether a replay's game ends, and does so at or after a time."""
    session = replay.finished
    return session.game.over and session.inputs.times[-1] >= time
