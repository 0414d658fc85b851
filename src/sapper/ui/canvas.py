"""A surface with a theme and a scale, and the few things that every screen draws on it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from sapper.ui import fonts
from sapper.ui.art.pen import Pen
from sapper.ui.themes import Colour, Theme, blend

TEXT, SMALL, TITLE = 13, 11, 17
_SMALLEST = 9


class Button(NamedTuple):
    """A label, and what pressing it does."""

    label: str
    press: Callable[[], object]


@dataclass(frozen=True)
class Canvas:
    """Sizes given to its methods are for scale 1; rectangles are in real pixels."""

    surface: pygame.Surface
    theme: Theme
    scale: float

    def px(self, size: float) -> int:
        """Scale a length."""
        return max(1, round(size * self.scale))

    def width_of(self, text: str, size: int = TEXT, *, bold: bool = False) -> int:
        """Measure one line of text."""
        return fonts.width_of(text, self.px(size), bold)

    def text(
        self,
        text: str,
        rect: pygame.Rect,
        colour: Colour | None = None,
        size: int = TEXT,
        *,
        bold: bool = False,
        anchor: str = "midleft",
    ) -> pygame.Rect:
        """Write one line, shortened to fit, and return where it went."""
        text = fonts.shorten(text, rect.width, self.px(size), bold)
        line = fonts.render(text, self.px(size), colour or self.theme.text, bold)
        return self.surface.blit(line, line.get_rect(**{anchor: getattr(rect, anchor)}))

    def paragraph_height(
        self, text: str, width: int, size: int = TEXT, *, bold: bool = False
    ) -> int:
        """Measure wrapped text."""
        return len(fonts.wrap(text, width, self.px(size), bold)) * fonts.line_height(self.px(size))

    def paragraph(
        self,
        text: str,
        rect: pygame.Rect,
        colour: Colour | None = None,
        size: int = TEXT,
        *,
        bold: bool = False,
    ) -> int:
        """Write wrapped text, smaller if it would not fit, and return the height that it took."""
        while (
            size > _SMALLEST
            and self.paragraph_height(text, rect.width, size, bold=bold) > rect.height
        ):
            size -= 1
        line = pygame.Rect(rect.topleft, (rect.width, fonts.line_height(self.px(size))))
        lines = list(fonts.wrap(text, rect.width, self.px(size), bold))
        room = max(1, rect.height // line.height)
        if len(lines) > room:  # the last line takes all the rest, and is shortened to fit
            lines[room - 1 :] = [" ".join(lines[room - 1 :])]
        for words in lines:
            self.text(words, line, colour, size, bold=bold)
            line.top = line.bottom
        return line.top - rect.top

    def outline(self, rect: pygame.Rect, colour: Colour, width: int = 1) -> None:
        """Draw a rounded frame just inside a rectangle."""
        pygame.draw.rect(self.surface, colour, rect, self.px(width), border_radius=self.px(3))

    def tint(self, share: float) -> Colour:
        """Give a shade between the paper and the text."""
        return blend(self.theme.paper, self.theme.text, share)

    def button(
        self, label: str, rect: pygame.Rect, size: int = TEXT, *, focused: bool = False
    ) -> None:
        """Draw a button. The focused one is filled and bold, so colour is not the only sign."""
        theme = self.theme
        ground, ink = (theme.accent, theme.on_accent) if focused else (self.tint(0.07), theme.text)
        pygame.draw.rect(self.surface, ground, rect, border_radius=self.px(3))
        self.outline(rect, theme.text if focused else self.tint(0.45), 2 if focused else 1)
        self.text(label, rect, ink, size, bold=focused, anchor="center")

    def lay_buttons(
        self, labels: list[str], row: pygame.Rect, size: int = TEXT
    ) -> list[pygame.Rect]:
        """Place buttons at the right end of a row, with less padding if the row is tight."""
        widths = [self.width_of(label, size, bold=True) for label in labels]
        gap = self.px(5)
        padding = min(self.px(size * 1.6), (row.width - sum(widths)) // max(1, len(labels)) - gap)
        rects, right = [], row.right
        for width in reversed(widths):
            rects.append(pygame.Rect(right - width - padding, row.top, width + padding, row.height))
            right = rects[-1].left - gap
        return rects[::-1]

    def tick(self, rect: pygame.Rect, colour: Colour) -> None:
        """Draw a tick."""
        pen = Pen(rect.size, (10, 10))
        pen.stroke(colour, [(1.8, 5.3), (4, 7.6), (8.2, 2.6)], 1.5)
        pen.onto(self.surface, rect.topleft)
