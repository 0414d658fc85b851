"""RMV, versions 1 and 2: Viennasweeper's replays."""

import re
from collections.abc import Iterable
from itertools import accumulate, islice, repeat

from sapper.errors import SapperError
from sapper.formats.binary import Reader, board_with, column, cut_off
from sapper.formats.names import decode_name
from sapper.formats.recording import (
    Claim,
    check_count,
    check_flags,
    confirmed,
    plausible,
    tidied,
    unknown_event,
    unknown_version,
)
from sapper.play.inputs import UNITS, InputKind
from sapper.play.replay import Replay
from sapper.play.session import Rules
from sapper.play.track import InputTrack
from sapper.rules.game import Flood, State
from sapper.rules.grid import Grid
from sapper.words import say

_SIGNATURE = b"*rmv"
_ENDINGS = {15: (State.LOST,), 16: (State.WON,), 17: ()}
# Runs of mouse events (numbered as `InputKind` is), of small moves, or of what Sapper works out.
_RUN = re.compile(
    rb"((?:[\x01-\x07].{8})++)|((?:\x1c..)++)|(?:[\x09-\x0e\x12-\x1b]..|\0.{4})++", re.DOTALL
)
_SMALL_MOVE = 28
_NIBBLES = [(byte ^ 8) - 8 for byte in range(16)]  # a small move is two signed steps in a byte
_ACROSS, _DOWN = [step for step in _NIBBLES for _ in range(16)], _NIBBLES * 16
_BOARD_CORNER = {1: (12, 56), 2: (0, 0)}  # version 1 measures from the corner of the window


def looks_like(data: bytes) -> bool:
    """Tell an RMV by its signature."""
    return data.startswith(_SIGNATURE)


def read(data: bytes) -> Replay:
    """Read a replay."""
    reader = Reader(data)
    if reader.take(4) != _SIGNATURE:
        raise SapperError(say("it does not start with *rmv"))
    version = reader.number(2)
    if version == 1:
        result, program, flags, options, video, checksum = reader.fields("4xHH4xHHIH")
        extensions = 0
    elif version == 2:
        program, flags, options, extensions, video, checksum = reader.fields("6xH4xHHHIH")
        result = 0
    else:
        raise unknown_version(version)
    reader.take(result)
    program_name = re.split(rb"Copyright|\(c\)", reader.take(program))[0]
    names = [reader.counted() for _ in range(reader.number(2))]
    timestamp, width, height, mines = reader.fields("IBBH")
    board = board_with(Grid(width, height), reader.pairs(mines))
    preflags = tuple(dict.fromkeys(reader.pairs(reader.number(2)))) if flags else ()
    check_flags(board, preflags)
    settings = reader.take(options)
    if len(settings) < (4 if version == 1 else 7):
        raise cut_off()
    reader.take(extensions)
    video_end = reader.at + video
    events = _events(reader, *_BOARD_CORNER[version])
    if (ending := reader.number()) not in _ENDINGS:
        raise unknown_event(ending) if reader.at + 8 < len(data) else cut_off()
    claim = Claim(_ENDINGS[ending], reader.number(3), mode=settings[2])
    reader.at = max(reader.at, video_end)  # real files have a few bytes more than the description
    reader.take(checksum)
    reader.finish()
    if (
        events and events.kinds[0] == InputKind.LEFT_UP
    ):  # recording starts at the first click's release
        for values in events.columns:
            values.insert(0, values[0])
        events.kinds[0] = InputKind.LEFT_DOWN
    is_utf8 = version == 2 or settings[4:5] == b"\1"
    encoding = "utf-8" if is_utf8 else None
    players = (decode_name(name, encoding) for name in names[:2])
    replay = Replay(
        board,
        tidied(events, settings[6] if version == 2 else UNITS),
        Rules(question_marks=bool(settings[0]), flood=Flood.STOPS),
        preflags,
        player=next(filter(None, players), ""),
        program=decode_name(program_name, "utf-8"),
        played_at=plausible(timestamp),
    )
    return confirmed(replay, claim)


def _events(reader: Reader, left: int, top: int) -> InputTrack:
    data = reader.data
    small_moves = data.count(_SMALL_MOVE, reader.at)  # near enough, and without reading them
    check_count(small_moves + (len(data) - reader.at - 3 * small_moves) // 9)
    track = InputTrack()
    whole = bytearray()

    def take_whole_events() -> None:
        records = bytes(whole)
        xs, ys = column(records, 9, (5, 6), "h"), column(records, 9, (7, 8), "h")
        if left or top:
            xs, ys = [x - left for x in xs], [y - top for y in ys]
        track.extend(column(records, 9, (1, 2, 3), "I"), records[::9], xs, ys)
        whole.clear()

    while run := _RUN.match(data, reader.at):
        reader.at = run.end()
        if run[1]:
            whole += run[1]
        elif moves := run[2]:
            take_whole_events()
            if not track:
                raise unknown_event(_SMALL_MOVE)
            steps = moves[2::3]
            track.extend(
                _on_from(track.times[-1], moves[1::3]),
                repeat(InputKind.MOVE, len(steps)),
                _on_from(track.xs[-1], map(_ACROSS.__getitem__, steps)),
                _on_from(track.ys[-1], map(_DOWN.__getitem__, steps)),
            )
    take_whole_events()
    return track


def _on_from(start: int, steps: Iterable[int]) -> Iterable[int]:
    return islice(accumulate(steps, initial=start), 1, None)
