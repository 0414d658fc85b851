"""How a board's screen shares the window: the frame with any side, any strip, and the footer."""

from typing import NamedTuple

from pygame import Rect

from sapper.ui.frame.footer import ONE_LINE, Footer
from sapper.ui.widgets.canvas import Canvas, Size, Widget

_LEAST_FRAME = 170  # two counters and a face, at their smallest
_WIDE, _WIDE_FOOTER, _NARROW_FOOTER = 640, 64, 104


class Rooms(NamedTuple):
    """The room that each gets. One that is left out has an empty room."""

    frame: Rect
    side: Rect
    strip: Rect
    footer: Rect


class Extras(NamedTuple):
    """What a screen shows besides the frame and the board.

    For a screen that `talks`, the footer keeps a few lines, so that the board never jumps.
    """

    side: Widget | None
    strip: Widget | None
    footer: Footer
    talks: bool

    def share(self, canvas: Canvas, area: Rect) -> Rooms:
        """Share an area out. The board comes before a side."""
        strip, footer = self._heights(canvas, area.width)
        side = self.side.measure(canvas, area.width)[0] if self.side else 0
        if area.width - side < canvas.px(_LEAST_FRAME):
            side = 0
        frame = Rect(area.topleft, (area.width - side, max(1, area.height - strip - footer)))
        return Rooms(
            frame,
            Rect(frame.topright, (side, frame.height)),
            Rect(frame.bottomleft, (area.width, strip)),
            Rect(area.left, area.bottom - footer, area.width, footer),
        )

    def needed(self, canvas: Canvas, frame: Size, least_width: int) -> Size:
        """Give the area that would leave the frame a certain size."""
        side = self.side.measure(canvas, frame[0]) if self.side else (0, 0)
        width = max(frame[0] + side[0], canvas.px(least_width))
        return width, max(frame[1], side[1]) + sum(self._heights(canvas, width))

    def _heights(self, canvas: Canvas, width: int) -> tuple[int, int]:
        for_talk = _WIDE_FOOTER if width >= canvas.px(_WIDE) else _NARROW_FOOTER
        least = canvas.px(for_talk if self.talks else ONE_LINE)
        footer = max(self.footer.measure(canvas, width)[1], least)
        return self.strip.measure(canvas, width)[1] if self.strip else 0, footer
