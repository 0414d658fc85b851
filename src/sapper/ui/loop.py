"""The event loop: wait, hand events to the top screen, and show whatever that changed."""

import time
from collections.abc import Callable

import pygame

from sapper.app.services.services import Services
from sapper.ui.actions import Keymap
from sapper.ui.art.themes import THEMES
from sapper.ui.frame.menu_bar import MenuBar
from sapper.ui.frame.screen import LayoutContext
from sapper.ui.sizing import WindowSizer
from sapper.ui.stack import ScreenStack
from sapper.ui.system.events import (
    Dropped,
    Event,
    EventConverter,
    Key,
    Phase,
    Pointer,
    Wheel,
    WindowEvent,
)
from sapper.ui.widgets.canvas import Canvas, PlacedWidget
from sapper.ui.widgets.painter import Painter

OnDrop = Callable[[list[str]], object]

# SDL waits by polling every millisecond. Once the hands are still, polling less often is cheaper.
_ALERT_MS = 1000
_NAP_IN_PLAY, _NAP_AT_REST, _NAP_MINIMISED = 0.005, 0.015, 0.1  # seconds
_BUSY_MS = 50
_MOST_LAYOUTS = 4


def _is_passing(event: Event) -> bool:
    """Tell whether an event comes in floods, and needs no frame of its own."""
    return isinstance(event, WindowEvent) or (
        isinstance(event, Pointer) and event.phase is Phase.MOVE
    )


class Loop:
    """It runs the screens of `stack`, and gives `dropped` the files that are dropped on it."""

    def __init__(
        self, services: Services, stack: ScreenStack, sizer: WindowSizer, dropped: OnDrop
    ) -> None:
        self.services = services
        self.stack = stack
        self.sizer = sizer
        self._dropped = dropped
        self.switcher = stack.switcher
        self.display = sizer.display
        self.painter = Painter()
        self.running = True
        self._settings = services.preferences.settings
        self._menu = MenuBar(stack.run)
        self._converter = EventConverter()
        self._title = ""
        self._wake_in = 0
        self._last_input = services.now() - _ALERT_MS

    def run(self) -> None:
        """Run until the player quits."""
        while self.running:
            self.step(self._wait())

    def quit(self) -> None:
        """Stop after this frame."""
        self.running = False

    def _wait(self) -> list[pygame.event.Event]:
        """Wait for events, but no longer than until something is due to change."""
        clock = self.services.now
        notices = self.services.notices
        deadline = clock() + self._wake_in
        if self.services.jobs.busy:
            deadline = min(deadline, clock() + _BUSY_MS)
        if notices.text:
            deadline = min(deadline, notices.until)
        while not (events := pygame.event.get()) and (now := clock()) < deadline:
            alert_for = min(deadline, self._last_input + _ALERT_MS) - now
            if self.stack.minimised:
                time.sleep(_NAP_MINIMISED)
            elif alert_for <= 0:
                time.sleep(_NAP_IN_PLAY if self._wake_in <= _ALERT_MS else _NAP_AT_REST)
            elif (event := pygame.event.wait(alert_for)).type != pygame.NOEVENT:
                return [event, *pygame.event.get()]
        return events

    def step(self, batch: list[pygame.event.Event]) -> None:
        """Handle some events, let time pass, and draw what has changed."""
        events = self._converter.convert(batch, self.display.density)
        for number, event in enumerate(events, 1):
            self._handle(event)
            if number < len(events) and not _is_passing(event):
                self._frame()  # so that the next event never lands on what has gone
        self._frame()
        self.switcher.after_frame()
        title = next((s.title for s in reversed(self.stack.screens) if s.title), "Sapper")
        if title != self._title:
            self._title = title
            self.display.set_title(title)

    def _handle(self, event: Event) -> None:
        router = self.stack.router
        hit_areas = self.painter.hit_areas
        if isinstance(event, Pointer):
            self._last_input = self.services.now()
            if event.phase is Phase.DOWN:
                self.services.notices.dismiss()
            if not router.held and self._menu.point(event):
                router.withdraw()
            else:
                router.point(event, hit_areas)
        elif isinstance(event, Key):
            self._last_input = self.services.now()
            self._key(event)
        elif isinstance(event, WindowEvent):
            self._change(event)
        elif isinstance(event, Dropped):
            self._dropped(event.paths)
        elif isinstance(event, Wheel):
            router.wheel(event, [] if self._menu.open else hit_areas)
        elif not self._menu.open:
            router.key(event, hit_areas)

    def _key(self, event: Key) -> None:
        stack = self.stack
        keymap = Keymap(self._settings.keys)
        is_escape = event.name == "escape"
        if event.repeated and event.name in ("return", "escape", "f10"):
            return
        if self._menu.key(event, keymap):
            stack.router.let_go()
        elif is_escape and (job := self.services.jobs.slow()):
            job.drop()
        elif is_escape and self.services.notices.text:
            self.services.notices.dismiss()
        elif not stack.router.key(event, self.painter.hit_areas):
            for action in keymap.actions_for(event.name, stack.top.scope):
                if (action in stack.top.repeating or not event.repeated) and stack.run(action):
                    break

    def _change(self, change: WindowEvent) -> None:
        if change is WindowEvent.QUIT:
            self.quit()
        if change in (WindowEvent.BLURRED, WindowEvent.MINIMISED):
            self._menu.show(None)
            self.stack.router.let_go()
        if change in (WindowEvent.MINIMISED, WindowEvent.RESTORED, WindowEvent.MAXIMISED):
            self.stack.set_minimised(change is WindowEvent.MINIMISED)
            if change is not WindowEvent.MINIMISED:
                self.display.maximised = change is WindowEvent.MAXIMISED
        if change is not WindowEvent.BLURRED:
            self.painter.forget()

    def _frame(self) -> None:
        jobs = self.services.jobs
        stack = self.stack
        jobs.deliver()
        self._wake_in = stack.top.tick()
        if jobs.deliver():  # a tick can start work that is done at once
            self._wake_in = stack.top.tick()
        if stack.minimised:
            return
        self.sizer.notice_drag(stack.top)
        for _ in range(_MOST_LAYOUTS):
            canvas, parts = self._lay_out()
            if not self.sizer.follow(stack.top):
                break
            self.painter.forget()
        if dirty := self.painter.paint(parts, canvas):
            self.display.show(dirty)
            area = stack.router.focused(self.painter.hit_areas)
            self.display.set_typing(area.rect if area and area.takes_text else None)

    def _lay_out(self) -> tuple[Canvas, list[PlacedWidget]]:
        display = self.display
        top = self.stack.top
        theme = THEMES[self._settings.theme]
        canvas = Canvas(display.surface, theme, display.scale, self.stack.router)
        bar = self._menu.bar(canvas, top.scope)
        area = canvas.surface.get_rect()
        top_edge = bar[0].bottom
        area.update(0, top_edge, area.width, area.height - top_edge)
        layout = LayoutContext(canvas, area, self.sizer.cell(top), self.sizer.grown_by)
        parts = [bar, *top.view(layout)]
        job = self.services.jobs.slow()
        notice = self.services.notices.text
        if job or notice:
            from sapper.ui.frame.banner import Banner

            banner = Banner.of(job, self.services.now()) if job else Banner(notice)
            parts.append(banner.placed(canvas))
        if menu := self._menu.open:
            keymap = Keymap(self._settings.keys)
            parts.append(self._menu.menu(canvas, menu, self.stack.commands(), keymap))
        return canvas, parts
