"""The options. Each takes effect at once, except that a game under way keeps its rules."""

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import partial
from typing import Any

from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Mode
from sapper.desk.preferences import Preferences
from sapper.formats.names import printable
from sapper.rules.game import Win
from sapper.rules.position import Position
from sapper.store.settings import ThemeName
from sapper.ui.actions import Action
from sapper.ui.frame.page import Page
from sapper.ui.system.language import LANGUAGES
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Widget
from sapper.ui.widgets.choices import Check, Choice, Picker, Slider, Tabs
from sapper.ui.widgets.field import Field, Typing
from sapper.ui.widgets.layout import Card, Column, Row
from sapper.ui.widgets.picture import BoardPicture
from sapper.ui.widgets.text import Label, heading, note
from sapper.words import phrase, say

# For each value of a setting: its button, and what it means.
_MODES = {
    Mode.CLASSIC: (phrase("Classic"), phrase("Mines lie at random.")),
    Mode.NO_GUESS: (phrase("No-guess"), phrase("Logic alone finishes every board.")),
    Mode.FAIR: (phrase("Fair"), phrase("A guess that is forced always survives.")),
}
_FIRST_CLICKS = {
    FirstClick.SAFE: (phrase("Safe"), phrase("It is never a mine.")),
    FirstClick.OPENING: (phrase("Opening"), phrase("It always opens an area.")),
    FirstClick.ANY: (phrase("Any"), phrase("It can lose.")),
}
_WINS = {
    Win.OPEN: (phrase("Open all"), phrase("You win when every safe cell is open.")),
    Win.TALLY: (phrase("Tally"), phrase("You win when every cell is open or flagged.")),
}
_THEMES = {
    ThemeName.CLASSIC: (phrase("Classic"), ""),
    ThemeName.DARK: (phrase("Dark"), ""),
    ThemeName.HIGH_CONTRAST: (phrase("High contrast"), ""),
}
_CELL_SIZES, _SCALES = range(12, 65), (100, 125, 150, 175, 200, 250, 300)
_SAMPLE = Position.from_rows(["12FH"], 2)


class _Tab(Enum):
    RULES = phrase("Rules")
    CONTROLS = phrase("Controls")
    LOOK = phrase("Look")
    YOU = phrase("You")


class OptionsPage(Page):
    """A tab for each kind of setting."""

    width, height = 470, 490

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences, self._settings, self._tab = preferences, preferences.settings, _Tab.RULES
        self._name = Typing(self._settings.player)

    def heading(self) -> str:
        """Give the title."""
        return say("Options")

    def tabs(self) -> Widget:
        """Give the tabs."""
        return Tabs(
            {tab: say(tab.value) for tab in _Tab}, self._tab, partial(setattr, self, "_tab")
        )

    def content(self) -> Widget:
        """Give the chosen tab's settings."""
        tabs = {
            _Tab.RULES: self._rules,
            _Tab.CONTROLS: self._controls,
            _Tab.LOOK: self._look,
            _Tab.YOU: self._you,
        }
        return Column([Card(Column(group, gap=7)) for group in tabs[self._tab]()], gap=8)

    def _set(self, name: str, value: object) -> None:
        self._preferences.change(**{name: value})

    def _check(self, name: str, label: str, remark: str = "") -> Widget:
        return Check(label, getattr(self._settings, name), partial(self._set, name), remark)

    def _choice(self, name: str, title: str, values: Mapping[Any, tuple[str, str]]) -> list[Widget]:
        chosen, labels = (
            getattr(self._settings, name),
            {value: say(words[0]) for value, words in values.items()},
        )
        return [
            Row(
                [Label(title, bold=True), Choice(labels, chosen, partial(self._set, name))], gap=10
            ),
            note(say(values[chosen][1])),
        ]

    def _rules(self) -> list[Sequence[Widget]]:
        return [
            [
                *self._choice("mode", say("Mode"), _MODES),
                self._check(
                    "strict",
                    say("Strict fair mode"),
                    say("In fair mode, a needless guess always loses."),
                ),
            ],
            self._choice("first_click", say("First click"), _FIRST_CLICKS),
            self._choice("win", say("Win rule"), _WINS),
            [
                self._check("question_marks", say("Question marks")),
                self._check(
                    "no_flags",
                    say("No-flag style"),
                    say("Flags are off, and records are kept apart."),
                ),
                note(say("A game under way keeps its rules.")),
            ],
        ]

    def _controls(self) -> list[Sequence[Widget]]:
        return [
            [
                heading(say("Mouse")),
                self._check("left_chord", say("Left click on a number chords")),
                self._check("swap_buttons", say("Swap mouse buttons")),
                self._check(
                    "long_press", say("Long press flags"), say("On a touch screen it always does.")
                ),
                self._check(
                    "flag_switch",
                    say("Show the flag-mode switch"),
                    say("For touch screens and one-button mice."),
                ),
            ],
            [
                heading(say("Keyboard")),
                self._check(
                    "keys_at_pointer",
                    say("Keys act under the pointer"),
                    say("The open and flag keys follow the mouse."),
                ),
                Row([Button(say("Keys…"), Action.KEYS)]),
            ],
        ]

    def _look(self) -> list[Sequence[Widget]]:
        cell, scales = (
            self._settings.cell_size or 32,
            {0: say("As the system")} | {n: f"{n}%" for n in _SCALES},
        )
        return [
            self._choice("theme", say("Theme"), _THEMES),
            [
                Label(say("Cell size: {pixels} pixels", pixels=cell), bold=True),
                Slider(cell, _CELL_SIZES, lambda size: self._preferences.note(cell_size=size)),
                BoardPicture(_SAMPLE, tile=min(cell, _CELL_SIZES[-1])),
            ],
            [
                Row(
                    [
                        Label(say("Text size"), bold=True),
                        Picker(scales, self._settings.scale, partial(self._set, "scale")),
                    ],
                    gap=10,
                )
            ],
            [
                self._check(
                    "figures_panel",
                    say("Figures panel"),
                    say("Time, clicks, 3BV and more, beside the board."),
                ),
                self._check("sound", say("Sound")),
            ],
        ]

    def _you(self) -> list[Sequence[Widget]]:
        languages = {"": say("As the system")} | LANGUAGES
        return [
            [
                Label(say("Name"), bold=True),
                Field(self._name, change=lambda: self._set("player", printable(self._name.text))),
                note(say("It is written into the replays that you save.")),
            ],
            [
                Label(say("Language"), bold=True),
                Choice(languages, self._settings.language, partial(self._set, "language")),
                note(say("The translations were made by a language model.")),
            ],
        ]
