"""Cut a grid's lines into cells. A blank cell comes out as a space."""

import re
from math import gcd
from statistics import mode

from sapper.errors import SapperError
from sapper.formats.text import Line
from sapper.formats.text_grid.header import Header
from sapper.formats.text_grid.labels import size_needed
from sapper.formats.text_grid.symbols import HIDDEN, MINES, SOLID, shows_zeros, squeezed
from sapper.words import say, say_n

_SEPARATORS = "|\t;,"
_AS_SPACES = str.maketrans(_SEPARATORS, " " * len(_SEPARATORS), "\"'[]`")
_FRAMED = re.compile(r"""[\s\[]*([|"'])(.*)\1[\s\],]*""")
_Size = tuple[int, int] | None


def cut_up(lines: list[Line], size: _Size) -> list[Line]:
    """Cut rows at their separator, or else by where each cell stands."""
    plain = [line._replace(text=cells) for line in lines if (cells := squeezed(line.text))]
    if not plain or (size and is_rectangle(plain, size)):
        return plain
    frames = [_FRAMED.fullmatch(line.text) for line in lines if line.text.strip()]
    is_framed = all(frames)
    if is_framed:
        lines = [line for line in lines if line.text.strip()]
        lines = [line._replace(text=_FRAMED.sub(r"\2", line.text, count=1)) for line in lines]
    for mark in _SEPARATORS:
        if rows := _at_separator(lines, mark, size):
            return rows
    lines = [line._replace(text=line.text.translate(_AS_SPACES)) for line in lines]
    return _by_place(lines, size, is_framed)


def _at_separator(lines: list[Line], mark: str, size: _Size) -> list[Line]:
    """Cut at a mark if it stands between single cells. One after every full row only ends it."""
    rows = []
    for line in lines:
        if mark in line.text:
            cells = [cell or " " for cell in squeezed(line.text.replace(mark, "\n")).split("\n")]
            if max(map(len, cells)) > 1:
                return []
            rows.append(line._replace(text="".join(cells)))
        elif squeezed(line.text):
            return []
    if size:
        while len(rows) > size[1] and rows[-1].text.isspace():
            rows.pop()
        return [
            row._replace(text=row.text[: size[0]] + row.text[size[0] :].rstrip()) for row in rows
        ]
    if not any(" " in row.text[:-1] for row in rows) and all(row.text[-1] == " " for row in rows):
        return [row._replace(text=row.text[:-1]) for row in rows]
    return rows


def _by_place(lines: list[Line], size: _Size, is_framed: bool) -> list[Line]:
    """Read the columns of text that cells stand in. Outside a frame, a margin is not cells."""
    texts = [line.text for line in lines if line.text.strip()]
    margin = min(len(text) - len(text.lstrip()) for text in texts)
    step = _step(texts, margin)
    if step > 1 and set("".join(texts)) == {MINES, " "}:  # mines can be any distance apart
        step = 2 - step % 2
        if is_framed and step == 2 and not size:
            raise size_needed(lines[0])
    if size and max(len(text.rstrip()) for text in texts) <= size[0]:
        step = 1
    start = margin % step
    extent = max(len(text.rstrip()[start::step]) for text in texts)
    if not is_framed and (not size or extent > size[0]):
        start = margin
    rows = [line._replace(text=line.text[start::step]) for line in lines]
    if is_framed:
        return rows
    rows = _padded(rows, size)
    shows_hidden = not set("".join(texts)).isdisjoint(HIDDEN + SOLID)
    if margin >= step and not size and not shows_hidden and _has_inner_blanks(rows):
        raise size_needed(rows[0])  # the margin may be hidden cells, or a board's clear ones
    return rows


def _has_inner_blanks(rows: list[Line]) -> bool:
    return len({len(squeezed(row.text)) for row in rows}) > 1 and is_rectangle(rows)


def _step(texts: list[str], margin: int) -> int:
    """Find how many characters apart the cells stand."""
    step = 0
    for text in texts:
        if step == 1:
            break
        on_step = step and squeezed(text[margin::step]) == squeezed(text)
        if not on_step:
            step = gcd(step, *(cell.start() for cell in re.finditer(r"\S", text[margin:])))
    return step or 1


def _padded(lines: list[Line], size: _Size) -> list[Line]:
    """Fill rows out with blank cells, if some row shows that a space is one."""
    rows = [line._replace(text=line.text.rstrip()) for line in lines if line.text.strip()]
    width = size[0] if size else max(len(row.text) for row in rows)
    shortest = 1 if size else width  # of the lines of spaces that count as rows
    shown = [line for line in lines if line.text.strip() or len(line.text) >= shortest]
    has_blanks = any(" " in line.text[:width] for line in shown)
    has_stray_space = len({len(squeezed(row.text)) for row in rows}) == 1 and not is_rectangle(rows)
    if not has_blanks or (has_stray_space and not size):
        return rows
    if not size:
        width = max(len(line.text) for line in shown)
    lines = lines[lines.index(shown[0]) :]
    last = rows[-1] if size else shown[-1]
    height = max(sum(line.number <= last.number for line in lines), size[1] if size else 0)
    return [line._replace(text=line.text.rstrip().ljust(width)) for line in lines[:height]]


def without_blanks(rows: list[Line], lines: list[Line], size: _Size) -> list[Line]:
    """Take the blanks out of rows cut from some lines, if they are only margins and even gaps."""
    rows = [row for row in rows if row.text.strip()]
    plain = [row._replace(text=squeezed(row.text)) for row in rows]
    groups = {tuple(map(len, row.text.split())) for row in rows}
    if len(groups) != 1 or not is_rectangle(plain, size):
        return []
    indents = {len(row.text) - len(row.text.lstrip()) for row in rows}
    is_sheet = any(mark in lines[0].text.strip(" |") for mark in _SEPARATORS)
    if is_sheet and len(indents) > 1:
        return []
    if any(shows_zeros(row.text) for row in plain):
        return plain
    [group] = groups
    has_gaps = len(group) > 1 and max(group) > 1
    return [] if has_gaps or (is_sheet and indents != {0}) else plain


def is_rectangle(rows: list[Line], size: _Size = None) -> bool:
    """Tell whether rows are equally long, and are of the size, if there is one."""
    sizes = {(len(row.text), len(rows)) for row in rows}
    return len(sizes) == 1 and size in (None, *sizes)


def misfit(rows: list[Line], header: Header) -> SapperError:
    """Say why rows are no rectangle of the header's size."""
    width = header.size[0] if header.size else mode([len(row.text) for row in rows] or [0])
    for row in rows:
        if len(row.text) != width:
            return row.error(
                say_n(
                    "it has {n} cell, but the board is {width} wide",
                    "it has {n} cells, but the board is {width} wide",
                    len(row.text),
                    width=width,
                )
            )
    if header.size:
        return header.size_error(
            say(
                "it gives the height as {height}, but the rows that follow come to {rows}",
                height=header.size[1],
                rows=len(rows),
            )
        )
    return SapperError(say("it has no rows of cells"))
