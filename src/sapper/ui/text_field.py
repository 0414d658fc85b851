"""A labelled line of text entry. pygame_gui does the editing, selection and clipboard."""

import warnings
from contextlib import suppress

import pygame
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from sapper.ui.canvas import TEXT, Canvas
from sapper.ui.rows import Row

_MOST_LETTERS = 1000


class TextField(Row):
    """The editor is built when it is first drawn, and again if the theme or size changes."""

    def __init__(self, label: str, text: str = "") -> None:
        self.label, self.text = label, text
        self._editor: tuple[UIManager, UITextEntryLine] | None = None
        self._built_for: object = None

    @property
    def focusable(self) -> bool:
        """A field always takes the focus."""
        return True

    def height(self, canvas: Canvas, width: int) -> int:
        """Measure one line with its frame."""
        return canvas.px(34)

    def draw(self, canvas: Canvas, rect: pygame.Rect, focused: bool) -> None:
        """Draw the label and the editor. Arriving in a field selects its text."""
        box = rect.inflate(-canvas.px(12), -canvas.px(6))
        canvas.text(self.label, box)
        box.update(
            box.left + canvas.px(64),
            box.top,
            max(canvas.px(40), box.width - canvas.px(64)),
            box.height,
        )
        style = (box.size, canvas.theme, canvas.surface.get_size())
        if not self._editor or style != self._built_for:
            self._editor, self._built_for = self._build(canvas, box), style
        manager, entry = self._editor
        entry.set_position(box.topleft)
        if focused and not entry.is_focused:
            manager.set_focus_set(entry)
            entry.edit_position, entry.select_range = len(self.text), [0, len(self.text)]
            entry.cursor_has_moved_recently = True
        elif not focused:
            manager.set_focus_set(None)
        manager.update(0)
        manager.draw_ui(canvas.surface)
        canvas.outline(
            box, canvas.theme.accent if focused else canvas.tint(0.45), 2 if focused else 1
        )

    def _build(self, canvas: Canvas, box: pygame.Rect) -> tuple[UIManager, UITextEntryLine]:
        theme = canvas.theme
        colours = {
            "dark_bg": theme.paper,
            "normal_text": theme.text,
            "text_cursor": theme.text,
            "selected_bg": theme.accent,
            "selected_text": theme.on_accent,
        }
        style = {
            "colours": {
                name: "#{:02x}{:02x}{:02x}".format(*colour) for name, colour in colours.items()
            },
            "font": {"name": "noto_sans", "size": str(canvas.px(TEXT))},
            "misc": {
                "border_width": "0",
                "shadow_width": "0",
                "padding": f"{canvas.px(6)},{canvas.px(2)}",
            },
        }
        with warnings.catch_warnings(action="ignore"):  # it suggests preloading each font size
            manager = UIManager(
                canvas.surface.get_size(),
                {"text_entry_line": style},
                enable_live_theme_updates=False,
            )
            entry = UITextEntryLine(box, manager, initial_text=self.text)
        entry.set_text_length_limit(_MOST_LETTERS)
        return manager, entry

    def handle(self, event: pygame.event.Event) -> None:
        """Let the editor have a key, some text or a click."""
        if self._editor:
            with suppress(pygame.error):  # there may be no clipboard to paste from
                self._editor[0].process_events(event)
            self.text = self._editor[1].get_text()
