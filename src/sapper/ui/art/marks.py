"""What hints and reviews lay over a tile. Each mark has its own shape, not only a colour."""

from enum import Flag, auto
from math import cos, pi, sin

from sapper.ui.art.pen import Pen
from sapper.ui.art.pieces import draw_cross
from sapper.ui.themes import Theme


class Mark(Flag):
    """Marks combine with `|`."""

    NONE = 0
    PRESSED = auto()
    CURSOR = auto()  # a frame
    LIT = auto()  # a number that the sentence speaks of: a glow with corner brackets
    SHARED = auto()  # stripes
    SAFE = auto()  # a tick
    MINE = auto()  # a cross
    STAR = auto()  # the cell to open
    RING = auto()  # the cell that was played


def draw_marks(pen: Pen, marks: Mark, theme: Theme, *, flagged: bool) -> None:
    """Draw the marks that go over a tile. On a flag they shrink to a badge, so both show."""
    if Mark.SHARED in marks and not flagged:
        pen.box(theme.shared, 2, 2, 14, 14)
        for at in (4, 8):
            pen.stroke(theme.stripes, [(2.6, 2 + at), (2 + at, 2.6)], 0.8)
            pen.stroke(theme.stripes, [(13.4, 14 - at), (14 - at, 13.4)], 0.8)
        pen.stroke(theme.stripes, [(2.6, 13.4), (13.4, 2.6)], 0.8)
    if marks & (Mark.SAFE | Mark.MINE | Mark.STAR):
        _symbol(pen, marks, theme, *((11.5, 0.6) if flagged else (8.0, 1.0)))
    if Mark.LIT in marks:
        for x, dx in ((1, 3), (15.2, -3)):
            for y, dy in ((1, 3), (15.2, -3)):
                pen.stroke(theme.focus, [(x + dx, y), (x, y), (x, y + dy)], 1.2)
    if Mark.RING in marks:
        circle = [(8 + 7 * cos(n * pi / 16), 8 + 7 * sin(n * pi / 16)) for n in range(33)]
        pen.stroke(theme.focus, circle, 1.5)
    if Mark.CURSOR in marks:
        pen.stroke(theme.focus, [(0.6, 0.6), (15.4, 0.6), (15.4, 15.4), (0.6, 15.4), (0.6, 0.6)], 2)


def _symbol(pen: Pen, marks: Mark, theme: Theme, centre: float, scale: float) -> None:
    low, high = centre - 6 * scale, centre + 6 * scale
    if Mark.MINE in marks:
        pen.box(theme.mined, low, low, high, high)
        draw_cross(pen, theme.on_mark, 3 * scale, 1.7 * scale, centre)
    elif Mark.SAFE in marks:
        pen.box(theme.safe, low, low, high, high)
        tick = ((-3.5, 0.3), (-1, 3), (3.6, -3))
        points = [(centre + x * scale, centre + y * scale) for x, y in tick]
        pen.stroke(theme.on_mark, points, 1.7 * scale)
    else:
        pen.box(theme.shared, low, low, high, high)
        rays = ((n * pi / 5, (2.1 if n % 2 else 5.2) * scale) for n in range(10))
        pen.polygon(
            theme.on_mark, [(centre + r * sin(a), centre + 0.4 - r * cos(a)) for a, r in rays]
        )
