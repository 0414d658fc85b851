"""AVF: Minesweeper Arbiter's replays, which FreeSweeper writes too."""

import re

from sapper.errors import SapperError
from sapper.formats.binary import Reader, board_with, column, cut_off
from sapper.formats.names import decode_name
from sapper.formats.recording import (
    FINISHED,
    Claim,
    arbiter_time,
    check_count,
    confirmed,
    tidied,
    unknown_event,
)
from sapper.play.inputs import InputKind
from sapper.play.replay import Replay
from sapper.play.session import Rules
from sapper.play.track import InputTrack
from sapper.rules.game import Flood
from sapper.rules.grid import Grid
from sapper.words import say

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_MARKS_ON = b"\x11"
_KINDS = {
    1: InputKind.MOVE,
    3: InputKind.LEFT_DOWN,
    5: InputKind.LEFT_UP,
    9: InputKind.RIGHT_DOWN,
    11: InputKind.SHIFT_LEFT_DOWN,
    17: InputKind.RIGHT_UP,
    21: InputKind.LEFT_UP,
    33: InputKind.MIDDLE_DOWN,
    65: InputKind.MIDDLE_UP,
    145: InputKind.RIGHT_UP,
    193: InputKind.MIDDLE_UP,
}
# The question-mark switch, a length, and a summary such as [2|18.10.2022.20:15:35:6606|...].
_SUMMARY = re.compile(rb"([\x11\x7f]).\[\d\|([^\]]{0,200})\]", re.DOTALL)
# The first event: any act, in second 1 (seconds count from one), with a small x and y.
_FIRST_EVENT = re.compile(
    rb"[\x01\x03\x05\x09\x0b\x21][\0-\x0f]\x01.[\0-\x63][\0-\x0f]\0", re.DOTALL
)
_CHECKSUM_SIZE = 17
_TO_KINDS = bytes(_KINDS.get(code, 0) for code in range(256))


def looks_like(data: bytes) -> bool:
    """Tell an AVF by its level byte and its summary."""
    return len(data) > 5 and 3 <= data[5] <= _CUSTOM and bool(_SUMMARY.search(data, 0, 140_000))


def read(data: bytes) -> Replay:
    """Read a replay."""
    reader = Reader(data)
    version, level = reader.fields("B4xB")
    if level == _CUSTOM:
        last_x, last_y, mines = reader.fields("BBH")
        width, height = last_x + 1, last_y + 1
    elif level in _LEVELS:
        width, height, mines = _LEVELS[level]
    else:
        raise SapperError(say("its level, {level}, is unknown", level=level))
    board = board_with(Grid(width, height), [(x, y) for y, x in reader.pairs(mines, origin=1)])
    summary = _SUMMARY.search(data, reader.at)
    first = summary and _FIRST_EVENT.search(data, summary.end())
    if not summary or not first:
        raise cut_off()
    events = _events(data, first.start())
    reader.at = first.start() + 8 * len(events)
    reader.until(b"cs=")
    if version == 0:  # FreeSweeper adds a thousandth of a second for each event, and the end mark
        extras = zip(events.times, reader.take(len(events) + 1), strict=False)
        events.times = [time + (extra & 15) for time, extra in extras]
    reader.take(_CHECKSUM_SIZE)
    *lines, program = data[reader.at :].rstrip(b"\r\n\0").split(b"\r")
    if not lines or b"sweeper" not in program.lower():
        raise cut_off()
    replay = Replay(
        board,
        tidied(events),
        Rules(question_marks=summary[1] == _MARKS_ON, flood=Flood.PASSES),
        player=decode_name(lines[-1]),
        program=decode_name(program.split(b"Copyright")[0], "ascii").rstrip(". "),
        played_at=arbiter_time(summary[2].decode("latin-1")),
    )
    return confirmed(replay, Claim(FINISHED))


def _events(data: bytes, start: int) -> InputTrack:
    """Read records of eight shuffled bytes, up to the one whose seconds are zero."""
    check_count((len(data) - start) // 8 - 10_000)
    records = data[start : len(data) - (len(data) - start) % 8]
    whole_seconds = column(records, 8, (6, 2), "I")
    if 0 not in whole_seconds:
        raise cut_off()
    records = records[: 8 * whole_seconds.index(0)]
    kinds = records[::8].translate(_TO_KINDS)
    if 0 in kinds:
        raise unknown_event(records[8 * kinds.index(0)])
    moments = zip(whole_seconds, records[4::8], strict=False)
    times = [second * 1000 + hundredths * 10 - 1000 for second, hundredths in moments]
    return InputTrack(
        times, kinds, column(records, 8, (1, 3), "h"), column(records, 8, (5, 7), "h")
    )
