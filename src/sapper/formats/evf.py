"""EVF: Metasweeper's open replay format. Versions 0 to 4 are read, and version 4 is written."""

import re
import struct
from itertools import accumulate

from sapper.dealing.mode import Mode
from sapper.formats.binary import Reader, check_byte_sides, column
from sapper.formats.names import decode_name
from sapper.formats.recording import (
    ASSISTED,
    MODE_CODES,
    REPEATED,
    STRICT_FAIR,
    Claim,
    check_count,
    check_flags,
    confirmed,
    plausible,
    tidied,
    unknown_event,
    unknown_version,
    within_reach,
)
from sapper.formats.text_grid.meaning import wrong_total
from sapper.play.inputs import UNITS, InputKind
from sapper.play.mouse import RELEASES
from sapper.play.plain_clicks import as_plain_clicks
from sapper.play.replay import Origin, Replay
from sapper.play.track import InputTrack
from sapper.rules.board import Board
from sapper.rules.game import State
from sapper.rules.grid import Cell, Grid
from sapper.version import __version__

_NEWEST = 4
_COMPLETED = 0x80
_NO_FLAGS = 0x10
_TRANSCODED = 0x08
_MARKS_OFF = 0x80
_PREFLAG = 8
_OTHER_BUTTON_DOWN = 9
_PAUSE = 255
_PLAIN_CODES = bytes(range(1, 8))  # EVF numbers its mouse events as `InputKind` does
_TOGGLES = {10: InputKind.LEFT_DOWN, 11: InputKind.RIGHT_DOWN, 12: InputKind.MIDDLE_DOWN}
_SIGNED_END = 0
_UNSIGNED_END = 255
_NUMBER_METRIC = 200
_TEXT_METRIC = 201
_GAME_EVENTS = (81, 82, 83, 99)
_CELL_EVENTS = range(100, 122)
_STEPS = re.compile(rb"(?:[\x01-\x0c].{5})++", re.DOTALL)
_STEP = struct.Struct(">BBhh")


def looks_like(data: bytes) -> bool:
    """Tell an EVF by its version byte, and the reserved bits that follow."""
    return len(data) > 30 and data[0] <= _NEWEST and not data[1] & 0x07


