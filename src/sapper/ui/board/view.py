"""The cells that are in view. After the first frame, only those that differ are drawn."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from pygame import Rect

from sapper.app.studying.hints_and_odds import Chance
from sapper.app.studying.marks import Mark, Marks
from sapper.rules.grid import Cell
from sapper.ui.art.tiles import draw_tile, odds_on
from sapper.ui.board.camera import Camera
from sapper.ui.board.scene import Scene
from sapper.ui.widgets.canvas import Canvas, Widget

Pixel = tuple[int, int]

_UNMARKED = Mark.NONE
_MOST_REDRAWN = 0.25  # of the cells in view; more are quicker to draw all at once


@lru_cache(maxsize=1)
def _places(columns: range, rows: range, corner: Pixel, size: int) -> list[Pixel]:
    xs, ys = [corner[0] + x * size for x in columns], [corner[1] + y * size for y in rows]
    return [(x, y) for y in ys for x in xs]


class BoardView(Widget):
    """`looks` has a byte for each cell in view, as `draw_tile` takes it. See `Scene` too."""

    looks: bytes
    marks: Marks
    camera: Camera
    framing: tuple[Pixel, int]  # the camera's corner and tile, which change in place
    chance: Chance | None
    overlay: Widget | None

    @classmethod
    def of(cls, scene: Scene, camera: Camera) -> "BoardView":
        """Take what the camera sees of a scene."""
        framing = camera.corner, camera.tile
        return cls(scene.looks(camera), scene.marks, camera, framing, scene.chance, scene.overlay)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw every cell. Most frames have few marks, so the plain tiles go first, in one call."""
        columns, rows = self.camera.in_view
        if self.chance:
            self._draw_cells(canvas, [(x, y) for y in rows for x in columns])
        else:
            corner, size = self.framing
            tiles = {look: draw_tile(look, size, canvas.theme) for look in set(self.looks)}
            places = _places(columns, rows, corner, size)
            canvas.surface.fblits(zip(map(tiles.__getitem__, self.looks), places, strict=True))
            self._draw_cells(canvas, [(x, y) for x, y in self.marks if x in columns and y in rows])
        if self.overlay:
            self.overlay.draw(canvas, rect)

    def redraw(self, canvas: Canvas, rect: Rect, before: Any) -> list[Rect] | None:
        """Draw the cells whose look or marks have changed, if nothing else has and they are few."""
        if not isinstance(before, BoardView) or self.overlay or before.overlay:
            return None
        if (before.camera, before.framing, before.chance) != (
            self.camera,
            self.framing,
            self.chance,
        ):
            return None
        cells = self._changed_looks(before) | self._changed_marks(before)
        if len(cells) > len(self.looks) * _MOST_REDRAWN:
            return None
        drawn = self._draw_cells(canvas, cells)
        return [drawn[0].unionall(drawn)] if drawn else []

    def _changed_looks(self, before: "BoardView") -> set[Cell]:
        """Compare whole rows first, since a move leaves most of them as they were."""
        columns, rows = self.camera.in_view
        changed = set()
        for number, y in enumerate(rows):
            row = slice(number * len(columns), (number + 1) * len(columns))
            if self.looks[row] != before.looks[row]:
                compared = zip(columns, self.looks[row], before.looks[row], strict=True)
                changed |= {(x, y) for x, look, old_look in compared if look != old_look}
        return changed

    def _changed_marks(self, before: "BoardView") -> set[Cell]:
        columns, rows = self.camera.in_view
        marked = [(x, y) for x, y in self.marks | before.marks if x in columns and y in rows]
        return {cell for cell in marked if self.marks.get(cell) != before.marks.get(cell)}

    def _draw_cells(self, canvas: Canvas, cells: Iterable[Cell]) -> list[Rect]:
        columns, rows = self.camera.in_view
        (left, top), size = self.framing
        drawn = []
        for x, y in cells:
            look = self.looks[(y - rows.start) * len(columns) + x - columns.start]
            odds = self.chance and odds_on(look, self.camera.grid.index(x, y), self.chance)
            tile = draw_tile(look, size, canvas.theme, self.marks.get((x, y), _UNMARKED), odds)
            drawn.append(canvas.surface.blit(tile, (left + x * size, top + y * size)))
        return drawn
