"""MVF: Minesweeper Clone's replays, from the headerless betas to the 2007 release.

Clone stores samples of the pointer and the three buttons, not events. From 0.97 on it shuffles
each sample's bits, in an order that it derives from a key in the file.
"""

import re
import struct
from collections.abc import Callable
from dataclasses import replace
from itertools import repeat
from math import cos, sin, sqrt

from sapper.formats.binary import Reader, board_with, column, cut_off
from sapper.formats.names import decode_name
from sapper.formats.recording import (
    ASSISTED,
    FINISHED,
    REPEATED,
    Claim,
    check_count,
    confirmed,
    local_time,
    tidied,
    unknown_version,
)
from sapper.play.inputs import InputKind
from sapper.play.replay import Replay
from sapper.play.session import Rules
from sapper.play.track import InputTrack
from sapper.rules.board import Board
from sapper.rules.game import Flood
from sapper.rules.grid import Grid

_SIGNATURE = b"\x11\x4d"
_STRIPPED = b"\0\0"  # 0.97 with its banner taken out
_BETA_LEVELS = (b"\x08\x08\x00\x0a", b"\x10\x10\x00\x28", b"\x1e\x10\x00\x63")
_RIGHT = 1
_MIDDLE = 2
_LEFT = 4
_PRESSES = (
    (_LEFT, InputKind.LEFT_DOWN),
    (_RIGHT, InputKind.RIGHT_DOWN),
    (_MIDDLE, InputKind.MIDDLE_DOWN),
)
_RELEASES = (
    (_LEFT, InputKind.LEFT_UP),
    (_RIGHT, InputKind.RIGHT_UP),
    (_MIDDLE, InputKind.MIDDLE_UP),
)
_NAME_SIZE = 100
_MODES = {3: REPEATED, 4: ASSISTED}
_SAME_BUTTONS = re.compile(rb"(.)\1*", re.DOTALL)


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
        return _read_shuffled(
            Reader(data, 71), decode_name(Reader(data, 53).counted(), "ascii"), wide=True
        )
    raise unknown_version(decode_name(year, "ascii"))


def _board(reader: Reader, origin: int) -> Board:
    width, height, mines = reader.fields("BBH")
    return board_with(Grid(width, height), reader.pairs(mines, origin))


def _read_shuffled(reader: Reader, version: str, *, wide: bool) -> Replay:
    month, day, year, hour, minute, second = reader.fields("BBHBBB")
    mode = _MODES.get(reader.take(2)[1], 0)  # after the level
    if wide:
        time_ms = reader.number(3)
    else:
        whole_seconds, hundredths = reader.fields("HB10x")  # the click counts follow
        time_ms = whole_seconds * 1000 + hundredths * 10
    marks = bool(reader.number())
    board = _board(reader, origin=1)
    player = decode_name(reader.counted())
    size = 6 if wide else 5
    key = reader.number(2)
    count = reader.number(3)
    check_count(count)
    data = reader.take(count * size)
    field = _unshuffled(data, size, key)
    if wide:
        times, xs, ys = field(25, 22), *([n - 32 for n in field(at, 11)] for at in (14, 3))
    else:
        times = [a * 1000 + b * 10 for a, b in zip(field(28, 10), field(21, 7), strict=True)]
        xs, ys = field(12, 9), field(3, 9)
    if times != sorted(times) or bytes(size) == data[-size:]:  # as after a crash
        raise cut_off()
    if wide and times and times[-1] < time_ms:  # these versions time the game by its samples
        raise cut_off()
    replay = _replay(board, InputTrack(times, field(0, 3), xs, ys), marks, player, version)
    played_at = local_time(year, month, day or 1, hour, minute, second)  # 2007 may save day 0
    return confirmed(replace(replay, played_at=played_at), Claim(FINISHED, time_ms, mode))


def _unshuffled(samples: bytes, size: int, key: int) -> Callable[[int, int], list[int]]:
    """Put every sample's bits in order at once, and return a reader of (first bit, length)."""
    a = sqrt(key)
    b = sqrt(key + 1000)
    c = sqrt(a + 1000)
    d = sqrt(b + 1000)
    waves = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d))
    digits = "".join(f"{round(abs(wave) * 1e8):08d}"[:8] for wave in waves[:size])
    ones = int.from_bytes(b"\1".ljust(size, b"\0") * (len(samples) // size), "little")
    shuffled = int.from_bytes(samples, "little")
    ordered = 0
    for bit, place in enumerate(sorted(range(8 * size), key=digits.__getitem__)):
        ordered |= (shuffled >> place & ones) << bit

    def field(first: int, length: int) -> list[int]:
        values = ordered >> first & (ones << length) - ones
        return column(values.to_bytes(len(samples), "little"), size, (2, 1, 0), "I")

    return field


def _read_beta(data: bytes) -> Replay:
    """Read 0.96 and earlier, whose version shows only in how the file ends."""
    reader = Reader(data)
    board = _board(reader, origin=0)
    marks = bool(reader.take(2)[0])
    if not data[-1:].isdigit():
        version = "0.96 or earlier"
        name_size = _NAME_SIZE
        checksum_size = 22
    elif data[-13:-10] == b"   ":
        version = "0.76"
        name_size = _NAME_SIZE
        checksum_size = 10
    else:
        version = "0.75 or earlier"
        name_size = 0
        checksum_size = 10
    end = len(data) - checksum_size - name_size - 3
    if end < reader.at:
        raise cut_off()
    footer = Reader(data, end)
    whole_seconds, hundredths = footer.fields("HB")
    last = whole_seconds * 1000 + hundredths * 10
    check_count((end - reader.at) // 8)
    samples = InputTrack()
    body = reader.take((end - reader.at) // 8 * 8)
    for second, part, held, x, y in struct.iter_unpack(">BBBhhx", body):
        time = second * 1000 + part * 10
        if time > last or (samples and time < samples.times[-1]):
            break
        samples.append((time, (held & 1) * _LEFT | held & _MIDDLE | (held >> 2 & 1) * _RIGHT, x, y))
    if samples:  # the release that ends the game is not stored
        samples.append((samples.times[-1], 0, samples.xs[-1], samples.ys[-1]))
    replay = _replay(board, samples, marks, decode_name(footer.take(name_size)), version)
    return confirmed(replay, Claim(FINISHED))  # nothing else shows that such a file is whole


def _replay(board: Board, samples: InputTrack, marks: bool, player: str, version: str) -> Replay:
    """Turn samples into events. In `samples`, the acts are the buttons that are down."""
    events = InputTrack()
    held = 0
    for run in _SAME_BUTTONS.finditer(samples.kinds):
        (start, stop) = run.span()
        buttons = run[0][0]
        time = samples.times[start]
        x = samples.xs[start]
        y = samples.ys[start]
        kinds = [kind for bit, kind in _PRESSES if bit & buttons & ~held]
        kinds += [kind for bit, kind in _RELEASES if bit & held & ~buttons]
        for kind in kinds or [InputKind.MOVE]:
            events.append((time, kind, x, y))
        rest = slice(start + 1, stop)
        moves = repeat(InputKind.MOVE, stop - start - 1)
        events.extend(samples.times[rest], moves, samples.xs[rest], samples.ys[rest])
        held = buttons
    rules = Rules(question_marks=marks, flood=Flood.PASSES)
    program = f"Minesweeper Clone {version}"
    return Replay(board, tidied(events), rules, player=player, program=program)
