"""The frame around the board, with the two counters and the face, in the classic proportions."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from sapper.rules.game import State
from sapper.rules.grid import Grid
from sapper.ui.actions import Action
from sapper.ui.art.bevel import bevel
from sapper.ui.art.face import Face, draw_face
from sapper.ui.art.seven_segment import draw_counter
from sapper.ui.board.camera import Camera
from sapper.ui.system.events import Key, Pointer, Text, Wheel
from sapper.ui.widgets.canvas import Canvas, PlacedWidget, Size, Widget

# In units of a sixteenth of a tile, as the original's pixels were.
_SIDE = 12
_TOP = 55
_PANEL = 37
_NARROWEST = 128
_UNIT_RANGE = (1.25, 2.25)
_ENDINGS = {State.WON: Face.COOL, State.LOST: Face.DEAD}


class PanelValues(NamedTuple):
    """What the panel shows. A counter with no value is left out."""

    flags: int | None
    face: Face
    seconds: int | str | None


def mood(state: State, *, pressing: bool) -> Face:
    """Choose the face for a game."""
    return _ENDINGS.get(state) or (Face.ANXIOUS if pressing else Face.SMILING)


def framed_size(grid: Grid, tile: int, scale: float) -> Size:
    """Give the room that a board needs at a tile size, with its frame."""
    unit = _unit(tile, scale)
    width = max(grid.width * tile, round(_NARROWEST * unit)) + 2 * round(_SIDE * unit)
    return width, grid.height * tile + round(_TOP * unit) + round(_SIDE * unit)


def _unit(tile: float, scale: float) -> float:
    return max(_UNIT_RANGE[0] * scale, min(tile / 16, _UNIT_RANGE[1] * scale))


class Panel:
    """Where the frame's pieces go around a camera, in some area."""

    def __init__(self, area: Rect, camera: Camera, scale: float, most: int) -> None:
        across = area.width / (max(camera.grid.width, _NARROWEST / 16) + 2 * _SIDE / 16)
        down = area.height / (camera.grid.height + (_TOP + _SIDE) / 16)
        self.area = area
        self.unit = _unit(int(min(across, down, most or across)), scale)
        side = self.px(_SIDE)
        top = self.px(_TOP)
        size = (max(1, area.width - 2 * side), max(1, area.height - top - side))
        camera.place(Rect((area.left + side, area.top + top), size), scale, most)
        self.view = view = camera.view
        width = max(view.width, self.px(_NARROWEST)) + 2 * self.px(3)
        self.rect = Rect(0, 0, width, self.px(_PANEL))
        self.rect.midbottom = (view.centerx, view.top - self.px(9))
        self.face = Rect(0, 0, self.px(26), self.px(26)).move_to(center=self.rect.center)
        # A counter may grow to seven digits, or as far as the face.
        inside = self.rect.inflate(-2 * self.px(7), 0)
        edges = 2 * self.px(1)
        width = max(3, min(self.face.left - inside.left - self.px(2), self.px(7 * 13) + edges))
        slot = Rect(0, 0, width, self.px(23) + edges)
        self.slots = slot.move_to(midleft=inside.midleft), slot.move_to(midright=inside.midright)

    def px(self, units: float) -> int:
        """Scale a length."""
        return max(1, round(units * self.unit))

    def parts(self, panel_values: PanelValues) -> list[PlacedWidget]:
        """Give the counters and the face."""
        return [
            (self.slots[0], _counter(panel_values.flags, self, True)),
            (self.face, FaceButton(panel_values.face)),
            (self.slots[1], _counter(panel_values.seconds, self, False)),
        ]


def _around(inner: Rect, outer: Rect) -> list[Rect]:
    return [
        outer.move_to(height=inner.top - outer.top),
        outer.move_to(top=inner.bottom),
        inner.move_to(left=outer.left, width=inner.left - outer.left),
        inner.move_to(left=inner.right, width=outer.width),
    ]


class BoardFrame(Widget):
    """All that does not change during a game. It takes the events that are meant for the board."""

    panel: Panel
    point: Callable[[Pointer], object]
    wheel: Callable[[Wheel], object]
    key: Callable[[Key | Text], bool]

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the bevels."""
        panel = self.panel
        surface = canvas.surface
        theme = canvas.theme
        edge = self.panel.px(3)
        canvas.add_hit_area(rect, point=self.point, wheel=self.wheel, key=self.key)
        canvas.add_hit_area(
            panel.rect, point=lambda _: None
        )  # a press here is not a press on the board
        for margin in _around(panel.view, rect):  # the cells cover the rest
            canvas.fill(theme.face, margin)
        bevel(surface, rect, edge, theme)
        bevel(surface, panel.view.inflate(2 * edge, 2 * edge), edge, theme, sunken=True)
        bevel(surface, panel.rect, panel.px(2), theme, sunken=True)


class Counter(Widget):
    """A click on the left one changes what it counts."""

    value: int | str | None
    panel: Panel
    at_left: bool

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the digits against one end of the slot."""
        canvas.fill(canvas.theme.face, rect)
        if self.value is None:
            return
        edge = self.panel.px(1)
        inside = rect.inflate(-2 * edge, -2 * edge)
        digits = draw_counter(self.value, inside.height, canvas.theme, inside.width)
        box = digits.get_rect().inflate(2 * edge, 2 * edge)
        box.topleft = (rect.left if self.at_left else rect.right - box.width, rect.top)
        bevel(canvas.surface, box, edge, canvas.theme, sunken=True)
        canvas.surface.blit(digits, box.move(edge, edge))
        if self.at_left:
            canvas.add_hit_area(box, press=Action.FLAG_COUNT)


_counter = lru_cache(maxsize=4)(Counter)  # the painter need not compare a widget with itself


class FaceButton(Widget):
    """It starts a new game."""

    face: Face

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw it, pressed if it is."""
        face = Face.PRESSED if canvas.add_control(rect, press=Action.NEW).pressed else self.face
        canvas.surface.blit(draw_face(face, rect.width, canvas.theme), rect)

    def redraw(self, canvas: Canvas, rect: Rect, before: object) -> list[Rect] | None:
        """Change only its mood, as every click does twice."""
        if not isinstance(before, FaceButton) or rect.collidepoint(canvas.router.pointer):
            return None
        return [canvas.surface.blit(draw_face(self.face, rect.width, canvas.theme), rect)]
