"""RMV, versions 1 and 2: Viennasweeper's replays."""

import re
import struct

from sapper.formats.binary import CUT_OFF, Reader, board_with
from sapper.formats.names import decode_name
from sapper.formats.recording import Event, check_count, plausible, to_inputs
from sapper.play.inputs import UNITS, Act
from sapper.play.replay import Replay
from sapper.play.session import Rules
from sapper.rules.errors import SapperError
from sapper.rules.game import Flood
from sapper.rules.grid import Grid

_SIGNATURE = b"*rmv"
_ACTS = {code: Act(code) for code in range(1, 8)}  # RMV numbers its mouse events as `Act` does
_SMALL_MOVE = 28
_SKIPPED = {0: 5} | dict.fromkeys([*range(9, 15), *range(18, 28)], 3)  # new timestamp; cell changes
_ENDS = (15, 16, 17)
_MOUSE = struct.Struct(">Ihh")
_BOARD_CORNER = {1: (12, 56), 2: (0, 0)}  # version 1 measures from the corner of the window


def looks_like(data: bytes) -> bool:
    """Tell an RMV by its signature."""
    return data.startswith(_SIGNATURE)


def read(data: bytes) -> Replay:
    """Read a replay."""
    reader = Reader(data)
    if reader.take(4) != _SIGNATURE:
        raise SapperError("it does not start with *rmv")
    version = reader.number(2)
    if version == 1:
        result, program, flags, options, checksum = reader.fields("4xHH4xHH4xH")
        extensions = 0
    elif version == 2:
        program, flags, options, extensions, checksum = reader.fields("6xH4xHHH4xH")
        result = 0
    else:
        raise SapperError(f"it is version {version}, and only 1 and 2 are known")
    reader.take(result)
    program_name = re.split(rb"Copyright|\(c\)", reader.take(program))[0]
    names = [reader.counted() for _ in range(reader.number(2))]
    timestamp, width, height, mines = reader.fields("IBBH")
    board = board_with(Grid(width, height), reader.pairs(mines))
    preflags = tuple(dict.fromkeys(reader.pairs(reader.number(2)))) if flags else ()
    if not all(board.grid.holds(*cell) for cell in preflags):
        raise SapperError("it has a flag off the board")
    settings = reader.take(options)
    if len(settings) < (4 if version == 1 else 7):
        raise SapperError("its settings are missing")
    reader.take(extensions)
    events = _events(reader, *_BOARD_CORNER[version])
    reader.take(3 + checksum)
    if events and events[0][1] is Act.LEFT_UP:  # recording starts at the first click's release
        events.insert(0, (events[0][0], Act.LEFT_DOWN, *events[0][2:]))
    return Replay(
        board,
        to_inputs(events, settings[6] if version == 2 else UNITS),
        Rules(question_marks=bool(settings[0]), flood=Flood.STOPS),
        preflags,
        player=next(filter(None, map(decode_name, names[:2])), ""),
        program=decode_name(program_name),
        played_at=plausible(timestamp),
    )


def _events(reader: Reader, left: int, top: int) -> list[Event]:
    data, at = reader.data, reader.at
    small_moves = data.count(_SMALL_MOVE, at)  # near enough, and without reading them
    check_count(small_moves + (len(data) - at - 3 * small_moves) // 9)
    events: list[Event] = []
    time = x = y = 0
    try:
        while (code := data[at]) not in _ENDS:
            if code in _ACTS:
                time, x, y = _MOUSE.unpack_from(data, at + 1)
                time, x, y = time >> 8, x - left, y - top
                events.append((time, _ACTS[code], x, y))
                at += 9
            elif code == _SMALL_MOVE and events:
                nibbles = data[at + 2] ^ 0x88  # two signed steps, from -8 to 7
                time, x, y = time + data[at + 1], x + (nibbles >> 4) - 8, y + (nibbles & 15) - 8
                events.append((time, Act.MOVE, x, y))
                at += 3
            elif code in _SKIPPED:
                at += _SKIPPED[code]
            else:
                raise SapperError(f"byte {at} has the unknown event code {code}")
    except (IndexError, struct.error):
        raise SapperError(CUT_OFF) from None
    reader.at = at + 1
    return events
