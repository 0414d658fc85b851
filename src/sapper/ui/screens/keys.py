"""Every action's key, and changing it."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from sapper.ui.actions import KEY_GROUPS, RESERVED, Action
from sapper.ui.canvas import SMALL, Button
from sapper.ui.rows import Item, Row, Words
from sapper.ui.screens.page import Page

if TYPE_CHECKING:
    from sapper.ui.app import App


class KeysPage(Page):
    """Choose an action, then press its new key."""

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Keys")
        self._waiting: Action | None = None

    def rows(self) -> list[Row]:
        """List the actions by menu."""
        how = "Choose a line, then press its new key. Backspace leaves it with none."
        rows: list[Row] = [Words(how, size=SMALL)]
        for heading, actions in KEY_GROUPS.items():
            rows.append(Words(heading, bold=True))
            for action in actions:
                label, key = action.label.rstrip("…"), self.app.keymap.shown(action.name) or "none"
                if action == self._waiting:
                    key = "press a key…"
                rows.append(Item(label, key, use=partial(self._wait_for, action)))
        return rows

    def buttons(self) -> list[Button]:
        """Offer the way back to the usual keys."""
        return [Button("Reset all", self._reset), *super().buttons()]

    def _wait_for(self, action: Action, _: int) -> None:
        self._waiting = action

    def _reset(self) -> None:
        self.app.keymap.changes.clear()
        self.app.shell.change()

    def key(self, key: str, event: pygame.event.Event) -> bool:
        """While waiting, take any key as the answer."""
        if not self._waiting or not key:
            return super().key(key, event)
        action, self._waiting, self.dirty = self._waiting, None, True
        if key not in RESERVED:
            for loser in self.app.keymap.bind(action.name, "" if key == "backspace" else key):
                self.app.notify(f"That key was for {loser.label.rstrip('…')}, which now has none.")
            self.app.shell.change()
        return True
