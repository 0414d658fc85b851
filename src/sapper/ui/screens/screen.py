"""What the event loop asks of every screen. The defaults do nothing."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from sapper.ui.actions import Scope
from sapper.ui.canvas import Canvas

if TYPE_CHECKING:
    from sapper.ui.app import App

Commands = dict[str, Callable[[], object]]

A_LONG_TIME_MS = 3_600_000


class Screen:
    """Everything under the menu bar."""

    scope = Scope.BOARD

    def __init__(self, app: "App") -> None:
        self.app = app
        self.area = pygame.Rect(0, 0, 1, 1)

    @property
    def title(self) -> str:
        """The window's title, or "" to keep that of the screen below."""
        return ""

    def commands(self) -> Commands:
        """Give the actions that this screen can do right now."""
        return {}

    def ticked(self) -> set[str]:
        """Name the actions that the menus should tick."""
        return set()

    def lay_out(self, canvas: Canvas, area: pygame.Rect) -> None:
        """Fit into a part of the window."""
        self.area = area

    def paint(self, canvas: Canvas, *, full: bool) -> list[pygame.Rect]:
        """Draw what has changed, or everything, and return where."""
        raise NotImplementedError

    def handle(self, event: pygame.event.Event) -> None:
        """Take an event from the pointer, the wheel or text entry."""

    def key(self, key: str, event: pygame.event.Event) -> bool:
        """Take a key before the shortcuts see it, and tell whether it was used."""
        if key == "escape":
            self.app.back()
        return key == "escape"

    def tick(self) -> None:
        """Let time pass."""

    def wake_in(self) -> int:
        """Say in how many milliseconds something will change by itself."""
        return A_LONG_TIME_MS

    def after_frame(self) -> None:
        """Do what could wait until the player had seen the frame."""

    def let_go(self) -> None:
        """Cancel any press, because its release will not come here."""

    def set_showing(self, showing: bool) -> None:
        """Learn that the screen has been covered or minimised, or has come back."""

    def close(self) -> None:
        """Stop any work."""
