"""Take the labels off a grid's rows and columns. Numbers that may be cells are never taken off."""

import re
from string import ascii_uppercase

from sapper.errors import SapperError
from sapper.formats.text import Line
from sapper.formats.text_grid.blocks import LABEL, Block
from sapper.formats.text_grid.symbols import squeezed
from sapper.words import say

_MOST_AT_A_WALL = 2  # if a whole edge is open, its corner touches only two hidden cells
_MOST_AT_A_CUT = 5  # a longer run of 1 2 3 is as good as never seen
_EMPTY_CORNER = re.compile(r"\s*\|\s*\|| ?[,;\t]|  ")


def without_labels(block: Block, *, has_walls: bool) -> list[Line]:
    """Give a grid's lines without their labels."""
    lines = block.lines
    rows = block.rows
    size = block.header.size
    has_top = len(rows) > 1 and _is_top(rows, size, has_walls)
    if has_top:
        top, *rows = rows
        lines = [line for line in lines if line.number > top.number]
        is_repeated = len(rows) > 1 and squeezed(rows[-1].text) == squeezed(top.text)
        if is_repeated and not _row_labels(rows):
            lines = [line for line in lines if line.number < rows[-1].number]
            rows = rows[:-1]
    labels = _row_labels(rows)
    if labels and (has_top or _is_side(rows, labels, size, has_walls)):
        return [_after(row, label.end()) for row, label in zip(rows, labels, strict=True)]
    return lines


def _is_top(rows: list[Line], size: tuple[int, int] | None, has_walls: bool) -> bool:
    """Tell whether the first line is 0 1 2, 1 2 3 or A B C, perhaps with only the last digits."""
    top = squeezed(rows[0].text)
    if len(top) > 1 and ascii_uppercase.startswith(top):
        return True
    start = int(top.startswith("1"))
    numbers = [str(number) for number in range(start, start + len(top))]
    spellings = "".join(numbers), "".join(number[-1] for number in numbers)
    if not any(spelling.startswith(top) for spelling in spellings):
        return False
    is_repeated = squeezed(rows[-1].text) == top
    has_side = bool(_row_labels(rows[1:]) or (is_repeated and _row_labels(rows[1:-1])))
    if size:
        return len(rows) > size[1] and (len(top) > 1 or has_side)
    stops_short = [row.text.rstrip(" ").endswith((",", ";", "\t")) for row in rows]
    if stops_short[0] and not all(stops_short):
        return False
    widest = max(len(squeezed(row.text)) for row in rows[1:])
    if has_side and len(top) > 1 and (widest > len(top) or _EMPTY_CORNER.match(rows[0].text)):
        return True
    if widest > len(top):
        return False
    return _cannot_be_cells(rows[0], int(numbers[-1]), has_walls and widest == len(top))


def _row_labels(rows: list[Line]) -> list[re.Match[str]]:
    """Match each row's first word, if those count up or down or run through the alphabet."""
    labels = [match for row in rows if (match := LABEL.match(f"{row.text} "))]
    runs = [list(map(str, range(start, start + len(rows)))) for start in (0, 1)]
    runs += [run[::-1] for run in runs]
    runs.append(list(ascii_uppercase[: len(rows)]))
    return labels if len(labels) == len(rows) and [label[1] for label in labels] in runs else []


def _is_side(
    rows: list[Line], labels: list[re.Match[str]], size: tuple[int, int] | None, has_walls: bool
) -> bool:
    if labels[0][1] == "A" or all(label[0].endswith((":", ")")) for label in labels):
        return True
    widths = {len(squeezed(row.text)) for row in rows}
    if size and (min(widths) > size[0] or widths == {size[0]}):
        return min(widths) > size[0]
    rest = rows[0].text[labels[0].end() :].strip()
    is_set_off = len(rest) > 1 and labels[0][0][-1] not in rest
    highest = max(int(label[1]) for label in labels)
    return _cannot_be_cells(rows[0], highest, has_walls or is_set_off)


def _cannot_be_cells(line: Line, highest: int, has_walls: bool) -> bool:
    """Judge numbers that count up along an edge. Past a cut, they may have their mines."""
    if _MOST_AT_A_WALL < highest <= _MOST_AT_A_CUT and not has_walls:
        raise size_needed(line)
    return highest > _MOST_AT_A_WALL


def size_needed(line: Line) -> SapperError:
    """Make the refusal for a grid that could have two sizes."""
    return line.error(
        say("it is unclear where the cells begin and end; put the size above them, such as 5x3")
    )


def _after(row: Line, end: int) -> Line:
    """Cut a label off. In a table, the bar that followed it is the row's left border."""
    is_table = row.text[:end].endswith("|") and row.text.rstrip().endswith("|")
    return row._replace(text=row.text[end - is_table :])
