"""Draws the cells that are in view, and after that only the ones that change."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import pygame

from sapper.rules.game import Game, State
from sapper.rules.grid import FLAG, HIDDEN, QUESTION, Cell, Plane
from sapper.solver.analysis import Odds
from sapper.ui.art.marks import Mark
from sapper.ui.art.tiles import after_loss, draw_tile
from sapper.ui.camera import Camera
from sapper.ui.canvas import Canvas

Marks = dict[Cell, Mark]
_RowMarks = dict[int, Mark]

_UNOPENED = (HIDDEN, FLAG, QUESTION)


@dataclass
class Scene:
    """What the board should look like. With `lost`, that game's mines are revealed."""

    screen: Plane
    marks: Marks = field(default_factory=dict)
    odds: Odds | None = None
    lost: Game | None = None

    @classmethod
    def of(cls, game: Game, marks: Marks, odds: Odds | None) -> "Scene":
        """Show a game."""
        return cls(
            game.screen,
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
    """Remembers each visible row as it was drawn, so that finding the changes is a comparison."""

    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self._tiles: dict[object, pygame.Surface] = {}
        self._style: object = None
        self._setting: object = None
        self._odds: Odds | None = None
        self._rows: dict[int, tuple[Plane, _RowMarks]] = {}

    def paint(self, canvas: Canvas, scene: Scene, *, full: bool) -> list[pygame.Rect]:
        """Bring the window up to date, and return the rectangles that were drawn."""
        camera, grid = self.camera, self.camera.grid
        if self._style != (camera.tile, canvas.theme):
            self._style = (camera.tile, canvas.theme)
            self._tiles.clear()
        setting = (self._style, camera.corner, scene.lost is None)
        if full or setting != self._setting or scene.odds is not self._odds:
            self._setting, self._odds = setting, scene.odds
            self._rows.clear()
        marks: dict[int, _RowMarks] = {}
        for (x, y), mark in scene.marks.items():
            marks.setdefault(y, {})[x] = mark
        columns, rows = camera.visible()
        start, count, dirty = grid.index(columns.start, rows.start), len(columns), []
        for y in rows:
            row = (scene.screen[start : start + count], marks.get(y) or {})
            if row != self._rows.get(y):
                dirty.append(self._paint_row(canvas, scene, y, columns, row))
            start += grid.stride
        return dirty

    def _paint_row(
        self, canvas: Canvas, scene: Scene, y: int, columns: range, row: tuple[Plane, _RowMarks]
    ) -> pygame.Rect:
        letters, marks = row
        changed: list[int] | range = columns
        if before := self._rows.get(y):
            moved = {x for x, _ in marks.items() ^ before[1].items()}
            cells = zip(columns, letters, before[0], strict=True)
            changed = [x for x, new, old in cells if new != old or x in moved]
        self._rows[y] = row
        camera, tiles = self.camera, self._tiles
        size, (left, top) = camera.tile, camera.rect_of((0, y)).topleft
        origin, plain = camera.grid.index(0, y), not scene.lost and scene.odds is None
        blits = []
        for x in changed:
            letter = letters[x - columns.start]
            tile = tiles.get(letter) if plain and x not in marks else None
            blits.append(
                (
                    tile or self._tile(canvas, scene, origin + x, marks.get(x)),
                    (left + x * size, top),
                )
            )
        if not blits:
            return pygame.Rect(camera.view.topleft, (0, 0))
        canvas.surface.set_clip(camera.view)
        canvas.surface.fblits(blits)
        canvas.surface.set_clip(None)
        return (
            camera.rect_of((changed[0], y))
            .union(camera.rect_of((changed[-1], y)))
            .clip(camera.view)
        )

    def _tile(self, canvas: Canvas, scene: Scene, index: int, mark: Mark | None) -> pygame.Surface:
        look, odds = scene.screen[index], None
        if scene.lost:
            look = after_loss(look, scene.lost.board.truth[index], index in scene.lost.blasted)
        elif scene.odds is not None and look in _UNOPENED:
            chance = scene.odds.at(index)
            odds = round(100 * chance) if chance in (0, 1) else max(1, min(round(100 * chance), 99))
        key = (look, mark, odds) if mark or odds is not None else look
        if key not in self._tiles:
            self._tiles[key] = draw_tile(
                look, self.camera.tile, canvas.theme, mark or Mark.NONE, odds
            )
        return self._tiles[key]
