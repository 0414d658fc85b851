"""The player's choices, kept as `name = value` lines that are easy to edit by hand."""

import itertools
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field, fields
from enum import StrEnum
from pathlib import Path

from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Mode
from sapper.errors import SapperError, choose
from sapper.formats.names import printable
from sapper.formats.text import decode, lines
from sapper.play.session import Rules
from sapper.rules.game import Win
from sapper.rules.levels import LEVELS, Level
from sapper.store.disk import replace_file, shown, why
from sapper.words import say

VERSION = 1
_MAX_BYTES = 100_000
_KEY_PREFIX = "key_"
_SWITCH = dict.fromkeys(("yes", "true", "on", "1"), True)
_SWITCH |= dict.fromkeys(("no", "false", "off", "0"), False)
_ENTRY = re.compile(r"([A-Za-z][\w -]*?)\s*[=:]\s*(.*)")
_QUOTED = r"""(?:("(?:[^"\\]|\\.)*")|['\u201c\u2018](.*)['\u201d\u2019])\s*(?:[#;].*)?"""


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
    click_flags: bool = False  # a click on a number flags the mines that it proves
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
        return Rules(win, self.question_marks, self.left_chord, self.no_flags)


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
        return settings, say("The settings could not be read ({cause}).", cause=why(error))
    if len(data) > _MAX_BYTES:
        problem: str | None = say("it is too large")
    else:
        text = _text_of(data)
        problem = say("it is not text") if text is None else _parse(text, settings)
    settings.player = printable(settings.player)
    if not problem:
        return settings, None
    names = (path.with_name(f"{path.name}.damaged{n or ''}") for n in itertools.count())
    aside = next(name for name in names if not name.exists())
    with suppress(OSError):
        path.rename(aside)
        return settings, say(
            "The settings file was damaged ({cause}) and is set aside as {file}.",
            cause=problem,
            file=aside.name,
        )
    return settings, say("The settings file is damaged ({cause}).", cause=problem)


def _text_of(data: bytes) -> str | None:
    """Read the file as UTF-8, as Sapper writes it. Only another encoding needs the slow guess."""
    if b"\0" not in data:  # UTF-16 has zero bytes, and can pass for UTF-8
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8")
    return decode(data)


def _parse(text: str, settings: Settings) -> str | None:
    """Apply every line that can be understood, and return the first problem."""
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
            if name in _OPTIONS:
                setattr(settings, name, _convert(getattr(settings, name), _unquote(entry[2]), name))
            elif name.startswith(_KEY_PREFIX):
                settings.keys[name.removeprefix(_KEY_PREFIX)] = _unquote(entry[2]).lower()
            elif name != "version":
                settings.unknown[name] = entry[2]
                continue
            understood += 1
        except (SapperError, ValueError, KeyError, TypeError):
            problems.append(
                say("line {number} has a bad value for {name}", number=line.number, name=name)
            )
    if not understood and not problems and any(lines(text)):
        return say("it holds no settings")
    return problems[0] if problems else None


def _unquote(value: str) -> str:
    if value in ("", '""'):
        return ""
    if not value[0].isalnum() and (quoted := re.fullmatch(_QUOTED, value)):
        import json

        return str(json.loads(quoted[1], strict=False)) if quoted[1] else quoted[2]
    return re.split(r"\s[#;]", value)[0].strip()


def _convert(default: object, text: str, name: str) -> object:
    word = unicodedata.normalize("NFKC", text).lower().rstrip(",;.").strip()
    if not word:
        return default
    if isinstance(default, bool):
        return _SWITCH[word]
    if isinstance(default, int):
        return max(0, min(int(word), 16_000))
    if isinstance(default, StrEnum):
        return choose(type(default), word.replace(" ", "-").replace("_", "-"), name)
    if isinstance(default, Level):
        return Level.named(word)
    return text


def _show(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Level):
        return value.name
    import json  # like the one above, kept out of the launch

    return json.dumps(value, ensure_ascii=False) if type(value) is str else str(value)


def save_settings(path: Path, settings: Settings) -> None:
    """Write the settings, or raise `SapperError` with the cause."""
    entries = {"version": str(VERSION)}
    entries |= {name: _show(getattr(settings, name)) for name in _OPTIONS}
    entries |= {_KEY_PREFIX + action: _show(key) for action, key in settings.keys.items()}
    text = "".join(f"{name} = {value}\n" for name, value in (entries | settings.unknown).items())
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, text.encode(errors="replace"))
    except OSError as error:
        folder = shown(path.parent)
        cause = why(error)
        raise SapperError(
            say("settings cannot be saved in {folder}: {cause}", folder=folder, cause=cause)
        ) from None
