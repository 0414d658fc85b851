"""A window on something taller, with a scroll bar when it needs one."""

from dataclasses import dataclass

from pygame import Rect

from sapper.ui.system.events import Phase, Pointer, Wheel
from sapper.ui.widgets.canvas import Canvas, Widget

_BAR, _MARGIN, _WHEEL_STEP, _WIDEST = 14, 12, 48, 1100


@dataclass
class Offset:
    """How far down it is. The page keeps this, since the widget is made anew for each frame."""

    pixels: int = 0


@dataclass
class Scroll(Widget):
    """It follows the keyboard's focus."""

    child: Widget
    offset: Offset
    widest: int = _WIDEST

    def measure(self, canvas: Canvas, width: int) -> tuple[int, int]:
        """Give the height at which it would not scroll."""
        margins = 2 * canvas.px(_MARGIN)
        inside = min(width - margins, canvas.px(self.widest))
        return inside, self.child.measure(canvas, inside)[1] + margins

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the part that is in view."""
        view, offset, margin = rect.copy(), self.offset, canvas.px(_MARGIN)
        width, length = self.measure(canvas, view.width)
        if length > rect.height:
            view.width -= canvas.px(_BAR)
            width, length = self.measure(canvas, view.width)
        before = len(canvas.spots), len(canvas.written), canvas.stops
        for _ in range(2):
            offset.pixels = max(0, min(offset.pixels, length - view.height))
            del canvas.spots[before[0] :], canvas.written[before[1] :]
            canvas.stops, canvas.focus_rect, canvas.tip = before[2], None, None
            canvas.fill(canvas.theme.paper, view)
            top = view.top + margin - offset.pixels
            place = Rect(view.centerx - width // 2, top, width, length - 2 * margin)
            with canvas.clipped(view):
                self.child.draw(canvas, place)
            if not self._reveal(canvas, view):
                break
        canvas.offer(view, wheel=lambda turn: self._turn(turn, canvas.px(_WHEEL_STEP)))
        if length > rect.height:
            self._draw_bar(canvas, Rect(view.topright, (canvas.px(_BAR), rect.height)), length)

    def _reveal(self, canvas: Canvas, view: Rect) -> bool:
        wanted, canvas.hand.must_reveal = canvas.hand.must_reveal and canvas.focus_rect, False
        if not wanted or not canvas.hand.by_keyboard:
            return False
        wanted = wanted.inflate(0, 2 * canvas.px(30))
        shift = min(wanted.top - view.top, max(0, wanted.bottom - view.bottom))
        self.offset.pixels += shift
        return bool(shift)

    def _turn(self, turn: Wheel, step: int) -> None:
        self.offset.pixels -= round(turn.y * step)

    def _draw_bar(self, canvas: Canvas, track: Rect, length: int) -> None:
        thumb = track.copy()
        thumb.height = max(canvas.px(20), track.height**2 // length)
        travel, hidden = max(1, track.height - thumb.height), length - track.height
        thumb.top += travel * self.offset.pixels // hidden

        def drag(event: Pointer) -> None:
            if canvas.hand.held and event.phase is not Phase.CANCEL:
                self.offset.pixels = (
                    (event.pos[1] - track.top - thumb.height // 2) * hidden // travel
                )

        canvas.spot(track, focusable=False, point=drag)
        canvas.fill(canvas.tint(0.1), track)
        canvas.bevel(thumb, canvas.theme.face)
