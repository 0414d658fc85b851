"""A small picture of the whole board, shown when the window holds only part of it."""

import pygame

from sapper.rules.grid import FLAG, HIDDEN, QUESTION, Plane
from sapper.ui.camera import Camera
from sapper.ui.canvas import Canvas

_SIDE = 120


def minimap_rect(camera: Camera, canvas: Canvas) -> pygame.Rect:
    """Choose a corner, giving way when the cells under it could not be scrolled clear."""
    grid, view = camera.grid, camera.view
    longest = min(canvas.px(_SIDE), max(view.size) // 4)
    shrink = longest / max(grid.width, grid.height)
    rect = pygame.Rect(0, 0, max(6, grid.width * shrink), max(6, grid.height * shrink))
    inside = view.inflate(-canvas.px(12), -canvas.px(12))
    rect.bottomright = inside.bottomright
    last = camera.rect_of((grid.width - 1, grid.height - 1))
    if last.right - view.right < longest and last.bottom - view.bottom < longest:
        rect.topleft = inside.topleft
    return rect.clamp(view)


def draw_minimap(canvas: Canvas, rect: pygame.Rect, camera: Camera, screen: Plane) -> None:
    """Draw the plane itself as an 8-bit picture, so that a million cells cost no loop."""
    theme, grid = canvas.theme, camera.grid
    start = grid.index(0, 0)
    cells = memoryview(screen)[start : start + grid.stride * grid.height]
    picture = pygame.image.frombuffer(cells, (grid.stride, grid.height), "P")
    colours = {HIDDEN: canvas.tint(0.5), QUESTION: canvas.tint(0.5), FLAG: theme.flag}
    picture.set_palette([colours.get(letter, theme.paper) for letter in range(256)])
    board = picture.subsurface((0, 0, grid.width, grid.height))
    canvas.surface.blit(pygame.transform.scale(board, rect.size), rect)
    (left, top), (right, bottom) = map(
        camera.point_at, (camera.view.topleft, camera.view.bottomright)
    )
    across, down = rect.width / grid.width, rect.height / grid.height
    seen = pygame.Rect(
        rect.x + left * across, rect.y + top * down, (right - left) * across, (bottom - top) * down
    )
    pygame.draw.rect(canvas.surface, theme.text, rect, canvas.px(1))
    pygame.draw.rect(canvas.surface, theme.focus, seen.inflate(4, 4).clip(rect), canvas.px(2))
