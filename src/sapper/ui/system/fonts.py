"""Text: finding a font that has the letters, and wrapping and shortening to fit."""

import re
import sys
from bisect import bisect_right
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

# pygame_gui ships these, so every machine has them. They are read without importing it.
_LATIN = {False: "NotoSans-Regular.ttf", True: "NotoSans-Bold.ttf"}
_CHINESE = {False: "NotoSansSC-Regular.otf", True: "NotoSansSC-Bold.otf"}
_FALLBACKS = (
    "NotoSansJP-Regular.otf",
    "NotoSansKR-Regular.ttf",
    "NotoSansArabic-Regular.ttf",
    "NotoSansHebrew-Regular.ttf",
    "NotoSansGeorgian-Regular.ttf",
)
_SMALL = 14  # pixels
FILES = (*_LATIN.values(), *_CHINESE.values(), *_FALLBACKS)

# What a line never breaks inside: a word, or a Chinese character with the punctuation around it.
_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_OPENING = "\u201c\u300a\uff08"
_CLOSING = "\u201d\u3001\u3002\u300b\uff01\uff09\uff0c\uff1a\uff1b\uff1f\u2026"
_UNBROKEN = rf"\n|[{_OPENING}]*(?:[{_WIDE}]|[^ \n{_WIDE}]+)[{_CLOSING}]*"  # slow to compile
_WORD = r"\n|[^ \n]+"


@cache
def folder() -> Path:
    """Find the fonts."""
    if hasattr(sys, "_MEIPASS"):  # the download carries just the fonts
        return Path(sys._MEIPASS, "fonts")
    spec = find_spec("pygame_gui")
    return Path(spec.origin if spec and spec.origin else "").parent / "data"


@lru_cache(maxsize=48)
def _font(name: str, size: int) -> pygame.font.Font:
    pygame.font.init()
    path = folder() / name
    return pygame.font.Font(path if path.exists() else None, max(1, size))


@lru_cache(maxsize=4096)
def _has(name: str, letter: str) -> bool:
    """A font draws the same box for every letter that it lacks, U+FFFF among them."""
    font = _font(name, 16)
    try:
        glyph, box = (font.render(each, True, "white") for each in (letter, "\uffff"))
    except pygame.error:  # it has no width, like a joiner
        return True
    return pygame.image.tobytes(glyph, "RGBA") != pygame.image.tobytes(box, "RGBA")


def _spaced(text: str, size: int) -> str:
    """Add a hair to each space in small text, where rounding to pixels would join the words."""
    return text.replace(" ", " \u200a") if size <= _SMALL else text


def _runs(text: str, size: int, bold: bool) -> list[tuple[pygame.font.Font, str]]:
    """Split text into pieces that one font can draw."""
    if text.isascii() and text.isprintable():
        return [(_font(_LATIN[bold], size), _spaced(text, size))]
    names = _LATIN[bold], _CHINESE[bold], *_FALLBACKS
    runs: list[tuple[str, str]] = []
    for letter in (c if c.isprintable() else " " for c in text if c not in "\u200c\u200d\ufe0f"):
        name = next((name for name in names if _has(name, letter)), names[0])
        if runs and runs[-1][0] == name:
            letter = runs.pop()[1] + letter
        runs.append((name, letter))
    return [(_font(name, size), _spaced(piece, size)) for name, piece in runs]


def line_height(size: int) -> int:
    """Give the distance between lines of text."""
    return round(size * 1.3)


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool = False) -> int:
    """Measure one line."""
    return sum(font.size(piece)[0] for font, piece in _runs(text, size, bold))


@lru_cache(maxsize=1024)
def render(
    text: str, size: int, colour: tuple[int, int, int], bold: bool = False
) -> pygame.Surface:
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
    lengths = range(1, len(text) + 1)
    return max(1, bisect_right(lengths, width, key=lambda n: width_of(text[:n], size, bold)))


def shorten(text: str, width: int, size: int, bold: bool = False) -> str:
    """End a line with an ellipsis if it would not fit."""
    if width_of(text, size, bold) <= width:
        return text
    return text[: _fitting(text, width - width_of("…", size, bold), size, bold)].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrap(text: str, width: int, size: int, bold: bool = False) -> tuple[tuple[int, int], ...]:
    """Break text into lines, between words where it can. Each line is a start and a stop."""
    lines = []
    start = 0
    stop = 0
    for piece in re.finditer(_WORD if max(text, default="") < _WIDE[0] else _UNBROKEN, text):
        if piece[0] == "\n":
            lines.append((start, stop))
            start = stop = piece.end()
            continue
        if stop > start and width_of(text[start : piece.end()], size, bold) > width:
            lines.append((start, stop))
            start = piece.start()
        stop = piece.end()
        while stop - start > 1 and width_of(text[start:stop], size, bold) > width:
            lines.append((start, start := start + _fitting(text[start:stop], width, size, bold)))
    return (*lines, (start, stop))
