"""The actions that work on every screen: new games, settings, and opening other screens.

The heavier screens are imported when they are first opened, so that the game starts sooner.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING, TypeVar, cast

from sapper.dealing.dealer import Deal, Mode
from sapper.play.live import LiveGame
from sapper.rules.game import State
from sapper.rules.levels import LEVELS, Level
from sapper.store.settings import ThemeName
from sapper.ui.file_menu import FileMenu
from sapper.ui.jobs import Job
from sapper.ui.screens.board_screen import USUAL_TILE, BoardScreen, window_size
from sapper.ui.screens.help import help_page
from sapper.ui.screens.keys import KeysPage
from sapper.ui.screens.options import OptionsPage
from sapper.ui.screens.page import Page
from sapper.ui.screens.play import PlayScreen
from sapper.ui.screens.screen import Commands, Screen
from sapper.ui.setups import given_setup, new_setup

if TYPE_CHECKING:
    from sapper.ui.app import App

Found = TypeVar("Found")

_RULE_SETTINGS = {
    "mode",
    "strict",
    "first_click",
    "win",
    "left_chord",
    "question_marks",
    "no_flags",
}


def _slug(value: str) -> str:
    return value.replace("-", "_")


class Shell:
    """Knows every screen, so that the screens need not know each other."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.files = FileMenu(app, self)
        self.one_off: dict[str, object] = {}  # saved values that the command line has overridden
        self._opening: Job | None = None
        self._game_window: tuple[int, int] | None = None  # while another screen has enlarged it
        self.commands: Commands = {
            **self.files.commands,
            **{name: partial(self.choose_level, level) for name, level in LEVELS.items()},
            **{_slug(mode): partial(self._choose_mode, mode) for mode in Mode},
            **{f"theme_{_slug(theme)}": partial(self.change, theme=theme) for theme in ThemeName},
            "new": lambda: self.begin(
                LiveGame(new_setup(app.settings, self.game.table.live.setup.level))
            ),
            "custom": self._custom,
            "stats": partial(self._enter, "stats:open_stats"),
            "drills": partial(self._enter, "training:open_drills"),
            "course": partial(self._enter, "training:open_course"),
            "patterns": partial(self._enter, "training:open_patterns"),
            "options": lambda: self.show_once(OptionsPage(app)),
            "keys": lambda: self.show_once(KeysPage(app)),
            "help": lambda: self.show_once(help_page(app)),
            "flag_count": lambda: self.change(
                count_flags_placed=not app.settings.count_flags_placed
            ),
            "full_screen": app.display.toggle_full_screen,
            "quit": lambda: setattr(app, "running", False),
        }

    @property
    def game(self) -> PlayScreen:
        """The game, which is always at the bottom of the stack."""
        return cast(PlayScreen, self.app.screens[0])

    def ticked(self) -> set[str]:
        """Name the menu items that show the present settings."""
        settings, level = self.app.settings, self.game.table.live.setup.level.name
        switches = {
            "flag_count": settings.count_flags_placed,
            "full_screen": self.app.display.full_screen,
        }
        chosen = {
            level if level in LEVELS else "custom",
            _slug(settings.mode),
            f"theme_{_slug(settings.theme)}",
        }
        return chosen | {name for name, is_on in switches.items() if is_on}

    def change(self, **values: object) -> None:
        """Change settings and save them. A game that has not begun takes up new rules at once."""
        app = self.app
        for name, value in values.items():
            setattr(app.settings, name, value)
            self.one_off.pop(name, None)
        app.keeper.save_settings(replace(app.settings, **self.one_off))  # type: ignore[arg-type]
        setup = self.game.table.live.setup
        if _RULE_SETTINGS.intersection(values) and self.game.game.state is State.READY:
            fresh = new_setup(app.settings, setup.level, setup.seed)
            self.game.start(LiveGame(replace(setup, rules=fresh.rules) if setup.board else fresh))
        if values.get("sound") and not app.speaker.prepare():
            app.notify("There is no sound device, so the game stays silent.")

    def remember_window(self) -> None:
        """Note the game's window size, if it belongs to the level that the next start will have."""
        display, settings = self.app.display, self.app.settings
        if (
            not (display.full_screen or display.maximised)
            and self.game.camera.grid == settings.level.grid
        ):
            settings.window_width, settings.window_height = self._game_window or display.window.size

    def arrived(self) -> None:
        """Give the new top screen room, and the game its own window back afterwards."""
        app = self.app
        if self._opening:
            self._opening.cancel()
        if app.top is self.game:
            if self._game_window:
                app.display.resize(self._game_window)
            self._game_window = None
        elif isinstance(app.top, BoardScreen):
            before = app.display.window.size
            app.top.make_room()
            if app.display.window.size != before:
                self._game_window = self._game_window or before

    def begin(self, live: LiveGame) -> None:
        """Start a game. On a board of a new shape, the window changes and the tiles do not."""
        app, grid = self.app, live.setup.level.grid
        app.back(keep=1)
        if self._opening:
            self._opening.cancel()
        camera, display = self.game.camera, app.display
        if grid != camera.grid:
            tile = usual = USUAL_TILE * display.base_scale
            if camera.shows_all and camera.grid.area >= 64:
                tile = max(usual / 2, min(camera.tile / display.density, 1.5 * usual))
            display.resize(window_size(grid, round(tile), display.base_scale))
        self.game.start(live)
        self.game.lay_out(*app.stage())

    def choose_level(self, level: Level) -> None:
        """Start a game on a level, and remember it."""
        self.begin(LiveGame(new_setup(self.app.settings, level)))
        self.app.settings.level = level
        self.remember_window()
        self.change()

    def _choose_mode(self, mode: Mode) -> None:
        self.change(mode=mode)
        self.commands["new"]()

    def play_deal(self, deal: Deal, mode: Mode = Mode.CLASSIC) -> None:
        """Play a given board from its given first cell."""
        live = LiveGame(given_setup(self.app.settings, deal.board, deal.first, mode))
        live.deal = deal
        self.begin(live)

    def show_once(self, page: Page) -> None:
        """Show a page, in place of an earlier copy if one is open."""
        headings = [getattr(screen, "heading", None) for screen in self.app.screens]
        self.app.show(page, headings.index(page.heading) if page.heading in headings else None)

    def prepare(
        self,
        label: str,
        work: Callable[[], Found],
        screen: Callable[[Found], Screen],
        *,
        keep: int | None = 1,
        refused: Callable[[str], object] | None = None,
    ) -> None:
        """Do slow work, then show the screen made from it, unless the player has moved on."""
        self.start(label, work, lambda found: self.app.show(screen(found), keep), refused)

    def start(
        self,
        label: str,
        work: Callable[[], Found],
        done: Callable[[Found], object],
        refused: Callable[[str], object] | None = None,
    ) -> None:
        """Start the one job that leads away from this screen, in place of any earlier one."""
        if self._opening:
            self._opening.cancel()
        self._opening = self.app.jobs.start(label, work, done, refused=refused)

    def _enter(self, door: str) -> None:
        resolve_name(f"sapper.ui.screens.{door}")(self.app)

    def _custom(self) -> None:
        from sapper.ui.screens.prompts import CustomPage

        self.show_once(CustomPage(self.app, self.game.table.live.setup.level))
