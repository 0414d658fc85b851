"""A band of controls between the frame and the footer."""

from pygame import Rect

from sapper.ui.widgets.canvas import Canvas, Size, Widget

_SIDE = 8
_ABOVE = 6


class Strip(Widget):
    """It gives its child a margin and a ground."""

    child: Widget

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Add the margin."""
        _, height = self.child.measure(canvas, width - 2 * canvas.px(_SIDE))
        return width, height + canvas.px(_ABOVE)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the child."""
        canvas.fill(canvas.theme.paper, rect)
        self.child.draw(canvas, canvas.inset(rect, _SIDE, 0).move(0, canvas.px(_ABOVE)))
