"""A screen of widgets in the classic's frame: a title, perhaps tabs, the content, and buttons."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from sapper.ui.actions import Action
from sapper.ui.frame.screen import Screen, Stage
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import TITLE, Canvas, Part, Size, Widget
from sapper.ui.widgets.layout import Column, Row, Space
from sapper.ui.widgets.scroll import Offset, Scroll
from sapper.ui.widgets.text import Label
from sapper.words import say

_MARGIN, _GAP = 12, 8


class Page(Screen):
    """A page says what is on it in `heading` and `content`. Both are asked for in every frame."""

    focus = 0
    width = 400  # that it opens at, at scale 1
    height = 0  # at least; a page with tabs needs room for the tallest

    def __init__(self) -> None:
        self.offset = Offset()
        self._measured_for = 0.0

    def heading(self) -> str:
        """Give the title."""
        raise NotImplementedError

    def tabs(self) -> Widget | None:
        """Give what stays above the content."""
        return None

    def content(self) -> Widget:
        """Give the content, which scrolls if it has to."""
        raise NotImplementedError

    def buttons(self) -> Sequence[Widget | None]:
        """Give the buttons along the bottom."""
        return [Button(say("Close"), Action.BACK)]

    def view(self, stage: Stage) -> list[Part]:
        """Put the page in its frame."""
        top = Column([Label(self.heading(), size=TITLE, bold=True), self.tabs()], gap=6)
        body = Scroll(self.content(), self.offset, max(self.width, 560) + 160)
        frame = _Frame(top, body, Row([Space(), *self.buttons()]), bool(top.children[1]))
        if self._measured_for != stage.canvas.scale:
            self._measured_for, px = stage.canvas.scale, stage.canvas.px
            self.wish = (
                px(self.width),
                max(px(self.height), frame.measure(stage.canvas, px(self.width))[1]),
            )
        return [(stage.area, frame)]


@dataclass
class _Frame(Widget):
    top: Widget
    body: Widget
    bottom: Widget
    has_tabs: bool

    def measure(self, canvas: Canvas, width: int) -> Size:
        inside = width - 2 * canvas.px(_MARGIN + 2)
        heights = [part.measure(canvas, inside)[1] for part in (self.top, self.body, self.bottom)]
        return width, sum(heights) + canvas.px(2 * _MARGIN + 2 * _GAP + 4)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        canvas.bevel(rect, canvas.theme.face, 3)
        inside = rect.inflate(-2 * canvas.px(_MARGIN), -2 * canvas.px(_MARGIN - 2))
        top = inside.move_to(height=self.top.measure(canvas, inside.width)[1])
        bottom = inside.move_to(
            height=self.bottom.measure(canvas, inside.width)[1], bottom=inside.bottom
        )
        below_top = top.bottom + (0 if self.has_tabs else canvas.px(_GAP))
        well = Rect(
            inside.left, below_top, inside.width, max(1, bottom.top - canvas.px(_GAP) - below_top)
        )
        canvas.bevel(well, canvas.theme.paper, sunken=not self.has_tabs)
        self.top.draw(canvas, top)
        self.body.draw(canvas, well.inflate(-2 * canvas.px(2), -2 * canvas.px(2)))
        self.bottom.draw(canvas, bottom)
