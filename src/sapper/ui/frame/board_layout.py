"""How a board's screen shares the window: the frame with any side, any strip, and the footer.

The frame's share never depends on what the footer says, so the cells never move under the hand.
A long footer gets the height that the window has grown by, or else lies over the frame.
"""

from dataclasses import replace
from typing import NamedTuple

from pygame import Rect

from sapper.ui.frame.footer import ONE_LINE, Footer
from sapper.ui.frame.screen import LayoutContext
from sapper.ui.widgets.canvas import Canvas, PlacedWidget, Size, Widget

_LEAST_FRAME = 170  # two counters and a face, at their smallest
_WIDE = 640
_WIDE_FOOTER = 64
_NARROW_FOOTER = 88


class BoardAreas(NamedTuple):
    """The room that each gets. One that is left out has an empty room."""

    frame: Rect
    side: Rect
    strip: Rect
    footer: Rect


class BoardLayout(NamedTuple):
    """What a screen shows beside the frame and under it.

    For a screen that `has_tall_footer`, the footer always has room for a few lines.
    """

    side: Widget | None
    strip: Widget | None
    has_tall_footer: bool

    def share(self, layout: LayoutContext) -> BoardAreas:
        """Share an area out. The board comes before a side."""
        canvas = layout.canvas
        area = layout.area
        strip = self._strip_height(canvas, area.width)
        footer = self.footer_height(canvas, area.width) + layout.grown_by
        side = self.side.measure(canvas, area.width)[0] if self.side else 0
        if area.width - side < canvas.px(_LEAST_FRAME):
            side = 0
        frame = Rect(area.topleft, (area.width - side, max(1, area.height - strip - footer)))
        return BoardAreas(
            frame,
            Rect(frame.topright, (side, frame.height)),
            Rect(frame.bottomleft, (area.width, strip)),
            Rect(area.left, area.bottom - footer, area.width, footer),
        )

    def needed(self, canvas: Canvas, frame: Size, least_width: int) -> Size:
        """Give the area that would leave the frame a certain size."""
        side = self.side.measure(canvas, frame[0]) if self.side else (0, 0)
        width = max(frame[0] + side[0], canvas.px(least_width))
        below = self._strip_height(canvas, width) + self.footer_height(canvas, width)
        return width, max(frame[1], side[1]) + below

    def footer_height(self, canvas: Canvas, width: int) -> int:
        """Give the height that is always kept for the footer."""
        if not self.has_tall_footer:
            return canvas.px(ONE_LINE)
        return canvas.px(_WIDE_FOOTER if width >= canvas.px(_WIDE) else _NARROW_FOOTER)

    def _strip_height(self, canvas: Canvas, width: int) -> int:
        return self.strip.measure(canvas, width)[1] if self.strip else 0


def place_footer(
    canvas: Canvas, footer: Footer, areas: BoardAreas, cells: Rect, counters: Rect
) -> list[PlacedWidget]:
    """Put a footer in its room, or if it has outgrown that, where it hides least.

    That is over the frame's lower edge, or else over the counters with its buttons left below.
    """
    room = areas.footer
    height = footer.measure(canvas, room.width)[1]
    if height <= room.height:
        return [(room, footer)]
    low = room.move_to(height=height, bottom=room.bottom)
    words = replace(footer, buttons=(), spare=())
    to_cover_counters = counters.bottom - areas.frame.top
    high_height = max(words.measure(canvas, room.width)[1], to_cover_counters)
    high = room.move_to(top=areas.frame.top, height=high_height)
    if low.clip(cells).height + low.clip(areas.strip).height <= high.clip(cells).height:
        return [(low, footer)]
    return [(room, Footer(buttons=footer.buttons)), (high, words)]
