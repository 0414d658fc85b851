"""RAWVF: the community's text format. `Key: value` lines, then the board, then the events."""

import datetime
import re
from collections.abc import Iterable

from sapper.dealing.dealer import Mode
from sapper.formats.binary import CUT_OFF
from sapper.formats.names import printable
from sapper.formats.recording import (
    Event,
    arbiter_time,
    check_count,
    local_time,
    plausible,
    to_inputs,
    with_flood_that_finishes,
)
from sapper.formats.text import Line, decode, is_text, lines, name_in, rectangle
from sapper.play.inputs import UNITS, Act
from sapper.play.plain_clicks import as_plain_clicks
from sapper.play.replay import Origin, Replay
from sapper.play.session import Rules
from sapper.rules.board import Board
from sapper.rules.errors import SapperError
from sapper.rules.game import Flood
from sapper.rules.grid import Grid
from sapper.version import __version__

_ACTS = {
    "mv": Act.MOVE,
    "lc": Act.LEFT_DOWN,
    "lr": Act.LEFT_UP,
    "rc": Act.RIGHT_DOWN,
    "rr": Act.RIGHT_UP,
    "mc": Act.MIDDLE_DOWN,
    "mr": Act.MIDDLE_UP,
    "sc": Act.SHIFT_LEFT_DOWN,
}
_NOTES = {"start", "won", "blast", "boom", "lost", "nonstandard", "sx", "sy", "solved"}
_CHEATS = ("superflag", "elmar", "nono")  # FreeSweeper's, which change what a click does
_GAP = r"""[\s,;"']"""
_SECTION = re.compile(r"""^[\s"']*(board|events)\s*:[\s,;"']*$""", re.IGNORECASE | re.MULTILINE)
_TIMED = re.compile(rf"""["']?(-?)(\d{{1,9}})(?:[.,](\d{{1,9}}))?{_GAP}+([a-z]+)(.*)""")
_PIXELS = re.compile(rf"\({_GAP}*(-?\d{{1,9}}){_GAP}+(-?\d{{1,9}}){_GAP}*\)")
_DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)[ T](\d\d):(\d\d):(\d\d)")
_MOST_HEADER_LINES = 2000


def looks_like(data: bytes) -> bool:
    """Tell a RAWVF by its `Board:` line and the width above it."""
    head = decode(data[:8000]).replace("\r", "\n") if is_text(data) else ""
    return bool(_SECTION.search(head)) and "width" in head.lower()


def read(data: bytes) -> Replay:
    """Read a replay."""
    text = decode(data)
    check_count(text.count("("))
    source = lines(text)
    header: dict[str, Line] = {}
    for line in source:
        if _SECTION.match(line.text) or line.number > _MOST_HEADER_LINES:
            break
        key, _, value = line.text.partition(":")
        header[key.strip(" \t\"'").lower()] = line._replace(text=value.strip())
    words = {key: line.cells.lower() for key, line in header.items()}
    if cheat := next((cheat for cheat in _CHEATS if words.get(cheat) == "on"), None):
        raise header[cheat].error(f"turns on {cheat}, which is not the classic game")
    grid = Grid(_number(header, "width"), _number(header, "height"))
    body = [line for _, line in zip(range(grid.height), source, strict=False)]
    if len(body) < grid.height:
        raise SapperError(CUT_OFF)
    rows = rectangle(body, "*012345678.", grid.width, "the width is")
    board = Board.from_rows(re.sub(r"\d", ".", row) for row in rows)
    if board.mine_count != _number(header, "mines", board.mine_count):
        raise header["mines"].error(
            f"disagrees with the board, which has {board.mine_count:,} mines"
        )
    values = {key: line.text for key, line in header.items()}
    replay = Replay(
        board,
        to_inputs(_events(source), _number(header, "squaresize", UNITS)),
        Rules(
            question_marks=words.get("marks") == "on",
            left_chord=words.get("superclick") == "on",
            flood=Flood.STOPS if words.get("program") == "sapper" else Flood.PASSES,
        ),
        player=name_in(data, values.get("player", "")),
        program=name_in(data, f"{values.get('program', '')} {values.get('version', '')}"),
        played_at=_played_at(values.get("timestamp", "")),
        mode=next((mode for mode in Mode if mode == words.get("mode")), Mode.CLASSIC),
        assisted=words.get("mode") == "cheat",
    )
    ended = words.get("status") in ("won", "lost")
    if ended and not with_flood_that_finishes(replay).finished.game.over:
        raise header["status"].error("says that the game ended, but the events stop before that")
    return replay


def _number(header: dict[str, Line], key: str, default: int | None = None) -> int:
    if key not in header:
        if default is None:
            raise SapperError(f"it has no {key.title()}: line above the board")
        return default
    if not re.fullmatch(r"\d{1,9}", header[key].cells):
        raise header[key].error(f"should give the {key} as a whole number")
    return int(header[key].cells)


def _played_at(stamp: str) -> int | None:
    if date := _DATE.search(stamp):
        return local_time(*map(int, date.groups()))
    return plausible(int(stamp)) if stamp.isdecimal() and len(stamp) < 20 else arbiter_time(stamp)


def _events(source: Iterable[Line]) -> list[Event]:
    """Read the mouse events. Lines without a time tell what the board did, which we work out."""
    events: list[Event] = []
    for line in source:
        timed = _TIMED.match(line.text.lower())
        if not timed:
            if line.cells[:1].isdigit() or not line.cells.strip("*0."):
                raise line.error("should be an event such as 1.250 lc (40 24)")
            continue
        before_start, whole, fraction, word, rest = timed.groups()
        if word in _NOTES:
            continue
        pixels = _PIXELS.search(rest)
        if word not in _ACTS or not pixels:
            raise line.error("should be an event such as 1.250 lc (40 24)")
        time = 0 if before_start else int(whole) * 1000 + int((fraction or "").ljust(3, "0")[:3])
        events.append((time, _ACTS[word], int(pixels[1]), int(pixels[2])))
    return events


def write(replay: Replay) -> bytes:
    """Write a replay. Times count from the first opening click, as other readers expect."""
    plain = as_plain_clicks(replay, "RAWVF")
    board, figures, session = plain.board, plain.figures, plain.finished
    mode = "UPK" if replay.origin is Origin.REPEATED else replay.mode.title()
    header = {
        "RawVF_Version": "6",
        "Program": "Sapper",
        "Version": __version__,
        "Player": printable(replay.player),
        "Width": board.width,
        "Height": board.height,
        "Mines": board.mine_count,
        "Marks": "Off",
        "Mode": "Cheat" if replay.assisted else mode,
        "Time": f"{figures.time_ms / 1000:.3f}",
        "BBBV": figures.bbbv,
    }
    if session.game.over:
        header["Status"] = session.game.state.title()
    if replay.played_at:
        header["Timestamp"] = datetime.datetime.fromtimestamp(replay.played_at).isoformat(" ")
    out = [f"{key}: {value}" for key, value in header.items()]
    out += ["Board:", *(row.replace(".", "0") for row in board.rows()), "Events:"]
    words = {act: word for word, act in _ACTS.items()}
    for event in session.inputs:
        time, (x, y) = (event.time - (session.started or 0)) / 1000, event.cell
        out.append(f"{time:.3f} {words[event.act]} {x + 1} {y + 1} ({event.x} {event.y})")
    return "\n".join([*out, ""]).encode()
