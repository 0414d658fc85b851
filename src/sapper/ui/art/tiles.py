"""One tile for each thing that a cell can show."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache, lru_cache

import pygame

from sapper.app.studying.marks import Mark
from sapper.rules.grid import BLANK, FLAG, HIDDEN, MINE, NUMBERS, QUESTION, ZERO
from sapper.ui.art.bevel import bevel
from sapper.ui.art.digits import draw_number, draw_question
from sapper.ui.art.flag import draw_flag, draw_wrong_flag
from sapper.ui.art.marks import draw_marks, ground_for
from sapper.ui.art.mine import draw_mine
from sapper.ui.art.pen import TILE_UNITS, Pen
from sapper.ui.art.themes import Theme, blend
from sapper.ui.system import fonts

FADED = ord("a")  # plus its number: one that is finished, or plays no part in a puzzle


class Revealed(IntEnum):
    """What only a loss shows. Every other look is the letter that the player sees."""

    BLASTED = ord("!")
    WRONG_FLAG = ord("X")
    UNSEEN = ord("m")  # plus the cell's number


@cache
def after_loss(shown: int, truth: int, blasted: bool) -> int:
    """Choose a cell's look once the game is lost."""
    if shown in NUMBERS or (shown == FLAG and truth == MINE):
        return shown
    if shown == FLAG:
        return Revealed.WRONG_FLAG
    if truth == MINE:
        return Revealed.BLASTED if blasted else MINE
    return Revealed.UNSEEN + truth - ZERO


def odds_on(look: int, index: int, chance: Callable[[int], float] | None) -> int | None:
    """Give the percentage to write on a cell, keeping 0 and 100 for what is certain."""
    if not chance or look not in (HIDDEN, FLAG, QUESTION):
        return None
    exact = chance(index)
    return round(100 * exact) if exact in (0, 1) else max(1, min(round(100 * exact), 99))


@lru_cache(maxsize=512)
def draw_tile(
    look: int, size: int, theme: Theme, marks: Mark = Mark.NONE, odds: int | None = None
) -> pygame.Surface:
    """Draw a tile `size` pixels wide. `odds` is a percentage to write on it."""
    # An odd row length keeps SDL off its aligned copy, which is up to eight times slower here.
    tile = pygame.Surface((size | 1, size)).subsurface((0, 0, size, size))
    raised = look == FLAG or (look in (HIDDEN, QUESTION) and Mark.PRESSED not in marks)
    if raised:
        tile.fill(theme.face)
        bevel(tile, tile.get_rect(), max(1, round(size / 8.01)), theme)
    else:
        ground = theme.unseen if look >= Revealed.UNSEEN else ground_for(marks, theme)
        line = max(1, size // 20)
        tile.fill(theme.lines)
        tile.fill(theme.blast if look == Revealed.BLASTED else ground, (line, line, size, size))
    if look not in (HIDDEN, ZERO):
        _draw_piece(tile, look, theme)
    if odds in (0, 100) and not (look == FLAG and odds):
        marks |= Mark.MINE if odds else Mark.SAFE
    elif odds not in (None, 100) and raised and not marks & (Mark.SHARED | Mark.STAR):
        _write_odds(tile, odds or 0, theme, flagged=look == FLAG)
    if marks and marks is not Mark.PRESSED:
        pen = Pen((size, size), TILE_UNITS)
        draw_marks(pen, marks, theme, flagged=look == FLAG)
        pen.onto(tile)
    return tile


def _draw_piece(tile: pygame.Surface, look: int, theme: Theme) -> None:
    pen = Pen(tile.get_size(), TILE_UNITS)
    if ZERO < look <= ZERO + 8:
        draw_number(pen, look - ZERO, theme.numbers[look - ZERO - 1])
    elif FADED < look <= FADED + 8:
        faded = blend(theme.numbers[look - FADED - 1], theme.opened, theme.fade)
        draw_number(pen, look - FADED, faded)
    elif look > Revealed.UNSEEN:
        draw_number(pen, look - Revealed.UNSEEN, theme.dimmed, scale=0.68)
    elif look in (MINE, Revealed.BLASTED):
        draw_mine(pen, theme.ink, theme.glint)
    elif look == FLAG:
        draw_flag(pen, theme)
    elif look == Revealed.WRONG_FLAG:
        draw_wrong_flag(pen, theme)
    elif look == QUESTION:
        draw_question(pen, theme.ink)
    elif look in (BLANK, FADED):  # open, but it tells nothing
        pen.disc(blend(theme.ink, theme.opened, 0.7), (8.4, 8.4), 1.4)
    pen.onto(tile)


def _write_odds(tile: pygame.Surface, odds: int, theme: Theme, *, flagged: bool) -> None:
    """The figure says it all; the shade, from pale blue to deep orange, only helps the eye."""
    size = tile.get_width()
    patch = tile.get_rect().inflate(-size // 5, -size // 5)
    if flagged:
        patch = pygame.Rect(size * 0.3, size * 0.5, size * 0.7, size * 0.5)
    tile.fill(blend(theme.low_odds, theme.high_odds, odds / 100), patch)
    label = fonts.render(str(odds), round(size * (0.42 if flagged else 0.52)), theme.on_mark, True)
    tile.blit(label, label.get_rect(center=patch.center))
