"""Cut a grid's lines into cells: take the labels off, and tell separators from blank cells."""

import re
from collections.abc import Iterator

from sapper.errors import SapperError
from sapper.formats.text import Line
from sapper.formats.text_grid.blocks import LABEL, Block
from sapper.formats.text_grid.symbols import SYMBOLS, squeezed
from sapper.words import say, say_n

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_MOST_AT_AN_OPEN_EDGE = 2  # if a whole edge is open, its corner touches only two hidden cells


def without_labels(block: Block) -> list[Line]:
    """Give a grid's lines without row and column labels, if it has them."""
    lines = list(block.lines)
    rows = block.rows
    height = block.size[1] if block.size else None
    is_one_column = bool(block.size and block.size[0] == 1 and _row_labels(rows[1:], sure=True))
    count = _labels_in(rows[0].text) if len(rows) > 1 else 0
    if count or (is_one_column and squeezed(rows[0].text) == "0"):
        side = _row_labels(rows[1:], sure=True) or _row_labels(rows[1:-1], sure=True)
        impossible = not squeezed(rows[0].text).endswith(("01", "12")) or count > 3
        if len(rows) > height if height else impossible or side:
            top = rows[0]
            lines = [line for line in lines if line.number > top.number]
            if len(rows) > 2 and squeezed(rows[-1].text) == squeezed(top.text):
                lines = [line for line in lines if line.number < rows[-1].number]
    had_top = len(lines) < len(block.lines)
    rows = [line for line in lines if squeezed(line.text)]
    widths = {len(squeezed(row.text)) for row in rows}
    if block.size and widths == {block.size[0]} and not had_top:
        return lines
    sure = had_top or bool(block.size and min(widths, default=0) > block.size[0])
    if ends := _row_labels(rows, sure=sure):
        return [_after(row, end) for row, end in zip(rows, ends, strict=True)]
    return lines


def _after(row: Line, end: int) -> Line:
    """Cut a label off. In a table, the bar that followed it is the row's left border."""
    is_table = row.text[:end].endswith("|") and row.text.rstrip().endswith("|")
    return row._replace(text=row.text[end - is_table :])


def _labels_in(text: str) -> int:
    """Count a line's column labels: 0 1 2, 1 2 3 or A B C, perhaps only their last digits."""
    cells = squeezed(text)
    if len(cells) > 1 and _ALPHABET.startswith(cells):
        return len(cells)
    for start in (0, 1):
        numbers = [str(number) for number in range(start, start + len(cells))]
        if len(cells) > 1 and any(
            "".join(written).startswith(cells) for written in (numbers, (n[-1] for n in numbers))
        ):
            return len(cells)
    return 0


def _row_labels(rows: list[Line], *, sure: bool) -> list[int]:
    """Find where each row's label ends. Labels count up or down, further than cells could."""
    labels = [match for row in rows if (match := LABEL.match(f"{row.text} "))]
    if not rows or len(labels) < len(rows):
        return []
    names = [label[1] for label in labels]
    runs = [list(map(str, range(start, start + len(rows)))) for start in (0, 1)]
    runs += [run[::-1] for run in runs]
    in_letters = names == list(_ALPHABET[: len(rows)])
    if not in_letters and (names not in runs or not (sure or _too_high(names, labels))):
        return []
    return [label.end() for label in labels]


def _too_high(names: list[str], labels: list[re.Match[str]]) -> bool:
    set_off = all(label[0].endswith((":", ")")) for label in labels)
    return set_off or max(map(int, names)) > _MOST_AT_AN_OPEN_EDGE


def cuts(block: Block, lines: list[Line]) -> Iterator[list[Line]]:
    """Yield each way to cut the lines into a rectangle, the likeliest first. A blank is a space."""
    rows = [line for line in lines if squeezed(line.text)]
    plain = [row._replace(text=squeezed(row.text)) for row in rows]
    is_rectangle = _fits(block, plain)
    if is_rectangle and (block.size or (_evenly_spaced(rows) and not _has_blank_row(lines))):
        yield plain
        return
    for texts in _with_blanks([line.text for line in lines], block.size):
        cut = [line._replace(text=text) for line, text in zip(lines, texts, strict=False)]
        if _fits(block, cut) and any(" " in row.text for row in cut):
            yield cut
    if is_rectangle:
        yield plain


