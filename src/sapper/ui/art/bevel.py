"""The raised and sunken edges that make the classic look."""

import pygame

from sapper.ui.art.themes import Colour, Theme


def bevel(
    surface: pygame.Surface, rect: pygame.Rect, width: int, theme: Theme, *, sunken: bool = False
) -> None:
    """Draw an edge just inside `rect`, lit from the top left, with mitred corners."""
    upper, lower = (theme.shadow, theme.light) if sunken else (theme.light, theme.shadow)
    clip = surface.get_clip()

    def fill(colour: Colour, strip: tuple[int, int, int, int]) -> None:
        surface.fill(
            colour, clip.clip(strip)
        )  # `fill` alone would move a strip that starts outside

    for step in range(width):
        ring = rect.inflate(-2 * step, -2 * step)
        fill(upper, (ring.left, ring.top, ring.width - 1, 1))
        fill(upper, (ring.left, ring.top, 1, ring.height - 1))
        fill(lower, (ring.left + 1, ring.bottom - 1, ring.width - 1, 1))
        fill(lower, (ring.right - 1, ring.top + 1, 1, ring.height - 1))
