"""The push button."""

from pygame import Rect

from sapper.ui.art.icons import Icon
from sapper.ui.art.themes import blend
from sapper.ui.widgets.canvas import SMALL, TEXT, Canvas, Size, Widget
from sapper.ui.widgets.input_router import OnPress


class Button(Widget):
    """A push button. With nothing to `press` it is greyed out. One that is `on` stays down.

    An `icon` takes the place of the label, which becomes its tool tip.
    """

    label: str
    press: OnPress | None
    icon: Icon | None = None
    main: bool = False
    on: bool = False
    small: bool = False
    stops: bool = True  # the Tab key comes to it

    @property
    def _text_size(self) -> int:
        return SMALL if self.small else TEXT

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Measure the label with its padding. With an icon the button is nearly square."""
        height = 21 if self.small else 27
        padding = 14 if self.small else 24
        if self.icon:
            wanted = canvas.px(height + 4)
        else:
            label_width = canvas.width_of(self.label, self._text_size, bold=self.main)
            wanted = label_width + canvas.px(padding)
        return min(width, wanted), canvas.px(height)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the button raised, or down."""
        theme = canvas.theme
        tip = self.label if self.icon else ""
        state = canvas.add_control(rect, focusable=self.stops, press=self.press, tip=tip)
        is_enabled = self.press is not None
        is_down = self.on or (is_enabled and state.pressed)
        is_lit = self.on or (is_enabled and state.hovered)
        border = theme.text if self.main else blend(theme.shadow, theme.ink, 0.25)
        ground = blend(theme.face, theme.paper, 0.55) if is_lit else theme.face
        ink = theme.text if is_enabled else blend(theme.face, theme.text, 0.35)
        edge = 1 if self.small or is_down else 2
        inside = canvas.inset(rect, 1)
        canvas.fill(border, rect)
        canvas.bevel(inside, ground, edge, sunken=is_down)
        if is_down:
            inside.move_ip(canvas.px(1), canvas.px(1))
        if self.icon:
            canvas.icon(self.icon, inside.center, ink, size=14)
        else:
            canvas.text(self.label, inside, ink, self._text_size, bold=self.main, anchor="center")
        canvas.ring(rect, state)
