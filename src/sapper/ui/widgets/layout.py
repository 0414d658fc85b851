"""Widgets that place other widgets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from pygame import Rect

from sapper.ui.widgets.canvas import Canvas, Size, Widget
from sapper.ui.widgets.hand import OnPress

Children = Sequence[Widget | None]  # None is left out, so that a child can be conditional


class Arranging(Widget):
    """A widget that is only its children, wherever `places` puts them."""

    def places(self, canvas: Canvas, width: int) -> list[tuple[Widget, Rect]]:
        """Place each child, from a top left corner of (0, 0)."""
        raise NotImplementedError

    @cached_property
    def _known(self) -> dict[tuple[int, float], list[tuple[Widget, Rect]]]:
        return {}

    def _placed(self, canvas: Canvas, width: int) -> list[tuple[Widget, Rect]]:
        """Place the children once, or each level of nesting would multiply the work."""
        if (key := (width, canvas.scale)) not in self._known:
            self._known[key] = self.places(canvas, width)
        return self._known[key]

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Measure what the children cover."""
        rects = [rect for _, rect in self._placed(canvas, width)]
        return Rect().unionall([Rect(), *rects]).bottomright

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw each child."""
        for child, place in self._placed(canvas, rect.width):
            child.draw(canvas, place.move(rect.topleft))


class Space(Widget):
    """In a row, it pushes the rest to the right."""

    grows = True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Space)


@dataclass
class Column(Arranging):
    """Children one under another, each with the whole width."""

    children: Children
    gap: int = 10
    grows = True

    def places(self, canvas: Canvas, width: int) -> list[tuple[Widget, Rect]]:
        """Stack them."""
        placed, top = [], 0
        for child in filter(None, self.children):
            if height := child.measure(canvas, width)[1]:
                placed.append((child, Rect(0, top, width, height)))
                top += height + canvas.px(self.gap)
        return placed


@dataclass
class Row(Arranging):
    """Children side by side. What does not fit goes on another line."""

    children: Children
    gap: int = 6
    least: int = 0  # the width that a growing child needs before it goes on a line of its own

    def places(self, canvas: Canvas, width: int) -> list[tuple[Widget, Rect]]:
        """Fill each line, and share what is left of it among those that grow."""
        gap, used = canvas.px(self.gap), 0
        lines: list[list[tuple[Widget, int]]] = [[]]
        for child in filter(None, self.children):
            least = 0 if isinstance(child, Space) else min(width, canvas.px(self.least))
            wanted = least if child.grows else child.measure(canvas, width)[0]
            if lines[-1] and used + wanted > width:
                lines.append([])
                used = 0
            lines[-1].append((child, wanted))
            used += wanted + gap
        placed, top = [], 0
        for line in filter(None, lines):
            spare = width - sum(wanted + gap for _, wanted in line) + gap
            share, left, rects = spare // max(1, sum(child.grows for child, _ in line)), 0, []
            for child, wanted in line:
                given = wanted + share * child.grows
                rects.append(Rect(left, top, given, child.measure(canvas, given)[1]))
                left += given + gap
            height = max(rect.height for rect in rects)
            for (child, _), rect in zip(line, rects, strict=True):
                rect.top += 0 if isinstance(child, Column) else (height - rect.height) // 2
                placed.append((child, rect))
            top += height + gap
        return placed


@dataclass
class Tiling(Arranging):
    """Children in equal columns, as many as are at least `least` wide."""

    children: Children
    least: int
    gap: int = 8
    even: bool = True  # it fills the width, with about as many in each line
    grows = True

    def places(self, canvas: Canvas, width: int) -> list[tuple[Widget, Rect]]:
        """Give all in a line the height of the tallest."""
        children, gap = list(filter(None, self.children)), canvas.px(self.gap)
        across = max(1, (width + gap) // (canvas.px(self.least) + gap))
        if self.even and children:
            across = ceil(len(children) / ceil(len(children) / across))
        each, placed, top = (width + gap) // across - gap, [], 0
        for start in range(0, len(children), across):
            line = children[start : start + across]
            height = max(child.measure(canvas, each)[1] for child in line)
            placed += [(c, Rect(n * (each + gap), top, each, height)) for n, c in enumerate(line)]
            top += height + gap
        return placed


@dataclass
class Beside(Arranging):
    """A main part with a side of a fixed width; or, if there is no room, the side below it."""

    main: Widget
    side: Widget
    side_width: int
    least: int = 260

    def places(self, canvas: Canvas, width: int) -> list[tuple[Widget, Rect]]:
        """Place the two."""
        side, gap = canvas.px(self.side_width), canvas.px(14)
        if (main := width - side - gap) < canvas.px(self.least):
            return Column([self.main, self.side]).places(canvas, width)
        return [
            (self.main, Rect(0, 0, main, self.main.measure(canvas, main)[1])),
            (self.side, Rect(main + gap, 0, side, self.side.measure(canvas, side)[1])),
        ]


@dataclass
class Card(Widget):
    """A sunken box around a child. With `press` it is a large button, which may be `chosen`."""

    child: Widget
    press: OnPress | None = None
    visit: Callable[[], object] | None = None  # called when the pointer or the keyboard comes to it
    chosen: bool = False
    tip: str = ""
    padding: int = 9
    least_height: int = 0
    grows = True

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Add the padding."""
        padding = 2 * canvas.px(self.padding)
        height = self.child.measure(canvas, width - padding)[1] + padding
        return width, max(height, canvas.px(self.least_height))

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the box and the child."""
        touch = canvas.spot(
            rect, focusable=bool(self.press), tip=self.tip, press=self.press, visit=self.visit
        )
        lit = self.chosen or (self.press and touch.hovered)
        ground = canvas.theme.chosen if lit else canvas.theme.well
        canvas.bevel(rect, ground, 2 if self.press else 1, sunken=touch.pressed or not self.press)
        if self.press:
            canvas.outline(rect, canvas.tint(0.3))
        canvas.ring(rect, touch)
        self.child.draw(
            canvas, rect.inflate(-2 * canvas.px(self.padding), -2 * canvas.px(self.padding))
        )
