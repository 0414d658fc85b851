"""The cells that are in view. After the first frame, only those that differ are drawn."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from pygame import Rect

from sapper.desk.helper import Chance
from sapper.desk.marks import Mark, Marks
from sapper.rules.game import Game, State
from sapper.rules.grid import Cell, Plane, find_all
from sapper.ui.art.tiles import after_loss, draw_tile, odds_on
from sapper.ui.board.camera import Camera
from sapper.ui.widgets.canvas import Canvas, Widget

Pixel = tuple[int, int]

_IS_NOT_NULL = bytes([0] + [1] * 255)
_UNMARKED = Mark.NONE
_MOST_REDRAWN = 0.25  # of the cells in view; more are quicker to draw all at once


class Scene(NamedTuple):
    """What a board should look like. With `lost`, that game's mines are revealed."""

    visible: Plane
    marks: Marks
    chance: Chance | None = None
    lost: Game | None = None
    across: Widget | None = None  # drawn over all the cells
    progress: object = None  # it changes when `visible` does, if that is changed in place

    @classmethod
    def of(cls, game: Game, marks: Marks, chance: Chance | None, across: Widget | None) -> "Scene":
        """Show a game."""
        lost = game if game.state is State.LOST else None
        progress = game.opened, game.flags
        return cls(game.visible, marks, None if game.over else chance, lost, across, progress)


def _in_view(plane: Plane, camera: Camera) -> bytes:
    """Cut the cells that the camera sees out of a plane, row after row."""
    columns, rows = camera.in_view
    first, stride = camera.grid.index(columns.start, rows.start), camera.grid.stride
    row_starts = range(first, first + len(rows) * stride, stride)
    return b"".join([plane[start : start + len(columns)] for start in row_starts])


def _revealed(lost: Game, camera: Camera) -> bytes:
    """Do the same for a lost game, whose every cell shows what it holds."""
    blasted = bytearray(lost.grid.size)
    for index in lost.blasted:
        blasted[index] = True
    planes = (_in_view(plane, camera) for plane in (lost.visible, lost.board.truth, blasted))
    return bytes(map(after_loss, *planes))


@lru_cache(maxsize=1)
def _places(columns: range, rows: range, corner: Pixel, size: int) -> list[Pixel]:
    xs, ys = [corner[0] + x * size for x in columns], [corner[1] + y * size for y in rows]
    return [(x, y) for y in ys for x in xs]


class BoardView(Widget):
    """`looks` has a byte for each cell in view, as `draw_tile` takes it. See `Scene` too."""

    looks: bytes
    marks: Marks
    camera: Camera
    shot: tuple[Pixel, int]  # the camera's corner and tile, which change in place
    chance: Chance | None
    across: Widget | None

    @classmethod
    def of(cls, scene: Scene, camera: Camera) -> "BoardView":
        """Take what the camera sees of a scene."""
        visible, marks, chance, lost, across, _ = scene
        looks = _revealed(lost, camera) if lost else _in_view(visible, camera)
        return cls(looks, marks, camera, (camera.corner, camera.tile), chance, across)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw every cell. Most frames have few marks, so the plain tiles go first, in one call."""
        columns, rows = self.camera.in_view
        if self.chance:
            self._draw_cells(canvas, [(x, y) for y in rows for x in columns])
        else:
            corner, size = self.shot
            tiles = {look: draw_tile(look, size, canvas.theme) for look in set(self.looks)}
            places = _places(columns, rows, corner, size)
            canvas.surface.fblits(zip(map(tiles.__getitem__, self.looks), places, strict=True))
            self._draw_cells(canvas, [(x, y) for x, y in self.marks if x in columns and y in rows])
        if self.across:
            self.across.draw(canvas, rect)

    def redraw(self, canvas: Canvas, rect: Rect, before: Any) -> list[Rect] | None:
        """Draw the cells whose look or marks have changed, if nothing else has and they are few."""
        if not isinstance(before, BoardView) or self.across or before.across:
            return None
        if (before.camera, before.shot, before.chance) != (self.camera, self.shot, self.chance):
            return None
        difference = int.from_bytes(self.looks) ^ int.from_bytes(before.looks)
        changed = difference.to_bytes(len(self.looks)).translate(_IS_NOT_NULL)
        if changed.count(1) > len(changed) * _MOST_REDRAWN:
            return None
        columns, rows = self.camera.in_view
        cells = {(columns[at % len(columns)], rows[at // len(columns)]) for at in find_all(changed)}
        for (x, y), _ in self.marks.items() ^ before.marks.items():
            if x in columns and y in rows:
                cells.add((x, y))
        drawn = self._draw_cells(canvas, cells)
        return [drawn[0].unionall(drawn)] if drawn else []

    def _draw_cells(self, canvas: Canvas, cells: Iterable[Cell]) -> list[Rect]:
        columns, rows = self.camera.in_view
        (left, top), size = self.shot
        drawn = []
        for x, y in cells:
            look = self.looks[(y - rows.start) * len(columns) + x - columns.start]
            odds = self.chance and odds_on(look, self.camera.grid.index(x, y), self.chance)
            tile = draw_tile(look, size, canvas.theme, self.marks.get((x, y), _UNMARKED), odds)
            drawn.append(canvas.surface.blit(tile, (left + x * size, top + y * size)))
        return drawn
