"""The player's choices, kept as `name = value` lines that are easy to edit by hand."""

import json
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field, fields
from enum import StrEnum
from pathlib import Path

from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Difficulty, Mode
from sapper.errors import SapperError, choose
from sapper.formats.names import printable
from sapper.formats.text import decode, lines
from sapper.play.session import Rules
from sapper.rules.game import Win
from sapper.rules.levels import LEVELS, Level
from sapper.store.disk import cause_of, printable_path, replace_file
from sapper.words import say

VERSION = 1
_MAX_BYTES = 100_000
_LARGEST_NUMBER = 16_000
_KEY_PREFIX = "key_"
_ANY_DIFFICULTY = "any"
_SWITCH = dict.fromkeys(("yes", "true", "on", "1"), True)
_SWITCH |= dict.fromkeys(("no", "false", "off", "0"), False)
_ENTRY = re.compile(r"([A-Za-z][\w -]*?)\s*[=:]\s*(.*)")
_QUOTED = re.compile(
    r"""(?:(?P<json>"(?:[^"\\]|\\.)*")"""  # in double quotes, as Sapper writes it
    r"""|['\u201c\u2018](?P<typed>.*)['\u201d\u2019])"""  # or in single or curly ones
    r"""\s*(?:[#;].*)?"""  # and perhaps a comment
)


class ThemeName(StrEnum):
    """The looks to choose from."""

    CLASSIC = "classic"
    DARK = "dark"
    HIGH_CONTRAST = "high-contrast"


@dataclass(repr=False)
class Settings:
    """Every option, with its default. `keys` holds only the shortcuts that were changed."""

    level: Level = LEVELS["beginner"]
    mode: Mode = Mode.CLASSIC
    difficulty: Difficulty | None = None  # of no-guess boards; None takes any
    first_click: FirstClick = FirstClick.SAFE
    win: Win = Win.OPEN
    strict: bool = False
    question_marks: bool = False
    left_chord: bool = True
    no_flags: bool = False
    swap_buttons: bool = False
    long_press: bool = False
    flag_switch: bool = False
    keys_at_pointer: bool = False
    number_flags_mines: bool = False  # a click on a number flags those that it proves
    restart_percent: int = 0  # a loss before this much of the 3BV starts a new game; 0 is never
    bbbv_ranges: str = ""  # for each level that has one, as in "expert 100-140, beginner -12"
    count_flags_placed: bool = False
    mines_only: bool = False  # a loss leaves the safe cells hidden
    fade_finished: bool = False
    hide_clock: bool = False
    sound: bool = False
    theme: ThemeName = ThemeName.CLASSIC
    player: str = ""
    cell_size: int = 0  # in pixels; 0 until the player chooses one
    figures_panel: bool = False
    scale: int = 0  # of text and frames, in percent; 0 follows the system
    language: str = ""  # a code such as de; none follows the system
    window_width: int = 0  # 0 fits the window to the board
    window_height: int = 0
    keys: dict[str, str] = field(default_factory=dict)
    unknown: dict[str, str] = field(default_factory=dict)  # a newer release's lines, kept for it

    @property
    def rules(self) -> Rules:
        """The rules for a new game. A tally cannot be reached without flags."""
        win = Win.OPEN if self.no_flags else self.win
        return Rules(
            win=win,
            question_marks=self.question_marks,
            left_chord=self.left_chord,
            no_flags=self.no_flags,
        )


_OPTIONS = [option.name for option in fields(Settings) if option.name not in ("keys", "unknown")]


def load_settings(path: Path) -> tuple[Settings, str | None]:
    """Read the settings. A damaged file is set aside, and the second result says so."""
    settings = Settings()
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return settings, None
    except OSError as error:
        return settings, say("The settings could not be read ({cause}).", cause=cause_of(error))
    problem = _parse(data, settings)
    settings.player = printable(settings.player)
    if problem:
        return settings, _set_aside(path, problem)
    return settings, None


