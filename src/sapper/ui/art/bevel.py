"""The raised and sunken edges that make the classic look."""

import pygame

from sapper.ui.art.themes import Theme


def bevel(
    surface: pygame.Surface, rect: pygame.Rect, width: int, theme: Theme, *, sunken: bool = False
) -> None:
    """Draw an edge just inside `rect`, lit from the top left, with mitred corners."""
    upper, lower = (theme.shadow, theme.light) if sunken else (theme.light, theme.shadow)
    for step in range(width):
        left, top = rect.left + step, rect.top + step
        right, bottom = rect.right - 1 - step, rect.bottom - 1 - step
        top_left = (left, bottom - 1), (left, top), (right - 1, top)
        bottom_right = (left + 1, bottom), (right, bottom), (right, top + 1)
        pygame.draw.lines(surface, upper, False, top_left)
        pygame.draw.lines(surface, lower, False, bottom_right)
