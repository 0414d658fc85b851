"""The program's own icon: a mine on its tile."""

from io import BytesIO

import pygame

from sapper.rules.grid import MINE
from sapper.ui.art.themes import CLASSIC
from sapper.ui.art.tiles import draw_tile


def app_icon(size: int) -> pygame.Surface:
    """Draw the icon."""
    return draw_tile(MINE, size, CLASSIC)


def icon_png(size: int) -> bytes:
    """Give the icon as a file's bytes, for a desktop's menu or a download."""
    out = BytesIO()
    pygame.image.save(app_icon(size), out, "png")
    return out.getvalue()
