"""The real application on SDL's dummy driver, with a clock that the test moves."""

import time

import pygame

from sapper.ui.launch import Request, build, shut_down

MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}
Event = pygame.event.Event
KEY_CODES = {
    pygame.key.name(code): code for name, code in vars(pygame).items() if name.startswith("K_")
}


class Window:
    def __init__(self, home, **request):
        self.time, self.closed = 1000, False
        self.app = build(Request(**request), home, lambda: self.time)
        pygame.key.set_mods(0)
        self.send()

    @property
    def play(self):
        return self.app.shell.game

    @property
    def game(self):
        return self.play.game

    @property
    def top(self):
        return self.app.top

    @property
    def title(self):
        return self.app.display.window.title

    @property
    def words(self):
        footer = self.top.footer()
        return f"{footer.headline} {footer.text}".strip()

    def send(self, *events):
        """Handle events, and whatever work they start."""
        self.app.step(list(events))
        give_up = time.monotonic() + 60
        while self.app.jobs.busy:
            assert time.monotonic() < give_up
            time.sleep(0.0005)
            self.app.step([])
        pygame.event.clear()

    def wait(self, ms=0):
        self.time += ms
        self.send()
        self.app.keeper.wait()
        self.send()

    def pixel(self, cell):
        return self.top.camera.rect_of(cell).center

    def mouse(self, kind, pixel, button=1, **more):
        self.send(Event(kind, pos=pixel, button=button, buttons=(0, 0, 0), rel=(0, 0), **more))

    def down(self, cell, button=1, **more):
        self.mouse(pygame.MOUSEBUTTONDOWN, self.pixel(cell), button, **more)

    def up(self, cell, button=1):
        self.mouse(pygame.MOUSEBUTTONUP, self.pixel(cell), button)

    def move(self, cell):
        self.mouse(pygame.MOUSEMOTION, self.pixel(cell))

    def click(self, *cells, button=1):
        for cell in cells:
            self.click_at(self.pixel(cell), button)

    def click_at(self, pixel, button=1):
        self.mouse(pygame.MOUSEBUTTONDOWN, pixel, button)
        self.mouse(pygame.MOUSEBUTTONUP, pixel, button)

    def keys(self, *names):
        for name in names:
            self.send(*key_events(name))

    def type(self, text):
        self.send(*(Event(pygame.TEXTINPUT, text=letter) for letter in text))

    def drop(self, *paths):
        self.send(*(Event(pygame.DROPFILE, file=str(path)) for path in paths))

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.send(Event(pygame.WINDOWSIZECHANGED))

    def picture(self):
        return pygame.image.tobytes(self.app.display.surface, "RGB")

    def close(self):
        if not self.closed:
            self.closed = True
            shut_down(self.app)


def key_events(name):
    *held, key = name.split("+")
    fields = {
        "key": KEY_CODES[key],
        "mod": sum(MODIFIERS[m] for m in held),
        "unicode": "",
    }
    return Event(pygame.KEYDOWN, fields), Event(pygame.KEYUP, fields)
