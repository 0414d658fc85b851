"""The picture that a position was read from, with the reading in the corner of each cell."""

from functools import lru_cache
from io import BytesIO

import pygame
from pygame import Rect, Surface

from sapper.app.studying.marks import Mark, Marks
from sapper.rules.grid import ZERO, Cell, Grid
from sapper.ui.art.tiles import draw_tile
from sapper.ui.board.camera import Camera
from sapper.ui.system import fonts
from sapper.ui.widgets.canvas import Canvas, Widget

_READING = 0.46  # of a cell's side
_AROUND_THE_CELL = Mark.DOUBT | Mark.CURSOR  # these would hide a small tile


@lru_cache(maxsize=1)
def _decoded(picture: bytes) -> Surface:
    """Read a PNG in full colour, which scaling needs."""
    image = pygame.image.load(BytesIO(picture))
    surface = Surface(image.get_size(), depth=32)
    surface.blit(image)
    return surface


@lru_cache(maxsize=1)
def _scaled(picture: bytes, grid: Grid, columns: range, rows: range, tile: int) -> Surface:
    """Cut some columns and rows out of the picture, and scale them to a size of cell."""
    image = _decoded(picture)
    width, height = image.get_size()
    left = columns.start * width // grid.width
    top = rows.start * height // grid.height
    right = max(left + 1, columns.stop * width // grid.width)
    bottom = max(top + 1, rows.stop * height // grid.height)
    part = image.subsurface((left, top, right - left, bottom - top))
    return pygame.transform.smoothscale(part, (len(columns) * tile, len(rows) * tile))


class Comparison(Widget):
    """An overlay for the board. `picture` is a PNG that covers just the cells."""

    picture: bytes
    visible: bytes
    marks: Marks
    camera: Camera

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the part of the picture that is in view, and then each cell's reading."""
        camera = self.camera
        columns, rows = camera.in_view
        scaled = _scaled(self.picture, camera.grid, columns, rows, camera.tile)
        canvas.surface.blit(scaled, camera.rect_of((columns.start, rows.start)))
        for y in rows:
            for x in columns:
                self._draw_reading(canvas, (x, y))

    def _draw_reading(self, canvas: Canvas, cell: Cell) -> None:
        theme = canvas.theme
        place = self.camera.rect_of(cell)
        marks = self.marks.get(cell, Mark.NONE)
        if Mark.DOUBT in marks:
            canvas.outline(place, theme.doubt, 2)
        size = round(place.width * _READING)
        corner = place.move_to(size=(size, size), bottomright=place.bottomright)
        look = self.visible[self.camera.grid.index(*cell)]
        canvas.surface.blit(draw_tile(look, size, theme, marks & ~_AROUND_THE_CELL), corner)
        if look == ZERO:  # so small a blank tile would pass for a hidden one
            zero = fonts.render("0", size, theme.dimmed, bold=True)
            canvas.surface.blit(zero, zero.get_rect(center=corner.center))
        if Mark.CURSOR in marks:
            canvas.outline(place, theme.focus, 3)
