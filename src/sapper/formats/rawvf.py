"""RAWVF: the community's text format. `Key: value` lines, then the board, then the events."""

import datetime
import re
from collections.abc import Iterable
from itertools import islice

from sapper.errors import SapperError
from sapper.formats.binary import cut_off
from sapper.formats.names import printable
from sapper.formats.recording import (
    ASSISTED,
    MODE_CODES,
    MOST_STAMP_DIGITS,
    REPEATED,
    Claim,
    arbiter_time,
    check_count,
    confirmed,
    local_time,
    plausible,
    tidied,
    within_reach,
)
from sapper.formats.text import Line, lines, text_of
from sapper.formats.text_grid.meaning import wrong_total
from sapper.play.inputs import UNITS, InputKind
from sapper.play.plain_clicks import as_plain_clicks
from sapper.play.replay import Origin, Replay
from sapper.play.session import Rules, Session
from sapper.play.track import InputTrack
from sapper.rules.board import Board
from sapper.rules.game import Flood, State
from sapper.rules.grid import Grid
from sapper.rules.levels import LEVELS, SPEED_BEGINNER
from sapper.version import __version__
from sapper.words import say

_KINDS = {
    "mv": InputKind.MOVE,
    "lc": InputKind.LEFT_DOWN,
    "lr": InputKind.LEFT_UP,
    "rc": InputKind.RIGHT_DOWN,
    "rr": InputKind.RIGHT_UP,
    "mc": InputKind.MIDDLE_DOWN,
    "mr": InputKind.MIDDLE_UP,
    "sc": InputKind.SHIFT_LEFT_DOWN,
}
_ENDINGS = dict.fromkeys(("lost", "blast", "boom"), (State.LOST,)) | {"won": (State.WON,)}
_NOTES = {"start", "nonstandard", "solved", "sx", "sy", *_ENDINGS}  # sx and sy scroll the view
_CELL_CHANGE = re.compile(r"number[0-8]|(pressed(qm)?|closed|questionmark|flag|blast|reset)\b")
_LEVELS = LEVELS | {"beginner": SPEED_BEGINNER}
_MODES = {mode.value: code for mode, code in MODE_CODES.items()}
_MODES |= {"upk": REPEATED, "cheat": ASSISTED, "lucky": ASSISTED}
# Keys that may not be given twice with different values.
_ONCE = ("width", "height", "mines", "marks", "mode", "status", "squaresize", "superclick")
_CHEATS = ("superflag", "elmar", "nono")  # FreeSweeper's, which change what a click does
_SWITCHES = ("marks", "superclick", *_CHEATS)
_TOGGLE_MARKS = "mt"
_GAP = r"""[\s,;"']"""
_SECTION = re.compile(r"""^[\s"']*(board|events)\s*:[\s,;"']*$""", re.IGNORECASE | re.MULTILINE)
_SECTION_IN_BYTES = re.compile(
    rb"""^[ \t"'\x80-\xff]*(board|events)[ \t\x80-\xff]*:[ \t,;"'\x80-\xff]*$""", re.MULTILINE
)
_BYTES_TO_RECOGNISE = 8000
_TIMED = re.compile(
    r"""["']?(?P<minus>-?)(?P<seconds>\d{1,9})(?:[.,](?P<fraction>\d{1,9}))?"""
    rf"{_GAP}+(?P<word>[a-z]+)(?P<rest>.*)"
)
_PIXELS = re.compile(rf"\({_GAP}*(-?\d{{1,9}}){_GAP}+(-?\d{{1,9}}){_GAP}*\)")
_DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)[ T](\d\d):(\d\d):(\d\d)")
_MOST_HEADER_LINES = 2000


def looks_like(data: bytes) -> bool:
    """Tell a RAWVF by its `Board:` line and the size above it, without decoding the file.

    Those words are ASCII, which is the same in every encoding apart from zero bytes.
    """
    head = data[:_BYTES_TO_RECOGNISE].replace(b"\0", b"").replace(b"\r", b"\n").lower()
    has_size = b"width" in head or b"level" in head
    return has_size and bool(_SECTION_IN_BYTES.search(head))


def read(data: bytes) -> Replay:
    """Read a replay, and check it against its header."""
    text = text_of(data)
    check_count(text.count("("))  # each event has its pixels in brackets
    source = lines(text)
    header = _header(source)
    words = {key: line.cells.lower() for key, line in header.items()}
    for cheat in _CHEATS:
        if words.get(cheat) == "on":
            raise header[cheat].error(
                say("it turns on {cheat}, which is another game", cheat=cheat)
            )
    board = _board(header, source)
    events, endings = _events(source)
    values = {key: line.text for key, line in header.items()}
    rules = Rules(
        question_marks=words.get("marks") == "on",
        left_chord=words.get("superclick") == "on",
        flood=Flood.STOPS if words.get("program") == "sapper" else Flood.PASSES,
    )
    replay = Replay(
        board,
        tidied(events, _number(header, "squaresize", UNITS)),
        rules,
        player=printable(values.get("player", "")),
        program=printable(f"{values.get('program', '')} {values.get('version', '')}"),
        played_at=_played_at(values.get("timestamp", "")),
    )
    seconds = re.match(r"\d{1,9}", values.get("time", ""))
    claim = Claim(
        endings=_ENDINGS.get(words.get("status", ""), endings),
        time_ms=1000 * int(seconds[0]) if seconds else 0,
        mode=_MODES.get(words.get("mode", ""), 0),
    )
    return confirmed(replay, claim)


