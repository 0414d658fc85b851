"""How a board's screen shares the window: the frame with any side, any strip, and the footer."""

from typing import NamedTuple

from pygame import Rect

from sapper.ui.frame.footer import ONE_LINE, Footer
from sapper.ui.widgets.canvas import Canvas, Size, Widget

_LEAST_FRAME = 170  # two counters and a face, at their smallest
_WIDE, _WIDE_FOOTER, _NARROW_FOOTER = 640, 64, 104


class Extras(NamedTuple):
    """What a screen shows besides the frame and the board."""

    side: Widget | None
    strip: Widget | None
    footer: Footer


class Rooms:
    """For a screen that `talks`, the footer keeps a few lines, so that the board never jumps."""

    def __init__(self, *, talks: bool) -> None:
        self._talks = talks
        self._shared_for: object = None
        self._shared: tuple[Rect, list[Rect]]

    def share(self, canvas: Canvas, area: Rect, extras: Extras) -> tuple[Rect, list[Rect]]:
        """Give the frame's room, and one for each of the extras. The board comes before a side."""
        if self._shared_for != (setting := (area, canvas.scale, bool(extras.side), *extras[1:])):
            self._shared_for, self._shared = setting, self._share(canvas, area, extras)
        return self._shared

    def _share(self, canvas: Canvas, area: Rect, extras: Extras) -> tuple[Rect, list[Rect]]:
        strip, footer = self._heights(canvas, area.width, extras)
        side = extras.side.measure(canvas, area.width)[0] if extras.side else 0
        if area.width - side < canvas.px(_LEAST_FRAME):
            side = 0
        frame = Rect(area.topleft, (area.width - side, max(1, area.height - strip - footer)))
        return frame, [
            Rect(frame.topright, (side, frame.height)),
            Rect(frame.bottomleft, (area.width, strip)),
            Rect(area.left, area.bottom - footer, area.width, footer),
        ]

    def needed(self, canvas: Canvas, frame: Size, extras: Extras, least_width: int) -> Size:
        """Give the area that would leave the frame a certain size."""
        side = extras.side.measure(canvas, frame[0]) if extras.side else (0, 0)
        width = max(frame[0] + side[0], canvas.px(least_width))
        return width, max(frame[1], side[1]) + sum(self._heights(canvas, width, extras))

    def _heights(self, canvas: Canvas, width: int, extras: Extras) -> tuple[int, int]:
        _, strip, footer = extras
        for_talk = _WIDE_FOOTER if width >= canvas.px(_WIDE) else _NARROW_FOOTER
        least = canvas.px(for_talk if self._talks else ONE_LINE)
        below = max(footer.measure(canvas, width)[1], least)
        return strip.measure(canvas, width)[1] if strip else 0, below
