"""The window's size. The game's follows from its cells; another screen may borrow more."""

from operator import add

from sapper.desk.preferences import Preferences
from sapper.ui.board.camera import SMALLEST_FIT, USUAL_CELL
from sapper.ui.frame.board_screen import BoardScreen
from sapper.ui.frame.menu_bar import BAR_HEIGHT
from sapper.ui.frame.screen import Screen
from sapper.ui.system.display import Display, Size


class Sizer:
    """When the player drags the game's window to a new size, that sets the size of the cells."""

    def __init__(self, display: Display, preferences: Preferences, game: BoardScreen) -> None:
        self.display, self._preferences, self._game = display, preferences, game
        settings = preferences.settings
        self._slack = (0, 0)  # what the player has added around the board
        self._slack_for: object = None  # the board's shape and cell size that it was added to
        self._sized_for: object = None
        self._dragged = display.window.size == (settings.window_width, settings.window_height)
        self._keep_cell = bool(settings.cell_size)

    def cell(self, top: Screen) -> int:
        """Give the largest cell for a screen in pixels, or 0 to fill the room."""
        display = self.display
        if top is not self._game or display.fills_screen:
            return 0
        chosen = self._preferences.settings.cell_size or USUAL_CELL * display.usual_scale
        return round(chosen * display.density)

    def _wanted(self, screen: Screen) -> Size:
        display, (width, height) = self.display, screen.wish
        height += round(BAR_HEIGHT * display.scale)
        return round(width / display.density), round(height / display.density)

    def notice_drag(self, top: Screen) -> None:
        """See whether the player has changed the window's size."""
        if self.display.was_resized() and top is self._game and not self.display.fills_screen:
            self._dragged, self._keep_cell = True, False

    def follow(self, top: Screen) -> bool:
        """Give a screen that has just been laid out its size. Tell whether to lay it out again."""
        if top is self._game and self._dragged:
            return self._adopt()
        setting = (top, top is self._game and top.wish, self.display.fills_screen)
        if setting == self._sized_for:
            return False
        self._sized_for = setting
        if self._slack_for != self._shape:
            self._slack_for, self._slack = self._shape, (0, 0)
        width, height = map(add, self._wanted(self._game), self._slack)
        if top is not self._game:
            width, height = map(max, (width, height), self._wanted(top))
        return self.display.resize((width, height))

    @property
    def _shape(self) -> object:
        return self._game.camera.grid, self._preferences.settings.cell_size

    def _adopt(self) -> bool:
        """Take up the size that the player chose: first as a size of cell, then as slack."""
        camera, display = self._game.camera, self.display
        fitting = round(camera.fitting_tile / display.density)
        is_new = not self._keep_cell and fitting != self._preferences.settings.cell_size
        if is_new and camera.fitting_tile >= SMALLEST_FIT * display.scale:
            self._preferences.note(cell_size=fitting)
            self._keep_cell = True
            return True
        (width, height), wanted = display.window.size, self._wanted(self._game)
        self._slack_for, self._slack = self._shape, (width - wanted[0], height - wanted[1])
        self._dragged, self._sized_for = False, (self._game, self._game.wish, False)
        self._preferences.note(window_width=width, window_height=height)
        return False

    def remember(self) -> None:
        """Keep the size that the player gave the window only if the next start has that board."""
        settings = self._preferences.settings
        if self._slack == (0, 0) or self._slack_for != (settings.level.grid, settings.cell_size):
            self._preferences.note(window_width=0, window_height=0)
