"""The operating system's window, measured in real pixels."""

import os
import warnings

import pygame

from sapper.rules.errors import SapperError
from sapper.rules.grid import MINE
from sapper.ui.art.tiles import draw_tile
from sapper.ui.themes import CLASSIC

MIN_SIZE = (320, 440)
_ROOMY = (1100, 760)  # text and frames grow once the window is larger than this both ways
_SCALING_DRIVERS = ("cocoa", "wayland")
_HINTS = {
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # the click that brings the focus is a click too
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
}


def start_video() -> None:
    """Start only the part of pygame that a board needs, and refuse if there is no display."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise SapperError(f"there is no display to open a window on: {error}") from None
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise SapperError(
            "there is no display to open a window on; check DISPLAY or WAYLAND_DISPLAY"
        )
    if driver == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # OpenGL would cost 85 MB


def desktop_size() -> tuple[int, int]:
    """Give the room that a window can have, allowing for a title bar and a task bar."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return max(MIN_SIZE[0], width - 16), max(MIN_SIZE[1], height - 88)


def desktop_scale() -> float:
    """Guess how much larger things must be on a dense screen that the system does not scale."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return 1.0 if min(width, height) < 1600 else min(width, height) // 540 / 2


class Display:
    """Where macOS or Wayland would blur a window by stretching it, this asks for every pixel.

    pygame offers that only through `Window`, which cannot show part of a frame. Elsewhere the
    older `display` module can, which makes a click several times quicker.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self.dense = pygame.display.get_driver() in _SCALING_DRIVERS
        self.base_scale = desktop_scale()
        self.full_screen = False
        self.maximised = False
        if self.dense:
            self.window = pygame.Window(
                "Sapper", self._bounded(size), resizable=True, allow_high_dpi=True
            )
        else:
            pygame.display.set_caption("Sapper")
            pygame.display.set_mode(self._bounded(size), pygame.RESIZABLE)
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                self.window = pygame.Window.from_display_module()
        self.window.minimum_size = self._bounded((0, 0))
        self.window.set_icon(draw_tile(MINE, 64, CLASSIC))

    def _bounded(self, size: tuple[int, int]) -> tuple[int, int]:
        limits = zip(size, MIN_SIZE, desktop_size(), strict=True)
        width, height = (min(max(n, round(low * self.base_scale)), high) for n, low, high in limits)
        return width, height

    @property
    def surface(self) -> pygame.Surface:
        """What to draw on. It is a new one after a resize."""
        return (None if self.dense else pygame.display.get_surface()) or self.window.get_surface()

    @property
    def density(self) -> float:
        """Pixels for each of the units in which the system gives sizes and the pointer."""
        return self.surface.get_width() / self.window.size[0] if self.dense else 1.0

    @property
    def scale(self) -> float:
        """How much larger than normal to draw text and frames."""
        width, height = self.surface.get_size()
        wanted = max(self.base_scale * self.density, min(width / _ROOMY[0], height / _ROOMY[1]))
        return min(wanted, max(0.5, min(width / MIN_SIZE[0], height / MIN_SIZE[1])))

    def resize(self, size: tuple[int, int]) -> None:
        """Change the window's size, unless the player has made it fill the screen."""
        size = self._bounded(size)
        if self.full_screen or self.maximised or size == self.window.size:
            return
        (x, y), (right, bottom) = self.window.position, desktop_size()
        if self.dense:
            self.window.size = size
        else:
            pygame.display.set_mode(size, pygame.RESIZABLE)
        if 0 <= x < right and 0 <= y < bottom:  # on the main screen, so keep all of it there
            self.window.position = (min(x, right - size[0]), min(y, bottom - size[1] + 40))

    def toggle_full_screen(self) -> None:
        """Fill the screen at its own resolution, or go back to a window."""
        self.full_screen = not self.full_screen
        if self.full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def show(self, rects: list[pygame.Rect]) -> None:
        """Put the parts that were drawn on the screen."""
        if self.dense:
            self.window.flip()
        else:
            pygame.display.update(rects)
