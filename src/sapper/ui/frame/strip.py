"""A band of controls between the frame and the footer."""

from dataclasses import dataclass

from pygame import Rect

from sapper.ui.widgets.canvas import Canvas, Size, Widget

_SIDE, _ABOVE = 8, 6


@dataclass
class Strip(Widget):
    """It gives its child a margin and a ground."""

    child: Widget

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Add the margin."""
        return width, self.child.measure(canvas, width - 2 * canvas.px(_SIDE))[1] + canvas.px(
            _ABOVE
        )

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the child."""
        canvas.fill(canvas.theme.paper, rect)
        self.child.draw(canvas, rect.inflate(-2 * canvas.px(_SIDE), 0).move(0, canvas.px(_ABOVE)))
