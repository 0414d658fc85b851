"""The viewer's timeline: progress over time, with each guess and mistake marked on it."""

import pygame

from sapper.coach.review import Review
from sapper.solver.guessing.risk import Verdict
from sapper.ui.art.pen import Pen, Point
from sapper.ui.art.pieces import TILE_UNITS, draw_cross
from sapper.ui.canvas import SMALL, Canvas
from sapper.ui.themes import Colour, Theme, blend

_DIAMOND: list[Point] = [(8, 1), (15, 8), (8, 15), (1, 8)]
_TRIANGLE: list[Point] = [(8, 1), (15.5, 14.5), (0.5, 14.5)]
LEGEND = (Verdict.FORCED, Verdict.NEEDLESS, Verdict.BLUNDER)


def verdict_colour(verdict: Verdict, theme: Theme) -> Colour:
    """Colour a verdict. Each one that matters has a shape too."""
    colours = {
        Verdict.FORCED: theme.accent,
        Verdict.NEEDLESS: theme.warning,
        Verdict.BLUNDER: theme.bad,
    }
    return colours.get(verdict, theme.muted if verdict is Verdict.UNKNOWN else theme.good)


def draw_verdict(canvas: Canvas, verdict: Verdict, centre: tuple[float, float]) -> None:
    """Draw a diamond for a forced guess, a triangle for a needless one and an X for a blunder."""
    size, colour = canvas.px(11), verdict_colour(verdict, canvas.theme)
    pen = Pen((size, size), TILE_UNITS)
    if verdict is Verdict.BLUNDER:
        draw_cross(pen, colour, reach=5.5, width=3.6)
    elif verdict is Verdict.UNKNOWN:
        pen.disc(colour, (8, 8), 5)
    else:
        pen.polygon(colour, _DIAMOND if verdict is Verdict.FORCED else _TRIANGLE)
    pen.onto(canvas.surface, (round(centre[0] - size / 2), round(centre[1] - size / 2)))


def draw_legend(canvas: Canvas, rect: pygame.Rect) -> None:
    """Name the timeline's shapes."""
    rect = rect.copy()
    for verdict in LEGEND:
        draw_verdict(canvas, verdict, (rect.left + canvas.px(6), rect.centery))
        label = canvas.text(verdict, rect.move(canvas.px(15), 0), canvas.theme.muted, SMALL)
        rect.left = label.right + canvas.px(10)


def draw_chart(
    canvas: Canvas, size: tuple[int, int], review: Review | None, span_ms: int
) -> pygame.Surface:
    """Draw the part that never changes: the 3BV solved, over a band coloured by verdict."""
    theme, surface = canvas.theme, pygame.Surface(size)
    surface.fill(canvas.tint(0.07))
    if not review:
        return surface
    sheet, band, edge = Canvas(surface, theme, canvas.scale), canvas.px(6), canvas.px(6)
    floor, bbbv = size[1] - band, review.timeline.replay.board.bbbv
    xs = [edge + (size[0] - 2 * edge) * move.time_ms / max(1, span_ms) for move in review.moves]
    ys = [floor - (floor - edge) * solved / bbbv for solved in review.progress]
    line = [(float(edge), float(floor))]
    for x, y in zip(xs, ys, strict=True):
        line += [(x, line[-1][1]), (x, y)]
    line.append((size[0] - edge, line[-1][1]))
    pygame.draw.polygon(
        surface, blend(canvas.tint(0.07), theme.good, 0.2), [*line, (size[0] - edge, floor)]
    )
    pygame.draw.lines(surface, theme.good, False, line, canvas.px(1))
    marked = list(zip(review.moves, xs, ys, strict=True))
    for move, x, y in sorted(marked, key=lambda entry: list(Verdict).index(entry[0].verdict)):
        routine = move.verdict in (Verdict.FIRST, Verdict.PROVEN)
        width = canvas.px(1 if routine else 3)
        surface.fill(verdict_colour(move.verdict, theme), (x - width // 2, floor, width, band))
        if not routine:
            draw_verdict(sheet, move.verdict, (x, min(y, floor - edge)))
    return surface
