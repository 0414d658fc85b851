"""A recorded player's pointer, and the path that it has just taken."""

import pygame

from sapper.play.inputs import UNITS, Input
from sapper.ui.camera import Camera
from sapper.ui.canvas import Canvas
from sapper.ui.themes import BLACK, WHITE

_ARROW = ((0, 0), (0, 15), (3.6, 11.6), (6.2, 17.2), (8.6, 16.2), (6.1, 10.7), (11, 10.7))


def draw_trail(canvas: Canvas, camera: Camera, trail: list[Input]) -> None:
    """Draw a line through the inputs' places, with an arrow at the last."""
    (left, top), unit = camera.corner, camera.tile / UNITS
    points = [(left + (event.x + 0.5) * unit, top + (event.y + 0.5) * unit) for event in trail]
    canvas.surface.set_clip(camera.view)
    if len(points) > 1:
        pygame.draw.lines(canvas.surface, canvas.theme.focus, False, points, canvas.px(2))
    for x, y in points[-1:]:
        arrow = [(x + dx * canvas.scale, y + dy * canvas.scale) for dx, dy in _ARROW]
        pygame.draw.polygon(canvas.surface, WHITE, arrow)
        pygame.draw.aalines(canvas.surface, BLACK, True, arrow)
    canvas.surface.set_clip(None)
