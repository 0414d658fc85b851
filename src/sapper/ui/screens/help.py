"""The rules and the chord, on one page."""

from collections.abc import Sequence

from sapper.desk.marks import Mark, Marks
from sapper.rules.position import Position
from sapper.store.settings import Settings
from sapper.ui.actions import Action, Keymap
from sapper.ui.frame.page import Page
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Widget
from sapper.ui.widgets.layout import Card, Column, Row, Tiling
from sapper.ui.widgets.picture import BoardPicture
from sapper.ui.widgets.text import Label, heading
from sapper.words import say

_KEYS = (
    Action.NEW,
    Action.PAUSE,
    Action.OPEN,
    Action.FLAG,
    Action.HINT,
    Action.ODDS,
    Action.WHY,
    Action.OPTIONS,
)


def _example(rows: list[str], marks: Marks, title: str, words: str) -> Widget:
    picture = BoardPicture(Position.from_rows(rows, 1), {(1, 1): Mark.FIRST} | marks, 26)
    return Card(
        Row(
            [picture, Column([heading(title), Label(words, tagged=True)], gap=2)], gap=12, least=140
        )
    )


class HelpPage(Page):
    """It speaks of the player's own buttons and keys."""

    width = 540

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings

    def heading(self) -> str:
        """Give the title."""
        return say("How to play")

    def content(self) -> Widget:
        """Give three examples, and the main keys."""
        settings, keymap = self._settings, Keymap(self._settings.keys)
        if settings.swap_buttons:
            clicks = say(
                "Open every cell that has no mine. A right click opens, and a left click flags."
            )
        else:
            clicks = say(
                "Open every cell that has no mine. A left click opens, and a right click flags."
            )
        if settings.left_chord:
            chord = say(
                "Click <first>a number that has all its flags</first>, and <safe>the other cells "
                "around it</safe> open at once. A wrong flag loses."
            )
        else:
            chord = say(
                "Press both buttons on <first>a number that has all its flags</first>, and "
                "<safe>the other cells around it</safe> open at once. A wrong flag loses."
            )
        others = dict.fromkeys(
            [(x, y) for x in range(3) for y in range(3) if (x, y) not in ((0, 0), (1, 1))],
            Mark.SAFE,
        )
        keys = [
            Row([Label(keymap.shown(action), bold=True), Label(say(action.label).rstrip("…"))])
            for action in _KEYS
        ]
        return Column(
            [
                Label(clicks),
                _example(
                    ["H10", "110", "000"],
                    {(0, 0): Mark.MINE},
                    say("Find a mine"),
                    say(
                        "A number counts the mines in the eight cells around it. <first>This "
                        "1</first> touches only <mine>one hidden cell</mine>, so that is a mine."
                    ),
                ),
                _example(
                    ["F1H", "110", "000"],
                    {(2, 0): Mark.SAFE},
                    say("Find a safe cell"),
                    say(
                        "<first>This 1</first> already touches its mine, so <safe>the other "
                        "cell</safe> is safe."
                    ),
                ),
                _example(["FHH", "H1H", "HHH"], others, say("Chord"), chord),
                Tiling(keys, 220, gap=3),
            ],
            gap=8,
        )

    def buttons(self) -> Sequence[Widget]:
        """Offer the course and the keys."""
        return [
            Button(say("Close"), Action.BACK),
            Button(say("All keys"), Action.KEYS),
            Button(say("Take the course"), Action.COURSE, main=True),
        ]
