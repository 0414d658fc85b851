"""The one rule of redrawing: a part is drawn again when it differs from what was last drawn there.

A part differs if its widget is not equal, or if it feels the hand and the hand has been at it.
Whatever lies on top of such a part is drawn again too, and if any part has moved, they all are.
"""

from typing import NamedTuple

import pygame
from pygame import Rect

from sapper.ui.art.themes import Theme
from sapper.ui.widgets.canvas import Canvas, Part, Widget, Written
from sapper.ui.widgets.hand import Hand, Spot
from sapper.ui.widgets.text import Tip


class _Drawn(NamedTuple):
    rect: Rect
    widget: Widget
    canvas: Canvas
    touched: int | None


def _touched(hand: Hand, rect: Rect) -> int | None:
    is_near = hand.focus is not None or rect.collidepoint(hand.pointer)
    return hand.touches if is_near or (hand.held and rect.contains(hand.held.rect)) else None


class Painter:
    """Remembers what is in the window. `spots` are what the hand can reach there."""

    def __init__(self) -> None:
        self.spots: list[Spot] = []
        self._drawn: list[_Drawn] = []
        self._setting: object = None
        self._tip: Written | None = None

    def forget(self) -> None:
        """Learn that the window's picture is lost."""
        self._setting = None

    @property
    def drawn(self) -> list[tuple[Rect, Widget, list[Written]]]:
        """Each part in the window, with the text that it wrote."""
        return [(part.rect, part.widget, part.canvas.written) for part in self._drawn]

    def paint(
        self, parts: list[Part], surface: pygame.Surface, theme: Theme, scale: float, hand: Hand
    ) -> list[Rect]:
        """Bring the window up to date, and return the rectangles that were drawn."""
        setting = [rect for rect, _ in parts], surface.get_size(), theme, scale, hand
        before = self._drawn if setting == self._setting else None
        self._setting, self._drawn = setting, []
        dirty: list[Rect] = []
        drew_anew = False
        for at, (rect, widget) in enumerate(parts):
            old = before[at] if before and rect.collidelist(dirty) < 0 else None
            if old and (not old.canvas.feels_hand or old.touched == _touched(hand, rect)):
                if widget is old.widget or widget == old.widget:
                    self._drawn.append(old)
                    continue
                if (changed := widget.redraw(old.canvas, rect, old.widget)) is not None:
                    self._drawn.append(old._replace(widget=widget))
                    dirty += changed
                    continue
            canvas = Canvas(surface, theme, scale, hand)
            widget.draw(canvas, rect)
            self._drawn.append(_Drawn(rect, widget, canvas, _touched(hand, rect)))
            dirty.append(rect)
            drew_anew = True
        if drew_anew:
            self.spots = [spot for part in self._drawn for spot in part.canvas.spots]
        if self._tip and before and dirty:  # the old tip has to be painted out
            self._setting = self._tip = None
            return self.paint(parts, surface, theme, scale, hand)
        return dirty + self._paint_tip() if drew_anew else dirty

    def _paint_tip(self) -> list[Rect]:
        canvas = next((part.canvas for part in self._drawn if part.canvas.tip), None)
        self._tip = canvas.tip if canvas and canvas.tip and canvas.tip.text else None
        if not (canvas and self._tip):
            return []
        tip = Tip(self._tip.text)
        tip.draw(canvas, rect := tip.place(canvas, self._tip.rect))
        return [rect]
