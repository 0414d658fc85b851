"""The raised and sunken edges that make the classic look."""

import pygame

from sapper.ui.themes import Theme


def bevel(
    surface: pygame.Surface, rect: pygame.Rect, width: int, theme: Theme, *, sunken: bool = False
) -> None:
    """Draw an edge just inside `rect`, lit from the top left, with mitred corners."""
    upper, lower = (theme.shadow, theme.light) if sunken else (theme.light, theme.shadow)
    for step in range(width):
        ring = rect.inflate(-2 * step, -2 * step)
        surface.fill(upper, (ring.left, ring.top, ring.width - 1, 1))
        surface.fill(upper, (ring.left, ring.top, 1, ring.height - 1))
        surface.fill(lower, (ring.left + 1, ring.bottom - 1, ring.width - 1, 1))
        surface.fill(lower, (ring.right - 1, ring.top + 1, 1, ring.height - 1))
