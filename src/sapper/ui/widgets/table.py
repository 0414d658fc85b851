"""A table whose rows can be opened and whose columns can be sorted."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect

from sapper.ui.art.icons import Icon
from sapper.ui.art.themes import blend
from sapper.ui.system.events import Key, Text
from sapper.ui.widgets.canvas import Canvas, DrawnText, OnChange, Size, Widget
from sapper.ui.widgets.text import Label

_ROW = 23
_PADDING = 8
_BAR = 90


class ColumnHeading(NamedTuple):
    """A column. When the table is too narrow, those with the highest `spare` go first."""

    title: str
    numeric: bool = False
    order: Any = None  # what the table's `sort` is told, if it can be sorted by this
    spare: int = 0

    @property
    def anchor(self) -> str:
        """The side that its text keeps to."""
        return "midright" if self.numeric else "midleft"


class TableRow(NamedTuple):
    """A row."""

    cells: Sequence[str | Widget]
    press: Callable[[], object] | None = None
    tip: str = ""
    visit: Callable[[], object] | None = None  # called when the pointer or the keyboard comes to it


class Table(Widget):
    """Up and Down choose a row; Left and Right sort by another column; Space reverses."""

    heads: Sequence[ColumnHeading]
    lines: Sequence[TableRow]
    sorted_by: Any = None
    descending: bool = False
    sort: OnChange | None = None
    grows = True

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Measure the heading and the rows."""
        return width, canvas.px(_ROW) * (len(self.lines) + 1) + 2 * canvas.px(1)

    def _widths(self, canvas: Canvas, room: int) -> dict[int, int]:
        """Give each column that there is room for its width."""

        def wanted(cell: str | Widget) -> int:
            if isinstance(cell, str):
                return canvas.width_of(cell)
            return cell.measure(canvas, room)[0] if isinstance(cell, Label) else canvas.px(_BAR)

        widths = {}
        for at, head in enumerate(self.heads):
            arrow = 0 if head.order is None else canvas.px(12)
            title = canvas.width_of(head.title, 12, bold=True) + arrow
            cells = [wanted(line.cells[at]) for line in self.lines]
            widths[at] = min(max([title, *cells]), room * 2 // 3) + 2 * canvas.px(_PADDING)
        for at in sorted(widths, key=lambda at: -self.heads[at].spare):
            if sum(widths.values()) > room and self.heads[at].spare:
                del widths[at]
        return {at: width * room // sum(widths.values()) for at, width in widths.items()}

    def _key(self, canvas: Canvas, event: Key | Text) -> bool:
        router = canvas.router
        name = event.name if isinstance(event, Key) else ""
        orders = [head.order for head in self.heads if head.order is not None]
        row = router.cursor + {"up": -1, "down": 1}.get(name, 0)
        if not 0 <= row < len(self.lines):
            return False
        line = self.lines[row]
        if name in ("up", "down"):
            router.cursor = row
            if line.visit:
                line.visit()
        elif name in ("left", "right", "space") and self.sort:
            step = {"left": -1, "right": 1, "space": 0}[name]
            at = orders.index(self.sorted_by) if self.sorted_by in orders else -step
            self.sort(orders[(at + step) % len(orders)])
        elif name in ("return", "space") and line.press:
            line.press()
        else:
            return False
        return True

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the rows that are in view."""
        theme = canvas.theme
        router = canvas.router
        inside = canvas.inset(rect, 1)
        focused = canvas.add_control(rect, key=partial(self._key, canvas)).focused
        stop = canvas.stops - 1
        widths = self._widths(canvas, inside.width)
        canvas.bevel(rect, theme.well, 1, sunken=True)
        row = Rect(inside.topleft, (inside.width, canvas.px(_ROW)))
        self._draw_heads(canvas, row, widths)
        if focused:
            router.cursor = min(router.cursor, max(0, len(self.lines) - 1))
        for number, line in enumerate(self.lines):
            row = row.move(0, row.height)
            is_current = focused and number == router.cursor
            if is_current:
                canvas.focus_rect = row
            if not row.colliderect(canvas.surface.get_clip()):
                continue
            press = line.press and partial(_open, canvas, stop, number, line.press)
            state = canvas.add_control(
                row, focusable=False, press=press, tip=line.tip, visit=line.visit
            )
            if is_current and router.by_keyboard and line.tip:
                canvas.tip = DrawnText(line.tip, row)
            if (state.hovered and (line.press or line.tip)) or (is_current and router.by_keyboard):
                canvas.fill(theme.chosen, row)
            elif number % 2:
                canvas.fill(blend(theme.well, theme.text, 0.04), row)
            for at, place in _columns(row, widths):
                _draw_cell(canvas, place, line.cells[at], self.heads[at].anchor)
        if focused and router.by_keyboard:
            canvas.outline(rect, theme.accent)

    def _draw_heads(self, canvas: Canvas, row: Rect, widths: dict[int, int]) -> None:
        canvas.fill(canvas.theme.face, row)
        for at, place in _columns(row, widths):
            head = self.heads[at]
            sort = partial(self.sort, head.order) if self.sort and head.order is not None else None
            state = canvas.add_control(place, focusable=False, press=sort)
            canvas.bevel(place, None, 1, sunken=bool(sort) and state.pressed)
            words = canvas.inset(place, _PADDING - 2, 0)
            title = canvas.text(head.title, words, size=12, bold=True, anchor=head.anchor)
            if sort and head.order == self.sorted_by:
                x = title.left - canvas.px(7) if head.numeric else title.right + canvas.px(7)
                arrow = Icon.DOWN if self.descending else Icon.UP
                canvas.icon(arrow, (x, row.centery), canvas.theme.text)


def _columns(row: Rect, widths: dict[int, int]) -> Iterator[tuple[int, Rect]]:
    left = row.left
    for at, width in widths.items():
        yield at, Rect(left, row.top, width, row.height)
        left += width


def _draw_cell(canvas: Canvas, place: Rect, cell: str | Widget, anchor: str) -> None:
    place = canvas.inset(place, _PADDING - 2, 0)
    widget = Label(cell) if isinstance(cell, str) else cell
    if isinstance(widget, Label):  # a row has one line, so it is shortened and never wrapped
        words = widget.draw_icon(canvas, place)
        ink = canvas.ink(widget.tone)
        canvas.text(widget.text, words, ink, bold=widget.bold, anchor=anchor)
    else:
        widget.draw(canvas, place.inflate(0, -canvas.px(7)))


def _open(canvas: Canvas, stop: int, row: int, press: Callable[[], object]) -> None:
    canvas.router.focus = stop
    canvas.router.cursor = row
    press()
