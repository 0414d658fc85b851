"""The strip under the board, where hints, verdicts and results appear."""

from typing import NamedTuple

import pygame

from sapper.coach.summary import Fact
from sapper.ui.canvas import SMALL, TEXT, Canvas

_WIDE = 760


class Footer(NamedTuple):
    """What the strip says. `buttons` are pairs of a label and an action's name."""

    headline: str = ""
    text: str = ""
    facts: tuple[Fact, ...] = ()
    buttons: tuple[tuple[str, str], ...] = ()
    quiet: bool = False


def footer_height(width: int, scale: float, extra_lines: int = 0) -> int:
    """Give the strip a fixed height for a window's width, so that the board never jumps."""
    return round(scale * (60 if width >= _WIDE * scale else 90 + 17 * extra_lines))


def draw_footer(canvas: Canvas, rect: pygame.Rect, footer: Footer) -> list[tuple[pygame.Rect, str]]:
    """Draw the strip, and return where its buttons are."""
    theme, wide = canvas.theme, rect.width >= _WIDE * canvas.scale
    canvas.surface.fill(theme.paper, rect)
    room = rect.inflate(-canvas.px(16), -canvas.px(8))
    row = pygame.Rect(
        room.left, room.top if wide else room.bottom - canvas.px(20), room.width, canvas.px(20)
    )
    places = canvas.lay_buttons([label for label, _ in footer.buttons], row, SMALL)
    for (label, _), place in zip(footer.buttons, places, strict=True):
        canvas.button(label, place, SMALL)
    words = room.copy()
    if places and wide:
        words.width = places[0].left - room.left - canvas.px(10)
    elif places:
        words.height -= row.height + canvas.px(2)
    if footer.headline:
        lines = 2 if footer.facts and not wide else 1
        top = pygame.Rect(words.topleft, (words.width, canvas.px(15 * lines + 2)))
        used = canvas.paragraph(footer.headline, top, size=TEXT + 1 - lines, bold=True)
        words.update(words.left, words.top + used, words.width, words.height - used)
    if footer.facts and wide:
        _columns(
            canvas,
            pygame.Rect(room.left, row.bottom + canvas.px(1), room.width, canvas.px(17)),
            footer.facts,
        )
    elif footer.facts:
        joined = "   ".join(
            f"{fact.name} {fact.value}".replace(" ", "\u00a0") for fact in footer.facts
        )
        canvas.paragraph(joined, words, size=12)
    elif footer.text:
        canvas.paragraph(
            footer.text,
            words,
            theme.muted if footer.quiet else theme.text,
            12 if footer.quiet else TEXT,
        )
    return [(place, action) for (_, action), place in zip(footer.buttons, places, strict=True)]


def _columns(canvas: Canvas, row: pygame.Rect, facts: tuple[Fact, ...]) -> None:
    widths = [
        max(canvas.width_of(f"{fact.name} {fact.value}"), canvas.width_of(fact.meaning, SMALL))
        for fact in facts
    ]
    gap = min(canvas.px(28), (row.width - sum(widths)) // len(facts))
    for fact, width in zip(facts, widths, strict=True):
        row.width = width
        canvas.text(f"{fact.name} {fact.value}", row)
        canvas.text(fact.meaning, row.move(0, canvas.px(15)), canvas.theme.muted, SMALL)
        row.left += width + gap
