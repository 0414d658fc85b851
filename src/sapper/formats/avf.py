"""AVF: Minesweeper Arbiter's replays, which FreeSweeper writes too."""

import re
import struct

from sapper.formats.binary import CUT_OFF, Reader, board_with
from sapper.formats.names import decode_name
from sapper.formats.recording import Event, arbiter_time, check_count, to_inputs
from sapper.play.inputs import Act
from sapper.play.replay import Replay
from sapper.play.session import Rules
from sapper.rules.errors import SapperError
from sapper.rules.game import Flood
from sapper.rules.grid import Grid

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_MARKS_ON = b"\x11"
_ACTS = {
    1: Act.MOVE,
    3: Act.LEFT_DOWN,
    5: Act.LEFT_UP,
    9: Act.RIGHT_DOWN,
    11: Act.SHIFT_LEFT_DOWN,
    17: Act.RIGHT_UP,
    21: Act.LEFT_UP,
    33: Act.MIDDLE_DOWN,
    65: Act.MIDDLE_UP,
    145: Act.RIGHT_UP,
    193: Act.MIDDLE_UP,
}
# The question-mark switch, a length, and a summary such as [2|18.10.2022.20:15:35:6606|...].
_SUMMARY = re.compile(rb"([\x11\x7f]).\[\d\|([^\]]{0,200})\]", re.DOTALL)
# The first event: any act, in second 1 (seconds count from one), with a small x and y.
_FIRST_EVENT = re.compile(
    rb"[\x01\x03\x05\x09\x0b\x21][\0-\x0f]\x01.[\0-\x63][\0-\x0f]\0", re.DOTALL
)
_CHECKSUM_SIZE = 17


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
        raise SapperError(f"it has the unknown level {level}")
    board = board_with(Grid(width, height), [(x, y) for y, x in reader.pairs(mines, origin=1)])
    summary = _SUMMARY.search(data, reader.at)
    first = summary and _FIRST_EVENT.search(data, summary.end())
    if not summary or not first:
        raise SapperError(CUT_OFF)
    events = _events(memoryview(data)[first.start() :])
    reader.at = first.start() + 8 * len(events)
    reader.until(b"cs=")
    if version == 0:  # FreeSweeper adds a thousandth of a second for each event, and the end mark
        extras = zip(events, reader.take(len(events) + 1), strict=False)
        events = [(time + (extra & 15), act, x, y) for (time, act, x, y), extra in extras]
    reader.take(_CHECKSUM_SIZE)
    *lines, program = data[reader.at :].rstrip(b"\r\n\0").split(b"\r")
    if not lines or b"sweeper" not in program.lower():
        raise SapperError(CUT_OFF)
    return Replay(
        board,
        to_inputs(events),
        Rules(question_marks=summary[1] == _MARKS_ON, flood=Flood.PASSES),
        player=decode_name(lines[-1]),
        program=decode_name(program.split(b"Copyright")[0]).rstrip(". "),
        played_at=arbiter_time(summary[2].decode("latin-1")),
    )


def _events(data: memoryview) -> list[Event]:
    """Read records of eight shuffled bytes, up to the one whose seconds are zero."""
    check_count(len(data) // 8 - 10_000)
    events: list[Event] = []
    records = struct.iter_unpack("BbBBBbBB", data[: len(data) // 8 * 8])
    for code, x_high, low, x, hundredths, y_high, high, y in records:
        if not (low or high):
            return events
        if code not in _ACTS:
            raise SapperError(f"mouse event {len(events) + 1} has the unknown code {code}")
        time = (high * 256 + low - 1) * 1000 + hundredths * 10
        events.append((time, _ACTS[code], x_high * 256 + x, y_high * 256 + y))
    raise SapperError(CUT_OFF)
