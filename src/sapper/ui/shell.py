"""The actions that work on every screen: new games, settings, files, and opening other screens.

The heavier screens are imported when they are first opened, so that the game starts sooner.
"""

import datetime
import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, TypeVar, cast

import pygame

from sapper.dealing.dealer import Deal, Mode
from sapper.dealing.sharing import daily, from_code, to_code
from sapper.formats.codec import Document
from sapper.play.live import LiveGame, Setup
from sapper.play.replay import Origin, Replay
from sapper.rules.board import Board
from sapper.rules.errors import SapperError
from sapper.rules.game import State
from sapper.rules.levels import LEVELS, Level
from sapper.rules.position import Position
from sapper.store.files import load, save, shown
from sapper.store.importing import Importer
from sapper.store.settings import Settings, ThemeName
from sapper.ui.jobs import Job
from sapper.ui.rows import Words
from sapper.ui.screens.board_screen import USUAL_TILE, BoardScreen, window_size
from sapper.ui.screens.help import help_page
from sapper.ui.screens.keys import KeysPage
from sapper.ui.screens.options import OptionsPage
from sapper.ui.screens.page import Message, Page
from sapper.ui.screens.play import PlayScreen
from sapper.ui.screens.screen import Commands, Screen
from sapper.ui.screens.study import StudyScreen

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


def new_setup(settings: Settings, level: Level, seed: int | None = None) -> Setup:
    """Describe a game to be dealt under the player's options."""
    origin = Origin.FRESH if seed is None else Origin.SEEDED
    return Setup(
        level,
        settings.rules,
        settings.mode,
        settings.first_click,
        settings.strict,
        seed,
        origin=origin,
    )


def given_setup(
    settings: Settings,
    board: Board,
    first: tuple[int, int] | None = None,
    mode: Mode = Mode.CLASSIC,
) -> Setup:
    """Describe a game on a board from a file, a code or a date."""
    level = Level(board.width, board.height, board.mine_count)
    return Setup(
        level,
        settings.rules,
        mode,
        strict=settings.strict,
        board=board,
        first=first,
        origin=Origin.SEEDED,
    )


def _slug(value: str) -> str:
    return value.replace("-", "_")


class Shell:
    """Knows every screen, so that the screens need not know each other."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.folder = Path(os.path.expanduser("~"))
        self.one_off: dict[str, object] = {}  # saved values that the command line has overridden
        self._opening: Job | None = None
        self._game_window: tuple[int, int] | None = None  # while another screen has enlarged it
        self.commands: Commands = {
            **{name: partial(self.choose_level, level) for name, level in LEVELS.items()},
            **{_slug(mode): partial(self._choose_mode, mode) for mode in Mode},
            **{f"theme_{_slug(theme)}": partial(self.change, theme=theme) for theme in ThemeName},
            "new": lambda: self.begin(
                LiveGame(new_setup(app.settings, self.game.table.live.setup.level))
            ),
            "custom": self._custom,
            "daily": lambda: self.play_deal(daily(datetime.date.today()), Mode.NO_GUESS),
            "copy_code": self._copy_code,
            "paste_code": self._paste_code,
            "open_file": lambda: self._choose_file(
                "Open", lambda path: self.open_paths([str(path)])
            ),
            "import": lambda: self._choose_file("Import", lambda path: self._import([path])),
            "save": self._save,
            "stats": partial(self._enter, "stats:open_stats"),
            "drills": partial(self._enter, "training:open_drills"),
            "course": partial(self._enter, "training:open_course"),
            "patterns": partial(self._enter, "training:open_patterns"),
            "options": lambda: self._show_once(OptionsPage(app)),
            "keys": lambda: self._show_once(KeysPage(app)),
            "help": lambda: self._show_once(help_page(app)),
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
            usual = USUAL_TILE * display.base_scale
            tile = (
                camera.tile / display.density
                if camera.shows_all and camera.grid.area >= 64
                else usual
            )
            display.resize(
                window_size(grid, round(max(usual / 2, min(tile, 1.5 * usual))), display.base_scale)
            )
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

    def _show_once(self, page: Page) -> None:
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
        self._start(label, work, lambda found: self.app.show(screen(found), keep), refused)

    def _start(
        self,
        label: str,
        work: Callable[[], Found],
        done: Callable[[Found], object],
        refused: Callable[[str], object] | None = None,
    ) -> None:
        if self._opening:
            self._opening.cancel()
        self._opening = self.app.jobs.start(label, work, done, refused=refused)

    def _enter(self, door: str) -> None:
        resolve_name(f"sapper.ui.screens.{door}")(self.app)

    def _custom(self) -> None:
        from sapper.ui.screens.prompts import CustomPage

        self._show_once(CustomPage(self.app, self.game.table.live.setup.level))

    def _copy_code(self) -> None:
        live = self.game.table.live
        if not (deal := live.shareable()):
            self.app.notify("The mines are laid at the first click, so there is no code yet.")
            return
        code = to_code(deal)
        try:
            pygame.scrap.put_text(code)
        except pygame.error:
            self.app.notify(f"There is no clipboard. The code is {code[:300]}")
        else:
            self.app.notify(f"Copied {code}" if len(code) < 60 else "Copied the board's code.")

    def _paste_code(self) -> None:
        try:
            self.play_deal(from_code(pygame.scrap.get_text()))
        except (pygame.error, SapperError):
            from sapper.ui.screens.prompts import CodePage

            self._show_once(CodePage(self.app))

    def _choose_file(self, verb: str, chosen: Callable[[Path], object], name: str = "") -> None:
        from sapper.ui.screens.files import FilesPage

        self._show_once(FilesPage(self.app, verb, chosen, name))

    def open_paths(self, names: list[str]) -> None:
        """Open one file, or import a folder or several files."""
        if len(names) == 1 and not os.path.isdir(names[0]):
            self.open(partial(load, names[0]))
        else:
            self._import([Path(name) for name in names])

    def open(self, fetch: Callable[[], Document], keep: int | None = 1) -> None:
        """Fetch a document off the event loop, then show it."""
        self._start("Opening", fetch, lambda document: self.show_document(document, keep))

    def show_document(self, document: Document, keep: int | None = 1) -> None:
        """Play a board, study a position or watch a replay."""
        if isinstance(document, Board):
            self.begin(LiveGame(given_setup(self.app.settings, document)))
        elif isinstance(document, Position):
            self.app.show(StudyScreen(self.app, document), keep)
        else:
            from sapper.ui.screens.viewer import ViewerScreen

            self.app.show(ViewerScreen(self.app, document), keep)

    def _import(self, paths: list[Path]) -> None:
        def report(importer: Importer) -> Message:
            return Message(
                self.app,
                "Import",
                [Words(f"{importer}.", bold=True), *map(Words, importer.failures[:200])],
            )

        self.prepare("Importing", partial(Importer(self.app.home.history).add_all, paths), report)

    def _save(self) -> None:
        app = self.app
        source = next(
            s for s in reversed(app.screens) if isinstance(s, BoardScreen) and s.can_be_saved
        )
        document, live = source.document(), self.game.table.live

        def write(path: Path) -> None:
            if source is self.game and path.suffix.lower() != ".mine" and not self.game.game.over:
                live.assisted = True  # the file shows where the mines are

            def saved(_: None) -> None:
                app.back()
                app.notify(f"Saved {shown(path)}")

            self._start("Saving", partial(save, document, path), saved)

        extension = ".evf" if isinstance(document, Replay) else ".mine"
        self._choose_file(
            "Save", write, f"sapper-{datetime.datetime.now():%Y%m%d-%H%M%S}{extension}"
        )
