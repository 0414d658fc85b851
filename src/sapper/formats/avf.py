"""AVF: Minesweeper Arbiter's replays, which FreeSweeper writes too, as FSVF."""

import re

from sapper.errors import SapperError
from sapper.formats.binary import Reader, board_with, column, cut_off
from sapper.formats.dates import arbiter_time
from sapper.formats.modes import FileMode
from sapper.formats.names import decode_name
from sapper.formats.recording import (
    FINISHED,
    Claim,
    check_count,
    confirmed,
    tidied,
    unknown_event,
)
from sapper.play.inputs import InputKind
from sapper.play.replay import Replay
from sapper.play.session import Rules
from sapper.play.track import InputTrack
from sapper.rules.board import Board
from sapper.rules.game import Flood
from sapper.rules.grid import Grid
from sapper.words import say

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_LEVEL_OFFSET = 5
_FREESWEEPER = 0  # in the version byte
_LUCKY = 0x01  # a bit in FreeSweeper's options. Arbiter has noise there
_RECORD_SIZE = 8
_LONGEST_HEADER = 140_000  # enough for the longest list of mines
_LONGEST_FOOTER = 80_000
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
# The first event: any kind, in second 1 (seconds count from one), with a small x and y.
_FIRST_EVENT = re.compile(
    rb"[\x01\x03\x05\x09\x0b\x21][\0-\x0f]\x01.[\0-\x63][\0-\x0f]\0", re.DOTALL
)
_CHECKSUM_SIZE = 17
_TO_KINDS = bytes(_KINDS.get(code, 0) for code in range(256))


def looks_like(data: bytes) -> bool:
    """Tell an AVF by its level byte and its summary."""
    if len(data) <= _LEVEL_OFFSET or data[_LEVEL_OFFSET] not in (*_LEVELS, _CUSTOM):
        return False
    return bool(_SUMMARY.search(data, 0, _LONGEST_HEADER))


def read(data: bytes) -> Replay:
    """Read a replay."""
    reader = Reader(data)
    version, options, level = reader.fields("BxB2xB")
    board = _board(reader, level)
    summary = _SUMMARY.search(data, reader.at)
    if not summary:
        raise cut_off()
    marks_switch, summary_text = summary.groups()
    first_event = _FIRST_EVENT.search(data, summary.end())
    if not first_event:
        raise cut_off()
    events = _events(data, first_event.start())
    reader.at = first_event.start() + _RECORD_SIZE * len(events)
    reader.until(b"cs=")
    if version == _FREESWEEPER:
        _add_thousandths(events, reader)
    reader.take(_CHECKSUM_SIZE)
    player, program = _player_and_program(data[reader.at :])
    replay = Replay(
        board,
        tidied(events),
        Rules(question_marks=marks_switch == _MARKS_ON, flood=Flood.PASSES),
        player=player,
        program=program,
        timestamp=arbiter_time(summary_text.decode("latin-1")),
    )
    is_lucky = version == _FREESWEEPER and options & _LUCKY
    mode = FileMode.CHEAT if is_lucky else FileMode.CLASSIC
    return confirmed(replay, Claim(FINISHED, mode=mode))


def _board(reader: Reader, level: int) -> Board:
    if level == _CUSTOM:
        last_x, last_y, mine_count = reader.fields("BBH")
        width, height = last_x + 1, last_y + 1
    elif level in _LEVELS:
        width, height, mine_count = _LEVELS[level]
    else:
        raise SapperError(say("its level, {level}, is unknown", level=level))
    grid = Grid(width, height)
    return board_with(grid, [(x, y) for y, x in reader.pairs(mine_count, origin=1)])


def _events(data: bytes, start: int) -> InputTrack:
    """Read records of eight shuffled bytes, up to the one whose seconds are zero."""
    check_count((len(data) - start - _LONGEST_FOOTER) // _RECORD_SIZE)
    most_records = (len(data) - start) // _RECORD_SIZE
    records = data[start : start + most_records * _RECORD_SIZE]
    seconds = column(records, _RECORD_SIZE, (6, 2), "I")
    if 0 not in seconds:
        raise cut_off()
    records = records[: _RECORD_SIZE * seconds.index(0)]
    codes = records[::_RECORD_SIZE]
    kinds = codes.translate(_TO_KINDS)
    if 0 in kinds:
        raise unknown_event(codes[kinds.index(0)])
    moments = zip(seconds, records[4::_RECORD_SIZE], strict=False)
    times = [(second - 1) * 1000 + hundredths * 10 for second, hundredths in moments]
    xs = column(records, _RECORD_SIZE, (1, 3), "h")
    ys = column(records, _RECORD_SIZE, (5, 7), "h")
    return InputTrack(times, kinds, xs, ys)


def _add_thousandths(events: InputTrack, reader: Reader) -> None:
    """Read FreeSweeper's byte for each event and for the end mark: its low half is milliseconds."""
    extras = reader.take(len(events) + 1)
    events.times = [
        time + (extra & 0x0F) for time, extra in zip(events.times, extras, strict=False)
    ]


def _player_and_program(footer: bytes) -> tuple[str, str]:
    """Read the last two lines of the file."""
    lines = footer.rstrip(b"\r\n\0").split(b"\r")
    if len(lines) < 2 or b"sweeper" not in lines[-1].lower():
        raise cut_off()
    program = lines[-1].split(b"Copyright")[0]
    return decode_name(lines[-2]), decode_name(program, "ascii").rstrip(". ")
