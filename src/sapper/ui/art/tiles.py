"""One tile for each thing that a cell can show."""

from enum import IntEnum

import pygame

from sapper.rules.grid import BLANK, FLAG, HIDDEN, MINE, NUMBERS, QUESTION, ZERO
from sapper.ui import fonts
from sapper.ui.art.bevel import bevel
from sapper.ui.art.marks import Mark, draw_marks
from sapper.ui.art.pen import Pen
from sapper.ui.art.pieces import (
    TILE_UNITS,
    draw_cross,
    draw_flag,
    draw_mine,
    draw_number,
    draw_question,
)
from sapper.ui.themes import Theme, blend


class Revealed(IntEnum):
    """What only a loss shows. Every other look is the letter on the game's screen."""

    BLASTED = ord("!")
    WRONG_FLAG = ord("X")
    UNSEEN = ord("a")  # plus the cell's number


def after_loss(shown: int, truth: int, blasted: bool) -> int:
    """Choose a cell's look once the game is lost."""
    if shown in NUMBERS or (shown == FLAG and truth == MINE):
        return shown
    if shown == FLAG:
        return Revealed.WRONG_FLAG
    if truth == MINE:
        return Revealed.BLASTED if blasted else MINE
    return Revealed.UNSEEN + truth - ZERO


def draw_tile(
    look: int, size: int, theme: Theme, marks: Mark = Mark.NONE, odds: int | None = None
) -> pygame.Surface:
    """Draw a tile `size` pixels wide. `odds` is a percentage to write on it."""
    # An odd row length keeps SDL off its aligned copy, which is up to eight times slower here.
    tile = pygame.Surface((size | 1, size)).subsurface((0, 0, size, size))
    pen = Pen((size, size), TILE_UNITS)
    raised = look == FLAG or (look in (HIDDEN, QUESTION) and Mark.PRESSED not in marks)
    unseen = Revealed.UNSEEN <= look <= Revealed.UNSEEN + 8
    if raised:
        tile.fill(theme.face)
        bevel(tile, tile.get_rect(), max(1, round(size / 8.01)), theme)
    else:
        ground = theme.unseen if unseen else theme.opened
        if look == Revealed.BLASTED:
            ground = theme.blast
        line = max(1, size // 20)
        tile.fill(theme.lines)
        tile.fill(theme.glow if Mark.LIT in marks else ground, (line, line, size, size))
    if ZERO < look <= ZERO + 8:
        draw_number(pen, look - ZERO, theme.numbers[look - ZERO - 1])
    elif unseen and look != Revealed.UNSEEN:
        draw_number(pen, look - Revealed.UNSEEN, theme.dimmed, scale=0.68)
    elif look in (MINE, Revealed.BLASTED):
        draw_mine(pen, theme)
    elif look == FLAG:
        draw_flag(pen, theme)
    elif look == Revealed.WRONG_FLAG:
        draw_flag(pen, theme)
        draw_cross(pen, theme.opened, reach=5.4, width=2.6, centre=8.4)
        draw_cross(pen, theme.flag, reach=5.4, width=1.5, centre=8.4)
    elif look == QUESTION:
        draw_question(pen, theme.ink)
    elif look == BLANK:
        pen.stroke(theme.numbers[-1], [(6.4, 8.4), (10.4, 8.4)], 1.4)
    pen.onto(tile)
    if odds in (0, 100) and not (look == FLAG and odds):
        marks |= Mark.MINE if odds else Mark.SAFE
    elif odds not in (None, 100) and raised and not marks & (Mark.SHARED | Mark.STAR):
        _write_odds(tile, odds or 0, theme, flagged=look == FLAG)
    if marks:
        pen = Pen((size, size), TILE_UNITS)
        draw_marks(pen, marks, theme, flagged=look == FLAG)
        pen.onto(tile)
    return tile


def _write_odds(tile: pygame.Surface, odds: int, theme: Theme, *, flagged: bool) -> None:
    """The figure says it all; the shade, from pale blue to deep orange, only helps the eye."""
    size = tile.get_width()
    patch = tile.get_rect().inflate(-size // 5, -size // 5)
    if flagged:
        patch = pygame.Rect(size * 0.3, size * 0.5, size * 0.7, size * 0.5)
    tile.fill(blend(theme.low_odds, theme.high_odds, odds / 100), patch)
    label = fonts.render(str(odds), round(size * (0.42 if flagged else 0.52)), theme.on_mark, True)
    tile.blit(label, label.get_rect(center=patch.center))
