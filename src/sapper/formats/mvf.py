"""MVF: Minesweeper Clone's replays, from the headerless betas to the 2007 release.

Clone stores samples of the pointer and the three buttons, not events. From 0.97 on it shuffles
each sample's bits, in an order that it derives from a key in the file.
"""

import re
import struct
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise, repeat
from math import cos, sin, sqrt
from typing import NamedTuple

from sapper.formats.binary import Reader, board_with, column, cut_off
from sapper.formats.dates import local_time
from sapper.formats.modes import FileMode
from sapper.formats.names import decode_name
from sapper.formats.recording import (
    FINISHED,
    Claim,
    check_count,
    confirmed,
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

# Where the digit of the year and the version stand in the banner, and where the banner ends.
_YEAR_OFFSET = 27
_VERSION_OFFSET = 53
_BANNER_SIZE_STRIPPED = 7
_BANNER_SIZE_097 = 74
_BANNER_SIZE_2006 = 71

# The bits of the buttons in a sample. The betas have left and right the other way round.
_BETA_LEFT = 1
_BETA_RIGHT = 4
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

_BETA_SAMPLE = struct.Struct(">BBBhhx")
_BETA_TIME_SIZE = 3
_BETA_NAME_SIZE = 100
_MARGIN = 32  # from 2006 on, x and y count from this far outside the board
_MOST_STEP_BACK_MS = 100  # in real games a sample can be 10 ms earlier than the one before
_FUNNY_VERSION = "0.97 Funny Mode"  # a hack of 2008, whose games are UPK whatever they say
_MODES = {
    0: FileMode.CLASSIC,  # none is stated
    1: FileMode.CLASSIC,
    2: FileMode.DENSITY,
    3: FileMode.UPK,
    4: FileMode.CHEAT,
}
_SAME_BUTTONS = re.compile(rb"(.)\1*", re.DOTALL)


class _Beta(NamedTuple):
    """A version before 0.97, and the sizes of the last two fields in its files."""

    version: str
    name_size: int
    checksum_size: int


def looks_like(data: bytes) -> bool:
    """Tell an MVF by its signature, or a beta's by the standard board that it starts with."""
    return data.startswith((_SIGNATURE, _STRIPPED, *_BETA_LEVELS))


def read(data: bytes) -> Replay:
    """Read a replay."""
    if data.startswith(_STRIPPED):
        return _read_shuffled(Reader(data, _BANNER_SIZE_STRIPPED), "0.97", wide=False)
    if not data.startswith(_SIGNATURE):
        return _read_beta(data)
    year_digit = Reader(data, _YEAR_OFFSET).take(1)
    if year_digit == b"8":
        return _read_shuffled(Reader(data, _BANNER_SIZE_097), _FUNNY_VERSION, wide=False)
    if year_digit == b"5":
        return _read_shuffled(Reader(data, _BANNER_SIZE_097), "0.97", wide=False)
    if year_digit in (b"6", b"7"):
        version = decode_name(Reader(data, _VERSION_OFFSET).counted(), "ascii")
        return _read_shuffled(Reader(data, _BANNER_SIZE_2006), version, wide=True)
    raise unknown_version(decode_name(year_digit, "ascii"))


def _board(reader: Reader, origin: int) -> Board:
    width, height, mines = reader.fields("BBH")
    return board_with(Grid(width, height), reader.pairs(mines, origin))


def _read_shuffled(reader: Reader, version: str, *, wide: bool) -> Replay:
    """Read 0.97 and later. From 2006 on the samples are `wide`: six bytes, not five."""
    month, day, year, hour, minute, second = reader.fields("BBHBBB")
    _level, mode_code = reader.fields("BB")
    if wide:
        time_ms = reader.number(3)
    else:
        whole_seconds, hundredths = reader.fields("HB10x")  # the click counts follow
        time_ms = whole_seconds * 1000 + hundredths * 10
    marks = bool(reader.number())
    board = _board(reader, origin=1)
    player = decode_name(reader.counted())
    samples = _shuffled_samples(reader, wide=wide)
    if wide and samples and max(samples.times) < time_ms:  # these versions time a game by samples
        raise cut_off()
    replay = _replay(board, samples, marks=marks, player=player, version=version)
    timestamp = local_time(year, month, day or 1, hour, minute, second)  # 2007 may save day 0
    mode = _MODES.get(mode_code, FileMode.NONSTANDARD)
    if version == _FUNNY_VERSION:
        mode = FileMode.UPK
    claim = Claim(FINISHED, time_ms, mode)
    return confirmed(replace(replay, timestamp=timestamp), claim)


def _shuffled_samples(reader: Reader, *, wide: bool) -> InputTrack:
    size = 6 if wide else 5
    key = reader.number(2)
    count = reader.number(3)
    check_count(count)
    data = reader.take(count * size)
    field = _unshuffled(data, size, key)
    buttons = field(0, 3)
    if wide:
        ys = [y - _MARGIN for y in field(3, 11)]
        xs = [x - _MARGIN for x in field(14, 11)]
        times = field(25, 22)
    else:
        ys = field(3, 9)
        xs = field(12, 9)
        moments = zip(field(21, 7), field(28, 10), strict=True)
        times = [seconds * 1000 + hundredths * 10 for hundredths, seconds in moments]
    # A crash leaves zeros, in the whole of the last sample or in a part that spoils its time.
    ends_early = bool(times) and times[-1] < max(times)
    is_zeroed = data.endswith(bytes(size)) or (ends_early and data.endswith(b"\0"))
    if is_zeroed or _jumps_back(times):
        raise cut_off()
    return InputTrack(times, buttons, xs, ys)


def _jumps_back(times: list[int]) -> bool:
    """Tell whether time runs backwards by more than Clone's clock ever does."""
    if times == sorted(times):
        return False
    return any(before - after > _MOST_STEP_BACK_MS for before, after in pairwise(times))


def _bit_order(size: int, key: int) -> list[int]:
    """Work out, with Clone's formula, where each bit of a sample of `size` bytes is stored."""
    a = sqrt(key)
    b = sqrt(key + 1000)
    c = sqrt(a + 1000)
    d = sqrt(b + 1000)
    waves = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d))
    digits = "".join(f"{round(abs(wave) * 1e8):08d}"[:8] for wave in waves[:size])
    return sorted(range(8 * size), key=lambda place: digits[place])


