"""What the game, a study, a replay and a puzzle share: the frame, the board and the footer."""

from functools import partial

from pygame import Rect

from sapper.desk.helper import Helper, View
from sapper.desk.marks import Mark, Marks, Slide, add_marks
from sapper.rules.grid import Cell, Grid
from sapper.store.settings import Settings
from sapper.ui.actions import CURSOR_STEPS, PAN_STEPS, Action, Commands, Keymap, Switch
from sapper.ui.board.camera import Camera
from sapper.ui.board.minimap import Minimap, minimap_rect
from sapper.ui.board.view import BoardView, Scene
from sapper.ui.frame.footer import ONE_LINE, Footer, footer_button
from sapper.ui.frame.panel import Panel, Readout, Surround, framed_size
from sapper.ui.frame.screen import Screen, Stage
from sapper.ui.system.events import ZOOM_STEP, Key, Phase, Pointer, Text, Wheel
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Canvas, Part, Widget
from sapper.words import say

_PAN_CELLS = 3
_WHOLE_BOARD_ODDS = 10_000  # on more cells than this, the odds use only the numbers in view
_LEAST_FRAME = 170  # two counters and a face, at their smallest
_WIDE = 640


class BoardScreen(Screen):
    """A subclass says what to show in `scene`, `readout` and `footer`, and takes `on_board`."""

    usual_tile = 26  # it would like cells of this size, and fills whatever room it gets
    least_width = 480
    talks = True  # its footer keeps room for a few lines, so that the board never jumps

    def __init__(self, settings: Settings, grid: Grid, helper: Helper) -> None:
        self.settings, self.helper = settings, helper
        self.pointer = (-1, -1)
        self._footer: tuple[object, int] = (None, 0)
        self._revealed: Slide | None = None
        self._surround: Surround
        self.use_grid(grid)

    def use_grid(self, grid: Grid) -> None:
        """Start on a board of a new shape."""
        self.camera = Camera(grid)
        self.cursor: Cell | None = None
        self.cursor_home: Cell | None = None  # where the cursor appears, if not in the middle
        self._placed_for: object = None

    def scene(self) -> Scene:
        """Say what the board looks like."""
        raise NotImplementedError

    def readout(self) -> Readout:
        """Say what the panel shows."""
        raise NotImplementedError

    def footer(self) -> Footer:
        """Say what the footer shows."""
        raise NotImplementedError

    def strip(self) -> Widget | None:
        """Give any controls to go between the frame and the footer."""
        return None

    def side(self) -> Widget | None:
        """Give anything to go beside the frame."""
        return None

    def across(self) -> Widget | None:
        """Give anything to draw across the cells."""
        return None

    def on_board(self, event: Pointer) -> None:
        """Take a pointer event on the board or its frame."""

    def on_key(self, event: Key | Text) -> bool:
        """Take a key before the shortcuts see it, and tell whether it was used."""
        return False

    def view(self, stage: Stage) -> list[Part]:
        """Stack the frame, any strip and the footer, with any side at the right."""
        canvas, area, camera = stage.canvas, stage.area, self.camera
        footer, strip, side, across = self.footer(), self.strip(), self.side(), self.across()
        below = self._footer_height(canvas, footer, area.width)
        between = strip.measure(canvas, area.width)[1] if strip else 0
        beside = side.measure(canvas, area.width) if side else (0, 0)
        if area.width - beside[0] < canvas.px(_LEAST_FRAME):  # the board comes first
            side = None
        across_frame = area.width - (beside[0] if side else 0)
        frame = Rect(area.topleft, (across_frame, max(1, area.height - below - between)))
        setting = (frame, below, between, beside, stage.cell, canvas.scale)
        if setting != self._placed_for or camera.view != self._surround.panel.view:
            self._placed_for = setting
            panel = Panel(frame, camera, canvas.scale, stage.cell)
            self._surround = Surround(panel, self._point, self._wheel, self.on_key)
            width, height = framed_size(
                camera.grid, stage.cell or canvas.px(self.usual_tile), canvas.scale
            )
            width = max(width + beside[0], canvas.px(self.least_width))
            below_then = self._footer_height(canvas, footer, width) + (
                strip.measure(canvas, width)[1] if strip else 0
            )
            self.wish = width, max(height, beside[1]) + below_then
        self._reveal_slide()
        scene = self.scene()
        cells = BoardView.of(scene, camera, across)
        parts = [
            (frame, self._surround),
            *self._surround.panel.parts(self.readout()),
            (camera.view, cells),
        ]
        if not camera.shows_all:
            parts.append(
                (minimap_rect(camera, canvas), Minimap(camera, bytes(scene.visible), cells.aim))
            )
        if side:
            parts.append((Rect(frame.topright, (beside[0], frame.height)), side))
        if strip:
            parts.append((Rect(frame.bottomleft, (area.width, between)), strip))
        return [*parts, (Rect(area.left, area.bottom - below, area.width, below), footer)]

    def _footer_height(self, canvas: Canvas, footer: Footer, width: int) -> int:
        if self._footer[0] != (setting := (footer, width, canvas.scale)):
            least = ONE_LINE if not self.talks else 64 if width >= canvas.px(_WIDE) else 104
            self._footer = setting, max(footer.measure(canvas, width)[1], canvas.px(least))
        return self._footer[1]

    def _reveal_slide(self) -> None:
        if (slide := self.helper.slide) is not self._revealed:
            self._revealed = slide
            for cell in list(slide.marks)[-20:] if slide and not self.camera.shows_all else ():
                self.camera.reveal(cell)

    @property
    def keymap(self) -> Keymap:
        """The player's keys."""
        return Keymap(self.settings.keys)

    def button(self, label: str, action: Action) -> Button:
        """Make a button for the footer."""
        return footer_button(self.keymap, label, action)

    def slide_footer(self, slide: Slide, *buttons: Button) -> Footer:
        """Show a slide, with a way to the next."""
        more = [self.button(say("More"), Action.HINT)] * (len(self.helper.slides) > 1)
        return Footer(slide.heading, slide.words, (*more, *buttons))

    def marks(self) -> Marks:
        """Gather the hint's marks and the keyboard's cursor."""
        marks = dict(slide.marks) if (slide := self.helper.slide) else {}
        return add_marks(marks, [self.cursor], Mark.CURSOR) if self.cursor else marks

    @property
    def odds_view(self) -> View:
        """The part of the board that the odds are worked out from."""
        whole = self.camera.grid.area <= _WHOLE_BOARD_ODDS or self.camera.shows_all
        return None if whole else self.camera.in_view

    def commands(self) -> Commands:
        """Offer zooming and panning."""
        camera = self.camera
        pans: Commands = {
            a: partial(camera.pan, _PAN_CELLS * x, _PAN_CELLS * y)
            for a, (x, y) in PAN_STEPS.items()
        }
        return pans | {
            Action.ZOOM_IN: partial(camera.zoom, ZOOM_STEP, self.pointer),
            Action.ZOOM_OUT: partial(camera.zoom, 1 / ZOOM_STEP, self.pointer),
            Action.ZOOM_FIT: camera.fit,
        }

    def help_commands(self) -> Commands:
        """Offer the odds, and a hint near where the player is looking."""
        camera, helper = self.camera, self.helper
        under = camera.cell_at(self.pointer)
        looking_at = self.cursor or (under if camera.grid.holds(*under) else self.cursor_home)
        hint = partial(helper.hint, looking_at, None if camera.shows_all else camera.in_view)
        return {Action.HINT: hint, Action.ODDS: Switch(helper.odds_on, helper.toggle_odds)}

    def cursor_commands(self) -> Commands:
        """Offer the arrow keys."""
        return {action: partial(self.move_cursor, *step) for action, step in CURSOR_STEPS.items()}

    def move_cursor(self, dx: int, dy: int) -> None:
        """Move the keyboard's cursor, or make it appear."""
        camera = self.camera
        if self.cursor and camera.grid.holds(self.cursor[0] + dx, self.cursor[1] + dy):
            self.cursor = (self.cursor[0] + dx, self.cursor[1] + dy)
        self.cursor = self.cursor or self.cursor_home or camera.cell_at(camera.view.center)
        camera.reveal(self.cursor)

    def key_target(self) -> Cell | None:
        """Find the cell that a key acts on. A hidden cursor just appears: nothing is hit blind."""
        if self.settings.keys_at_pointer and not self.cursor:
            cell = self.camera.cell_at(self.pointer)
            return cell if self.camera.grid.holds(*cell) else None
        target = self.cursor
        self.move_cursor(0, 0)
        return target

    def _point(self, event: Pointer) -> None:
        self.pointer = event.pos
        if event.phase is Phase.DOWN or self.settings.keys_at_pointer:
            cell = self.camera.cell_at(event.pos)
            self.cursor, self.cursor_home = None, cell if self.camera.grid.holds(*cell) else None
        self.on_board(event)

    def _wheel(self, turn: Wheel) -> None:
        if turn.ctrl:
            self.camera.zoom(ZOOM_STEP ** max(-5, min(turn.y, 5)), self.pointer)
        elif turn.shift:
            self.camera.pan(_PAN_CELLS * (turn.x - turn.y), 0)
        else:
            self.camera.pan(_PAN_CELLS * turn.x, -_PAN_CELLS * turn.y)
