"""The one rule of redrawing: a part is drawn again when it differs from what was last drawn there.

A part differs if its widget is not equal, or if it feels the hand and the hand has been at it.
Whatever lies on top of such a part is drawn again too, and if any part has moved, they all are.
For that to be enough, no part may let the last frame show through, or draw outside its rectangle.
"""

from typing import NamedTuple

from pygame import Rect, Surface

from sapper.ui.widgets.canvas import Canvas, DrawnText, PlacedWidget, Widget
from sapper.ui.widgets.input_router import HitArea, InputRouter
from sapper.ui.widgets.text import Tip


class _Drawn(NamedTuple):
    rect: Rect
    widget: Widget
    canvas: Canvas  # with the spots, the text and the tool tip that the widget left on it
    input_revision: int | None


def _input_revision(router: InputRouter, rect: Rect) -> int | None:
    """Give a number that changes whenever the hand does something within reach of a part."""
    is_near = router.focus is not None or rect.collidepoint(router.pointer)
    return router.revision if is_near or (router.held and rect.contains(router.held.rect)) else None


class Painter:
    """Remembers what is in the window. `hit_areas` are what the hand can reach there."""

    def __init__(self) -> None:
        self.hit_areas: list[HitArea] = []
        self._drawn: list[_Drawn] = []
        self._setting: object = None
        self._drew_anew = False  # some part of this frame, and so its spots and its tip
        self._tip: list[_Drawn] = []  # one, or none
        self._under_tip: tuple[Surface, Rect] | None = None

    def forget(self) -> None:
        """Learn that the window's picture is lost."""
        self._setting = None

    @property
    def drawn(self) -> list[tuple[Rect, Widget, list[DrawnText]]]:
        """Each part in the window, with the text that it wrote."""
        return [(part.rect, part.widget, part.canvas.written) for part in self._drawn + self._tip]

    def paint(self, parts: list[PlacedWidget], blank: Canvas) -> list[Rect]:
        """Bring the window up to date, and return the rectangles that were drawn."""
        surface = blank.surface
        router = blank.router
        setting = [rect for rect, _ in parts], surface.get_size(), blank.theme, blank.scale, router
        before = self._drawn if setting == self._setting else []
        self._setting = setting
        self._drawn = []
        lifted = [surface.blit(*self._under_tip)] if before and self._under_tip else []
        dirty: list[Rect] = []
        self._drew_anew = False
        for at, (rect, widget) in enumerate(parts):
            old = before[at] if before and rect.collidelist(dirty) < 0 else None
            if (
                old
                and old.canvas.reacts_to_input
                and old.input_revision != _input_revision(router, rect)
            ):
                old = None
            if old and (widget is old.widget or widget == old.widget):
                self._drawn.append(old)
            else:
                dirty += self._draw(rect, widget, old, blank)
        surface.set_clip(None)
        if self._drew_anew:
            self.hit_areas = [area for part in self._drawn for area in part.canvas.hit_areas]
        tip = self._lay_tip() if self._drew_anew or self._tip else []
        if not before:
            return [surface.get_rect()]
        return dirty + lifted + tip if dirty else []

    def _draw(self, rect: Rect, widget: Widget, old: _Drawn | None, blank: Canvas) -> list[Rect]:
        blank.surface.set_clip(rect)
        if old and (changed := widget.redraw(old.canvas, rect, old.widget)) is not None:
            self._drawn.append(_Drawn(rect, widget, old.canvas, old.input_revision))
            return changed
        canvas = blank.fresh()
        self._drew_anew = True
        widget.draw(canvas, rect)
        self._drawn.append(_Drawn(rect, widget, canvas, _input_revision(blank.router, rect)))
        return [rect]

    def _lay_tip(self) -> list[Rect]:
        """A tool tip lies over everything, so the pixels under it are kept to be put back."""
        self._tip = []
        self._under_tip = None
        for part in self._drawn:
            canvas = part.canvas
            asked = part.canvas.tip
            if asked and asked.text:
                tip = Tip(asked.text)
                rect = tip.place(canvas, asked.rect).clip(canvas.surface.get_rect())
                self._under_tip = canvas.surface.subsurface(rect).copy(), rect
                own = canvas.fresh()
                with own.clipped(rect):
                    tip.draw(own, rect)
                self._tip = [_Drawn(rect, tip, own, None)]
                return [rect]
        return []
