"""The strip under the board. It takes one line, until it has more to say."""

from pygame import Rect

from sapper.ui.actions import Action, Keymap
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Canvas, Size, Tone, Widget
from sapper.ui.widgets.layout import Column, Row, Space
from sapper.ui.widgets.text import Label

ONE_LINE = 27
_SIDE = 8
_ABOVE = 3
_LEAST_WORDS = 130  # the narrowest column of words beside the buttons


def footer_button(keymap: Keymap, label: str, action: Action) -> Button:
    """Make a small button that shows its key."""
    return Button(keymap.with_key(label, action), action, small=True)


class Footer(Widget):
    """`spare` buttons show only if they cost no line. `words` may have the coach's tags."""

    heading: str = ""
    words: str = ""
    buttons: tuple[Button, ...] = ()
    spare: tuple[Button, ...] = ()
    tone: Tone = Tone.TEXT
    tagged: bool = True

    def _arranged(self, canvas: Canvas, width: int) -> Widget:
        """Choose one line if that fits, or else the lowest of the arrangements in several."""
        heading = words = None
        if self.heading:
            heading = Label(self.heading, self.tone, bold=True)
        if self.words:
            words = Label(self.words, Tone.TEXT if heading else self.tone, tagged=self.tagged)
        for spare in range(len(self.spare), -1, -1):
            line = Row(heading, words, Space(), *self.buttons, *self.spare[:spare])
            if line.measure(canvas, width)[1] <= canvas.px(ONE_LINE - 2 * _ABOVE + 1):
                return line
        buttons = Row(*self.buttons, gap=5)
        arrangements = [
            Column(Row(heading, Space(), buttons), words, gap=2) if heading else None,
            Row(Column(heading, words, gap=1), buttons, least=_LEAST_WORDS),
            Column(heading, words, Row(Space(), buttons), gap=2),
        ]
        return min(filter(None, arrangements), key=lambda each: each.measure(canvas, width)[1])

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Measure one line, or as many as it takes."""
        room = width - 2 * canvas.px(_SIDE)
        height = self._arranged(canvas, room).measure(canvas, room)[1] + 2 * canvas.px(_ABOVE)
        is_one_line = height <= canvas.px(ONE_LINE + 2)
        return width, canvas.px(ONE_LINE) if is_one_line else height + canvas.px(4)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the words and the buttons."""
        canvas.fill(canvas.theme.paper, rect)
        canvas.add_hit_area(rect, point=lambda _: None)  # a long one may lie over the face
        room = canvas.inset(rect, _SIDE, 0)
        arranged = self._arranged(canvas, room.width)
        spare = rect.height - arranged.measure(canvas, room.width)[1]
        arranged.draw(canvas, room.move(0, min(spare // 2, canvas.px(5))))
