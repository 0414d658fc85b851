"""The one table of things that a player can ask for. It feeds the menus, the keys and the help."""

from enum import Flag, auto
from typing import NamedTuple

import pygame


class Scope(Flag):
    """Where an action applies. Two actions may share a key if they never meet."""

    BOARD = auto()
    VIEWER = auto()
    ANY = BOARD | VIEWER


class Action(NamedTuple):
    """`name` is also the key's name in the settings file."""

    name: str
    label: str
    key: str = ""
    scope: Scope = Scope.ANY
    repeats: bool = False


_BOARD, _VIEWER = Scope.BOARD, Scope.VIEWER

# Each menu is a list of groups, with a line drawn between them.
MENUS: dict[str, list[list[Action]]] = {
    "Game": [
        [
            Action("new", "New game", "f2"),
            Action("again", "Same board again", "f3"),
            Action("pause", "Pause", "p", _BOARD),
        ],
        [
            Action("beginner", "Beginner", "1"),
            Action("intermediate", "Intermediate", "2"),
            Action("expert", "Expert", "3"),
            Action("custom", "Custom…", "4"),
        ],
        [
            Action("classic", "Classic mode"),
            Action("no_guess", "No-guess mode"),
            Action("fair", "Fair mode"),
        ],
        [
            Action("stats", "Statistics…", "f4"),
            Action("options", "Options…", "f5"),
            Action("quit", "Quit", "ctrl+q"),
        ],
    ],
    "File": [
        [
            Action("open_file", "Open…", "ctrl+o"),
            Action("save", "Save as…", "ctrl+s"),
            Action("import", "Import replays…", "ctrl+i"),
        ],
        [
            Action("daily", "Daily board", "ctrl+d"),
            Action("copy_code", "Copy board code", "ctrl+c"),
            Action("paste_code", "Play a board code…", "ctrl+v"),
        ],
    ],
    "View": [
        [
            Action("zoom_in", "Zoom in", "=", repeats=True),
            Action("zoom_out", "Zoom out", "-", repeats=True),
            Action("zoom_fit", "Fit to window", "0"),
            Action("full_screen", "Full screen", "f11"),
        ],
        [
            Action("theme_classic", "Classic theme"),
            Action("theme_dark", "Dark theme"),
            Action("theme_high_contrast", "High contrast"),
        ],
        [Action("flag_mode", "Flag mode", "m", _BOARD), Action("flag_count", "Count flags placed")],
    ],
    "Coach": [
        [
            Action("hint", "Hint", "h"),
            Action("odds", "Show odds", "o"),
            Action("bot", "Let the bot play", "b", _BOARD),
        ],
        [
            Action("results", "Results…", "s"),
            Action("why", "Why I lost", "w"),
            Action("review", "Review the game", "r", _BOARD),
        ],
        [
            Action("drills", "Drills", "f6"),
            Action("course", "Course…", "f7"),
            Action("patterns", "My patterns…", "f8"),
        ],
    ],
    "Replay": [
        [
            Action("play_pause", "Play or pause", "space", _VIEWER),
            Action("slower", "Slower", "down", _VIEWER),
            Action("faster", "Faster", "up", _VIEWER),
        ],
        [
            Action("step_back", "Previous move", "left", _VIEWER, repeats=True),
            Action("step_on", "Next move", "right", _VIEWER, repeats=True),
            Action("mistake_back", "Previous mistake", "p", _VIEWER),
            Action("mistake_on", "Next mistake", "n", _VIEWER),
            Action("to_start", "Start", "home", _VIEWER),
            Action("to_end", "End", "end", _VIEWER),
        ],
        [
            Action("play_on", "Play on from here", "return", _VIEWER),
            Action("drill_this", "Drill this move", "d", _VIEWER),
        ],
    ],
    "Help": [[Action("help", "How to play", "f1"), Action("keys", "Keys…", "f9")]],
}
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_KEYS_ONLY = [
    Action("open", "Open or chord", "space", _BOARD),
    Action("flag", "Flag", "f", _BOARD),
    Action("next", "Next puzzle", "return", _BOARD),
    *(Action(way, f"Cursor {way}", way, _BOARD, repeats=True) for way in DIRECTIONS),
    *(Action(f"pan_{way}", f"Pan {way}", f"shift+{way}", repeats=True) for way in DIRECTIONS),
]
KEY_GROUPS = {"Board": _KEYS_ONLY} | {
    title: [action for group in groups for action in group] for title, groups in MENUS.items()
}
ACTIONS = {action.name: action for group in KEY_GROUPS.values() for action in group}
RESERVED = ("escape", "f10", "tab")  # back, the menu bar, and moving the focus

_ALIASES = {"+": "=", "enter": "return"}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "lock")


def key_name(event: pygame.event.Event) -> str:
    """Name a key press as the table does, such as `ctrl+o`. A modifier alone has no name."""
    name = pygame.key.name(event.key)
    name = name[1:-1] if len(name) > 2 and name[0] == "[" else name  # the keypad's are "[1]"
    name = _ALIASES.get(name, name)
    if not name or name.endswith(_MODIFIERS):
        return ""
    shifted = event.mod & pygame.KMOD_SHIFT and (len(name) > 1 or name.isalpha())
    held = {
        "ctrl+": event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI),
        "alt+": event.mod & pygame.KMOD_LALT,
        "shift+": shifted,
    }
    return "".join(prefix for prefix, is_held in held.items() if is_held) + name


class Keymap:
    """The table's keys with the player's changes, which it keeps in the settings' own dict."""

    def __init__(self, changes: dict[str, str]) -> None:
        self.changes = changes

    def key(self, name: str) -> str:
        """Give an action's key, or "" if it has none."""
        return self.changes.get(name, ACTIONS[name].key)

    def shown(self, name: str) -> str:
        """Write an action's key for people."""
        key = self.key(name)
        return "+" if key == "=" else key.replace("return", "enter").title()

    def label(self, text: str, name: str) -> tuple[str, str]:
        """Make a footer button that shows its key."""
        return f"{text} ({self.shown(name)})" if self.key(name) else text, name

    def actions_for(self, key: str, scope: Scope) -> list[Action]:
        """List the actions that a key asks for."""
        return [a for a in ACTIONS.values() if key and a.scope & scope and self.key(a.name) == key]

    def bind(self, name: str, key: str) -> list[Action]:
        """Give an action a key. Whatever had that key loses it, and is returned."""
        losers = [a for a in self.actions_for(key, ACTIONS[name].scope) if a.name != name]
        self.changes.update({action.name: "" for action in losers} | {name: key})
        return losers
