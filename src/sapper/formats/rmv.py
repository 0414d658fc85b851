"""RMV, versions 1 and 2: Viennasweeper's replays."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate, islice, repeat
from typing import NamedTuple

from sapper.errors import SapperError
from sapper.formats.binary import Reader, board_with, column, cut_off
from sapper.formats.dates import plausible
from sapper.formats.modes import FileMode, numbered
from sapper.formats.names import decode_name
from sapper.formats.recording import (
    Claim,
    check_count,
    check_flags,
    confirmed,
    tidied,
    unknown_event,
    unknown_version,
)
from sapper.play.inputs import UNITS, InputKind
from sapper.play.replay import Origin, Replay
from sapper.play.session import Rules
from sapper.play.track import InputTrack
from sapper.rules.game import Flood, State
from sapper.rules.grid import Cell, Grid
from sapper.words import say

_SIGNATURE = b"*rmv"
_ENDINGS = {15: (State.LOST,), 16: (State.WON,), 17: ()}
_LAST_MODE_OF_VERSION_1 = 3
_LAST_LEVEL = 3
_RUN = re.compile(
    rb"(?P<mouse>(?:[\x01-\x07].{8})++)"  # mouse events, numbered as `InputKind` is
    rb"|(?P<small_moves>(?:\x1c..)++)"
    rb"|(?:[\x09-\x0e\x12-\x1b]..|\0.{4})++",  # changes of cells and of the clock, not needed
    re.DOTALL,
)
_MOUSE_EVENT_SIZE = 9
_SMALL_MOVE = 0x1C
_SMALL_MOVE_SIZE = 3  # the code, the wait, and a byte with two signed steps of four bits
_SIGNED_NIBBLES = [*range(8), *range(-8, 0)]
_X_STEPS = [_SIGNED_NIBBLES[byte >> 4] for byte in range(256)]
_Y_STEPS = [_SIGNED_NIBBLES[byte & 0x0F] for byte in range(256)]
_BOARD_CORNER = {1: (12, 56), 2: (0, 0)}  # version 1 measures from the corner of the window


class _Sizes(NamedTuple):
    """The lengths of the sections of a file, in bytes."""

    result: int
    program: int
    preflags: int
    properties: int
    extensions: int
    video: int
    checksum: int


class _Properties(NamedTuple):
    """The settings that a file states. `encoding` is None if it declares none."""

    question_marks: bool
    mode: FileMode
    square: int
    encoding: str | None


def looks_like(data: bytes) -> bool:
    """Tell an RMV by its signature."""
    return data.startswith(_SIGNATURE)


def read(data: bytes) -> Replay:
    """Read a replay."""
    reader = Reader(data)
    if reader.take(4) != _SIGNATURE:
        raise SapperError(say("it does not start with *rmv"))
    version = reader.number(2)
    sizes = _sizes(reader, version)
    reader.take(sizes.result)
    program = re.split(rb"Copyright|\(c\)", reader.take(sizes.program))[0]
    names = [reader.counted() for _ in range(reader.number(2))]
    timestamp, width, height, mines = reader.fields("IBBH")
    board = board_with(Grid(width, height), reader.pairs(mines))
    preflags = _preflags(reader) if sizes.preflags else ()
    check_flags(board, preflags)
    properties = _properties(reader.take(sizes.properties), version)
    reader.take(sizes.extensions)
    video_end = reader.at + sizes.video
    events = _events(reader, _BOARD_CORNER[version])
    claim = _claim(reader, properties.mode)
    reader.at = max(reader.at, video_end)  # real files have a few bytes more than the description
    reader.take(sizes.checksum)
    reader.finish()
    _add_first_press(events)
    replay = Replay(
        board,
        tidied(events, properties.square),
        Rules(question_marks=properties.question_marks, flood=Flood.STOPS),
        preflags,
        player=_player(names, properties.encoding),
        program=decode_name(program, "utf-8"),
        timestamp=plausible(timestamp),
    )
    if not claim.endings:  # it was broken off, whatever its events come to
        replay = replace(replay, origin=Origin.NONSTANDARD)
    return confirmed(replay, claim)


def _sizes(reader: Reader, version: int) -> _Sizes:
    if version == 1:
        result, program, preflags, properties, video, checksum = reader.fields("4xHH4xHHIH")
        extensions = 0
    elif version == 2:
        program, preflags, properties, extensions, video, checksum = reader.fields("6xH4xHHHIH")
        result = 0
    else:
        raise unknown_version(version)
    return _Sizes(result, program, preflags, properties, extensions, video, checksum)


def _preflags(reader: Reader) -> tuple[Cell, ...]:
    count = reader.number(2)
    return tuple(dict.fromkeys(reader.pairs(count)))


def _properties(section: bytes, version: int) -> _Properties:
    reader = Reader(section)
    question_marks, _no_flags, code, level = reader.fields("?BBB")
    mode = numbered(code)
    if level > _LAST_LEVEL or (version == 1 and code > _LAST_MODE_OF_VERSION_1):
        mode = FileMode.NONSTANDARD
    if version == 2:
        _bbbv, square = reader.fields("HB")
        return _Properties(question_marks, mode, square, "utf-8")
    is_utf8 = reader.at < len(section) and reader.number() == 1  # older files lack this flag
    return _Properties(question_marks, mode, UNITS, "utf-8" if is_utf8 else None)


def _player(names: list[bytes], encoding: str | None) -> str:
    """Take the player's name, or else the nickname that follows it."""
    for raw in names[:2]:
        if name := decode_name(raw, encoding):
            return name
    return ""


