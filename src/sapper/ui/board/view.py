"""The cells that are in view. After the first frame, only those that differ are drawn."""

from typing import Any, NamedTuple

from pygame import Rect

from sapper.desk.helper import Chance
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
    chance: Chance | None = None
    lost: Game | None = None
    across: Widget | None = None  # drawn over all the cells

    @classmethod
    def of(cls, game: Game, marks: Marks, chance: Chance | None, across: Widget | None) -> "Scene":
        """Show a game."""
        lost = game if game.state is State.LOST else None
        return cls(game.visible, marks, None if game.over else chance, lost, across)


class BoardView(Widget):
    """`letters` holds the cells in view, row after row. The rest is as in `Scene`."""

    letters: bytes
    marks: Marks
    camera: Camera
    shot: tuple[tuple[int, int], int]  # the camera's corner and tile, which change in place
    chance: Chance | None
    lost: Game | None
    across: Widget | None

    @classmethod
    def of(cls, scene: Scene, camera: Camera) -> "BoardView":
        """Cut what the camera sees out of a scene."""
        columns, rows = camera.in_view
        start, stride = camera.grid.index(columns.start, rows.start), camera.grid.stride
        stop = start + len(rows) * stride
        if len(columns) == camera.grid.width:
            letters = bytes(scene.visible[start:stop]).replace(b"\n", b"")
        else:
            starts = range(start, stop, stride)
            letters = b"".join([scene.visible[at : at + len(columns)] for at in starts])
        shot = camera.corner, camera.tile
        return cls(letters, scene.marks, camera, shot, scene.chance, scene.lost, scene.across)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw every cell. Most frames have few marks, so the plain tiles go first, in one call."""
        columns, rows = self.camera.in_view
        if self.lost or self.chance:
            self._draw_cells(canvas, [(x, y) for y in rows for x in columns])
        else:
            (left, top), size = self.shot
            tiles = {letter: draw_tile(letter, size, canvas.theme) for letter in set(self.letters)}
            places = [(left + x * size, top + y * size) for y in rows for x in columns]
            canvas.surface.fblits(zip(map(tiles.__getitem__, self.letters), places, strict=True))
            self._draw_cells(canvas, [(x, y) for x, y in self.marks if x in columns and y in rows])
        if self.across:
            self.across.draw(canvas, rect)

    def redraw(self, canvas: Canvas, rect: Rect, before: Any) -> list[Rect] | None:
        """Draw the cells whose letter or marks have changed, if nothing else has."""
        if not isinstance(before, BoardView) or self.across or before._setting != self._setting:
            return None
        columns, rows = self.camera.in_view
        moved = self.marks.items() ^ before.marks.items()
        cells = [(x, y) for (x, y), _ in moved if x in columns and y in rows]
        if self.letters != before.letters:
            difference = int.from_bytes(self.letters) ^ int.from_bytes(before.letters)
            for at in find_all(difference.to_bytes(len(self.letters)).translate(_IS_NOT_NULL)):
                cells.append((columns[at % len(columns)], rows[at // len(columns)]))
        drawn = self._draw_cells(canvas, cells)
        return [drawn[0].unionall(drawn)] if drawn else []

    @property
    def _setting(self) -> tuple[object, ...]:
        return self.camera, self.shot, self.chance, self.lost, self.across

    def _draw_cells(self, canvas: Canvas, cells: list[Cell]) -> list[Rect]:
        columns, rows = self.camera.in_view
        (left, top), size = self.shot
        grid, lost, drawn = self.camera.grid, self.lost, []
        origin, unmarked = grid.index(0, 0), Mark.NONE
        for x, y in cells:
            index = origin + y * grid.stride + x
            look = self.letters[(y - rows.start) * len(columns) + x - columns.start]
            if lost:
                look = after_loss(look, lost.board.truth[index], index in lost.blasted)
            odds = odds_on(look, index, self.chance)
            tile = draw_tile(look, size, canvas.theme, self.marks.get((x, y), unmarked), odds)
            drawn.append(canvas.surface.blit(tile, (left + x * size, top + y * size)))
        return drawn
