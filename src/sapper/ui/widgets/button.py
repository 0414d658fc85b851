"""The push button."""

from pygame import Rect

from sapper.ui.art.icons import Icon
from sapper.ui.art.themes import blend
from sapper.ui.widgets.canvas import SMALL, TEXT, Canvas, Size, Widget
from sapper.ui.widgets.input_router import OnPress


class Button(Widget):
    """With nothing to `press` it is greyed out. One that is `on` stays down.

    An `icon` takes the place of the label, which becomes its tool tip.
    """

    label: str
    press: OnPress | None
    icon: Icon | None = None
    main: bool = False
    on: bool = False
    small: bool = False
    stops: bool = True  # the Tab key comes to it

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Measure the label with its padding."""
        size, padding, height = (SMALL, 14, 21) if self.small else (TEXT, 24, 27)
        wanted = canvas.width_of(self.label, size, bold=self.main) + canvas.px(padding)
        return min(width, canvas.px(height + 4) if self.icon else wanted), canvas.px(height)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw it raised, or down."""
        theme = canvas.theme
        tip = self.label if self.icon else ""
        state = canvas.add_control(rect, focusable=self.stops, press=self.press, tip=tip)
        down = self.on or (state.pressed and bool(self.press))
        lit = self.on or (state.hovered and self.press)
        canvas.fill(theme.text if self.main else blend(theme.shadow, theme.ink, 0.25), rect)
        inside = canvas.inset(rect, 1)
        ground = blend(theme.face, theme.paper, 0.55) if lit else theme.face
        canvas.bevel(inside, ground, 1 if self.small or down else 2, sunken=down)
        ink = theme.text if self.press else blend(theme.face, theme.text, 0.35)
        inside.move_ip(canvas.px(down), canvas.px(down))
        if self.icon:
            canvas.icon(self.icon, inside.center, ink, 14)
        else:
            size = SMALL if self.small else TEXT
            canvas.text(self.label, inside, ink, size, bold=self.main, anchor="center")
        canvas.ring(rect, state)
