"""MVF: Minesweeper Clone's replays, from the headerless betas to the 2007 release.

Clone stores samples of the pointer and the three buttons, not events. From 0.97 on it shuffles
each sample's bits, in an order that it derives from a key in the file.
"""

import struct
from collections.abc import Iterable
from math import cos, sin, sqrt

from sapper.formats.binary import CUT_OFF, Reader, board_with
from sapper.formats.names import decode_name
from sapper.formats.recording import Event, check_count, local_time, to_inputs
from sapper.play.inputs import Act
from sapper.play.replay import Replay
from sapper.play.session import Rules
from sapper.rules.board import Board
from sapper.rules.errors import SapperError
from sapper.rules.game import Flood
from sapper.rules.grid import Grid

_Sample = tuple[int, int, int, int]  # time, buttons, x, y

_SIGNATURE = b"\x11\x4d"
_STRIPPED = b"\0\0"  # 0.97 with its banner taken out
_BETA_LEVELS = (b"\x08\x08\x00\x0a", b"\x10\x10\x00\x28", b"\x1e\x10\x00\x63")
_RIGHT, _MIDDLE, _LEFT = 1, 2, 4
_PRESSES = ((_LEFT, Act.LEFT_DOWN), (_RIGHT, Act.RIGHT_DOWN), (_MIDDLE, Act.MIDDLE_DOWN))
_RELEASES = ((_LEFT, Act.LEFT_UP), (_RIGHT, Act.RIGHT_UP), (_MIDDLE, Act.MIDDLE_UP))
_NAME_SIZE = 100


def looks_like(data: bytes) -> bool:
    """Tell an MVF by its signature, or a beta's by the standard board that it starts with."""
    return data.startswith((_SIGNATURE, _STRIPPED, *_BETA_LEVELS))


def read(data: bytes) -> Replay:
    """Read a replay."""
    if data.startswith(_STRIPPED):
        return _read_shuffled(Reader(data, 7), "0.97", wide=False)
    if not data.startswith(_SIGNATURE):
        return _read_beta(data)
    year = Reader(data, 27).take(1)  # the last digit of the year in the banner
    if year in b"58":
        return _read_shuffled(Reader(data, 74), "0.97", wide=False)
    if year in b"67":
        return _read_shuffled(Reader(data, 71), decode_name(Reader(data, 53).counted()), wide=True)
    raise SapperError("it comes from an unknown version of Minesweeper Clone")


def _board(reader: Reader, origin: int) -> Board:
    width, height, mines = reader.fields("BBH")
    return board_with(Grid(width, height), reader.pairs(mines, origin))


def _read_shuffled(reader: Reader, version: str, *, wide: bool) -> Replay:
    month, day, year, hour, minute, second = reader.fields("BBHBBB")
    reader.take(5 if wide else 15)  # level, mode, time, and in 0.97 the click counts
    marks = bool(reader.number())
    board = _board(reader, origin=1)
    player = decode_name(reader.counted())
    size = 6 if wide else 5
    tables = _unshuffling_tables(reader.number(2), size)
    count = reader.number(3)
    check_count(count)
    block = reader.take(count * size)
    columns = [map(table.__getitem__, block[n::size]) for n, table in enumerate(tables)]
    samples: list[_Sample] = []
    for bits in map(sum, zip(*columns, strict=True)):
        if wide:
            time, x, y = bits >> 25 & 0x3FFFFF, (bits >> 14 & 0x7FF) - 32, (bits >> 3 & 0x7FF) - 32
        else:
            time = (bits >> 28 & 0x3FF) * 1000 + (bits >> 21 & 0x7F) * 10
            x, y = bits >> 12 & 0x1FF, bits >> 3 & 0x1FF
        samples.append((time, bits & 7, x, y))
    played_at = local_time(year, month, day or 1, hour, minute, second)  # 2007 may save day 0
    return _replay(board, samples, marks, player, version, played_at)


def _unshuffling_tables(key: int, size: int) -> list[list[int]]:
    """For each byte of a sample, map its values to the bits that they stand for."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d))
    digits = "".join(f"{round(abs(wave) * 1e8):08d}"[:8] for wave in waves[:size])
    meaning = {
        place: bit for bit, place in enumerate(sorted(range(8 * size), key=digits.__getitem__))
    }
    tables = []
    for byte in range(size):
        table = [0]
        for place in range(8 * byte, 8 * byte + 8):
            table += [value | 1 << meaning[place] for value in table]
        tables.append(table)
    return tables


def _read_beta(data: bytes) -> Replay:
    """Read 0.96 and earlier, whose version shows only in how the file ends."""
    reader = Reader(data)
    board = _board(reader, origin=0)
    marks = bool(reader.take(2)[0])
    if not data[-1:].isdigit():
        version, name_size, checksum_size = "0.96 or earlier", _NAME_SIZE, 22
    elif data[-13:-10] == b"   ":
        version, name_size, checksum_size = "0.76", _NAME_SIZE, 10
    else:
        version, name_size, checksum_size = "0.75 or earlier", 0, 10
    end = len(data) - checksum_size - name_size - 3
    if end < reader.at:
        raise SapperError(CUT_OFF)
    footer = Reader(data, end)
    whole_seconds, hundredths = footer.fields("HB")
    last = whole_seconds * 1000 + hundredths * 10
    check_count((end - reader.at) // 8)
    samples: list[_Sample] = []
    body = reader.take((end - reader.at) // 8 * 8)
    for second, part, held, x, y in struct.iter_unpack(">BBBhhx", body):
        time = second * 1000 + part * 10
        if time > last or (samples and time < samples[-1][0]):
            break
        samples.append((time, (held & 1) * _LEFT | held & _MIDDLE | (held >> 2 & 1) * _RIGHT, x, y))
    if samples:  # the release that ends the game is not stored
        samples.append((samples[-1][0], 0, *samples[-1][2:]))
    replay = _replay(board, samples, marks, decode_name(footer.take(name_size)), version, None)
    if not replay.finished.game.over:  # nothing else shows that such a file is whole
        raise SapperError(CUT_OFF)
    return replay


def _replay(
    board: Board, samples: Iterable[_Sample], marks: bool, player: str, version: str, at: int | None
) -> Replay:
    events: list[Event] = []
    held, place = 0, None
    for time, buttons, x, y in samples:
        if (x, y) != place:
            events.append((time, Act.MOVE, x, y))
        if changed := buttons ^ held:
            events += [(time, act, x, y) for bit, act in _PRESSES if bit & changed & buttons]
            events += [(time, act, x, y) for bit, act in _RELEASES if bit & changed & held]
        held, place = buttons, (x, y)
    rules = Rules(question_marks=marks, flood=Flood.PASSES)
    program = f"Minesweeper Clone {version}"
    return Replay(board, to_inputs(events), rules, player=player, program=program, played_at=at)
