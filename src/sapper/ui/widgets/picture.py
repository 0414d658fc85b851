"""A small picture of a board, or of the part of a large one that matters."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect

from sapper.desk.marks import Mark, Marks
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.ui.art.icons import Icon
from sapper.ui.art.tiles import draw_tile, odds_on
from sapper.ui.widgets.canvas import Canvas, Size, Tone, Widget

_MOST = (40, 24)  # cells across and down
_EDGE = 3


@dataclass
class BoardPicture(Widget):
    """`badges` puts a sign or a figure on cells. `tile` is the largest that a cell may be."""

    position: Position
    marks: Marks = field(default_factory=dict)
    tile: int = 24
    badges: Mapping[Cell, tuple[Icon | str, Tone]] = field(default_factory=dict)
    chance: Callable[[int], float] | None = None
    visit: Callable[[Cell], object] | None = None
    press: Callable[[Cell], object] | None = None

    def _cells(self) -> list[range]:
        cells = [*self.marks, *self.badges] or [self.position.grid.centre]
        ringed = [cell for cell, mark in self.marks.items() if Mark.RING in mark]
        sides = zip(
            (ringed or cells)[0], _MOST, (self.position.width, self.position.height), strict=True
        )
        starts = (
            (max(0, min(at - most // 2, side - most)), min(most, side)) for at, most, side in sides
        )
        return [range(start, start + length) for start, length in starts]

    def _tile(self, canvas: Canvas, width: int) -> int:
        columns, rows = self._cells()
        across = (width - 2 * canvas.px(_EDGE)) // len(columns)
        return max(2, min(across, canvas.px(self.tile), canvas.px(380) // len(rows)))

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Fit the cells to the width."""
        (columns, rows), tile, edges = (
            self._cells(),
            self._tile(canvas, width),
            2 * canvas.px(_EDGE),
        )
        return len(columns) * tile + edges, len(rows) * tile + edges

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the cells in a sunken frame, in the middle of the room."""
        (columns, rows), tile = self._cells(), self._tile(canvas, rect.width)
        frame = Rect((0, 0), self.measure(canvas, rect.width)).move_to(midtop=rect.midtop)
        canvas.bevel(frame, None, _EDGE, sunken=True)
        left, top = (
            frame.left + canvas.px(_EDGE) - columns.start * tile,
            frame.top + canvas.px(_EDGE) - rows.start * tile,
        )
        for x, y in ((x, y) for y in rows for x in columns):
            index, place = (
                self.position.grid.index(x, y),
                Rect(left + x * tile, top + y * tile, tile, tile),
            )
            look, mark = self.position.visible[index], self.marks.get((x, y), Mark.NONE)
            canvas.surface.blit(
                draw_tile(look, tile, canvas.theme, mark, odds_on(look, index, self.chance)), place
            )
            if (x, y) in self.badges:
                self._draw_badge(canvas, place, (x, y))

    def _draw_badge(self, canvas: Canvas, place: Rect, cell: Cell) -> None:
        (sign, tone), size = self.badges[cell], round(place.width / canvas.scale)
        visit, press = self.visit, self.press
        canvas.spot(
            place,
            focusable=False,
            visit=visit and partial(visit, cell),
            press=press and partial(press, cell),
        )
        if isinstance(sign, str):
            canvas.icon(Icon.DOT, place.center, canvas.ink(tone), round(size * 1.5))
            canvas.text(
                sign, place, canvas.theme.on_accent, round(size * 0.65), bold=True, anchor="center"
            )
        else:
            canvas.fill(canvas.theme.well, place.inflate(-2, -2))
            canvas.icon(sign, place.center, canvas.ink(tone), round(size * 0.75))


def sketch(rows: str) -> tuple[Position, Marks]:
    """Read rows with `/` between them. `s`, `m` and `g` are marked safe, a mine, and to guess."""
    marked = {"s": Mark.SAFE, "m": Mark.MINE, "g": Mark.STAR}
    lines = rows.split("/")
    marks = {
        (x, y): marked[c] for y, line in enumerate(lines) for x, c in enumerate(line) if c in marked
    }
    return Position.from_rows(
        [line.translate(str.maketrans("smg", "HHH")) for line in lines], 0
    ), marks
