"""Widgets that place other widgets. A child that is None is left out, so it can be conditional."""

from math import ceil

from pygame import Rect

from sapper.ui.widgets.canvas import Canvas, Size, Widget

Places = list[tuple[Widget, Rect]]


class Container(Widget):
    """A widget that is only its children, wherever `places` puts them."""

    __slots__ = ("_known",)  # a slot is not in `vars`, so it is no part of being equal

    def __init__(self, *children: Widget | None, gap: int) -> None:
        self.children = [child for child in children if child]
        self.gap = gap
        self._known: dict[tuple[int, float], Places] = {}

    def places(self, canvas: Canvas, width: int) -> Places:
        """Place each child, from a top left corner of (0, 0)."""
        raise NotImplementedError

    def _placed(self, canvas: Canvas, width: int) -> Places:
        """Place the children once, or each level of nesting would multiply the work."""
        if (key := (width, canvas.scale)) not in self._known:
            self._known[key] = self.places(canvas, width)
        return self._known[key]

    def measure(self, canvas: Canvas, width: int) -> Size:
        """Measure what the children cover."""
        rects = [rect for _, rect in self._placed(canvas, width)]
        return Rect().unionall([Rect(), *rects]).bottomright

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw each child."""
        for child, place in self._placed(canvas, rect.width):
            child.draw(canvas, place.move(rect.topleft))


class Space(Widget):
    """In a row, it pushes the rest to the right."""

    grows = True


class Column(Container):
    """Children one under another, each with the whole width."""

    grows = True

    def __init__(self, *children: Widget | None, gap: int = 10) -> None:
        super().__init__(*children, gap=gap)

    def places(self, canvas: Canvas, width: int) -> Places:
        """Stack them."""
        placed = []
        top = 0
        for child in self.children:
            if height := child.measure(canvas, width)[1]:
                placed.append((child, Rect(0, top, width, height)))
                top += height + canvas.px(self.gap)
        return placed


class Row(Container):
    """Children side by side, on more lines if need be. One that grows needs the `least` width."""

    def __init__(self, *children: Widget | None, gap: int = 6, least: int = 0) -> None:
        super().__init__(*children, gap=gap)
        self.least = least

    def _lines(self, canvas: Canvas, width: int) -> list[list[tuple[Widget, int]]]:
        """Break the children into lines, each child with the width that it wants."""
        lines: list[list[tuple[Widget, int]]] = []
        used = 0
        for child in self.children:
            least = 0 if isinstance(child, Space) else min(width, canvas.px(self.least))
            wanted = least if child.grows else child.measure(canvas, width)[0]
            if not lines or used + wanted > width:
                lines.append([])
                used = 0
            lines[-1].append((child, wanted))
            used += wanted + canvas.px(self.gap)
        return lines

    def places(self, canvas: Canvas, width: int) -> Places:
        """Share what is left of each line among those that grow."""
        placed = []
        top = 0
        gap = canvas.px(self.gap)
        for line in self._lines(canvas, width):
            spare = width - sum(wanted + gap for _, wanted in line) + gap
            share = spare // max(1, sum(child.grows for child, _ in line))
            rects = []
            left = 0
            for child, wanted in line:
                given = wanted + share * child.grows
                rects.append(Rect(left, top, given, child.measure(canvas, given)[1]))
                left += given + gap
            height = max(rect.height for rect in rects)
            for (child, _), rect in zip(line, rects, strict=True):
                rect.top += 0 if isinstance(child, Column) else (height - rect.height) // 2
                placed.append((child, rect))
            top += height + gap
        return placed


class Tiling(Container):
    """Children in equal columns, as many as are at least `least` wide.

    If it is `even` it fills the width, with about as many in each line.
    """

    grows = True

    def __init__(self, *children: Widget, least: int, gap: int = 8, even: bool = True) -> None:
        super().__init__(*children, gap=gap)
        self.least = least
        self.even = even

    def places(self, canvas: Canvas, width: int) -> Places:
        """Give all in a line the height of the tallest."""
        count = len(self.children)
        gap = canvas.px(self.gap)
        across = max(1, (width + gap) // (canvas.px(self.least) + gap))
        if self.even and count:
            across = ceil(count / ceil(count / across))
        placed = []
        top = 0
        each = (width + gap) // across - gap
        for start in range(0, count, across):
            line = self.children[start : start + across]
            height = max(child.measure(canvas, each)[1] for child in line)
            placed += [(c, Rect(n * (each + gap), top, each, height)) for n, c in enumerate(line)]
            top += height + gap
        return placed


class Beside(Container):
    """A main part with a side of a fixed width; or, if there is no room, the side below it."""

    def __init__(self, main: Widget, side: Widget, side_width: int, least: int = 260) -> None:
        super().__init__(main, side, gap=14)
        self.side_width = side_width
        self.least = least

    def places(self, canvas: Canvas, width: int) -> Places:
        """Place the two."""
        main, side = self.children
        narrow = canvas.px(self.side_width)
        wide = width - narrow - canvas.px(self.gap)
        if wide < canvas.px(self.least):
            return Column(main, side).places(canvas, width)
        return [
            (main, Rect(0, 0, wide, main.measure(canvas, wide)[1])),
            (side, Rect(width - narrow, 0, narrow, side.measure(canvas, narrow)[1])),
        ]
