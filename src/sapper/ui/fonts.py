"""Text: finding a font that has the letters, and wrapping and shortening to fit."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

from sapper.ui.themes import Colour

# pygame_gui ships these, so every machine has them. They are read without importing it.
_LATIN = {False: "NotoSans-Regular.ttf", True: "NotoSans-Bold.ttf"}
_FALLBACKS = (
    "NotoSansSC-Regular.otf",
    "NotoSansJP-Regular.otf",
    "NotoSansKR-Regular.ttf",
    "NotoSansArabic-Regular.ttf",
    "NotoSansHebrew-Regular.ttf",
    "NotoSansGeorgian-Regular.ttf",
)


@cache
def _folder() -> Path:
    spec = find_spec("pygame_gui")
    return Path(spec.origin if spec and spec.origin else "").parent / "data"


@lru_cache(maxsize=48)
def _font(name: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    path = _folder() / name
    return pygame.font.Font(path if path.exists() else None, max(1, size))


@lru_cache(maxsize=4096)
def _has(name: str, letter: str) -> bool:
    """A font draws the same box for every letter that it lacks, U+FFFF among them."""
    font = _font(name, 16)
    try:
        glyph, box = (
            pygame.image.tobytes(font.render(c, True, "white"), "RGBA") for c in (letter, "\uffff")
        )
    except pygame.error:  # it has no width, like a joiner
        return True
    return glyph != box


def _runs(text: str, size: int, bold: bool) -> list[tuple[pygame.font.Font, str]]:
    """Split text into pieces that one font can draw."""
    if text.isascii() and text.isprintable():
        return [(_font(_LATIN[bold], size), text)]
    runs: list[tuple[str, str]] = []
    for letter in (c if c.isprintable() else " " for c in text):
        name = next((n for n in (_LATIN[bold], *_FALLBACKS) if _has(n, letter)), _LATIN[bold])
        if runs and runs[-1][0] == name:
            letter = runs.pop()[1] + letter
        runs.append((name, letter))
    return [(_font(name, size), piece) for name, piece in runs]


def line_height(size: int) -> int:
    """Give the distance between lines of text."""
    return round(size * 1.3)


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool = False) -> int:
    """Measure one line."""
    return sum(font.size(piece)[0] for font, piece in _runs(text, size, bold))


@lru_cache(maxsize=256)
def render(text: str, size: int, colour: Colour, bold: bool = False) -> pygame.Surface:
    """Draw one line on a clear surface, with every font on the same baseline."""
    base = _font(_LATIN[bold], size)
    line = pygame.Surface((width_of(text, size, bold), base.get_height()), pygame.SRCALPHA)
    x = 0
    for font, piece in _runs(text, size, bold):
        if font.size(piece)[0]:
            line.blit(font.render(piece, True, colour), (x, base.get_ascent() - font.get_ascent()))
            x += font.size(piece)[0]
    return line


def _fitting(text: str, width: int, size: int, bold: bool) -> int:
    """Count how many letters from the start fit in `width`; always at least one."""
    low, high = 1, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (
            (middle, high) if width_of(text[:middle], size, bold) <= width else (low, middle - 1)
        )
    return low


def shorten(text: str, width: int, size: int, bold: bool = False) -> str:
    """End a line with an ellipsis if it would not fit."""
    if width_of(text, size, bold) <= width:
        return text
    return text[: _fitting(text, width - width_of("…", size, bold), size, bold)].rstrip() + "…"


@lru_cache(maxsize=256)
def wrap(text: str, width: int, size: int, bold: bool = False) -> tuple[str, ...]:
    """Break text into lines, between words where it can."""
    lines = []
    for rest in text.split("\n"):
        while len(rest) > 1 and width_of(rest, size, bold) > width:
            fit = _fitting(rest, width, size, bold)
            cut = rest.rfind(" ", 1, fit + 1)
            cut = fit if cut < 0 else cut
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)
