"""The viewer's timeline: progress over time, with each guess and mistake marked on it."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Rect

from sapper.coach.review import Review
from sapper.ui.art.themes import blend
from sapper.ui.frame.verdicts import look_of, stands_out
from sapper.ui.system.events import Phase, Pointer
from sapper.ui.widgets.canvas import Canvas, Size, Widget

_EDGE = 8


@dataclass
class Scrubber(Widget):
    """Dragging along it calls `seek` with a time."""

    review: Review | None
    time_ms: int
    span_ms: int
    seek: Callable[[float], object]

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Take the whole width."""
        return width, canvas.px(40)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the 3BV solved, the marks and the playhead."""
        theme, track = canvas.theme, rect.inflate(-2 * canvas.px(_EDGE), -2 * canvas.px(_EDGE))
        per_ms = track.width / max(1, self.span_ms)

        def drag(event: Pointer) -> None:
            if canvas.hand.held and event.phase is not Phase.CANCEL:
                self.seek((event.pos[0] - track.left) / max(per_ms, 1e-9))

        canvas.offer(rect, point=drag)
        canvas.bevel(rect, theme.well, 1, sunken=True)
        if self.review:
            moves, per_bbbv = (
                self.review.moves,
                track.height / self.review.timeline.replay.board.bbbv,
            )
            solved = zip(moves, self.review.progress, strict=True)
            places = [
                (track.left + m.time_ms * per_ms, track.bottom - n * per_bbbv) for m, n in solved
            ]
            line = [
                track.bottomleft,
                *places[:: 1 + len(places) // 400],
                *places[-1:],
                (track.right, places[-1][1] if places else track.bottom),
            ]
            floor = rect.bottom - canvas.px(2)
            pygame.draw.polygon(
                canvas.surface,
                blend(theme.well, theme.good, 0.18),
                [*line, (track.right, floor), (track.left, floor)],
            )
            pygame.draw.aalines(canvas.surface, theme.good, False, line)
            for move, place in zip(moves, places, strict=True):
                if stands_out(move):
                    icon, tone = look_of(move)
                    canvas.icon(icon, place, canvas.ink(tone))
        x = track.left + self.time_ms * per_ms
        canvas.fill(theme.text, Rect(x - canvas.px(1), rect.top, canvas.px(2), rect.height))
