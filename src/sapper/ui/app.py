"""The event loop: wait, hand events to the top screen, and show whatever that changed."""

import time
from collections.abc import Callable

import pygame

from sapper.store.home import Home
from sapper.store.keeper import Keeper
from sapper.store.settings import Settings
from sapper.ui.actions import MENUS, Keymap, Scope, key_name
from sapper.ui.banner import Banner, as_sentence, draw_banner, reading_time_ms
from sapper.ui.canvas import Canvas
from sapper.ui.display import Display
from sapper.ui.jobs import Jobs
from sapper.ui.menu_bar import BAR_HEIGHT, MenuBar
from sapper.ui.screens.screen import Screen
from sapper.ui.shell import Shell
from sapper.ui.sounds import Speaker
from sapper.ui.themes import THEMES

# SDL waits by polling every millisecond. Once the hands are still, polling less often is cheaper.
_ALERT_MS = 1000
_IDLE_NAP, _MINIMISED_NAP = 0.005, 0.1
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP)
_LET_GO = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
_REDRAW = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWRESTORED,
)


def monotonic_ms() -> int:
    """Read the only clock that games are timed by."""
    return time.monotonic_ns() // 1_000_000


class App:
    """A stack of screens in one window, and the services that they share."""

    def __init__(
        self,
        display: Display,
        home: Home,
        settings: Settings,
        now: Callable[[], int] = monotonic_ms,
    ) -> None:
        self.display, self.home, self.settings, self.now = display, home, settings, now
        self.keymap = Keymap(settings.keys)
        self.jobs = Jobs(now, self.notify)
        self.keeper = Keeper(home, lambda text: self.jobs.post(lambda: self.notify(text)))
        self.speaker = Speaker()
        self.menu = MenuBar(self.keymap, self.run)
        self.screens: list[Screen] = []
        self.shell = Shell(self)
        self.pointer = (-1, -1)
        self.running, self.minimised, self.stale = True, False, True
        self._keys_down: set[int] = set()
        self._mods = 0
        self._key_was_shortcut = False  # then its letter must not be typed into the form it opened
        self._dropped: list[str] = []
        self.notice, self._notice_until = "", 0
        self._painted: object = None
        self._title = ""
        self._last_input = now() - _ALERT_MS

    @property
    def top(self) -> Screen:
        """The screen that is showing."""
        return self.screens[-1]

    @property
    def canvas(self) -> Canvas:
        """The window as it is now, with the chosen theme."""
        return Canvas(self.display.surface, THEMES[self.settings.theme], self.display.scale)

    def show(self, screen: Screen, keep: int | None = None) -> None:
        """Put a screen on top. With `keep`, all but that many of the others close first."""
        if self.screens:
            self.top.let_go()
            self.top.set_showing(False)
        while keep is not None and len(self.screens) > keep:
            self.screens.pop().close()
        self.screens.append(screen)
        self._arrive()

    def back(self, keep: int | None = None) -> None:
        """Close the top screen, or all but `keep` screens. The game itself always stays."""
        keep = max(1, len(self.screens) - 1) if keep is None else keep
        if len(self.screens) > keep:
            while len(self.screens) > keep:
                self.screens.pop().close()
            self._arrive()

    def _arrive(self) -> None:
        self.stale = True
        self.shell.arrived()
        self.top.set_showing(not self.minimised)
        self.top.lay_out(*self.stage())

    def notify(self, text: str) -> None:
        """Show a notice for a while, or until the next click."""
        self.notice = as_sentence(text)
        self._notice_until = self.now() + reading_time_ms(text)

    def run(self, name: str) -> bool:
        """Do an action, if it applies now."""
        command = self.top.commands().get(name) or self.shell.commands.get(name)
        if command:
            command()
        return bool(command)

    def loop(self) -> None:
        """Run until the player quits."""
        self.step([])
        while self.running:
            self.step(self._wait())

    def _wait(self) -> list[pygame.event.Event]:
        now = self.now()
        deadline = now + (50 if self.jobs.busy else self.top.wake_in())
        if self.notice:
            deadline = min(deadline, self._notice_until)
        while not (events := pygame.event.get()) and (now := self.now()) < deadline:
            alert = min(deadline, self._last_input + _ALERT_MS) - now
            if alert <= 0 or self.minimised:
                time.sleep(_MINIMISED_NAP if self.minimised else _IDLE_NAP)
            elif (event := pygame.event.wait(alert)).type != pygame.NOEVENT:
                return [event, *pygame.event.get()]
        return events

    def step(self, events: list[pygame.event.Event]) -> None:
        """Handle some events, let time pass, and draw what has changed."""
        self._note_modifiers(events)
        for event in events:
            self._handle(event)
            self.jobs.deliver()
        if self._dropped:  # files that are dropped together arrive together
            self.shell.files.open_paths(self._dropped)
            self._dropped = []
        self.jobs.deliver()
        self.top.tick()
        self.jobs.deliver()  # a tick can start work that is done at once
        if not self.minimised:
            self._paint()
        self.screens[0].after_frame()
        title = next(screen.title for screen in reversed(self.screens) if screen.title)
        if title != self._title:
            self.display.window.title = self._title = title

    def _note_modifiers(self, events: list[pygame.event.Event]) -> None:
        """Give each event the Ctrl and Shift of its own moment, as key events already have.

        `get_mods` alone knows only how the batch ends, and by then a quick Ctrl+click is over.
        """
        if not any(event.type in _KEY_EVENTS for event in events):
            self._mods = pygame.key.get_mods()
        for event in events:
            if event.type in _KEY_EVENTS:
                self._mods = event.mod
            event.mod = self._mods

    def _handle(self, event: pygame.event.Event) -> None:
        kind = event.type
        if kind in _POINTER_EVENTS:
            self._pointer(event)
        elif kind == pygame.KEYDOWN:
            self._key(event)
        elif kind == pygame.KEYUP:
            self._keys_down.discard(event.key)
            self._key_was_shortcut = False
            self.top.handle(event)
        elif kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif kind == pygame.DROPFILE:
            self._dropped.append(event.file)
        elif kind in (pygame.MOUSEWHEEL, pygame.MULTIGESTURE, pygame.TEXTINPUT):
            if not self.menu.open and not (kind == pygame.TEXTINPUT and self._key_was_shortcut):
                self.top.handle(event)
        else:
            self._window_event(kind)

    def _window_event(self, kind: int) -> None:
        if kind in _LET_GO:
            self._keys_down.clear()
            self.menu.show(None)
            self.top.let_go()
        if kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self.minimised = kind == pygame.WINDOWMINIMIZED
            self.display.maximised = kind == pygame.WINDOWMAXIMIZED or (
                self.minimised and self.display.maximised
            )
            self.top.set_showing(not self.minimised)
        self.stale |= kind in _REDRAW

    def _pointer(self, event: pygame.event.Event) -> None:
        if event.type != pygame.MOUSEMOTION and event.button > pygame.BUTTON_RIGHT:
            return  # the wheel has events of its own
        density = self.display.density
        self.pointer = event.pos = (int(event.pos[0] * density), int(event.pos[1] * density))
        self._last_input = self.now()
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.notice = ""
        if self.menu.handle(event):
            self.top.let_go()
        else:
            self.top.handle(event)

    def _key(self, event: pygame.event.Event) -> None:
        self._last_input = self.now()
        key, repeated = key_name(event), event.key in self._keys_down
        self._keys_down.add(event.key)
        self._key_was_shortcut = False
        if repeated and key in ("return", "escape", "f10"):
            return
        if self.menu.handle(event):
            self.top.let_go()
        elif key == "escape" and (job := self.jobs.slow()):
            job.cancel()
            if job.dropped:
                job.dropped()
        elif key == "escape" and self.notice:
            self.notice = ""
        elif not self.top.key(key, event):
            for action in self.keymap.actions_for(key, self.top.scope):
                if (action.repeats or not repeated) and self.run(action.name):
                    self._key_was_shortcut = True
                    break

    def stage(self) -> tuple[Canvas, pygame.Rect]:
        """Give the canvas, and the part of it under the menu bar."""
        canvas = self.canvas
        width, height = canvas.surface.get_size()
        return canvas, pygame.Rect(0, canvas.px(BAR_HEIGHT), width, height - canvas.px(BAR_HEIGHT))

    def _banner(self) -> Banner | None:
        if self.notice and self.now() >= self._notice_until:
            self.notice = ""
        if job := self.jobs.slow():
            return Banner.of(job, self.now())
        return Banner(self.notice) if self.notice else None

    def _paint(self) -> None:
        (canvas, area), banner = self.stage(), self._banner()
        painted = (area.size, canvas.theme, banner)
        full = self.stale or self.menu.changed or painted != self._painted
        self.stale, self.menu.changed, self._painted = False, False, painted
        if full:
            self.top.lay_out(canvas, area)
            self.menu.paint_bar(
                canvas, [t for t in MENUS if t != "Replay" or self.top.scope is Scope.VIEWER]
            )
        dirty = self.top.paint(canvas, full=full)
        if not dirty and not full:
            return
        if banner:
            dirty.append(draw_banner(canvas, banner))
        if self.menu.open:
            enabled = self.shell.commands.keys() | self.top.commands().keys()
            dirty.append(
                self.menu.paint_menu(canvas, enabled, self.shell.ticked() | self.top.ticked())
            )
        self.display.show([canvas.surface.get_rect()] if full else dirty)
