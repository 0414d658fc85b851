"""The speed players' figures, beside the board."""

from typing import Any

from pygame import Rect

from sapper.coach.summary import PANEL, PANEL_GROUPS
from sapper.ui.art.themes import blend
from sapper.ui.widgets.canvas import Canvas, Size, Widget
from sapper.words import say

_WIDTH = 190
_ROW = 18
_MARGIN = 8
_GAP = 6


class FiguresPanel(Widget):
    """`values` has a text for each figure, in order."""

    values: list[str]

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Measure a row for each figure."""
        height = len(PANEL) * _ROW + len(PANEL_GROUPS) * _GAP + 2 * _MARGIN
        return canvas.px(_WIDTH), canvas.px(height)

    def _rows(self, canvas: Canvas, rect: Rect) -> list[Rect]:
        inside = canvas.inset(rect, _MARGIN + 2, _MARGIN + 3)
        gap = canvas.px(_GAP)
        room = inside.height - gap * (len(PANEL_GROUPS) - 1)
        first = inside.move_to(height=min(canvas.px(_ROW + 4), room // len(PANEL)))
        gaps = [number * gap for number, group in enumerate(PANEL_GROUPS) for _ in group]
        return [first.move(0, number * first.height + above) for number, above in enumerate(gaps)]

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw every row."""
        canvas.bevel(rect, canvas.theme.face, 3)
        canvas.bevel(canvas.inset(rect, _MARGIN), canvas.theme.well, sunken=True)
        for number, row in enumerate(self._rows(canvas, rect)):
            canvas.add_control(row, tip=say(PANEL[number].meaning))
            self._draw_row(canvas, row, number)

    def redraw(self, canvas: Canvas, rect: Rect, before: Any) -> list[Rect] | None:
        """Draw only the rows that have changed."""
        if not isinstance(before, FiguresPanel):
            return None
        rows = self._rows(canvas, rect)
        changed = [n for n, text in enumerate(self.values) if text != before.values[n]]
        return [self._draw_row(canvas, rows[number], number) for number in changed]

    def _draw_row(self, canvas: Canvas, row: Rect, number: int) -> Rect:
        canvas.fill(blend(canvas.theme.well, canvas.theme.text, 0.05 * (number % 2)), row)
        words = row.inflate(-canvas.px(8), 0)
        name = say(PANEL[number].name)
        canvas.written = [line for line in canvas.written if not row.collidepoint(line.rect.center)]
        with canvas.clipped(row):
            value = canvas.text(self.values[number], words, size=12, bold=True, anchor="midright")
            words.width -= value.width + 2
            canvas.text(name, words, canvas.theme.muted, 12)
        return row
