"""A page with text fields. Importing this loads pygame_gui, so it waits until a form opens."""

import pygame

from sapper.ui.screens.page import Page
from sapper.ui.text_field import TextField

_PAGE_KEYS = ("tab", "shift+tab", "up", "down", "escape", "page up", "page down")


class Form(Page):
    """The focused field gets the typing, and Enter in a field submits."""

    def submit(self) -> None:
        """Act on the fields."""
        raise NotImplementedError

    def key(self, key: str, event: pygame.event.Event) -> bool:
        """Give a key to the focused field, unless it moves the focus or is a function key."""
        self._refresh()
        field = self.focused
        if (
            not isinstance(field, TextField)
            or key in _PAGE_KEYS
            or (key[:1] == "f" and key[1:].isdigit())
        ):
            return super().key(key, event)
        if key == "return":
            self.submit()
        else:
            field.handle(event)
        return True

    def handle(self, event: pygame.event.Event) -> None:
        """Give text and clicks to the focused field too."""
        was_focused = self.focused
        super().handle(event)
        idle_motion = event.type == pygame.MOUSEMOTION and not any(event.buttons)
        if event.type == pygame.TEXTINPUT:
            self._refresh()
            was_focused = self.focused
        if isinstance(was_focused, TextField) and was_focused is self.focused and not idle_motion:
            was_focused.handle(event)
            self.dirty = True