def read(data: bytes) -> Replay:
    """Read a replay. Question marks stay off: the programs that write EVF have none."""
    reader = Reader(data)
    version, summary = reader.fields("BB")
    if version > _NEWEST:
        raise unknown_version(version)
    reader.take(1 if version >= 3 else 0)
    height, width, mines, square, mode = reader.fields("BBHBH2x")
    time_ms = reader.number(4 if version == _NEWEST else 3)
    encoding: str | None = "utf-8"
    if version == _NEWEST:
        (started,) = reader.fields("2xQ8x")
        strings = [reader.until() for _ in range(6 if summary & _TRANSCODED else 4)]
        program = strings[0]
        player = strings[-3]
        if summary & _TRANSCODED:  # the events follow the rules of whoever wrote them last
            program = strings[1] + b", from " + program
            encoding = _declared_encoding(strings[2])
        reader.counted(2)
    else:
        program, player, _, _, stamp, *_ = (reader.until() for _ in range(8 if version >= 2 else 7))
        started = int(stamp) if stamp.isdigit() and len(stamp) < 20 else 0
    grid = Grid(width, height)
    board = Board.from_bitmap(grid, reader.take((grid.area + 7) // 8))
    if board.mine_count != mines:
        raise wrong_total(mines, board.mine_count)
    records = _relative_records(reader) if version == _NEWEST else _absolute_records(reader)
    reader.finish()
    inputs, preflags = _resolved(tidied(records, square))
    check_flags(board, preflags)
    replay = Replay(
        board,
        tidied(inputs),
        preflags=preflags,
        player=decode_name(player, encoding),
        program=decode_name(program, "utf-8"),
        played_at=plausible(started // 1_000_000),
    )
    return confirmed(replay, Claim((State.WON,) if summary & _COMPLETED else (), time_ms, mode))


def _declared_encoding(label: bytes) -> str | None:
    """Read the encoding that a transcoder gives for the player's name. None means unknown."""
    try:
        encoding = label.decode("ascii")
        b"\xff".decode(encoding, "replace")  # fails unless it names a text encoding
    except (LookupError, ValueError):
        return None
    return encoding


def _absolute_records(reader: Reader) -> InputTrack:
    codes = reader.data[reader.at :: 8]
    check_count(len(codes))
    ends = [codes.index(end) for end in (_SIGNED_END, _UNSIGNED_END) if end in codes]
    records = reader.take(8 * min(ends, default=len(codes)))
    reader.take(32 if reader.number() == _SIGNED_END else 0)
    xs, ys = column(records, 8, (4, 5), "h"), column(records, 8, (6, 7), "h")
    return InputTrack(column(records, 8, (1, 2, 3), "I"), records[::8], xs, ys)


def _relative_records(reader: Reader) -> InputTrack:
    for _ in range(reader.number(2)):
        reader.until()  # the name of a custom metric
    check_count((len(reader.data) - reader.at) // _STEP.size)
    steps = bytearray()
    waits: list[int] = []
    pending = 0  # the time taken by other events since the last of the mouse's
    while True:
        if run := _STEPS.match(reader.data, reader.at):
            steps += run[0]
            waits += [pending + run[0][1], *run[0][7::6]]
            reader.at = run.end()
            pending = 0
        if not (code := reader.number()):
            break
        pending += reader.number(2 if code == _PAUSE else 1)
        if code in _CELL_EVENTS:
            reader.take(2)
        elif code == _NUMBER_METRIC:
            reader.take(10)
        elif code == _TEXT_METRIC:
            reader.take(2)
            reader.until()
        elif code != _PAUSE and code not in _GAME_EVENTS:
            raise unknown_event(code)
    reader.counted(2)
    xs, ys = (list(accumulate(column(bytes(steps), 6, at, "h"))) for at in ((2, 3), (4, 5)))
    return InputTrack(accumulate(waits), steps[::6], within_reach(xs), within_reach(ys))


def _resolved(records: InputTrack) -> tuple[InputTrack, tuple[Cell, ...]]:
    """Turn codes into acts. Some codes mean "whichever is not down", so the buttons are tracked."""
    if not records.kinds.translate(None, _PLAIN_CODES):
        return records, ()
    inputs = InputTrack()
    flagged = []
    done = 0
    held: set[InputKind] = set()  # each button by the act that releases it
    for press in re.finditer(rb"[^\x01]", records.kinds):
        at = press.start()
        code = press[0][0]
        if code in _PLAIN_CODES:
            kinds = [InputKind(code)]
        elif code in _TOGGLES:
            down = _TOGGLES[code]
            kinds = [RELEASES[down] if RELEASES[down] in held else down]
        elif code == _OTHER_BUTTON_DOWN:
            kinds = [
                kind
                for kind in (InputKind.LEFT_DOWN, InputKind.RIGHT_DOWN)
                if RELEASES[kind] not in held
            ]
        elif code == _PREFLAG:
            kinds = []
            flagged.append((records.xs[at] // UNITS, records.ys[at] // UNITS))
        else:
            raise unknown_event(code)
        for kind in kinds:
            held = held | {RELEASES[kind]} if kind in RELEASES else held - {kind}
        if code not in _PLAIN_CODES:
            inputs.extend(*(values[done:at] for values in records.columns))
            done = at + 1
            for kind in kinds:
                inputs.append((records.times[at], kind, records.xs[at], records.ys[at]))
    inputs.extend(*(values[done:] for values in records.columns))
    return inputs, tuple(dict.fromkeys(flagged))


def write(replay: Replay) -> bytes:
    """Write a replay, with no checksum and with the "official" and "fair" bits off."""
    board = replay.board
    check_byte_sides(board.grid, "EVF")
    plain = as_plain_clicks(replay, "EVF")
    figures = plain.figures
    started = (replay.played_at or 0) * 1_000_000
    summary = _COMPLETED * figures.won | _NO_FLAGS * (not figures.right)
    names = [f"Sapper {__version__}", replay.player, "", ""]
    if replay.program and not replay.program.startswith("Sapper"):
        summary |= _TRANSCODED
        names[:1] = [replay.program, names[0], "utf-8"]
    out = bytearray([_NEWEST, summary, _MARKS_OFF, board.height, board.width])
    out += struct.pack(">HBHH", board.mine_count, UNITS, _mode_code(replay), board.bbbv)
    out += struct.pack(">I2sQQ", figures.time_ms, b"XX", started, started + 1000 * figures.time_ms)
    out += b"".join(name.replace("\0", "").encode() + b"\0" for name in names)
    out += bytes(2) + board.bitmap() + bytes(2)  # no device id, and no custom metrics
    outside = board.width * UNITS, board.height * UNITS
    time = x = y = 0
    for event in plain.finished.inputs:
        wait = event.time - time
        while wait > 255:
            out += struct.pack(">BH", _PAUSE, min(wait, 65535))
            wait -= min(wait, 65535)
        new_x, new_y = (event.x, event.y) if board.grid.holds(*event.cell) else outside
        out += _STEP.pack(event.kind, wait, new_x - x, new_y - y)
        time = event.time
        x = new_x
        y = new_y
    return bytes(out + bytes(3))  # the end of the events, and an empty checksum


def _mode_code(replay: Replay) -> int:
    if replay.assisted:
        return ASSISTED
    if replay.origin is Origin.REPEATED:
        return REPEATED
    return STRICT_FAIR if replay.mode is Mode.FAIR and replay.strict else MODE_CODES[replay.mode]
