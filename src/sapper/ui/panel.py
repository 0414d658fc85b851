"""The frame around the board, with the two counters and the face, in the classic proportions."""

from typing import NamedTuple

import pygame

from sapper.rules.grid import Grid
from sapper.ui.art.bevel import bevel
from sapper.ui.art.counter import draw_counter
from sapper.ui.art.face import Face, draw_face
from sapper.ui.camera import Camera
from sapper.ui.canvas import Canvas

# In units of a sixteenth of a tile, as the original's pixels were.
_SIDE, _TOP, _PANEL, _NARROWEST = 12, 55, 37, 128
_FRAME = (2 * _SIDE, _TOP + _SIDE)
_UNIT_RANGE = (1.25, 2.25)


class Readout(NamedTuple):
    """What the panel shows."""

    flags: int | None
    face: Face
    seconds: int | None


def framed_size(grid: Grid, tile: int, scale: float) -> tuple[int, int]:
    """Give the room that a board needs at a tile size, with its frame."""
    unit = _unit(tile, scale)
    width = max(grid.width * tile, round(_NARROWEST * unit)) + 2 * round(_SIDE * unit)
    return width, grid.height * tile + round(_TOP * unit) + round(_SIDE * unit)


def _unit(tile: float, scale: float) -> float:
    return max(_UNIT_RANGE[0] * scale, min(tile / 16, _UNIT_RANGE[1] * scale))


class Panel:
    """Lays the frame out around a camera, and redraws the parts of the panel that change."""

    def __init__(self) -> None:
        self.area = self.rect = self.face = self.flag_counter = pygame.Rect(0, 0, 0, 0)
        self._unit = 1.0
        self._shown: Readout | None = None

    def _px(self, units: float) -> int:
        return max(1, round(units * self._unit))

    def place(self, area: pygame.Rect, camera: Camera, scale: float) -> None:
        """Share an area between the frame and the board."""
        across = area.width / (max(camera.grid.width, _NARROWEST / 16) + _FRAME[0] / 16)
        self.area = area
        self._unit = _unit(
            int(min(across, area.height / (camera.grid.height + _FRAME[1] / 16))), scale
        )
        side, top = self._px(_SIDE), self._px(_TOP)
        size = (max(1, area.width - 2 * side), max(1, area.height - top - side))
        camera.place(pygame.Rect((area.left + side, area.top + top), size), scale)

    def paint_frame(self, canvas: Canvas, view: pygame.Rect) -> None:
        """Draw all that does not change during a game."""
        surface, theme, edge = canvas.surface, canvas.theme, self._px(3)
        surface.fill(theme.face, self.area)
        bevel(surface, self.area, edge, theme)
        bevel(surface, view.inflate(2 * edge, 2 * edge), edge, theme, sunken=True)
        self.rect = pygame.Rect(
            0, 0, max(view.width, self._px(_NARROWEST)) + 2 * edge, self._px(_PANEL)
        )
        self.rect.midbottom = (view.centerx, view.top - self._px(9))
        bevel(surface, self.rect, self._px(2), theme, sunken=True)
        self.face = pygame.Rect(0, 0, self._px(26), self._px(26))
        self.face.center = self.rect.center
        self._shown = None

    def paint(self, canvas: Canvas, readout: Readout) -> list[pygame.Rect]:
        """Draw whichever of the counters and the face has changed."""
        before, self._shown, dirty = self._shown, readout, []
        if not before or before.face is not readout.face:
            dirty.append(
                canvas.surface.blit(
                    draw_face(readout.face, self.face.width, canvas.theme), self.face
                )
            )
        if not before or before.flags != readout.flags:
            self.flag_counter = self._counter(canvas, readout.flags, "midleft")
            dirty.append(self._slot("midleft"))
        if not before or before.seconds != readout.seconds:
            self._counter(canvas, readout.seconds, "midright")
            dirty.append(self._slot("midright"))
        return dirty

    def _slot(self, side: str) -> pygame.Rect:
        """The room that a counter may grow into: seven digits, or as far as the face."""
        inside, edge = self.rect.inflate(-2 * self._px(7), 0), 2 * self._px(1)
        width = min(self.face.left - inside.left - self._px(2), self._px(7 * 13) + edge)
        slot = pygame.Rect(0, 0, width, self._px(23) + edge)
        setattr(slot, side, getattr(inside, side))
        return slot

    def _counter(self, canvas: Canvas, value: int | None, side: str) -> pygame.Rect:
        slot, edge = self._slot(side), self._px(1)
        digits = draw_counter(value, slot.height - 2 * edge, canvas.theme, slot.width - 2 * edge)
        rect = digits.get_rect().inflate(2 * edge, 2 * edge)
        setattr(rect, side, getattr(slot, side))
        canvas.surface.fill(canvas.theme.face, slot)
        bevel(canvas.surface, rect, edge, canvas.theme, sunken=True)
        canvas.surface.blit(digits, rect.move(edge, edge))
        return rect
