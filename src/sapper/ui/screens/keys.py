"""Every action's key, and changing it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from sapper.desk.notices import Notices
from sapper.desk.preferences import Preferences
from sapper.ui.actions import KEYS_ONLY, MENUS, RESERVED, Action, Keymap, Menu
from sapper.ui.frame.page import Page
from sapper.ui.system.events import Key, Text
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Canvas, OnChange, Size, Tone, Widget
from sapper.ui.widgets.choices import Tabs
from sapper.ui.widgets.layout import Column
from sapper.ui.widgets.table import Head, Line, Table
from sapper.ui.widgets.text import Label, note
from sapper.words import say


@dataclass
class _Listening(Widget):
    """It takes whatever key comes next, in place of the table that it wraps."""

    table: Widget
    take: OnChange

    def measure(self, canvas: Canvas, width: int) -> Size:
        return self.table.measure(canvas, width)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        def key(event: Key | Text) -> bool:
            return isinstance(event, Key) and self.take(event.name) is None

        canvas.offer(rect, key=key, stop=canvas.hand.focus)
        self.table.draw(canvas, rect)


class KeysPage(Page):
    """Choose an action, then press its new key."""

    width, height, focus = 520, 540, 1

    def __init__(self, preferences: Preferences, notices: Notices) -> None:
        super().__init__()
        self._preferences, self._notices = preferences, notices
        self._menu = KEYS_ONLY
        self._waiting: Action | None = None

    def heading(self) -> str:
        """Give the title."""
        return say("Keys")

    def tabs(self) -> Widget:
        """Give a tab for each menu."""
        return Tabs(
            {menu: say(menu.title) for menu in (KEYS_ONLY, *MENUS)}, self._menu, self._turn_to
        )

    def _turn_to(self, menu: Menu) -> None:
        self._menu, self._waiting = menu, None

    def content(self) -> Widget:
        """List one menu's actions."""
        keymap, asking = (
            Keymap(self._preferences.settings.keys),
            Label(say("Press a key…"), Tone.ACCENT, bold=True),
        )
        lines = [
            Line(
                [
                    say(action.label).rstrip("…"),
                    asking if action is self._waiting else Label(keymap.shown(action), bold=True),
                ],
                partial(setattr, self, "_waiting", action),
            )
            for action in self._menu.actions
        ]
        table = Table([Head(say("Action")), Head(say("Key"))], lines)
        how = note(say("Choose a line, then press its new key. Backspace leaves it with none."))
        return Column(
            [how, _Listening(table, partial(self._bind, self._waiting)) if self._waiting else table]
        )

    def _bind(self, action: Action, key: str) -> None:
        self._waiting = None
        if key not in RESERVED:
            changes, losers = Keymap(self._preferences.settings.keys).rebound(
                action, "" if key == "backspace" else key
            )
            self._preferences.change(keys=changes)
            for loser in losers:
                self._notices.post(
                    say(
                        "That key was for “{action}”, which now has none.",
                        action=say(loser.label).rstrip("…"),
                    )
                )

    def buttons(self) -> Sequence[Widget | None]:
        """Offer the way back to the usual keys."""
        return [
            Button(say("Reset all"), partial(self._preferences.change, keys={})),
            *super().buttons(),
        ]
