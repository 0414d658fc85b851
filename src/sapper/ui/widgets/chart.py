"""A chart with axes, and the value under the pointer."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect

from sapper.ui.art.icons import Icon
from sapper.ui.art.pen import Point
from sapper.ui.art.themes import blend
from sapper.ui.system.events import Phase, Pointer
from sapper.ui.widgets.axes import Axes, Write, shortest
from sapper.ui.widgets.canvas import Canvas, DrawnText, Size, Tone, Widget
from sapper.ui.widgets.choices import sideways


class Style(Enum):
    """How the points are joined."""

    LINE = auto()
    STEPS = auto()  # each value holds until the next
    STEMS = auto()  # each stands on the floor
    DOTS = auto()


class ChartPoint(NamedTuple):
    """A value, and what is said of it under the pointer."""

    x: float
    y: float
    words: str = ""
    icon: Icon | None = None
    tone: Tone = Tone.ACCENT


class Chart(Widget):
    """`visit` and `press` are given the number of a point. The arrows move from one to the next."""

    points: Sequence[ChartPoint]
    style: Style = Style.LINE
    write_x: Write = shortest
    write_y: Write = shortest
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
        xs, ys = [point.x for point in self.points], [point.y for point in self.points]
        lowest = 0 if self.style is Style.STEMS else min(ys)
        axes = Axes(canvas, rect, (min(xs), max(xs)), (lowest, max(ys)), self.write_y)
        axes.draw(self.write_x)
        plot = axes.plot
        places = list(map(axes.place, xs, ys))
        current = self._answer(canvas, rect, places)
        if current:
            canvas.fill(canvas.tint(0.5), plot.move_to(left=current[0], width=canvas.px(1)))
        if self.style in (Style.LINE, Style.STEPS) and len(places) > 1:
            self._draw_line(canvas, plot, places)
        self._draw_points(canvas, plot, places)
        if current:
            radius = canvas.px(9)
            width = canvas.px(2)
            pygame.draw.aacircle(canvas.surface, canvas.theme.focus, current, radius, width)

    def _answer(self, canvas: Canvas, rect: Rect, places: list[Point]) -> Point | None:
        """Offer the chart to the hand, and give the place of the point to mark."""
        router = canvas.router
        visit = self.visit
        press = self.press

        def nearest(x: int) -> int:
            """A marked point draws the pointer from a little further off."""
            pulls = [canvas.px(8) if point.icon else 0 for point in self.points]
            return min(range(len(places)), key=lambda n: abs(places[n][0] - x) - pulls[n])

        def by_keys() -> int:
            return router.cursor % len(places) if self.chosen is None else self.chosen

        def at() -> int:
            return by_keys() if router.by_keyboard else nearest(router.pointer[0])

        def point(event: Pointer) -> None:
            if visit and event.phase is not Phase.CANCEL and rect.collidepoint(event.pos):
                visit(nearest(event.pos[0]))

        def step(direction: int) -> None:
            router.cursor = (by_keys() + direction) % len(places)
            if visit:
                visit(router.cursor)

        state = canvas.add_control(
            rect, point=point, key=sideways(step), press=(lambda: press(at())) if press else None
        )
        if state.focused and router.by_keyboard:
            canvas.ring(rect, state)
        elif not state.hovered:
            return None if self.chosen is None else places[self.chosen]
        about = Rect(places[at()], (0, 0)).inflate(2, canvas.px(24))
        canvas.tip = DrawnText(self.points[at()].words, about)
        return places[at()]

    def _draw_line(self, canvas: Canvas, plot: Rect, places: list[Point]) -> None:
        theme = canvas.theme
        path = places
        if self.style is Style.STEPS:
            path = places[:1]
            for (_, before), (x, y) in pairwise(places):
                path += [(x, before), (x, y)]
        under = [*path, (path[-1][0], plot.bottom), (path[0][0], plot.bottom)]
        pygame.draw.polygon(canvas.surface, blend(theme.well, theme.accent, 0.13), under)
        for lift in range(canvas.px(1.4)):
            lifted = [(x, y - lift) for x, y in path]
            pygame.draw.aalines(canvas.surface, theme.accent, False, lifted)

    def _draw_points(self, canvas: Canvas, plot: Rect, places: list[Point]) -> None:
        placed = zip(self.points, places, strict=True)
        for point, (x, y) in sorted(placed, key=lambda pair: bool(pair[0].icon)):  # icons on top
            ink = canvas.ink(point.tone)
            if self.style is Style.STEMS:
                top = min(y, plot.bottom - canvas.px(3))
                width = canvas.px(2 if point.icon else 1)
                canvas.fill(ink, Rect(x - canvas.px(0.5) // 2, top, width, plot.bottom - top + 1))
            if point.icon:
                canvas.icon(point.icon, (x, y), ink, 13)
            elif self.style is not Style.STEMS:
                canvas.icon(Icon.DOT, (x, y), ink, 8)
