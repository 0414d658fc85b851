"""What a widget is, and what it draws on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, dataclass_transform

import pygame
from pygame import Rect

from sapper.ui.art.bevel import bevel
from sapper.ui.art.icons import Icon, draw_icon
from sapper.ui.art.themes import Colour, Theme, blend
from sapper.ui.system import fonts
from sapper.ui.widgets.input_router import HitArea, InputRouter

Size = tuple[int, int]

TEXT = 13
SMALL = 11
HEADING = 14
TITLE = 18


class Tone(StrEnum):
    """A colour by its meaning. Each value names a field of `Theme`."""

    TEXT = "text"
    MUTED = "muted"
    ACCENT = "accent"
    ON_ACCENT = "on_accent"
    GOOD = "good"
    WARNING = "warning"
    BAD = "bad"


class ControlState(NamedTuple):
    """How the hand is touching a spot."""

    hovered: bool
    pressed: bool
    focused: bool


class DrawnText(NamedTuple):
    """A line of text in the window. `whole` is false if it had to be cut short."""

    text: str
    rect: Rect
    whole: bool = True


class Canvas:
    """Sizes given to its methods are for scale 1; rectangles are in real pixels.

    It keeps what is drawn on it: the spots for the hand, the text, and any tool tip.
    """

    def __init__(
        self, surface: pygame.Surface, theme: Theme, scale: float, router: InputRouter
    ) -> None:
        self.surface = surface
        self.theme = theme
        self.scale = scale
        self.router = router
        self.hit_areas: list[HitArea] = []
        self.written: list[DrawnText] = []
        self.tip: DrawnText | None = None
        self.reacts_to_input = False  # something here changes its look under the hand
        self.focus_rect: Rect | None = None
        self.stops = 0

    def fresh(self) -> "Canvas":
        """Make another on the same surface, with nothing kept on it."""
        return Canvas(self.surface, self.theme, self.scale, self.router)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """Keep all drawing inside a rectangle for a while."""
        outer = self.surface.get_clip()
        self.surface.set_clip(rect.clip(outer))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    def px(self, size: float) -> int:
        """Scale a length."""
        return max(1, round(size * self.scale)) if size else 0

    def inset(self, rect: Rect, across: float, down: float | None = None) -> Rect:
        """Take a margin off each side of a rectangle."""
        return rect.inflate(-2 * self.px(across), -2 * self.px(across if down is None else down))

    def indent(self, rect: Rect, by: float) -> Rect:
        """Take a margin off the left of a rectangle."""
        return Rect(rect.left + self.px(by), rect.top, rect.width - self.px(by), rect.height)

    def tint(self, share: float) -> Colour:
        """Give a shade between the paper and the text."""
        return blend(self.theme.paper, self.theme.text, share)

    def ink(self, tone: Tone) -> Colour:
        """Look a tone up in the theme."""
        colour: Colour = getattr(self.theme, tone)
        return colour

    def fill(self, colour: Colour, rect: Rect) -> None:
        """Fill a rectangle, which may reach outside the window."""
        self.surface.fill(colour, rect.clip(self.surface.get_clip()))

    def bevel(
        self, rect: Rect, ground: Colour | None, width: int = 2, *, sunken: bool = False
    ) -> None:
        """Draw a raised or sunken box."""
        if ground:
            self.fill(ground, rect)
        bevel(self.surface, rect, self.px(width), self.theme, sunken=sunken)

    def outline(self, rect: Rect, colour: Colour, width: int = 1) -> None:
        """Draw a frame just inside a rectangle."""
        pygame.draw.rect(self.surface, colour, rect, self.px(width))

    def icon(self, icon: Icon, centre: tuple[float, float], colour: Colour, size: int = 12) -> None:
        """Draw an icon."""
        draw_icon(self.surface, icon, centre, self.px(size), colour)

    def width_of(self, text: str, size: int = TEXT, *, bold: bool = False) -> int:
        """Measure one line of text."""
        return fonts.width_of(text, self.px(size), bold)

    def text(
        self,
        text: str,
        rect: Rect,
        colour: Colour | None = None,
        size: int = TEXT,
        *,
        bold: bool = False,
        anchor: str = "midleft",
    ) -> Rect:
        """Write one line, smaller or shortened if it must be to fit, and return where it went."""
        pixels = self.px(size)
        while fonts.width_of(text, pixels, bold) > rect.width and pixels > self.px(size - 2):
            pixels -= 1
        fitting = fonts.shorten(text, rect.width, pixels, bold)
        line = fonts.render(fitting, pixels, colour or self.theme.text, bold)
        place = line.get_rect(**{anchor: getattr(rect, anchor)})
        self.surface.blit(line, place)
        self.written.append(DrawnText(text, place, fitting == text))
        return place

    def add_hit_area(self, rect: Rect, **answers: Any) -> None:
        """Offer the hand a spot that looks the same however it is touched."""
        self.hit_areas.append(HitArea(rect.clip(self.surface.get_clip()), **answers))

    def add_control(
        self, rect: Rect, *, focusable: bool = True, tip: str = "", **answers: Any
    ) -> ControlState:
        """Add a hit area, and learn whether it is hovered, pressed or focused."""
        router = self.router
        stop = None
        if focusable and router.focus is not None:
            stop = self.stops
            self.stops = self.stops + 1
        self.add_hit_area(rect, stop=stop, **answers)
        inside = self.hit_areas[-1].rect
        pressed = bool(router.held and router.held.rect == inside)
        hovered = inside.collidepoint(router.pointer) and (pressed or not router.held)
        focused = stop is not None and stop == router.focus
        state = ControlState(hovered and not router.by_keyboard, pressed and hovered, focused)
        self.reacts_to_input = True
        if state.focused:
            self.focus_rect = rect
        if tip and (state.hovered or (state.focused and router.by_keyboard)):
            self.tip = DrawnText(tip, rect)
        return state

    def ring(self, rect: Rect, state: ControlState) -> None:
        """Show that something has the focus."""
        if state.focused:
            self.outline(rect, self.theme.accent, 2 if self.router.by_keyboard else 1)


@dataclass_transform()
class Widget:
    """A value that says what to show. Equal widgets look the same, so they are not drawn again.

    Every kind is a dataclass: its annotated fields are its arguments.
    """

    grows = False  # in a row, it shares the width that the others leave

    def __init_subclass__(cls) -> None:
        if cls.__annotations__:
            dataclass(cls, eq=False, repr=False)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Give the size that it would like, in at most `width`."""
        return width, 0

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw it."""

    def redraw(self, canvas: Canvas, rect: Rect, before: Any) -> list[Rect] | None:
        """Draw only what differs from `before`, and say where. None leaves it to `draw`."""
        return None


PlacedWidget = tuple[Rect, Widget]
OnChange = Callable[[Any], object]
