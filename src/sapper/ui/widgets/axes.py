"""A chart's two axes: round values along each, and the way from a value to its pixel."""

from collections.abc import Callable
from math import ceil, floor, log10

from pygame import Rect

from sapper.ui.art.pen import Point
from sapper.ui.art.themes import blend
from sapper.ui.widgets.canvas import SMALL, Canvas
from sapper.words import number

Span = tuple[float, float]
Write = Callable[[float], str]

_ABOVE = 12
_BELOW = 22
_RIGHT = 16
_LINE = 14
_TICK_ROOM = 36


def shortest(value: float) -> str:
    """Write a round value with no needless zeros."""
    return number(value, "g")


def ticks(low: float, high: float, most: int) -> list[float]:
    """Choose round values from at most `low` to at least `high`, in about `most` steps."""
    rough = (high - low) / max(1, most) or abs(high) / 4 or 1
    unit = 10 ** floor(log10(rough))
    step = next(unit * n for n in (1, 2, 5, 10) if unit * n >= rough)
    first = floor(low / step)
    return [step * n for n in range(first, max(first + 1, ceil(high / step)) + 1)]


class Axes:
    """`plot` is what their labels leave of `rect`."""

    def __init__(self, canvas: Canvas, rect: Rect, xs: Span, ys: Span, write_y: Write) -> None:
        self._canvas = canvas
        self._rect = rect
        self._xs = xs
        self._levels = ticks(*ys, rect.height // canvas.px(_TICK_ROOM))
        self._labels = list(map(write_y, self._levels))
        left = max(canvas.width_of(label, SMALL) for label in self._labels) + canvas.px(14)
        self.plot = rect.move(left, canvas.px(_ABOVE))
        self.plot.width -= left + canvas.px(_RIGHT)
        self.plot.height -= canvas.px(_ABOVE + _BELOW)

    def place(self, x: float, y: float) -> Point:
        """Find a value's pixel."""
        (first, last) = self._xs
        levels = self._levels
        plot = self._canvas.indent(self.plot, 6)
        across = (x - first) / (last - first) if last > first else 0.5
        up = (y - levels[0]) / (levels[-1] - levels[0])
        return plot.left + plot.width * across, plot.bottom - plot.height * up

    def draw(self, write_x: Write) -> None:
        """Draw a line across at each level, and the labels of both axes."""
        canvas = self._canvas
        theme = self._canvas.theme
        plot = self.plot
        rule = blend(theme.well, theme.text, 0.14)
        line = canvas.px(_LINE)
        margin = plot.left - self._rect.left - canvas.px(5)
        for level, label in zip(self._levels, self._labels, strict=True):
            y = self.place(0, level)[1]
            canvas.fill(rule, Rect(plot.left, y, plot.width, canvas.px(1)))
            words = Rect(self._rect.left, y - line // 2, margin, line)
            canvas.text(label, words, theme.muted, SMALL, anchor="midright")
        for label, x in self._along(write_x).items():
            words = Rect(0, 0, canvas.width_of(label, SMALL), line)
            words.midtop = (round(self.place(x, 0)[0]), plot.bottom + canvas.px(5))
            canvas.text(label, words.clamp(self._rect.inflate(-4, 0)), theme.muted, SMALL)

    def _along(self, write: Write) -> dict[str, float]:
        """Choose the labels along the bottom. Of values that read the same, the first has it."""
        canvas = self._canvas
        (first, last) = self._xs
        room = canvas.width_of(write(last), SMALL) + canvas.px(_TICK_ROOM)
        inside = [x for x in ticks(first, last, self.plot.width // room) if first <= x <= last]
        return {write(x): x for x in reversed(inside or [first])}