def _header(source: Iterable[Line]) -> dict[str, Line]:
    """Read the lines above `Board:`, as each key in lower case and its value."""
    header: dict[str, Line] = {}
    for line in source:
        if _SECTION.match(line.text) or line.number > _MOST_HEADER_LINES:
            break
        key, _, value = line.text.partition(":")
        key = key.strip(" \t\"'").lower()
        line = line._replace(text=value.strip())
        if key in _ONCE and key in header and header[key].cells != line.cells:
            raise line.error(say("it disagrees with the header above it"))
        if key in _SWITCHES and line.cells not in ("ON", "OFF", ""):
            raise line.error(say("it should say On or Off"))
        header[key] = line
    return header


def _board(header: dict[str, Line], source: Iterable[Line]) -> Board:
    """Read the rows. A standard level needs no width and height of its own."""
    level = _LEVELS.get(header["level"].cells.lower()) if "level" in header else None
    width = _number(header, "width", level.width if level else None)
    height = _number(header, "height", level.height if level else None)
    grid = Grid(width, height)
    rows = list(islice(source, grid.height))
    if len(rows) < grid.height:
        raise cut_off()
    for row in rows:
        if len(row.cells) != width or row.cells.strip("*012345678."):
            raise row.error(say("it should be a row of the board, {width} wide", width=width))
    board = Board.from_rows(re.sub(r"\d", ".", row.cells) for row in rows)
    mines = _number(header, "mines", board.mine_count)
    if mines != board.mine_count:
        raise header["mines"].error(str(wrong_total(mines, board.mine_count)))
    return board


def _number(header: dict[str, Line], key: str, default: int | None = None) -> int:
    if key not in header:
        if default is None:
            raise SapperError(say("it has no {key}: line above the board", key=key.title()))
        return default
    if not re.fullmatch(r"\d{1,9}", header[key].cells):
        raise header[key].error(say("it should give a whole number"))
    return int(header[key].cells)


def _played_at(stamp: str) -> int | None:
    if date := _DATE.search(stamp):
        return local_time(*map(int, date.groups()))
    if stamp.isdecimal() and len(stamp) <= MOST_STAMP_DIGITS:
        return plausible(int(stamp))
    return arbiter_time(stamp)


def _events(source: Iterable[Line]) -> tuple[InputTrack, tuple[State, ...]]:
    """Read the mouse events, and how the game is said to end.

    Lines without a time tell what the board did, which Sapper works out itself.
    """
    events = InputTrack()
    endings: tuple[State, ...] = ()
    for line in source:
        text = line.text.lower()
        timed = _TIMED.match(text)
        word = timed["word"] if timed else line.cells.lower()
        if word in _NOTES or _SECTION.match(line.text):
            endings = _ENDINGS.get(word, endings)
        elif timed:
            _add_event(events, timed, line)
        elif not _CELL_CHANGE.match(text.lstrip("\"'")):
            raise _not_an_event(line)
    events.xs = within_reach(events.xs)
    events.ys = within_reach(events.ys)
    return events, endings


def _add_event(events: InputTrack, timed: re.Match[str], line: Line) -> None:
    word = timed["word"]
    if word == _TOGGLE_MARKS:  # it has no place of its own, so the pointer stays where it was
        x, y = (events.xs[-1], events.ys[-1]) if events else (0, 0)
        events.append((_time_ms(timed), InputKind.TOGGLE_MARKS, x, y))
        return
    pixels = _PIXELS.search(timed["rest"])
    if word not in _KINDS or not pixels:
        raise _not_an_event(line)
    events.append((_time_ms(timed), _KINDS[word], int(pixels[1]), int(pixels[2])))


def _time_ms(timed: re.Match[str]) -> int:
    """Read an event's time. One before the start of the game counts as zero."""
    minus, seconds, fraction = timed.group("minus", "seconds", "fraction")
    if minus:
        return 0
    thousandths = (fraction or "").ljust(3, "0")[:3]
    return int(seconds) * 1000 + int(thousandths)


def _not_an_event(line: Line) -> SapperError:
    return line.error(say("it should be an event such as 1.250 lc (40 24)"))


def write(replay: Replay) -> bytes:
    """Write a replay. Times count from the first opening click, as other readers expect."""
    plain = as_plain_clicks(replay, "RAWVF")
    out = _header_lines(replay, plain)
    out.append("Board:")
    out += [row.replace(".", "0") for row in plain.board.rows()]
    out.append("Events:")
    out += _event_lines(plain.finished)
    return ("\n".join(out) + "\n").encode()


def _header_lines(replay: Replay, plain: Replay) -> list[str]:
    """Write the header. `plain` is the same game as plain clicks, which the figures come from."""
    board = plain.board
    game = plain.finished.game
    header = {
        "RawVF_Version": "6",
        "Program": "Sapper",
        "Version": __version__,
        "Player": printable(replay.player),
        "Width": board.width,
        "Height": board.height,
        "Mines": board.mine_count,
        "Marks": "Off",
        "Mode": _mode_name(replay),
        "Time": f"{plain.figures.time_ms / 1000:.3f}",
        "BBBV": plain.figures.bbbv,
    }
    if game.over:
        header["Status"] = game.state.title()
    if replay.played_at:
        header["Timestamp"] = datetime.datetime.fromtimestamp(replay.played_at).isoformat(" ")
    return [f"{key}: {value}" for key, value in header.items()]


def _mode_name(replay: Replay) -> str:
    if replay.assisted:
        return "Cheat"
    if replay.origin is Origin.REPEATED:
        return "UPK"
    return replay.mode.title()


def _event_lines(session: Session) -> list[str]:
    words = {kind: word for word, kind in _KINDS.items()}
    start = session.opening_click.time if session.opening_click else 0
    out = []
    for event in session.inputs:
        seconds = (event.time - start) / 1000
        x, y = event.cell
        out.append(f"{seconds:.3f} {words[event.kind]} {x + 1} {y + 1} ({event.x} {event.y})")
    return out