def _claim(reader: Reader, mode: FileMode) -> Claim:
    """Read the last event, which says how and when the game ended."""
    ending = reader.number()
    if ending in _ENDINGS:
        return Claim(_ENDINGS[ending], time_ms=reader.number(3), mode=mode)
    if reader.at + _MOUSE_EVENT_SIZE > len(reader.data):
        raise cut_off()
    raise unknown_event(ending)


def _add_first_press(events: InputTrack) -> None:
    """Put the first click's press in, because recording starts at its release."""
    if events and events.kinds[0] == InputKind.LEFT_UP:
        for values in events.columns:
            values.insert(0, values[0])
        events.kinds[0] = InputKind.LEFT_DOWN


def _events(reader: Reader, corner: tuple[int, int]) -> InputTrack:
    """Read the mouse events, a run of one sort at a time. `corner` is where the board starts."""
    data = reader.data
    small_moves = data.count(_SMALL_MOVE, reader.at)  # near enough, and without reading them
    other_bytes = len(data) - reader.at - _SMALL_MOVE_SIZE * small_moves
    check_count(small_moves + other_bytes // _MOUSE_EVENT_SIZE)
    track = InputTrack()
    unread = bytearray()  # mouse events are gathered, because many read faster together
    while run := _RUN.match(data, reader.at):
        reader.at = run.end()
        if run["mouse"]:
            unread += run["mouse"]
        elif run["small_moves"]:
            _add_mouse_events(track, bytes(unread), corner)
            unread.clear()
            _add_small_moves(track, run["small_moves"])
    _add_mouse_events(track, bytes(unread), corner)
    return track


def _add_mouse_events(track: InputTrack, records: bytes, corner: tuple[int, int]) -> None:
    times = column(records, _MOUSE_EVENT_SIZE, (1, 2, 3), "I")
    xs = column(records, _MOUSE_EVENT_SIZE, (5, 6), "h")
    ys = column(records, _MOUSE_EVENT_SIZE, (7, 8), "h")
    left, top = corner
    if left or top:
        xs = [x - left for x in xs]
        ys = [y - top for y in ys]
    track.extend(times, records[::_MOUSE_EVENT_SIZE], xs, ys)


def _add_small_moves(track: InputTrack, records: bytes) -> None:
    """Add moves that are each given as the change from the event before."""
    if not track:
        raise unknown_event(_SMALL_MOVE)
    waits = records[1::_SMALL_MOVE_SIZE]
    steps = records[2::_SMALL_MOVE_SIZE]
    times = _running_totals(track.times[-1], waits)
    xs = _running_totals(track.xs[-1], [_X_STEPS[step] for step in steps])
    ys = _running_totals(track.ys[-1], [_Y_STEPS[step] for step in steps])
    track.extend(times, repeat(InputKind.MOVE, len(steps)), xs, ys)


def _running_totals(start: int, steps: Iterable[int]) -> Iterable[int]:
    """Add up steps from a start, which is itself left out."""
    return islice(accumulate(steps, initial=start), 1, None)
