"""A small picture of the whole board, shown when the window holds only part of it."""

import pygame
from pygame import Rect

from sapper.rules.grid import FLAG, HIDDEN, QUESTION, Plane
from sapper.ui.board.camera import Camera
from sapper.ui.system.events import Pointer
from sapper.ui.widgets.canvas import Canvas, Widget

_LONGEST_SIDE = 120
_SHORTEST_SIDE = 6  # in real pixels
_MARGIN = 6


def minimap_rect(camera: Camera, canvas: Canvas) -> Rect:
    """Choose a corner, giving way when the cells under it could not be scrolled clear."""
    grid = camera.grid
    view = camera.view
    longest = min(canvas.px(_LONGEST_SIDE), max(view.size) // 4)
    shrink = longest / max(grid.width, grid.height)
    width = max(_SHORTEST_SIDE, grid.width * shrink)
    height = max(_SHORTEST_SIDE, grid.height * shrink)
    rect = Rect(0, 0, width, height)
    inside = canvas.inset(view, _MARGIN)
    rect.bottomright = inside.bottomright
    last = camera.rect_of((grid.width - 1, grid.height - 1))
    if last.right - view.right < longest and last.bottom - view.bottom < longest:
        rect.topleft = inside.topleft
    held = canvas.router.held
    if held and held.rect.size == rect.size:
        return held.rect  # while it is being dragged, it must stay under the pointer
    return rect.clamp(view)


class Minimap(Widget):
    """The whole board in small, with a frame around the part in view. Dragging on it pans.

    The camera and a game's plane change in place, so `version` has to differ when they do.
    """

    camera: Camera
    visible: Plane
    version: object

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the board and the frame."""
        camera = self.camera
        cell_width = rect.width / camera.grid.width
        cell_height = rect.height / camera.grid.height

        def drag(event: Pointer) -> None:
            x, y = event.pos
            camera.look_at((x - rect.left) / cell_width, (y - rect.top) / cell_height)

        canvas.add_hit_area(rect, drag=drag)
        canvas.surface.blit(pygame.transform.scale(self._picture(canvas), rect.size), rect)
        column, row = camera.point_at(camera.view.topleft)
        seen = Rect(
            rect.left + column * cell_width,
            rect.top + row * cell_height,
            camera.view.width / camera.tile * cell_width,
            camera.view.height / camera.tile * cell_height,
        )
        canvas.outline(rect, canvas.theme.text)
        canvas.outline(seen.inflate(4, 4).clip(rect), canvas.theme.focus, 2)

    def _picture(self, canvas: Canvas) -> pygame.Surface:
        """Use the plane itself as an 8-bit picture, so that a million cells cost no loop."""
        grid = self.camera.grid
        start = grid.index(0, 0)
        cells = memoryview(self.visible)[start : start + grid.stride * grid.height]
        picture = pygame.image.frombuffer(cells, (grid.stride, grid.height), "P")
        palette = [canvas.theme.paper] * 256
        palette[HIDDEN] = palette[QUESTION] = canvas.tint(0.5)
        palette[FLAG] = canvas.theme.flag
        picture.set_palette(palette)
        return picture.subsurface((0, 0, grid.width, grid.height))
