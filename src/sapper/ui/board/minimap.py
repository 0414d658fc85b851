"""A small picture of the whole board, shown when the window holds only part of it."""

import pygame
from pygame import Rect

from sapper.rules.grid import FLAG, HIDDEN, QUESTION, Plane
from sapper.ui.board.camera import Camera
from sapper.ui.system.events import Pointer
from sapper.ui.widgets.canvas import Canvas, Widget

_SIDE = 120


def minimap_rect(camera: Camera, canvas: Canvas) -> Rect:
    """Choose a corner, giving way when the cells under it could not be scrolled clear."""
    grid = camera.grid
    view = camera.view
    longest = min(canvas.px(_SIDE), max(view.size) // 4)
    shrink = longest / max(grid.width, grid.height)
    rect = Rect(0, 0, max(6, grid.width * shrink), max(6, grid.height * shrink))
    inside = canvas.inset(view, 6)
    rect.bottomright = inside.bottomright
    last = camera.rect_of((grid.width - 1, grid.height - 1))
    if last.right - view.right < longest and last.bottom - view.bottom < longest:
        rect.topleft = inside.topleft
    held = canvas.router.held  # while it is being dragged, it must not run away from the pointer
    return held.rect if held and held.rect.size == rect.size else rect.clamp(view)


class Minimap(Widget):
    """The camera and a game's plane change in place, so `version` has to differ when they do."""

    camera: Camera
    visible: Plane
    version: object

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the plane itself as an 8-bit picture, so that a million cells cost no loop."""
        theme = canvas.theme
        camera = self.camera
        grid = self.camera.grid
        across, down = rect.width / grid.width, rect.height / grid.height

        def drag(event: Pointer) -> None:
            x, y = event.pos
            camera.look_at((x - rect.left) / across, (y - rect.top) / down)

        canvas.add_hit_area(rect, drag=drag)
        start = grid.index(0, 0)
        cells = memoryview(self.visible)[start : start + grid.stride * grid.height]
        picture = pygame.image.frombuffer(cells, (grid.stride, grid.height), "P")
        palette = [theme.paper] * 256
        palette[HIDDEN] = palette[QUESTION] = canvas.tint(0.5)
        palette[FLAG] = theme.flag
        picture.set_palette(palette)
        board = picture.subsurface((0, 0, grid.width, grid.height))
        canvas.surface.blit(pygame.transform.scale(board, rect.size), rect)
        left, top = camera.point_at(camera.view.topleft)
        size = camera.view.width / camera.tile * across, camera.view.height / camera.tile * down
        seen = Rect((rect.x + left * across, rect.y + top * down), size)
        canvas.outline(rect, theme.text)
        canvas.outline(seen.inflate(4, 4).clip(rect), theme.focus, 2)
