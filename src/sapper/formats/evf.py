"""EVF: Metasweeper's open replay format. Versions 0 to 4 are read, and version 4 is written."""

import struct
from collections.abc import Iterable

from sapper.dealing.dealer import Mode
from sapper.formats.binary import CUT_OFF, Reader
from sapper.formats.names import decode_name
from sapper.formats.recording import Event, check_count, plausible, to_inputs
from sapper.play.inputs import UNITS, Act
from sapper.play.plain_clicks import as_plain_clicks
from sapper.play.replay import Origin, Replay
from sapper.rules.board import Board
from sapper.rules.errors import SapperError
from sapper.rules.grid import Cell, Grid
from sapper.version import __version__

_Record = tuple[int, int, int, int]  # time, code, x, y

_NEWEST = 4
_MAX_SIDE = 255
_COMPLETED, _NO_FLAGS, _TRANSCODED = 0x80, 0x10, 0x08
_MARKS_OFF = 0x80
_PREFLAG, _OTHER_BUTTON_DOWN, _PAUSE = 8, 9, 255
_ACTS = {code: Act(code) for code in range(1, 8)}  # EVF numbers its mouse events as `Act` does
_TOGGLES = {10: Act.LEFT_DOWN, 11: Act.RIGHT_DOWN, 12: Act.MIDDLE_DOWN}
_RELEASES = {
    Act.LEFT_UP: Act.LEFT_DOWN,
    Act.RIGHT_UP: Act.RIGHT_DOWN,
    Act.MIDDLE_UP: Act.MIDDLE_DOWN,
}
_SIGNED_END, _UNSIGNED_END = 0, 255
_NUMBER_METRIC, _TEXT_METRIC = 200, 201
_MODES = {Mode.CLASSIC: 0, Mode.NO_GUESS: 5, Mode.FAIR: 8}
_STRICT_FAIR, _REPEATED, _ASSISTED = 7, 1, 2
_STEP = struct.Struct(">BBhh")


def looks_like(data: bytes) -> bool:
    """Tell an EVF by its version byte, and the reserved bits that follow."""
    return len(data) > 30 and data[0] <= _NEWEST and not data[1] & 0x07


