"""The viewer's controls: the timeline to scrub, and the row of buttons under it."""

from typing import NamedTuple

import pygame

from sapper.coach.review import Review
from sapper.ui.art.pen import Pen, Point
from sapper.ui.canvas import SMALL, Canvas
from sapper.ui.scrubber import draw_chart, draw_legend

HEIGHT = 78

_BAR: list[Point] = [(0, 3), (2.2, 3), (2.2, 13), (0, 13)]
_PLAY: list[Point] = [(4.5, 3), (13, 8), (4.5, 13)]


def _moved(shape: list[Point], dx: float) -> list[Point]:
    return [(x + dx, y) for x, y in shape]


_STEP = [_moved(_PLAY, -1.5), _moved(_BAR, 11)]
_ICONS = {
    "play": [_PLAY],
    "pause": [_moved(_BAR, 4.4), _moved(_BAR, 9.4)],
    "step_on": _STEP,
    "step_back": [[(16 - x, y) for x, y in shape] for shape in _STEP],
}


class Playhead(NamedTuple):
    """Where the viewer is, counted from the first opening click."""

    time_ms: int
    span_ms: int
    speed: float
    playing: bool


class Transport:
    """Draws the controls and says what lies under the pointer."""

    def __init__(self) -> None:
        self.chart = pygame.Rect(0, 0, 1, 1)
        self._buttons: dict[str, pygame.Rect] = {}
        self._picture = pygame.Surface((1, 1))
        self._picture_for: object = None
        self._edge = 0

    def share_at(self, pixel: tuple[int, int]) -> float:
        """Tell how far along the timeline a pixel is, from 0 to 1."""
        return max(
            0,
            min(
                (pixel[0] - self.chart.left - self._edge)
                / max(1, self.chart.width - 2 * self._edge),
                1,
            ),
        )

    def button_at(self, pixel: tuple[int, int]) -> str | None:
        """Name the action of the button under a pixel."""
        return next(
            (name for name, rect in self._buttons.items() if rect.collidepoint(pixel)), None
        )

    def paint(
        self, canvas: Canvas, rect: pygame.Rect, review: Review | None, state: Playhead
    ) -> None:
        """Draw everything."""
        canvas.surface.fill(canvas.theme.paper, rect)
        self._edge = canvas.px(6)
        self.chart = pygame.Rect(
            rect.left + canvas.px(8),
            rect.top + canvas.px(5),
            rect.width - canvas.px(16),
            canvas.px(44),
        )
        wanted = (self.chart.size, canvas.theme, review is None, state.span_ms)
        if wanted != self._picture_for:
            self._picture = draw_chart(canvas, self.chart.size, review, state.span_ms)
            self._picture_for = wanted
        canvas.surface.blit(self._picture, self.chart)
        track = self.chart.inflate(-2 * self._edge, 0)
        x = track.left + track.width * state.time_ms / max(1, state.span_ms)
        canvas.surface.fill(
            canvas.theme.text, (x - canvas.px(1), self.chart.top, canvas.px(2), self.chart.height)
        )
        place = pygame.Rect(self.chart.left, self.chart.bottom + canvas.px(5), 0, canvas.px(22))
        labels = {"step_back": "", "play_pause": "", "step_on": "", "speed": f"{state.speed:g}×"}
        labels |= {"mistake_back": "\u2039", "mistake_on": "Mistake \u203a"}
        for name, label in labels.items():
            place.width = canvas.px(
                {"speed": 40, "mistake_back": 22, "mistake_on": 64}.get(name, 28)
            )
            self._buttons[name] = place.copy()
            canvas.button(label, place, SMALL)
            if not label:
                icon = ("pause" if state.playing else "play") if name == "play_pause" else name
                _draw_icon(canvas, icon, place)
            place.left = place.right + canvas.px(3)
        place.update(
            place.left + canvas.px(12),
            place.top,
            self.chart.right - place.left - canvas.px(12),
            place.height,
        )
        if place.width > canvas.px(320):
            draw_legend(canvas, place)
        clock = f"{state.time_ms / 1000:.2f}"
        long = f"{clock} of {state.span_ms / 1000:.2f} s"
        canvas.text(
            long if canvas.width_of(long, SMALL) < place.width else clock,
            place,
            size=SMALL,
            anchor="midright",
        )


def _draw_icon(canvas: Canvas, icon: str, button: pygame.Rect) -> None:
    size = canvas.px(16)
    pen = Pen((size, size), (16, 16))
    for shape in _ICONS[icon]:
        pen.polygon(canvas.theme.text, shape)
    pen.onto(canvas.surface, (button.centerx - size // 2, button.centery - size // 2))
