"""Open the window on whatever was asked for, and leave everything saved when it closes."""

import datetime
import os
import sys
from collections.abc import Callable
from typing import NamedTuple

from sapper.dealing.dealer import Deal, Mode
from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.sharing import daily
from sapper.formats.codec import Document
from sapper.play.live import LiveGame, Setup
from sapper.play.replay import Replay
from sapper.rules.board import Board
from sapper.rules.game import Win
from sapper.rules.levels import Level
from sapper.rules.position import Position
from sapper.solver.counting.survey import settle_checked
from sapper.store.home import Home
from sapper.store.settings import Settings, load_settings

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from sapper.ui.app import App, monotonic_ms
from sapper.ui.display import Display, desktop_scale, start_video
from sapper.ui.screens.board_screen import USUAL_TILE, window_size
from sapper.ui.screens.play import PlayScreen
from sapper.ui.setups import given_setup, new_setup

SWITCH_INTERVAL = 0.001  # seconds: a thread that is solving hands over to the window promptly


class Request(NamedTuple):
    """What the command line asked for. None leaves a choice to the settings."""

    document: Document | None = None
    shared: Deal | None = None
    daily: bool = False
    level: Level | None = None
    seed: int | None = None
    first_click: FirstClick | None = None
    mode: Mode | None = None
    win: Win | None = None

    def fits(self, game: Replay) -> bool:
        """Tell whether an unfinished game is the kind that was asked for, so should be offered."""
        particular = self.document or self.shared or self.daily or self.seed is not None
        choices = ((self.level, game.level), (self.mode, game.mode), (self.win, game.rules.win))
        return not particular and all(asked in (None, found) for asked, found in choices)


def launch(request: Request) -> None:
    """Run the window until it closes. Even an unexpected error saves the game first."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    app = build(request, Home.find())
    try:
        app.loop()
    except Exception as error:
        error.add_note("your game is saved")
        raise
    finally:
        shut_down(app)
        pygame.display.quit()


def build(request: Request, home: Home, now: Callable[[], int] = monotonic_ms) -> App:
    """Make the window and its first screen."""
    if isinstance(request.document, Position):
        settle_checked(request.document)
    start_video()
    settings, notice = load_settings(home.settings)
    remembered = settings.level.grid
    settings.level = request.level or settings.level
    overrides = {
        name: value for name in ("first_click", "mode", "win") if (value := getattr(request, name))
    }
    saved = {name: getattr(settings, name) for name in overrides}
    vars(settings).update(overrides)
    shared = daily(datetime.date.today()) if request.daily else request.shared
    live = LiveGame(_setup(request, settings, shared))
    live.deal = shared

    def size_for(game: LiveGame) -> tuple[int, int]:
        grid, scale = game.setup.level.grid, desktop_scale()
        if grid == remembered and settings.window_width and settings.window_height:
            return settings.window_width, settings.window_height
        return window_size(grid, round(USUAL_TILE * scale), scale)

    app = App(Display(size_for(live)), home, settings, now)
    app.shell.one_off = saved
    kept = app.keeper.recover(request.fits) or app.keeper.keep(live)
    app.display.resize(size_for(kept.live))
    app.show(PlayScreen(app, kept))
    if request.document is not None and not isinstance(request.document, Board):
        app.shell.files.show_document(request.document)
    if notice:
        app.notify(notice)
    if settings.sound:
        app.jobs.post(app.speaker.prepare)
    pygame.key.set_repeat(300, 45)
    return app


def _setup(request: Request, settings: Settings, shared: Deal | None) -> Setup:
    if shared:
        return given_setup(
            settings, shared.board, shared.first, Mode.NO_GUESS if request.daily else Mode.CLASSIC
        )
    if isinstance(request.document, Board):
        return given_setup(
            settings,
            request.document,
            mode=Mode.FAIR if request.mode is Mode.FAIR else Mode.CLASSIC,
        )
    return new_setup(settings, settings.level, request.seed)


def shut_down(app: App) -> None:
    """Save the game and the settings, and wait until they are written."""
    try:
        app.shell.game.close()
        app.shell.remember_window()
        app.shell.change()
    finally:
        app.keeper.wait()
        app.shell.game.table.kept.journal.close()
