"""How large the system wants things drawn, where it leaves that to the program."""

import os
import re
import sys
from contextlib import suppress

import pygame

_USUAL_DPI = 96


def system_scale(screen: tuple[int, int]) -> float:
    """Ask Windows or X11. With no answer, guess from the screen's size in pixels."""
    dpi = 0.0
    with suppress(OSError, AttributeError, ValueError):
        if sys.platform == "win32":
            import ctypes

            dpi = ctypes.windll.user32.GetDpiForSystem()
        elif pygame.display.get_driver() == "x11":
            dpi = _xft_dpi() or _USUAL_DPI * float(os.environ.get("GDK_SCALE", 0))
    if dpi:
        return max(1.0, min(dpi / _USUAL_DPI, 4.0))
    return 1.0 if min(screen) < 1600 else min(screen) // 540 / 2


def _xft_dpi() -> float:
    """Read the setting through which every X11 desktop states its scale."""
    import ctypes

    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xlib.XResourceManagerString.restype = ctypes.c_char_p
    if not (display := ctypes.c_void_p(xlib.XOpenDisplay(None))):
        return 0.0
    found = re.search(rb"^Xft\.dpi:\s*([\d.]+)", xlib.XResourceManagerString(display) or b"", re.M)
    xlib.XCloseDisplay(display)
    return float(found[1]) if found else 0.0
