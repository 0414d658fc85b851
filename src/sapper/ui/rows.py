"""The rows that pages are made of."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from sapper.ui.canvas import SMALL, TEXT, Canvas
from sapper.ui.themes import Colour


class Row:
    """Something with a height. Rows that can be used take the focus."""

    @property
    def focusable(self) -> bool:
        """Whether the keyboard stops here."""
        return False

    def height(self, canvas: Canvas, width: int) -> int:
        """Measure the row."""
        raise NotImplementedError

    def draw(self, canvas: Canvas, rect: pygame.Rect, focused: bool) -> None:
        """Draw the row."""
        raise NotImplementedError


@dataclass
class Words(Row):
    """A paragraph, or a heading if it is bold."""

    text: str
    colour: Colour | None = None
    bold: bool = False
    size: int = TEXT

    def height(self, canvas: Canvas, width: int) -> int:
        """Measure the wrapped text."""
        room = width - canvas.px(12)
        return canvas.paragraph_height(self.text, room, self.size, bold=self.bold) + canvas.px(
            10 if self.bold else 6
        )

    def draw(self, canvas: Canvas, rect: pygame.Rect, focused: bool) -> None:
        """Write the text, with more room above a heading than below it."""
        inside = rect.inflate(-canvas.px(12), 0).move(0, canvas.px(8 if self.bold else 3))
        canvas.paragraph(self.text, inside, self.colour, self.size, bold=self.bold)


@dataclass
class Item(Row):
    """A label with a value or a tick box at the right, and perhaps a note below.

    `use` is called with 1 for a click, Enter or Space; if `cycles`, with -1 or 1 for the arrows.
    """

    label: str
    value: str | bool = ""
    note: str = ""
    use: Callable[[int], object] | None = None
    cycles: bool = False

    @property
    def focusable(self) -> bool:
        """Whether using the item does anything."""
        return self.use is not None

    def height(self, canvas: Canvas, width: int) -> int:
        """Measure a line, and the note if there is one."""
        note = canvas.paragraph_height(self.note, width - canvas.px(12), SMALL) if self.note else 0
        return canvas.px(24) + note

    def draw(self, canvas: Canvas, rect: pygame.Rect, focused: bool) -> None:
        """Draw the item, framed if it has the focus."""
        theme = canvas.theme
        if focused:
            canvas.surface.fill(canvas.tint(0.07), rect)
            canvas.outline(rect, theme.accent, 2)
        line = pygame.Rect(
            rect.left + canvas.px(6), rect.top, rect.width - canvas.px(12), canvas.px(24)
        )
        if self.note:
            canvas.paragraph(
                self.note,
                pygame.Rect(line.left, line.bottom - canvas.px(4), line.width, rect.height),
                theme.muted,
                SMALL,
            )
        if isinstance(self.value, bool):
            taken = pygame.Rect(0, 0, canvas.px(15), canvas.px(15))
            taken.midright = line.midright
            canvas.outline(taken, theme.text)
            if self.value:
                canvas.tick(taken, theme.accent)
        else:
            text = f"\u2039 {self.value} \u203a" if self.cycles else self.value
            taken = canvas.text(
                text, line, theme.accent if self.use else theme.text, bold=True, anchor="midright"
            )
        line.width -= taken.width + canvas.px(8)
        canvas.text(self.label, line)


@dataclass
class Picture(Row):
    """Anything else, drawn by a function in a fixed height."""

    size: int
    paint: Callable[[Canvas, pygame.Rect], object]

    def height(self, canvas: Canvas, width: int) -> int:
        """Scale the fixed height."""
        return canvas.px(self.size)

    def draw(self, canvas: Canvas, rect: pygame.Rect, focused: bool) -> None:
        """Call the function."""
        self.paint(canvas, rect.inflate(-canvas.px(12), -canvas.px(4)))