def _set_aside(path: Path, problem: str) -> str:
    """Rename a damaged file, replacing no other, and return the notice for the player."""
    aside = path.with_name(f"{path.name}.damaged")
    copies = 0
    while aside.exists():
        copies += 1
        aside = path.with_name(f"{path.name}.damaged{copies}")
    try:
        path.rename(aside)
    except OSError:
        return say("The settings file is damaged ({cause}).", cause=problem)
    return say(
        "The settings file was damaged ({cause}) and is set aside as {file}.",
        cause=problem,
        file=aside.name,
    )


def _text_of(data: bytes) -> str | None:
    """Read the file as UTF-8, as Sapper writes it. Only another encoding needs the slow guess."""
    if b"\0" not in data:  # UTF-16 has zero bytes, and can pass for UTF-8
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8")
    return decode(data)


def _parse(data: bytes, settings: Settings) -> str | None:
    """Apply every line that can be understood, and return the first problem."""
    if len(data) > _MAX_BYTES:
        return say("it is too large")
    text = _text_of(data)
    if text is None:
        return say("it is not text")
    problems = []
    understood = 0
    for line in lines(text):
        entry = _ENTRY.fullmatch(line.text)
        if not entry:
            if understood and not line.text.startswith((";", "[")):  # a title may stand above
                problems.append(say("line {number} is not name = value", number=line.number))
            continue
        name = entry[1].lower().replace(" ", "_").replace("-", "_")
        try:
            if _apply(settings, name, entry[2]):
                understood += 1
        except (SapperError, ValueError, KeyError, TypeError):
            problems.append(
                say("line {number} has a bad value for {name}", number=line.number, name=name)
            )
    if problems:
        return problems[0]
    if not understood and any(lines(text)):
        return say("it holds no settings")
    return None


def _apply(settings: Settings, name: str, value: str) -> bool:
    """Apply one line, and tell whether this release knows its name."""
    if name in _OPTIONS:
        current = getattr(settings, name)
        setattr(settings, name, _convert(current, _unquote(value), name))
    elif name.startswith(_KEY_PREFIX):
        action = name.removeprefix(_KEY_PREFIX)
        settings.keys[action] = _unquote(value).lower()
    elif name != "version":
        settings.unknown[name] = value
        return False
    return True


def _unquote(value: str) -> str:
    """Take away a value's quotes, and any comment after it."""
    quoted = _QUOTED.fullmatch(value)
    if not quoted:
        return re.split(r"\s[#;]", value)[0].strip()
    if quoted["json"]:
        return str(json.loads(quoted["json"], strict=False))
    return quoted["typed"]


def _convert(default: object, text: str, name: str) -> object:
    """Read text as a value of the same type as `default`, which an empty text leaves as it is."""
    word = unicodedata.normalize("NFKC", text).lower().rstrip(",;.").strip()
    if not word:
        return default
    if name == "difficulty":  # its default is None, which tells no type
        return None if word == _ANY_DIFFICULTY else choose(Difficulty, word, name)
    if isinstance(default, bool):
        return _SWITCH[word]
    if isinstance(default, int):
        return max(0, min(int(word), _LARGEST_NUMBER))
    if isinstance(default, StrEnum):
        return choose(type(default), word.replace(" ", "-").replace("_", "-"), name)
    if isinstance(default, Level):
        return Level.named(word)
    return text


def _show(value: object) -> str:
    if value is None:
        return _ANY_DIFFICULTY
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Level):
        return value.name
    if type(value) is str:  # an enum's word needs no quotes
        return json.dumps(value, ensure_ascii=False)
    return str(value)


def save_settings(path: Path, settings: Settings) -> None:
    """Write the settings, or raise `SapperError` with the cause."""
    entries = {"version": str(VERSION)}
    entries |= {name: _show(getattr(settings, name)) for name in _OPTIONS}
    entries |= {_KEY_PREFIX + action: _show(key) for action, key in settings.keys.items()}
    entries |= settings.unknown
    text = "".join(f"{name} = {value}\n" for name, value in entries.items())
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, text.encode(errors="replace"))
    except OSError as error:
        folder = printable_path(path.parent)
        cause = cause_of(error)
        raise SapperError(
            say("settings cannot be saved in {folder}: {cause}", folder=folder, cause=cause)
        ) from None
