"""Notices and progress, laid over the bottom of the window without stopping the game."""

from typing import NamedTuple

import pygame

from sapper.ui.canvas import Canvas
from sapper.ui.jobs import Job

_SWEEP_MS = 1500


class Banner(NamedTuple):
    """A message, and the part of the progress bar to fill, if there is one."""

    text: str
    bar: tuple[float, float] | None = None

    @classmethod
    def of(cls, job: Job, now: int) -> "Banner":
        """Show a job. One that cannot tell how far it has come gets a moving block."""
        sweep = (now - job.began) // 100 * 100 % _SWEEP_MS / _SWEEP_MS * 0.85
        bar = (sweep, sweep + 0.15) if job.watch.progress is None else (0.0, job.watch.progress)
        return cls(f"{job.label}… Esc cancels.", bar)


def as_sentence(message: str) -> str:
    """Give an error message a capital and a full stop, unless it starts with a file's name."""
    opening = message[:1].upper() if message.split(" ")[0].isalpha() else message[:1]
    return f"{opening}{message[1:]}{'' if message.endswith(('.', '!')) else '.'}"


def reading_time_ms(text: str) -> int:
    """Say how long a notice should stay."""
    return 2500 + 60 * len(text)


def draw_banner(canvas: Canvas, banner: Banner) -> pygame.Rect:
    """Draw a banner and return its place."""
    window, margin, theme = canvas.surface.get_rect(), canvas.px(8), canvas.theme
    height = min(
        canvas.paragraph_height(banner.text, window.width - 2 * margin), window.height // 3
    )
    rect = pygame.Rect(0, window.bottom - height - 2 * margin, window.width, height + 2 * margin)
    canvas.surface.fill(theme.accent, rect)
    canvas.paragraph(banner.text, rect.inflate(-2 * margin, -2 * margin), theme.on_accent)
    if banner.bar:
        start, stop = (share * rect.width for share in banner.bar)
        canvas.surface.fill(
            theme.on_accent, (start, rect.bottom - canvas.px(5), stop - start, canvas.px(3))
        )
    return rect
