"""What the game, a study, a replay and a drill share: the frame, the board and the footer."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from sapper.formats.codec import Document
from sapper.rules.grid import Cell, Grid
from sapper.rules.position import Position
from sapper.ui.actions import DIRECTIONS
from sapper.ui.art.marks import Mark
from sapper.ui.board_view import BoardView, Marks, Scene, add_marks
from sapper.ui.camera import Camera
from sapper.ui.canvas import Canvas
from sapper.ui.footer import Footer, draw_footer, footer_height
from sapper.ui.helper import Helper
from sapper.ui.menu_bar import BAR_HEIGHT
from sapper.ui.minimap import draw_minimap, minimap_rect
from sapper.ui.panel import Panel, Readout, framed_size
from sapper.ui.screens.screen import Commands, Screen

if TYPE_CHECKING:
    from sapper.ui.app import App

USUAL_TILE = 32
_COMFORTABLE_TILE = 26
_ZOOM_STEP = 1.2
_PAN_CELLS = 3


def window_size(
    grid: Grid, tile: int, scale: float, extra: int = 0, extra_lines: int = 0
) -> tuple[int, int]:
    """Give the window that shows a whole board at a tile size."""
    width, height = framed_size(grid, tile, scale)
    return width, height + round((BAR_HEIGHT + extra) * scale) + footer_height(
        width, scale, extra_lines
    )


class BoardScreen(Screen):
    """Subclasses say what to show, and what the pointer does on the board."""

    controls_height = 0  # room between the frame and the footer
    can_be_saved = True
    extra_lines = 0  # more room in a narrow window's footer

    def __init__(self, app: "App", grid: Grid) -> None:
        super().__init__(app)
        self.panel = Panel()
        self.controls = self._footer_rect = self._minimap = pygame.Rect(0, 0, 0, 0)
        self._footer_shown: Footer | None = None
        self._footer_buttons: list[tuple[pygame.Rect, str]] = []
        self._frame_for: object = None
        self._holding: str | None = None  # "minimap", or the action of a footer button
        self.use_grid(grid)

    def use_grid(self, grid: Grid) -> None:
        """Start on a board of a new shape."""
        self.camera = Camera(grid)
        self.view = BoardView(self.camera)
        self.helper = Helper(self.app.jobs, self.camera, self.position)
        self.cursor: Cell | None = None
        self.cursor_home: Cell | None = None  # where the cursor appears, if not in the middle
        self.app.stale = True

    def position(self) -> Position:
        """Give what the player sees."""
        raise NotImplementedError

    def document(self) -> Document:
        """Give what "Save as" should write."""
        return self.position()

    def scene(self) -> Scene:
        """Say what the board looks like."""
        raise NotImplementedError

    def readout(self) -> Readout:
        """Say what the panel shows."""
        raise NotImplementedError

    def footer(self) -> Footer:
        """Say what the footer shows."""
        raise NotImplementedError

    def on_board(self, event: pygame.event.Event) -> None:
        """Take a pointer event that the footer and the minimap did not want."""

    def marks(self) -> Marks:
        """Gather the hint's marks and the keyboard's cursor."""
        marks = dict(self.helper.slide.marks) if self.helper.slide else {}
        return add_marks(marks, [self.cursor], Mark.CURSOR) if self.cursor else marks

    def commands(self) -> Commands:
        """Offer zooming and panning."""
        camera = self.camera
        pans = {
            f"pan_{way}": partial(camera.pan, _PAN_CELLS * x, _PAN_CELLS * y)
            for way, (x, y) in DIRECTIONS.items()
        }
        return {
            **pans,
            "zoom_in": lambda: camera.zoom(_ZOOM_STEP, self.app.pointer),
            "zoom_out": lambda: camera.zoom(1 / _ZOOM_STEP, self.app.pointer),
            "zoom_fit": camera.fit,
        }

    def help_commands(self) -> Commands:
        """Offer the hint and the odds."""
        return {
            "hint": lambda: self.helper.hint(self.app.keymap.shown("hint")),
            "odds": self.helper.toggle_odds,
        }

    def cursor_commands(self) -> Commands:
        """Offer the arrow keys."""
        return {way: partial(self._move_cursor, *step) for way, step in DIRECTIONS.items()}

    def ticked(self) -> set[str]:
        """Tick the odds while they are on."""
        return {"odds"} if self.helper.odds_on else set()

    def _move_cursor(self, dx: int, dy: int) -> None:
        grid = self.camera.grid
        if self.cursor and grid.holds(self.cursor[0] + dx, self.cursor[1] + dy):
            self.cursor = (self.cursor[0] + dx, self.cursor[1] + dy)
        self.cursor = (
            self.cursor or self.cursor_home or self.camera.cell_at(self.camera.view.center)
        )
        self.camera.reveal(self.cursor)

    def key_target(self) -> Cell | None:
        """Find the cell that a key acts on. A hidden cursor just appears: nothing is hit blind."""
        if self.app.settings.keys_at_pointer and not self.cursor:
            cell = self.camera.cell_at(self.app.pointer)
            return cell if self.camera.grid.holds(*cell) else None
        target = self.cursor
        self._move_cursor(0, 0)
        return target

    def key(self, key: str, event: pygame.event.Event) -> bool:
        """Let Escape put a hint away before it leaves the screen."""
        if key == "escape" and self.helper.slide and len(self.app.screens) == 1:
            self.helper.present([])
        return super().key(key, event)

    def make_room(self) -> None:
        """Grow the window if this board would be cramped in it."""
        display = self.app.display
        tile, scale = round(_COMFORTABLE_TILE * display.base_scale), display.base_scale
        width, height = window_size(
            self.camera.grid, tile, scale, self.controls_height, self.extra_lines
        )
        display.resize((max(width, display.window.size[0]), max(height, display.window.size[1])))

    def lay_out(self, canvas: Canvas, area: pygame.Rect) -> None:
        """Stack the frame, any controls and the footer."""
        self.area = area
        below = footer_height(area.width, canvas.scale, self.extra_lines)
        self._footer_rect = pygame.Rect(area.left, area.bottom - below, area.width, below)
        between = round(self.controls_height * canvas.scale)
        self.controls = pygame.Rect(area.left, self._footer_rect.top - between, area.width, between)
        self.panel.place(
            pygame.Rect(area.topleft, (area.width, area.height - below - between)),
            self.camera,
            canvas.scale,
        )

    def paint(self, canvas: Canvas, *, full: bool) -> list[pygame.Rect]:
        """Draw each part only if it has changed."""
        dirty = []
        if full or self._frame_for != self.camera.view:
            full, self._frame_for = True, self.camera.view.copy()
            self.panel.paint_frame(canvas, self.camera.view)
            dirty.append(self.panel.area)
        dirty += self.panel.paint(canvas, self.readout())
        dirty += self.paint_board(canvas, full=full)
        footer = self.footer()
        if full or footer != self._footer_shown:
            self._footer_shown = footer
            self._footer_buttons = draw_footer(canvas, self._footer_rect, footer)
            dirty.append(self._footer_rect)
        return dirty

    def paint_board(self, canvas: Canvas, *, full: bool) -> list[pygame.Rect]:
        """Draw the cells, and the minimap over them if some are out of view."""
        scene = self.scene()
        dirty = self.view.paint(canvas, scene, full=full)
        if self.camera.shows_all:
            self._minimap = pygame.Rect(0, 0, 0, 0)
        elif dirty:
            if self._holding != "minimap":  # it must not run away from the pointer
                self._minimap = minimap_rect(self.camera, canvas)
            draw_minimap(canvas, self._minimap, self.camera, scene.visible)
            dirty.append(self._minimap)
        return dirty

    def handle(self, event: pygame.event.Event) -> None:
        """Zoom and pan, work the footer's buttons, and pass the rest to `on_board`."""
        if event.type == pygame.MOUSEWHEEL:
            self._wheel(event.precise_x, event.precise_y, event.mod)
        elif event.type == pygame.MULTIGESTURE:
            self.camera.zoom(max(0.5, 1 + 4 * event.pinched), self.app.pointer)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION):
            self._point(event)

    def _wheel(self, x: float, y: float, mods: int) -> None:
        if mods & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self.camera.zoom(_ZOOM_STEP ** max(-5, min(y, 5)), self.app.pointer)
        elif mods & pygame.KMOD_SHIFT:
            self.camera.pan(_PAN_CELLS * (x - y), 0)
        else:
            self.camera.pan(_PAN_CELLS * x, -_PAN_CELLS * y)

    def _spot_at(self, pixel: tuple[int, int]) -> str | None:
        spots = [(self._minimap, "minimap"), *self._footer_buttons]
        return next((name for rect, name in spots if rect.collidepoint(pixel)), None)

    def _point(self, event: pygame.event.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and (spot := self._spot_at(event.pos)):
            self.let_go()
            self._holding = spot
        if not self._holding:
            if event.type == pygame.MOUSEBUTTONDOWN or self.app.settings.keys_at_pointer:
                cell = self.camera.cell_at(event.pos)
                self.cursor = None
                self.cursor_home = cell if self.camera.grid.holds(*cell) else None
            self.on_board(event)
            return
        held, grid, small = self._holding, self.camera.grid, self._minimap
        if held == "minimap" and small:
            x = (event.pos[0] - small.left) / small.width
            y = (event.pos[1] - small.top) / small.height
            self.camera.look_at(x * grid.width, y * grid.height)
        if event.type == pygame.MOUSEBUTTONUP:
            self._holding, self.app.stale = None, True
            if held != self._spot_at(event.pos):
                return
            if held == "back":
                self.app.back()
            else:
                self.app.run(held)

    def let_go(self) -> None:
        """Release the minimap or a footer button."""
        self._holding = None

    def close(self) -> None:
        """Stop working on hints and odds."""
        self.helper.present([])
        self.helper.drop_odds()
