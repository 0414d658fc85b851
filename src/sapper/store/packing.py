"""A replay as two compact blobs: its header with the board, and its inputs.

The header is a line of JSON and then the mines' bitmap. The inputs are four columns (time, kind,
x, y) of differences, as little-endian 64-bit integers split into byte planes: the high bytes are
nearly all alike, so they cost almost nothing. Both blobs are compressed with zlib.
"""

import datetime
import json
import struct
import zlib
from collections.abc import Sequence
from dataclasses import asdict
from itertools import accumulate
from operator import sub

from sapper.dealing.mode import Difficulty, Mode
from sapper.errors import SapperError
from sapper.play.inputs import Input, InputKind
from sapper.play.replay import Origin, Replay
from sapper.play.session import Rules
from sapper.play.track import InputTrack
from sapper.rules.board import Board
from sapper.rules.game import Flood, Win
from sapper.rules.grid import Grid
from sapper.words import say

_PLAIN_FIELDS = ("player", "program", "strict", "assisted")
_WIDTH = 8  # of an integer, in bytes
_COLUMNS = 4


def pack_header(replay: Replay) -> bytes:
    """Pack everything but the inputs."""
    header = {name: getattr(replay, name) for name in _PLAIN_FIELDS}
    header["played_at"] = replay.timestamp
    header["mode"] = replay.mode
    header["origin"] = replay.origin
    header["preflags"] = replay.preflags
    header["size"] = [replay.board.width, replay.board.height]
    header["rules"] = asdict(replay.rules)
    if replay.difficulty:
        header["difficulty"] = replay.difficulty
    if replay.daily:
        header["daily"] = replay.daily.isoformat()
    return zlib.compress(json.dumps(header).encode() + b"\n" + replay.board.bitmap())


def pack_inputs(inputs: Sequence[Input]) -> bytes:
    """Pack a run of inputs."""
    steps: list[int] = []
    for column in InputTrack.of(inputs).columns:
        previous = (0, *column)
        steps += map(sub, column, previous)
    # Zigzag coding turns 0, -1, 1, -2 into 0, 1, 2, 3, so small steps of either sign stay small.
    zigzag = [2 * step if step >= 0 else -2 * step - 1 for step in steps]
    data = struct.pack(f"<{len(zigzag)}Q", *zigzag)
    return zlib.compress(b"".join(data[plane::_WIDTH] for plane in range(_WIDTH)))


def _unpack_inputs(blob: bytes, track: InputTrack) -> None:
    """Add a packed run of inputs to the end of a track."""
    planes = zlib.decompress(blob)
    count = len(planes) // _WIDTH
    data = bytearray(len(planes))
    for plane in range(_WIDTH):
        data[plane::_WIDTH] = planes[plane * count : (plane + 1) * count]
    zigzag = struct.unpack(f"<{count}Q", data)
    steps = [-((code + 1) >> 1) if code & 1 else code >> 1 for code in zigzag]
    length = count // _COLUMNS
    times, kinds, xs, ys = (steps[n * length : (n + 1) * length] for n in range(_COLUMNS))
    track.extend(accumulate(times), accumulate(kinds), accumulate(xs), accumulate(ys))


def unpack(header_blob: bytes, input_blobs: Sequence[bytes]) -> Replay:
    """Put a replay together again."""
    try:
        line, _, bitmap = zlib.decompress(header_blob).partition(b"\n")
        header = json.loads(line)
        rules = header["rules"] | {
            "win": Win(header["rules"]["win"]),
            "flood": Flood(header["rules"]["flood"]),
        }
        track = InputTrack()
        for blob in input_blobs:
            _unpack_inputs(blob, track)
        if not set(track.kinds).issubset(InputKind):
            raise ValueError("an unknown kind of input")
        return Replay(
            Board.from_bitmap(Grid(*header["size"]), bitmap),
            track,
            Rules(**rules),
            tuple((x, y) for x, y in header["preflags"]),
            timestamp=header["played_at"],
            mode=Mode(header["mode"]),
            origin=Origin(header["origin"]),
            difficulty=Difficulty(header["difficulty"]) if "difficulty" in header else None,
            daily=datetime.date.fromisoformat(header["daily"]) if "daily" in header else None,
            **{name: header[name] for name in _PLAIN_FIELDS},
        )
    except (zlib.error, struct.error, ValueError, KeyError, TypeError):
        raise SapperError(say("the stored game is damaged")) from None