def _has_blank_row(lines: list[Line]) -> bool:
    """Tell whether a line has no cells, but as many delimiters as every row has."""
    of_rows: set[int] = set()
    of_blanks: set[int] = set()
    for line in lines:
        if line.text.strip():
            counts = of_rows if squeezed(line.text) else of_blanks
            counts.add(len(re.findall("[,;|]", line.text)))
    return len(of_rows) == 1 and of_rows <= of_blanks


def _evenly_spaced(rows: list[Line]) -> bool:
    """Tell whether the same thing stands between all cells, and before each row."""
    gaps = {gap for row in rows[:20] for gap in re.split(r"[^\s,;|\"'\[\]`]", row.text)[1:-1]}
    starts = {re.split(r"[^\s,;|\"'\[\]`]", row.text, maxsplit=1)[0] for row in rows}
    return len(gaps) <= 1 and len(starts) <= 1 and not any("|" in row.text for row in rows)


def _with_blanks(texts: list[str], size: tuple[int, int] | None) -> Iterator[list[str]]:
    """Yield the rows cut at a delimiter; or else by position, at one and at two letters a cell."""
    while texts and not texts[-1] and (not size or len(texts) > size[1]):
        texts = texts[:-1]
    if all(text.strip()[:1] == "|" == text.strip()[-1:] for text in texts):
        texts = [text.strip()[1:-1] for text in texts]
    if mark := next((mark for mark in "|\t;," if all(mark in text for text in texts)), None):
        yield ["".join(squeezed(cell) or " " for cell in text.split(mark)) for text in texts]
        return
    margin = min((len(text) - len(text.lstrip()) for text in texts if text.strip()), default=0)
    for step in (2, 1):
        for indent in dict.fromkeys((margin, 0)):
            rows = [text[indent:] for text in texts]
            if step == 1 or not any(row[1::2].strip() for row in rows):
                if not any(" " in row[::step] for row in rows):
                    continue  # nothing shows that a space is a cell, so a short row is a slip
                rows = [row[::step].rstrip() if size else row[::step] for row in rows]
                width = size[0] if size else max(map(len, rows), default=0)
                yield [row.ljust(width) for row in rows]


def _fits(block: Block, rows: list[Line]) -> bool:
    sizes = {(len(row.text), len(rows)) for row in rows}
    known = not any(row.text.strip(SYMBOLS + " ") for row in rows)
    return known and len(sizes) == 1 and block.size in (None, *sizes)


def check_neighbours(block: Block, width: int) -> None:
    """Refuse a remark beside the grid that is more likely a row with a slip in it."""
    for line in block.beside:
        cells = squeezed(line.text)
        strays = [letter for letter in cells if letter not in SYMBOLS]
        is_words = bool(re.search(r"[A-Z]{3}", line.text)) and len(strays) > 1
        if cells.startswith(("#", "//")) and is_words:
            continue
        near = abs(len(cells) - width) <= 1 and (len(strays) == 1 or 2 * len(strays) <= len(cells))
        if strays and near and not (is_words and len(cells) != width):
            raise _stray(line, strays[0])


def misfit(block: Block, lines: list[Line]) -> SapperError:
    """Say why the lines are no rectangle of cells."""
    rows = [line._replace(text=squeezed(line.text)) for line in lines if squeezed(line.text)]
    width = block.size[0] if block.size else len(rows[0].text) if rows else 0
    for row in rows:
        if stray := row.text.strip(SYMBOLS):
            return _stray(row, stray[0])
        if len(row.text) != width:
            count = len(row.text)
            return row.error(
                say_n(
                    "it has {n} cell, but the board is {width} wide",
                    "it has {n} cells, but the board is {width} wide",
                    count,
                    width=width,
                )
            )
    if block.header and block.size:
        check_neighbours(block, width)
        return block.header.error(
            say(
                "it gives the height as {height}, but the rows that follow come to {rows}",
                height=block.size[1],
                rows=len(rows),
            )
        )
    return SapperError(say("it has no rows of cells"))


def _stray(line: Line, letter: str) -> SapperError:
    return line.error(say("{letter!r} is not a cell", letter=letter))
