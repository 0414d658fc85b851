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
_FAR = 2**15 - 1  # as far from the board as a pointer is ever recorded
_SLACK_MS = 1100  # some programs count their time from one second
_ARBITER_DATE = re.compile(r"(\d{1,2})\.(\d{1,2})\.(\d{4})\.(\d\d):(\d\d):(\d\d)")

# EVF and RMV number their modes alike.
REPEATED = 1
ASSISTED = 2
STRICT_FAIR = 7
MODE_CODES = {Mode.CLASSIC: 0, Mode.NO_GUESS: 5, Mode.FAIR: 8}
_MODES = dict.fromkeys((5, 6), Mode.NO_GUESS) | dict.fromkeys((7, 8, 9, 10), Mode.FAIR)
_RECURSIVE = (11, 12, 13)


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
        track.xs, track.ys = ([n * UNITS // square for n in ns] for ns in (track.xs, track.ys))
    return track


def within_reach(pixels: list[int]) -> list[int]:
    """Bound coordinates that their format does not."""
    if pixels and (max(pixels) > _FAR or min(pixels) < -_FAR):
        return [max(-_FAR, min(_FAR, pixel)) for pixel in pixels]
    return pixels


def check_flags(board: Board, flags: tuple[tuple[int, int], ...]) -> None:
    """Refuse flags from before the recording that are not on the board."""
    if not all(board.grid.holds(*cell) for cell in flags):
        raise SapperError(say("it has a flag off the board"))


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


def confirmed(replay: Replay, claim: Claim) -> Replay:
    """Give a replay the mode that its file claims, play it, and refuse it if it ends otherwise."""
    replay = _with_flood_that_finishes(
        replace(
            replay,
            mode=_MODES.get(claim.mode, Mode.CLASSIC),
            strict=claim.mode == STRICT_FAIR,
            assisted=claim.mode == ASSISTED,
            origin=Origin.REPEATED if claim.mode == REPEATED else Origin.IMPORTED,
        )
    )
    session = replay.finished
    too_short = session.elapsed(session.inputs.times[-1]) < claim.time_ms - _SLACK_MS
    if too_short or (claim.endings and session.game.state not in claim.endings):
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
    last_button = track.times[len(track.kinds.rstrip(bytes([InputKind.MOVE]))) - 1]
    for flood in dict.fromkeys([replay.rules.flood, *Flood]):
        same = flood is replay.rules.flood
        trial = replay if same else replace(replay, rules=replace(replay.rules, flood=flood))
        if trial.finished.game.over and trial.finished.inputs.times[-1] >= last_button:
            return trial
    return replay
