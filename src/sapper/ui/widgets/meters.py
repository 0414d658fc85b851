"""Widgets that show an amount: a progress bar, a figure on a card, and nothing at all."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from sapper.ui.widgets.canvas import Canvas, Size, Tone, Widget
from sapper.ui.widgets.layout import Card, Column, Row, Space
from sapper.ui.widgets.picture import BoardPicture, sketch
from sapper.ui.widgets.text import Label, note


@dataclass
class Progress(Widget):
    """A sunken bar, filled from the left by some shares, each in its tone."""

    shares: Sequence[tuple[float, Tone]]
    height: int = 14
    grows = True

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Take the whole width."""
        return width, canvas.px(self.height)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the shares."""
        canvas.bevel(rect, canvas.tint(0.12), 1, sunken=True)
        inside, done = rect.inflate(-2 * canvas.px(2), -2 * canvas.px(2)), 0.0
        for share, tone in self.shares:
            left, done = round(inside.width * done), min(1.0, done + share)
            canvas.fill(
                canvas.ink(tone),
                Rect(
                    inside.left + left, inside.top, round(inside.width * done) - left, inside.height
                ),
            )


def figure_card(
    name: str, value: str, remark: str = "", tone: Tone = Tone.TEXT, tip: str = ""
) -> Card:
    """Make a card with one large figure."""
    return Card(
        Column([note(name), Label(value, tone, 20, bold=True), note(remark)], gap=0), tip=tip
    )


def empty_state(title: str, words: str, button: Widget | None = None) -> Widget:
    """Say that a page has nothing to show yet, and how to fill it."""
    picture = BoardPicture(*sketch("HHHHHHH/H2111FH/H100112"), tile=28)
    lines = [Label(title, size=16, bold=True, anchor="center"), Label(words, anchor="center")]
    return Card(Column([picture, *lines, button and Row([Space(), button, Space()])]), padding=16)