def read(data: bytes) -> Replay:
    """Read a replay. Question marks stay off: the programs that write EVF have none."""
    reader = Reader(data)
    version, summary = reader.fields("BB")
    if version > _NEWEST:
        raise SapperError(f"it is version {version}, and only 0 to {_NEWEST} are known")
    reader.take(1 if version >= 3 else 0)
    height, width, mines, square, mode = reader.fields("BBHBH2x")
    if version == _NEWEST:
        (started,) = reader.fields("6xQ8x")
        strings = [reader.until() for _ in range(6 if summary & _TRANSCODED else 4)]
        program, player = strings[0], strings[-3]
        if summary & _TRANSCODED:  # the events follow the rules of whoever wrote them last
            program = strings[1] + b", from " + program
        reader.counted(2)
    else:
        reader.take(3)
        program, player, _, _, stamp, *_ = (reader.until() for _ in range(8 if version >= 2 else 7))
        started = int(stamp) if stamp.isdigit() and len(stamp) < 20 else 0
    grid = Grid(width, height)
    board = Board.from_bitmap(grid, reader.take((grid.area + 7) // 8))
    if board.mine_count != mines:
        raise SapperError(f"it declares {mines:,} mines, but its board has {board.mine_count:,}")
    records = _relative_records(reader) if version == _NEWEST else _absolute_records(reader)
    events, flagged = _resolve(records)
    inputs = to_inputs(events, square)
    preflags = tuple(dict.fromkeys((x // square, y // square) for x, y in flagged))
    if not all(grid.holds(*cell) for cell in preflags):
        raise SapperError("it has a flag off the board")
    modes = {code: name for name, code in _MODES.items()} | {_STRICT_FAIR: Mode.FAIR}
    return Replay(
        board,
        inputs,
        preflags=preflags,
        player=decode_name(player),
        program=decode_name(program),
        played_at=plausible(started // 1_000_000),
        mode=modes.get(mode, Mode.CLASSIC),
        strict=mode == _STRICT_FAIR,
        assisted=mode == _ASSISTED,
    )


def _absolute_records(reader: Reader) -> list[_Record]:
    body = memoryview(reader.data)[reader.at :]
    check_count(len(body) // 8)
    records = []
    for word, x, y in struct.iter_unpack(">Ihh", body[: len(body) // 8 * 8]):
        if word >> 24 in (_SIGNED_END, _UNSIGNED_END):
            break
        records.append((word & 0xFFFFFF, word >> 24, x, y))
    reader.take(8 * len(records))
    ending = reader.number()
    if ending not in (_SIGNED_END, _UNSIGNED_END):
        raise SapperError(CUT_OFF)
    reader.take(32 if ending == _SIGNED_END else 0)
    return records


def _relative_records(reader: Reader) -> list[_Record]:
    for _ in range(reader.number(2)):
        reader.until()  # the name of a custom metric
    data, at = reader.data, reader.at
    check_count((len(data) - at) // _STEP.size)
    records = []
    time = x = y = 0
    try:
        while code := data[at]:
            if code <= 80:
                _, wait, dx, dy = _STEP.unpack_from(data, at)
                time, x, y, at = time + wait, x + dx, y + dy, at + _STEP.size
                records.append((time, code, x, y))
                continue
            reader.at = at + 1
            time += reader.number(2 if code == _PAUSE else 1)
            if 100 <= code < _PAUSE:  # a cell's change, or the index of a metric
                reader.take(2)
            if code == _NUMBER_METRIC:
                reader.take(8)
            elif code == _TEXT_METRIC:
                reader.until()
            at = reader.at
    except (IndexError, struct.error):
        raise SapperError(CUT_OFF) from None
    reader.at = at + 1
    reader.counted(2)
    return records


def _resolve(records: Iterable[_Record]) -> tuple[list[Event], list[Cell]]:
    """Turn codes into acts. Some codes mean "whichever is not down", so the buttons are tracked."""
    events: list[Event] = []
    flagged = []
    held: set[Act] = set()
    releases = {down: up for up, down in _RELEASES.items()}
    for time, code, x, y in records:
        if code == Act.MOVE:
            events.append((time, Act.MOVE, x, y))
            continue
        if code in _ACTS:
            acts = [_ACTS[code]]
        elif code in _TOGGLES:
            acts = [releases[_TOGGLES[code]] if _TOGGLES[code] in held else _TOGGLES[code]]
        elif code == _OTHER_BUTTON_DOWN:
            acts = [act for act in (Act.LEFT_DOWN, Act.RIGHT_DOWN) if act not in held]
        elif code == _PREFLAG:
            acts = []
            flagged.append((x, y))
        else:
            raise SapperError(f"mouse event {len(events) + 1} has the unknown code {code}")
        for act in acts:
            held = held - {_RELEASES[act]} if act in _RELEASES else held | {act}
            events.append((time, act, x, y))
    return events, flagged


def write(replay: Replay) -> bytes:
    """Write a replay, with no checksum and with the "official" and "fair" bits off."""
    board = replay.board
    if max(board.width, board.height) > _MAX_SIDE:
        raise SapperError(f"EVF holds boards up to {_MAX_SIDE}x{_MAX_SIDE}, not {board.grid}")
    plain = as_plain_clicks(replay, "EVF")
    figures, started = plain.figures, (replay.played_at or 0) * 1_000_000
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
        out += _STEP.pack(event.act, wait, new_x - x, new_y - y)
        time, x, y = event.time, new_x, new_y
    return bytes(out + bytes(3))  # the end of the events, and an empty checksum


def _mode_code(replay: Replay) -> int:
    if replay.assisted:
        return _ASSISTED
    if replay.origin is Origin.REPEATED:
        return _REPEATED
    return _STRICT_FAIR if replay.mode is Mode.FAIR and replay.strict else _MODES[replay.mode]
