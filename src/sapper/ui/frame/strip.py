"""A band of controls between the frame and the footer."""

from pygame import Rect

from sapper.ui.widgets.canvas import Canvas, Size, Widget

_SIDE_MARGIN = 8
_TOP_MARGIN = 6


class Strip(Widget):
    """A plain background, with a margin round its child."""

    child: Widget

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Add the margin."""
        _, height = self.child.measure(canvas, width - 2 * canvas.px(_SIDE_MARGIN))
        return width, height + canvas.px(_TOP_MARGIN)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the child."""
        canvas.fill(canvas.theme.paper, rect)
        self.child.draw(canvas, canvas.inset(rect, _SIDE_MARGIN, 0).move(0, canvas.px(_TOP_MARGIN)))
