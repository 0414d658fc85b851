"""The options. Each takes effect at once, except that a game under way keeps its rules."""

from enum import StrEnum
from typing import TYPE_CHECKING

from sapper.ui.rows import Item, Row, Words
from sapper.ui.screens.page import Page

if TYPE_CHECKING:
    from sapper.ui.app import App

# A setting's name, its label, and a note: either one for all its values, or one for each.
_GROUPS: dict[str, list[tuple[str, str, str | tuple[str, ...]]]] = {
    "Rules, from the next game": [
        (
            "mode",
            "Mode",
            (
                "Mines lie at random.",
                "Logic alone finishes every board.",
                "A guess that is forced always survives.",
            ),
        ),
        ("strict", "Strict fair mode", "In fair mode, a needless guess always loses."),
        (
            "first_click",
            "First click",
            ("It is never a mine.", "It opens an area.", "It can lose."),
        ),
        ("win", "Win rule", ("Open every safe cell.", "Open or flag every cell.")),
        ("left_chord", "Left click on a number chords", ""),
        ("question_marks", "Question marks", ""),
        ("no_flags", "No-flag style", "Flags are off, and records are kept apart."),
    ],
    "Controls": [
        ("swap_buttons", "Swap mouse buttons", ""),
        ("long_press", "Long press flags", "On a touch screen it always does."),
        ("flag_switch", "Show the flag-mode switch", "For touch screens and one-button mice."),
        (
            "keys_at_pointer",
            "Keys act under the pointer",
            "The open and flag keys follow the mouse.",
        ),
    ],
    "Look and sound": [("theme", "Theme", ""), ("sound", "Sound", "")],
}


class OptionsPage(Page):
    """One row for each setting."""

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Options")

    def rows(self) -> list[Row]:
        """List the settings with their present values."""
        app = self.app
        rows: list[Row] = []
        for heading, options in _GROUPS.items():
            rows += [Words(heading, bold=True), *(self._row(*option) for option in options)]
        return [
            *rows,
            Words("You", bold=True),
            Item(
                "Name",
                app.settings.player or "none",
                "Written into the replays that you save.",
                self._rename,
            ),
            Item("Keys", "change…", use=lambda _: app.run("keys")),
        ]

    def _row(self, name: str, label: str, note: str | tuple[str, ...]) -> Item:
        value = getattr(self.app.settings, name)
        choices = list(type(value)) if isinstance(value, StrEnum) else [False, True]
        at = choices.index(value)

        def change(step: int) -> None:
            self.app.shell.change(**{name: choices[(at + step) % len(choices)]})

        cycles = isinstance(value, StrEnum)
        return Item(label, value, note if isinstance(note, str) else note[at], change, cycles)

    def _rename(self, _: int) -> None:
        from sapper.ui.screens.prompts import NamePage

        self.app.show(NamePage(self.app))
