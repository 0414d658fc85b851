"""A chart with axes, and the value under the pointer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import ceil, floor, log10
from typing import NamedTuple

import pygame
from pygame import Rect

from sapper.ui.art.icons import Icon
from sapper.ui.art.themes import blend
from sapper.ui.system.events import Phase, Pointer
from sapper.ui.widgets.canvas import SMALL, Canvas, Size, Tone, Widget, Written
from sapper.ui.widgets.choices import sideways


class Style(Enum):
    """How the points are joined."""

    LINE = auto()
    STEPS = auto()  # each value holds until the next
    STEMS = auto()  # each stands on the floor
    DOTS = auto()


class Point(NamedTuple):
    """A value, and what is said of it under the pointer."""

    x: float
    y: float
    words: str = ""
    icon: Icon | None = None
    tone: Tone = Tone.ACCENT


def ticks(low: float, high: float, most: int) -> list[float]:
    """Choose round values from at most `low` to at least `high`, in about `most` steps."""
    rough = (high - low) / max(1, most) or abs(high) / 4 or 1
    unit = 10 ** floor(log10(rough))
    step = next(unit * n for n in (1, 2, 5, 10) if unit * n >= rough)
    first = floor(low / step)
    return [step * n for n in range(first, max(first + 1, ceil(high / step)) + 1)]


@dataclass
class Chart(Widget):
    """`visit` and `press` are given the number of a point. The arrows move from one to the next."""

    points: Sequence[Point]
    style: Style = Style.LINE
    write_x: Callable[[float], str] = "{:g}".format
    write_y: Callable[[float], str] = "{:g}".format
    height: int = 130
    chosen: int | None = None
    visit: Callable[[int], object] | None = None
    press: Callable[[int], object] | None = None
    grows = True

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Take the whole width."""
        return width, canvas.px(self.height)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the axes, the values, and the one that the hand is on."""
        canvas.bevel(rect, canvas.theme.well, 1, sunken=True)
        if not self.points:
            return
        plot, places = self._draw_axes(canvas, rect)
        current = self._answer(canvas, rect, places)
        if current is not None:
            canvas.fill(
                canvas.tint(0.5), Rect(places[current][0], plot.top, canvas.px(1), plot.height)
            )
        self._draw_values(canvas, plot, places)
        if current is not None:
            pygame.draw.aacircle(
                canvas.surface, canvas.theme.focus, places[current], canvas.px(9), canvas.px(2)
            )

    def _draw_axes(self, canvas: Canvas, rect: Rect) -> tuple[Rect, list[tuple[float, float]]]:
        xs, ys = [point.x for point in self.points], [point.y for point in self.points]
        levels = ticks(
            0 if self.style is Style.STEMS else min(ys), max(ys), rect.height // canvas.px(36)
        )
        margin = max(canvas.width_of(self.write_y(level), SMALL) for level in levels) + canvas.px(
            14
        )
        plot = Rect(
            rect.left + margin,
            rect.top + canvas.px(12),
            rect.width - margin - canvas.px(16),
            rect.height - canvas.px(34),
        )
        left, span = min(xs), max(xs) - min(xs)

        def place(x: float, y: float) -> tuple[float, float]:
            across = (x - left) / span if span else 0.5
            up = (y - levels[0]) / (levels[-1] - levels[0])
            return plot.left + canvas.px(6) + (
                plot.width - canvas.px(6)
            ) * across, plot.bottom - plot.height * up

        muted, line = canvas.theme.muted, canvas.px(14)
        for level in levels:
            y = place(left, level)[1]
            canvas.fill(
                blend(canvas.theme.well, canvas.theme.text, 0.14),
                Rect(plot.left, y, plot.width, canvas.px(1)),
            )
            canvas.text(
                self.write_y(level),
                Rect(rect.left, y - line // 2, margin - canvas.px(5), line),
                muted,
                SMALL,
                anchor="midright",
            )
        room = canvas.width_of(self.write_x(max(xs)), SMALL) + canvas.px(36)
        inside = [x for x in ticks(left, max(xs), plot.width // room) if left <= x <= max(xs)]
        for label, x in {
            self.write_x(x): x for x in reversed(inside if span and inside else [left])
        }.items():
            words = Rect(0, 0, canvas.width_of(label, SMALL), line)
            words.midtop = (round(place(x, 0)[0]), plot.bottom + canvas.px(5))
            canvas.text(label, words.clamp(rect.inflate(-4, 0)), muted, SMALL)
        return plot, [place(point.x, point.y) for point in self.points]

    def _answer(self, canvas: Canvas, rect: Rect, places: list[tuple[float, float]]) -> int | None:
        hand = canvas.hand

        def nearest(x: int) -> int:
            """A marked point draws the pointer from a little further off."""
            pull = canvas.px(8)
            return min(
                range(len(places)),
                key=lambda n: abs(places[n][0] - x) - pull * bool(self.points[n].icon),
            )

        def point(event: Pointer) -> None:
            if event.phase is not Phase.CANCEL and rect.collidepoint(event.pos) and self.visit:
                self.visit(nearest(event.pos[0]))

        def step(way: int) -> None:
            hand.cursor = ((hand.cursor if self.chosen is None else self.chosen) + way) % len(
                places
            )
            if self.visit:
                self.visit(hand.cursor)

        def at() -> int:
            by_keys = hand.cursor % len(places) if self.chosen is None else self.chosen
            return by_keys if hand.by_keyboard else nearest(hand.pointer[0])

        press = self.press
        touch = canvas.spot(
            rect, point=point, key=sideways(step), press=(lambda: press(at())) if press else None
        )
        if not (touch.hovered or (touch.focused and hand.by_keyboard)):
            return self.chosen
        canvas.ring(rect, touch._replace(focused=touch.focused and hand.by_keyboard))
        x, y = places[at()]
        canvas.tip = Written(self.points[at()].words, Rect(x, y, 0, 0).inflate(2, canvas.px(24)))
        return at()

    def _draw_values(self, canvas: Canvas, plot: Rect, places: list[tuple[float, float]]) -> None:
        surface, path = canvas.surface, places
        if self.style is Style.STEPS:
            path = [
                corner
                for (_, y), (x, to) in zip([places[0], *places], places, strict=False)
                for corner in ((x, y), (x, to))
            ]
        if self.style in (Style.LINE, Style.STEPS) and len(places) > 1:
            under = [*path, (path[-1][0], plot.bottom), (path[0][0], plot.bottom)]
            pygame.draw.polygon(surface, blend(canvas.theme.well, canvas.theme.accent, 0.13), under)
            for lift in range(canvas.px(1.4)):
                pygame.draw.aalines(
                    surface, canvas.theme.accent, False, [(x, y - lift) for x, y in path]
                )
        for point, (x, y) in sorted(
            zip(self.points, places, strict=True), key=lambda pair: bool(pair[0].icon)
        ):
            ink = canvas.ink(point.tone)
            if self.style is Style.STEMS:
                top = min(y, plot.bottom - canvas.px(3))
                canvas.fill(
                    ink,
                    Rect(
                        x - canvas.px(0.5) // 2,
                        top,
                        canvas.px(1 + bool(point.icon)),
                        plot.bottom - top + 1,
                    ),
                )
            if point.icon or self.style is not Style.STEMS:
                canvas.icon(point.icon or Icon.DOT, (x, y), ink, 13 if point.icon else 8)
