"""A line of text entry, with a selection, the clipboard, dead keys and input methods."""

from collections.abc import Callable

from pygame import Rect

from sapper.ui.system import clipboard, fonts
from sapper.ui.system.events import Key, Phase, Pointer, Text
from sapper.ui.widgets.canvas import TEXT, Canvas, DrawnText, Size, Widget

_MOST_LETTERS = 1000


class FieldText:
    """A field's text as it is edited. It starts all selected, so that typing replaces it."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self.anchor = 0
        self.caret = len(text)
        self.composing = ""  # what an input method has not yet settled

    @property
    def selection(self) -> slice:
        """The part that is selected."""
        return slice(*sorted((self.anchor, self.caret)))

    def select_all(self) -> None:
        """Select the whole text."""
        self.anchor, self.caret = 0, len(self.text)

    def insert(self, text: str) -> None:
        """Put text in place of the selection."""
        start, stop = self.selection.start, self.selection.stop
        text = " ".join(text.splitlines()).replace("\0", "")
        self.text = (self.text[:start] + text + self.text[stop:])[:_MOST_LETTERS]
        self.anchor = self.caret = min(start + len(text), len(self.text))

    def take(self, event: Key | Text) -> bool:
        """Take a key or text, and tell whether it was for the field. Ctrl+Q, for one, is not."""
        if isinstance(event, Text):
            self.composing = event.text if event.composing else ""
            if not event.composing:
                self.insert(event.text)
            return True
        key = event.name.removeprefix("shift+")
        selected = self.text[self.selection]
        moves = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": len(self.text)}
        if self.composing:
            return key != "ctrl+q"  # the input method is using the keys
        if key in moves:
            self.caret = max(0, min(moves[key], len(self.text)))
            self.anchor = self.caret if key == event.name else self.anchor
        elif key in ("backspace", "delete"):
            if not selected:
                self.caret = max(0, self.caret + (1 if key == "delete" else -1))
            self.insert("")
        elif key == "ctrl+a":
            self.select_all()
        elif key in ("ctrl+c", "ctrl+x"):
            clipboard.put_text(selected)
            self.insert("" if key == "ctrl+x" else selected)
        elif key == "ctrl+v":
            self.insert(clipboard.get_text())
        else:
            return len(key) == 1 or key == "space"  # its text comes in an event of its own
        return True


class Field(Widget):
    """Enter calls `submit`. `width` is for a short field; otherwise it takes what there is."""

    typing: FieldText
    submit: Callable[[], object] | None = None
    change: Callable[[], object] | None = None
    width: int = 0
    hint: str = ""  # shown while it is empty

    def __post_init__(self) -> None:
        self.grows = not self.width

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Measure one line with its frame."""
        return min(width, canvas.px(self.width) or width), canvas.px(25)

    def _key(self, event: Key | Text) -> bool:
        before = self.typing.text
        used = self.typing.take(event)
        if self.change and self.typing.text != before:
            self.change()
        return used

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the text, moved left if need be to keep the caret in view."""
        typing = self.typing
        theme = canvas.theme
        inside = canvas.inset(rect, 6, 3)

        def x_of(at: int) -> int:
            return left + canvas.width_of(text[:at])

        def between(start: int, stop: int) -> Rect:
            return inside.move_to(left=x_of(start), width=x_of(stop) - x_of(start))

        def drag(event: Pointer) -> None:
            places = range(len(typing.text) + 1)
            typing.caret = min(places, key=lambda at: abs(x_of(at) - event.pos[0]))
            if event.phase is Phase.DOWN:
                typing.anchor = typing.caret

        state = canvas.add_control(
            rect, key=self._key, drag=drag, enter=self.submit, takes_text=True
        )
        if not state.focused:
            typing.select_all()  # ready to be typed over
        before = typing.text[: typing.caret] + typing.composing
        text = before + typing.text[typing.caret :]
        left = inside.left - max(0, canvas.width_of(before) - inside.width + 2)
        canvas.bevel(rect, theme.well, sunken=True)
        canvas.outline(rect, theme.accent if state.focused else canvas.tint(0.45))
        line = fonts.render(text or self.hint, canvas.px(TEXT), theme.text if text else theme.muted)
        with canvas.clipped(inside):
            if state.focused:
                composing = between(typing.caret, len(before))
                thin = canvas.px(1)
                canvas.fill(theme.chosen, between(typing.selection.start, typing.selection.stop))
                canvas.fill(theme.text, composing.move_to(height=thin, bottom=inside.bottom))
                canvas.fill(theme.text, composing.move_to(width=thin, left=composing.right))
            canvas.surface.blit(line, line.get_rect(midleft=(left, inside.centery)))
        canvas.written.append(DrawnText(text or self.hint, inside))
