"""What hints and reviews lay over a tile. Each mark has its own shape, not only a colour."""

from math import cos, pi, sin

from sapper.app.studying.marks import Mark
from sapper.ui.art.flag import draw_wrong_flag
from sapper.ui.art.mine import draw_mine
from sapper.ui.art.pen import Pen, Point
from sapper.ui.art.themes import Colour, Theme

_SIGNS = Mark.SAFE | Mark.MINE | Mark.STAR


def ground_for(marks: Mark, theme: Theme) -> Colour:
    """Choose the colour behind an open cell's number."""
    if Mark.CLASH in marks:
        return theme.clash
    if Mark.FIRST in marks:
        return theme.glow
    return theme.other_glow if Mark.SECOND in marks else theme.opened


def draw_marks(pen: Pen, marks: Mark, theme: Theme, *, flagged: bool) -> None:
    """Draw the marks that go over a tile."""
    if Mark.SHARED in marks and not flagged:
        pen.box(theme.shared, 2, 2, 14, 14)
        for at in (4, 8):
            pen.stroke(theme.stripes, [(2.6, 2 + at), (2 + at, 2.6)], 0.8)
            pen.stroke(theme.stripes, [(13.4, 14 - at), (14 - at, 13.4)], 0.8)
        pen.stroke(theme.stripes, [(2.6, 13.4), (13.4, 2.6)], 0.8)
    if flagged and Mark.SAFE in marks:  # a tick would say that the flag is right
        pen.stroke(theme.safe, _square(2, 14), 2.4)
        draw_wrong_flag(pen, theme)
    elif flagged and marks & _SIGNS:  # a frame and a small badge, so that the flag still shows
        pen.stroke(theme.mined if Mark.MINE in marks else theme.shared, _square(2, 14), 1.6)
        _draw_sign(pen, marks, theme, centre=12.9, scale=0.52)
    elif marks & _SIGNS:
        _draw_sign(pen, marks, theme, centre=8.0, scale=1.0)
    if Mark.FIRST in marks:
        for x, dx in ((1, 3), (15.2, -3)):
            for y, dy in ((1, 3), (15.2, -3)):
                pen.stroke(theme.focus, [(x + dx, y), (x, y), (x, y + dy)], 1.2)
    if Mark.SECOND in marks:
        for edge in (1, 15.2):
            pen.stroke(theme.focus, [(6, edge), (10, edge)], 1.2)
            pen.stroke(theme.focus, [(edge, 6), (edge, 10)], 1.2)
    if Mark.CLASH in marks:
        pen.stroke(theme.bad, [*_square(1, 15.2), (15.2, 15.2)], 1.2)
    if Mark.DOUBT in marks:
        pen.polygon(theme.high_odds, [(7, 0), (16, 0), (16, 9)])
        pen.stroke(theme.high_odds, _square(0.6, 15.4), 1.4)
        pen.stroke(theme.on_mark, [(13.2, 1.2), (13.2, 3.2)], 1.1)
        pen.disc(theme.on_mark, (13.2, 5), 0.65)
    if Mark.RING in marks:
        circle = [(8 + 7 * cos(n * pi / 16), 8 + 7 * sin(n * pi / 16)) for n in range(33)]
        pen.stroke(theme.focus, circle, 1.5)
    if Mark.CURSOR in marks:
        pen.stroke(theme.focus, _square(0.6, 15.4), 2)


def _square(low: float, high: float) -> list[Point]:
    return [(low, low), (high, low), (high, high), (low, high), (low, low)]


def _draw_sign(pen: Pen, marks: Mark, theme: Theme, centre: float, scale: float) -> None:
    low, high = centre - 6 * scale, centre + 6 * scale
    if Mark.MINE in marks:
        pen.box(theme.mined, low, low, high, high)
        draw_mine(pen, theme.on_mark, theme.mined, centre, 0.74 * scale)
    elif Mark.SAFE in marks:
        pen.box(theme.safe, low, low, high, high)
        tick = ((-3.5, 0.3), (-1, 3), (3.6, -3))
        points = [(centre + x * scale, centre + y * scale) for x, y in tick]
        pen.stroke(theme.on_mark, points, 1.7 * scale)
    else:
        pen.box(theme.shared, low, low, high, high)
        rays = ((n * pi / 5, (2.1 if n % 2 else 5.2) * scale) for n in range(10))
        star = [(centre + r * sin(angle), centre + 0.4 - r * cos(angle)) for angle, r in rays]
        pen.polygon(theme.on_mark, star)
