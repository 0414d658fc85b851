"""Words: plain, or with the coach's tags in the colours of the board's marks."""

from dataclasses import dataclass
from itertools import pairwise

from pygame import Rect

from sapper.ui.art.icons import Icon
from sapper.ui.art.themes import Colour, Theme
from sapper.ui.system import fonts
from sapper.ui.widgets.canvas import HEADING, SMALL, TEXT, Canvas, Size, Tone, Widget, Written
from sapper.words import TAG, untagged

_ICON_ROOM = 17


@dataclass
class Label(Widget):
    """Text that wraps. Only if it is `tagged` are its tags read, so a name is always just text."""

    text: str
    tone: Tone = Tone.TEXT
    size: int = TEXT
    bold: bool = False
    anchor: str = "midleft"
    icon: Icon | None = None
    tagged: bool = False
    grows: bool = False

    def _lines(self, canvas: Canvas, width: int) -> tuple[str, tuple[tuple[int, int], ...]]:
        text = untagged(self.text) if self.tagged else self.text
        room = width - canvas.px(_ICON_ROOM * bool(self.icon))
        return text, fonts.wrap(text, room, canvas.px(self.size), self.bold)

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Measure the wrapped text."""
        text, lines = self._lines(canvas, width)
        longest = max(canvas.width_of(text[a:b], self.size, bold=self.bold) for a, b in lines)
        height = len(lines) * fonts.line_height(canvas.px(self.size)) if text else 0
        return longest + canvas.px(_ICON_ROOM * bool(self.icon)), height

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Write each line."""
        text, lines = self._lines(canvas, rect.width)
        line = Rect(rect.topleft, (rect.width, fonts.line_height(canvas.px(self.size))))
        if self.icon:
            canvas.icon(self.icon, (line.left + canvas.px(6), line.centery), canvas.ink(self.tone))
            line.update(
                line.left + canvas.px(_ICON_ROOM),
                line.top,
                line.width - canvas.px(_ICON_ROOM),
                line.height,
            )
        for start, stop in lines:
            if self.tagged:
                self._draw_tagged(canvas, line, text, start, stop)
            else:
                ink = canvas.ink(self.tone)
                canvas.text(
                    text[start:stop], line, ink, self.size, bold=self.bold, anchor=self.anchor
                )
            line.top = line.bottom

    def _draw_tagged(self, canvas: Canvas, line: Rect, text: str, start: int, stop: int) -> None:
        tags: list[str | None] = []
        for before, tag, words in zip(*[iter([*TAG.split(self.text), "", ""])] * 3, strict=True):
            tags += [None] * len(before) + [tag] * len(words)
        cuts = [at for at in range(start + 1, stop) if tags[at] != tags[at - 1]]
        size = canvas.px(self.size)
        for left, right in pairwise([start, *cuts, stop]) if stop > start else ():
            x = line.left + canvas.width_of(text[start:left], self.size)
            ground, ink = _colours(tags[left], canvas.theme) or (None, canvas.ink(self.tone))
            words = fonts.render(text[left:right], size, ink)
            place = words.get_rect(midleft=(x, line.centery))
            if ground:
                canvas.fill(ground, Rect(x, line.top + 1, place.width, line.height - 1))
            canvas.surface.blit(words, place)
        canvas.written.append(Written(text[start:stop], line.copy()))


def _colours(tag: str | None, theme: Theme) -> tuple[Colour, Colour] | None:
    return {
        "first": (theme.glow, theme.text),
        "second": (theme.other_glow, theme.text),
        "shared": (theme.shared, theme.on_mark),
        "safe": (theme.safe, theme.on_mark),
        "mine": (theme.mined, theme.on_mark),
        "played": (theme.focus, theme.on_accent),
    }.get(tag or "")


def heading(text: str) -> Label:
    """Make the title of a part of a page."""
    return Label(text, size=HEADING, bold=True)


def note(text: str) -> Label:
    """Make a line of small print."""
    return Label(text, Tone.MUTED, SMALL)


@dataclass
class Tip(Widget):
    """A tool tip."""

    text: str

    def place(self, canvas: Canvas, about: Rect) -> Rect:
        """Find room under what it is about, or else above."""
        window, margin = canvas.surface.get_rect(), canvas.px(6)
        room = min(canvas.px(260), window.width - 4 * margin)
        rect = Rect((0, 0), Label(self.text, size=12).measure(canvas, room)).inflate(
            2 * margin + 1, margin
        )
        x = canvas.hand.pointer[0] if about.collidepoint(canvas.hand.pointer) else about.centerx
        rect.midtop = (x, about.bottom + margin // 2)
        if rect.bottom > window.bottom:
            rect.bottom = about.top - margin // 2
        return rect.clamp(window)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw it in a box of its own."""
        canvas.fill(canvas.theme.tip, rect)
        canvas.outline(rect, canvas.theme.text)
        Label(self.text, size=12).draw(canvas, rect.inflate(-2 * canvas.px(6), -canvas.px(6)))