def _unshuffled(samples: bytes, size: int, key: int) -> Callable[[int, int], list[int]]:
    """Put the samples' bits in order, and return a function that reads a field of every sample.

    For speed the samples are one long integer, so that one shift moves a bit in all of them.
    """
    count = len(samples) // size
    lowest_bits = int.from_bytes((1).to_bytes(size, "little") * count, "little")
    shuffled = int.from_bytes(samples, "little")
    ordered = 0
    for bit, place in enumerate(_bit_order(size, key)):
        ordered |= ((shuffled >> place) & lowest_bits) << bit

    def field(first_bit: int, length: int) -> list[int]:
        mask = (lowest_bits << length) - lowest_bits  # the lowest `length` bits of each sample
        values = (ordered >> first_bit) & mask
        return column(values.to_bytes(len(samples), "little"), size, (2, 1, 0), "I")

    return field


def _read_beta(data: bytes) -> Replay:
    """Read 0.96 and earlier."""
    reader = Reader(data)
    board = _board(reader, origin=0)
    (marks,) = reader.fields("?x")
    beta = _beta_of(data)
    footer_start = len(data) - _BETA_TIME_SIZE - beta.name_size - beta.checksum_size
    if footer_start < reader.at:
        raise cut_off()
    footer = Reader(data, footer_start)
    whole_seconds, hundredths = footer.fields("HB")
    time_ms = whole_seconds * 1000 + hundredths * 10
    player = decode_name(footer.take(beta.name_size))
    count = (footer_start - reader.at) // _BETA_SAMPLE.size
    check_count(count)
    samples = _beta_samples(reader.take(count * _BETA_SAMPLE.size), time_ms)
    replay = _replay(board, samples, marks=marks, player=player, version=beta.version)
    return confirmed(replay, Claim(FINISHED))  # nothing else shows that such a file is whole


def _beta_of(data: bytes) -> _Beta:
    """Tell a beta's version, which shows only in how the file ends."""
    if not data[-1:].isdigit():
        return _Beta("0.96 or earlier", _BETA_NAME_SIZE, checksum_size=22)
    if data[-13:-10] == b"   ":  # the padding of a name
        return _Beta("0.76", _BETA_NAME_SIZE, checksum_size=10)
    return _Beta("0.75 or earlier", name_size=0, checksum_size=10)


def _beta_samples(data: bytes, end_ms: int) -> InputTrack:
    """Read samples until the game's time is up, or time jumps back."""
    samples = InputTrack()
    for seconds, hundredths, held, x, y in _BETA_SAMPLE.iter_unpack(data):
        time = seconds * 1000 + hundredths * 10
        if time > end_ms or (samples and time < samples.times[-1] - _MOST_STEP_BACK_MS):
            break
        buttons = held & _MIDDLE
        if held & _BETA_LEFT:
            buttons |= _LEFT
        if held & _BETA_RIGHT:
            buttons |= _RIGHT
        samples.append((time, buttons, x, y))
    if samples:  # the release that ends the game is not stored
        samples.append((samples.times[-1], 0, samples.xs[-1], samples.ys[-1]))
    return samples


def _replay(board: Board, samples: InputTrack, *, marks: bool, player: str, version: str) -> Replay:
    rules = Rules(question_marks=marks, flood=Flood.PASSES)
    program = f"Minesweeper Clone {version}"
    return Replay(board, tidied(_events(samples)), rules, player=player, program=program)


def _events(samples: InputTrack) -> InputTrack:
    """Turn samples into events. The `kinds` of samples are the bits of the buttons held down."""
    events = InputTrack()
    held = 0
    for run in _SAME_BUTTONS.finditer(samples.kinds):
        start, stop = run.span()
        buttons = samples.kinds[start]
        pressed = buttons & ~held
        released = held & ~buttons
        kinds = [kind for bit, kind in _PRESSES if bit & pressed]
        kinds += [kind for bit, kind in _RELEASES if bit & released]
        if not kinds:
            kinds = [InputKind.MOVE]
        for kind in kinds:
            events.append((samples.times[start], kind, samples.xs[start], samples.ys[start]))
        rest = slice(start + 1, stop)
        moves = repeat(InputKind.MOVE, stop - start - 1)
        events.extend(samples.times[rest], moves, samples.xs[rest], samples.ys[rest])
        held = buttons
    return events
