"""The window's size. The game's follows from its cells; another screen may borrow more."""

from sapper.desk.preferences import Preferences
from sapper.ui.board.camera import SMALLEST_FIT
from sapper.ui.frame.board_screen import BoardScreen
from sapper.ui.frame.menu_bar import BAR_HEIGHT
from sapper.ui.frame.screen import Screen
from sapper.ui.system.display import Display, Size

USUAL_CELL = 32


class Sizer:
    """When the player drags the game's window to a new size, that sets the size of the cells."""

    def __init__(self, display: Display, preferences: Preferences, game: BoardScreen) -> None:
        self._display, self._preferences, self._game = display, preferences, game
        settings = preferences.settings
        self._slack = (0, 0)  # what the player has added around the board
        self._shape: object = None
        self._sized_for: object = None
        self._dragged = display.window.size == (settings.window_width, settings.window_height)
        self._keep_cell = bool(settings.cell_size)

    def cell(self, top: Screen) -> int:
        """Give the largest cell for a screen in pixels, or 0 to fill the room."""
        display = self._display
        if top is not self._game or display.fills_screen:
            return 0
        chosen = self._preferences.settings.cell_size or USUAL_CELL * display.usual_scale
        return round(chosen * display.density)

    def _wanted(self, screen: Screen) -> Size:
        display, (width, height) = self._display, screen.wish
        height += round(BAR_HEIGHT * display.scale)
        return round(width / display.density), round(height / display.density)

    def notice_drag(self, top: Screen) -> None:
        """See whether the player has changed the window's size."""
        if self._display.was_resized() and top is self._game and not self._display.fills_screen:
            self._dragged, self._keep_cell = True, False

    def follow(self, top: Screen) -> bool:
        """Give a screen that has just been laid out its size. Tell whether to lay it out again."""
        if top is self._game and self._dragged:
            return self._adopt()
        setting = (top, top is self._game and top.wish, self._display.fills_screen)
        if setting == self._sized_for:
            return False
        self._sized_for = setting
        if self._shape != (shape := (self._game.camera.grid, self._preferences.settings.cell_size)):
            self._shape, self._slack = shape, (0, 0)
        (width, height), (across, down) = self._wanted(self._game), self._slack
        size = width + across, height + down
        if top is not self._game:
            size = max(size[0], self._wanted(top)[0]), max(size[1], self._wanted(top)[1])
        return self._display.resize(size)

    def _adopt(self) -> bool:
        camera, display, settings = self._game.camera, self._display, self._preferences.settings
        fitting = round(camera.fitting_tile / display.density)
        if (
            not self._keep_cell
            and camera.fitting_tile >= SMALLEST_FIT * display.scale
            and fitting != settings.cell_size
        ):
            self._preferences.note(cell_size=fitting)
            self._keep_cell = True
            return True
        (width, height), wanted = display.window.size, self._wanted(self._game)
        self._slack = width - wanted[0], height - wanted[1]
        self._shape, self._dragged = (camera.grid, settings.cell_size), False
        self._sized_for = (self._game, self._game.wish, False)
        self._preferences.note(window_width=width, window_height=height)
        return False

    def remember(self) -> None:
        """Keep the size that the player gave the window only if the next start has that board."""
        settings = self._preferences.settings
        if self._slack == (0, 0) or self._shape != (settings.level.grid, settings.cell_size):
            self._preferences.note(window_width=0, window_height=0)
