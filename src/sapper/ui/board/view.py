"""The cells that are in view. After the first frame, only those that differ are drawn."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from pygame import Rect

from sapper.desk.marks import Mark, Marks
from sapper.rules.game import Game, State
from sapper.rules.grid import Cell, Plane, find_all
from sapper.ui.art.tiles import after_loss, draw_tile, odds_on
from sapper.ui.board.camera import Camera
from sapper.ui.widgets.canvas import Canvas, Widget

_IS_NOT_NULL = bytes([0] + [1] * 255)


class Scene(NamedTuple):
    """What a board should look like. With `lost`, that game's mines are revealed."""

    visible: Plane
    marks: Marks
    chance: Callable[[int], float] | None = None
    lost: Game | None = None

    @classmethod
    def of(cls, game: Game, marks: Marks, chance: Callable[[int], float] | None) -> "Scene":
        """Show a game."""
        if not game.over:
            return cls(game.visible, marks, chance)
        return cls(game.visible, marks, None, game if game.state is State.LOST else None)


@dataclass
class BoardView(Widget):
    """`letters` holds the cells in view, row after row. A new `setting` redraws them all."""

    letters: bytes
    marks: Marks
    setting: tuple[Any, ...]
    camera: Camera
    chance: Callable[[int], float] | None
    lost: Game | None

    @classmethod
    def of(cls, scene: Scene, camera: Camera, under: object = None) -> "BoardView":
        """Cut what the camera sees out of a scene. They lie `under` whatever is across them."""
        (columns, rows), stride = camera.in_view, camera.grid.stride
        start, width = camera.grid.index(columns.start, rows.start), len(columns)
        if width == camera.grid.width:
            letters = bytes(scene.visible[start : start + len(rows) * stride]).replace(b"\n", b"")
        else:
            starts = range(start, start + len(rows) * stride, stride)
            letters = b"".join([scene.visible[at : at + width] for at in starts])
        setting = (camera.corner, camera.tile, camera, scene.chance, scene.lost, under)
        return cls(letters, scene.marks, setting, camera, scene.chance, scene.lost)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw every cell. Most frames have few marks, so the plain tiles go first, in one call."""
        (columns, rows), size, (left, top) = (
            self.camera.in_view,
            self.camera.tile,
            self.camera.corner,
        )
        if self.lost or self.chance:
            self._draw_cells(canvas, rect, [(x, y) for y in rows for x in columns])
            return
        tiles = {letter: draw_tile(letter, size, canvas.theme) for letter in set(self.letters)}
        xs, ys = [left + x * size for x in columns], [top + y * size for y in rows]
        places = [(x, y) for y in ys for x in xs]
        canvas.surface.set_clip(rect)
        canvas.surface.fblits(zip(map(tiles.__getitem__, self.letters), places, strict=True))
        self._draw_cells(
            canvas, rect, [(x, y) for x, y in self.marks if x in columns and y in rows]
        )

    def redraw(self, canvas: Canvas, rect: Rect, before: Any) -> list[Rect] | None:
        """Draw the cells whose letter or marks have changed."""
        if not isinstance(before, BoardView) or before.setting != self.setting:
            return None
        columns, rows = self.camera.in_view
        moved = self.marks.items() ^ before.marks.items()
        cells = [(x, y) for (x, y), _ in moved if x in columns and y in rows]
        if self.letters != before.letters:
            difference = int.from_bytes(self.letters) ^ int.from_bytes(before.letters)
            for at in find_all(difference.to_bytes(len(self.letters)).translate(_IS_NOT_NULL)):
                cells.append((columns[at % len(columns)], rows[at // len(columns)]))
        drawn = self._draw_cells(canvas, rect, cells)
        return [drawn[0].unionall(drawn)] if drawn else []

    def _draw_cells(self, canvas: Canvas, rect: Rect, cells: list[Cell]) -> list[Rect]:
        camera, lost, surface, drawn = self.camera, self.lost, canvas.surface, []
        (columns, rows), size, (left, top) = camera.in_view, camera.tile, camera.corner
        origin, stride, unmarked = camera.grid.index(0, 0), camera.grid.stride, Mark.NONE
        surface.set_clip(rect)
        for x, y in cells:
            index = origin + y * stride + x
            look = self.letters[(y - rows.start) * len(columns) + x - columns.start]
            if lost:
                look = after_loss(look, lost.board.truth[index], index in lost.blasted)
            odds = odds_on(look, index, self.chance)
            tile = draw_tile(look, size, canvas.theme, self.marks.get((x, y), unmarked), odds)
            drawn.append(surface.blit(tile, (left + x * size, top + y * size)))
        surface.set_clip(None)
        return drawn
