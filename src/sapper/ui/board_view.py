"""Draws the cells that are in view, and after that only the ones that change."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import pygame

from sapper.rules.game import Game, State
from sapper.rules.grid import FLAG, HIDDEN, QUESTION, Cell, Plane, find_all
from sapper.solver.counting.analysis import Odds
from sapper.ui.art.marks import Mark
from sapper.ui.art.tiles import after_loss, draw_tile
from sapper.ui.camera import Camera
from sapper.ui.canvas import Canvas

Marks = dict[Cell, Mark]

_UNOPENED = (HIDDEN, FLAG, QUESTION)
_IS_NOT_NULL = bytes([0] + [1] * 255)


@dataclass
class Scene:
    """What the board should look like. With `lost`, that game's mines are revealed."""

    visible: Plane
    marks: Marks = field(default_factory=dict)
    odds: Odds | None = None
    lost: Game | None = None

    @classmethod
    def of(cls, game: Game, marks: Marks, odds: Odds | None) -> "Scene":
        """Show a game."""
        return cls(
            game.visible,
            marks,
            None if game.over else odds,
            game if game.state is State.LOST else None,
        )


def add_marks(marks: Marks, cells: Iterable[Cell], mark: Mark) -> Marks:
    """Add one mark to some cells, on top of any that they have."""
    for cell in cells:
        marks[cell] = marks.get(cell, Mark.NONE) | mark
    return marks


class BoardView:
    """Remembers the cells in view as they were drawn, so a comparison finds the changes."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self._tiles: dict[object, pygame.Surface] = {}
        self._style: object = None
        self._setting: object = None
        self._odds: Odds | None = None
        self._letters = b""  # of the cells in view, row after row; empty if none is drawn yet
        self._marks: Marks = {}

    def paint(self, canvas: Canvas, scene: Scene, *, full: bool) -> list[pygame.Rect]:
        """Bring the window up to date, and return the rectangles that were drawn."""
        camera, grid = self.camera, self.camera.grid
        if self._style != (camera.tile, canvas.theme):
            self._style = (camera.tile, canvas.theme)
            self._tiles.clear()
        setting = (self._style, camera.corner, scene.lost is None)
        if full or setting != self._setting or scene.odds is not self._odds:
            self._setting, self._odds = setting, scene.odds
            self._letters = b""
        columns, rows = camera.visible()
        start = grid.index(columns.start, rows.start)
        starts = range(start, start + len(rows) * grid.stride, grid.stride)
        letters = b"".join([scene.visible[at : at + len(columns)] for at in starts])
        canvas.surface.set_clip(camera.view)
        dirty = []
        if not self._letters and not scene.lost and scene.odds is None:
            dirty.append(self._draw_letters(canvas, letters, columns, rows))
        dirty += self._draw(canvas, scene, self._changes(letters, scene.marks, columns, rows))
        canvas.surface.set_clip(None)
        self._letters, self._marks = letters, scene.marks.copy()
        return [dirty[0].unionall(dirty)] if dirty else []

    def _draw_letters(
        self, canvas: Canvas, letters: bytes, columns: range, rows: range
    ) -> pygame.Rect:
        """Draw the whole view without marks. Most frames have few, and this way is quick."""
        size, (left, top) = self.camera.tile, self.camera.corner
        tiles = {letter: self._tile(canvas, letter) for letter in set(letters)}
        xs, ys = [left + x * size for x in columns], [top + y * size for y in rows]
        places = [(x, y) for y in ys for x in xs]
        canvas.surface.fblits(zip(map(tiles.__getitem__, letters), places, strict=True))
        self._letters, self._marks = letters, {}
        return self.camera.view

    def _changes(self, letters: bytes, marks: Marks, columns: range, rows: range) -> list[Cell]:
        """List the cells in view whose letter or marks are not those that were last drawn."""
        if not self._letters:
            return [(x, y) for y in rows for x in columns]
        moved = marks.items() ^ self._marks.items()
        cells = [(x, y) for (x, y), _ in moved if x in columns and y in rows]
        if letters != self._letters:
            difference = int.from_bytes(letters) ^ int.from_bytes(self._letters)
            for at in find_all(difference.to_bytes(len(letters)).translate(_IS_NOT_NULL)):
                cells.append((columns[at % len(columns)], rows[at // len(columns)]))
        return cells

    def _draw(self, canvas: Canvas, scene: Scene, cells: list[Cell]) -> list[pygame.Rect]:
        grid, size, (left, top) = self.camera.grid, self.camera.tile, self.camera.corner
        origin, stride, lost, drawn = grid.index(0, 0), grid.stride, scene.lost, []
        for x, y in cells:
            index = origin + y * stride + x
            look, odds = scene.visible[index], None
            if lost:
                look = after_loss(look, lost.board.truth[index], index in lost.blasted)
            elif scene.odds is not None and look in _UNOPENED:
                odds = _percent(scene.odds.at(index))
            tile = self._tile(canvas, look, scene.marks.get((x, y)), odds)
            drawn.append(canvas.surface.blit(tile, (left + x * size, top + y * size)))
        return drawn

    def _tile(
        self, canvas: Canvas, look: int, mark: Mark | None = None, odds: int | None = None
    ) -> pygame.Surface:
        key = (look, mark, odds)
        if key not in self._tiles:
            size = self.camera.tile
            self._tiles[key] = draw_tile(look, size, canvas.theme, mark or Mark.NONE, odds)
        return self._tiles[key]


def _percent(chance: float) -> int:
    """Round a chance, keeping 0 and 100 for what is certain."""
    return round(100 * chance) if chance in (0, 1) else max(1, min(round(100 * chance), 99))
