"""Build the window once, run it, and leave everything saved when it closes."""

import gc
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

import pygame

from sapper.app.playing.switcher import Seat
from sapper.app.request import Request
from sapper.app.services.autosave import warm_up
from sapper.app.services.notices import as_sentence
from sapper.app.services.services import Desk, precise_ms
from sapper.rules.board import Board
from sapper.rules.position import Position
from sapper.store.home import Home
from sapper.store.settings import load_settings
from sapper.ui.art.app_icon import app_icon
from sapper.ui.loop import Loop
from sapper.ui.routes import everywhere
from sapper.ui.routes.way import Way
from sapper.ui.screens.play import PlayScreen
from sapper.ui.sizing import Sizer, usual_cell, window_size
from sapper.ui.stack import Stack
from sapper.ui.system import events, language
from sapper.ui.system.display import Display, Size, start_video
from sapper.ui.system.sounds import Speaker
from sapper.words import say

SWITCH_INTERVAL = 0.001  # seconds: a thread that is solving hands over to the window promptly


def launch(request: Request) -> None:
    """Run the window until it closes. Even an unexpected error saves the game first."""
    sys.setswitchinterval(SWITCH_INTERVAL)
    loop = build(request, Home.find())
    try:
        loop.step([])
        gc.freeze()  # all that exists by now lives to the end, so no collection need look at it
        gc.enable()
        loop.desk.jobs.start("", warm_up, lambda _: None, wait=False)
        loop.run()
    except Exception as error:
        error.add_note("your game is saved")
        raise
    finally:
        shut_down(loop)
        pygame.display.quit()


def build(request: Request, home: Home, now: Callable[[], int] = precise_ms) -> Loop:
    """Make the desk, the window and its first screen."""
    if isinstance(request.document, Position) and not request.document.doubtful:
        from sapper.solver.counting.survey import settle_checked

        settle_checked(request.document)  # refuse it before a window opens
    start_video()
    desk = _set_up_desk(request, home, now)
    seat, speaker = Seat(desk, request), Speaker()
    display = _open_display(desk, seat)
    game = PlayScreen(desk, seat, speaker)
    stack = Stack(desk.jobs, seat, game)
    way = Way(desk, seat, stack)
    sizer = Sizer(display, desk.preferences, game)
    loop = Loop(desk, stack, sizer, partial(everywhere.dropped, way))
    stack.everywhere = partial(everywhere.commands, way, display, loop.quit)
    seat.no_board = partial(everywhere.no_board, way)
    desk.preferences.listeners.append(partial(_apply, loop, speaker))
    if request.document is not None and not isinstance(request.document, Board):
        everywhere.show(way, request.document)
    if desk.preferences.settings.sound:
        desk.jobs.post(speaker.prepare)
    return loop


def _set_up_desk(request: Request, home: Home, now: Callable[[], int]) -> Desk:
    language.speak("")  # for any trouble with the settings
    settings, trouble = load_settings(home.settings)
    language.speak(settings.language)

    def follow_language(changed: Collection[str]) -> None:
        if "language" in changed:
            language.speak(settings.language)

    desk = Desk(home, settings, now, events.wake)
    desk.preferences.listeners.append(follow_language)  # the first, since the others may speak
    if trouble:
        desk.notices.post(trouble)
    if request.level and request.level.grid != settings.level.grid:
        desk.preferences.note(window_width=0, window_height=0)
    desk.preferences.note(level=request.level or settings.level)
    desk.preferences.override(**request.for_this_run)
    return desk


def _open_display(desk: Desk, seat: Seat) -> Display:
    display, settings = Display(), desk.preferences.settings
    display.choose_scale(settings.scale)
    display.open(_first_size(desk, seat, display), app_icon(64))
    if settings.window_width:
        display.follow_size()
    return display


def _first_size(desk: Desk, seat: Seat, display: Display) -> Size:
    settings, grid = desk.preferences.settings, seat.in_hand.game.grid
    if grid == settings.level.grid and settings.window_width and settings.window_height:
        return settings.window_width, settings.window_height
    cell = settings.cell_size or usual_cell(grid, display.largest, display.usual_scale)
    return window_size(grid, cell, display.usual_scale)


def _apply(loop: Loop, speaker: Speaker, changed: Collection[str]) -> None:
    """Pass on the settings that the system's side of the window has to know."""
    settings = loop.desk.preferences.settings
    if "language" in changed:
        loop.painter.forget()
    if "scale" in changed:
        loop.display.choose_scale(settings.scale)
    if "sound" in changed and settings.sound and not speaker.prepare():
        loop.desk.notices.post(say("There is no sound device, so the game stays silent."))


def shut_down(loop: Loop) -> None:
    """Save the game and the settings, and wait until they are written."""
    loop.stack.top.set_showing(False)
    loop.sizer.remember()
    loop.seat.close()


def show_failure(message: str) -> None:
    """Say what went wrong in a box, for a program that was started with no console."""
    with suppress(pygame.error):
        pygame.display.message_box("Sapper", as_sentence(message), "error")
