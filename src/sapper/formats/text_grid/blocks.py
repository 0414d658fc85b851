"""Sort a text's lines into grids, headers and remarks. What could be a row is never dropped."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from sapper.errors import SapperError
from sapper.formats.text import Line, all_lines
from sapper.formats.text_grid.symbols import SYMBOLS, in_symbols, squeezed
from sapper.rules.grid import MAX_SIDE
from sapper.rules.levels import standard_mines
from sapper.words import say

_MOST_LINES = 500 * MAX_SIDE
_LONGEST_LINE = 20 * MAX_SIDE
_HEADER = re.compile(r"(\d{1,9})[X×](\d{1,9})[X×](\d{1,9})")
_SIZE = re.compile(r"(\d{1,4})[X×](\d{1,4})")
_TOTAL = re.compile(r"#*(?:MINES[:=](\d{1,9})|(\d{1,9})MINES)")
_DATE = re.compile(r"(19|20)\d\d-\d\d-\d\d([ T][\d:]+)?")
_BORDER = re.compile(r"(?=.*([+=─━═]|:-|-:|--\s*\|\s*--))[-+=:|\s\u2500-\u257f]+")
LABEL = re.compile(r"""[\s|"']*(\d{1,4}|[A-Z])["']?(?:\s*[|:),;]|[ \t])""")
_LETTERS = re.compile(r"ABC[A-Z]*|AB")


@dataclass
class Block:
    """One grid's lines, blank ones too, with what a header said of it."""

    lines: list[Line] = field(default_factory=list)
    header: Line | None = None
    size: tuple[int, int] | None = None
    mines: int | None = None
    beside: list[Line] = field(default_factory=list)  # remarks next to it: one may be a bad row

    @property
    def rows(self) -> list[Line]:
        """The lines that are not blank."""
        return [line for line in self.lines if squeezed(line.text)]


def could_be_a_row(text: str) -> bool:
    """Tell whether a line is all cells, perhaps after a row's label, or is the columns' labels."""
    label = LABEL.match(text)
    cells = squeezed(text[label.end() :] if label else text)
    if not cells.strip(SYMBOLS):
        return not _DATE.fullmatch(text.strip())
    return bool(_LETTERS.fullmatch(squeezed(text))) or squeezed(text).isdecimal()


def blocks(text: str) -> list[Block]:
    """Find every grid in a file."""
    if text.count("\n") > _MOST_LINES or text.count("\r") > 2 * _MOST_LINES:
        raise SapperError(say("it has over {most:,} lines, which is the limit", most=_MOST_LINES))
    found = []
    block = Block()
    for line in all_lines(text):
        if len(line.text) > _LONGEST_LINE:
            raise line.error(say("it is too long for a board of up to 1000x1000"))
        line = line._replace(text=in_symbols(unicodedata.normalize("NFKC", line.text)))
        if _close(block, line):
            found.append(block)
            block = Block()
        _take(block, line)
    found += [block] if block.lines or block.header else []
    found = [block for block in found if len(found) == 1 or not _is_rule(block)]
    return [part for block in found for part in _apart(_without_banners(block))]


def _is_rule(block: Block) -> bool:
    """Tell whether a "grid" is only one line of hashes or dashes above a comment."""
    cells = {letter for row in block.rows for letter in squeezed(row.text)}
    return not block.header and len(block.rows) == 1 and cells in ({"#"}, {"-"})


def _is_remark(line: Line) -> bool:
    return not could_be_a_row(line.text) and not _BORDER.fullmatch(line.text)


def _close(block: Block, line: Line) -> bool:
    """Tell whether a line ends the grid that is being read."""
    cells = squeezed(line.text)
    if _HEADER.fullmatch(cells) and not (block.size and len(cells) == block.size[0]):
        if not block.header and len(block.rows) < 2:  # a title that only looks like a row
            block.lines.clear()
        return bool(block.rows)
    if not _is_remark(line) or _TOTAL.fullmatch(cells):
        return False
    if block.size and len(block.rows) < block.size[1]:
        return False
    block.beside.append(line)
    return bool(block.rows)


def _take(block: Block, line: Line) -> None:
    cells = squeezed(line.text)
    header = None if block.lines else _HEADER.fullmatch(cells)
    if header or (not block.lines and not block.header and (header := _SIZE.fullmatch(cells))):
        width, height, *mines = map(int, header.groups())
        other_total = block.mines is not None and mines and block.mines != mines[0]
        if other_total or block.size not in (None, (width, height)):
            raise line.error(say("it disagrees with the header above it"))
        block.header = line
        block.size = (width, height)
        block.beside = []
        block.mines = mines[0] if mines else block.mines
    elif total := _TOTAL.fullmatch(cells):
        if block.mines not in (None, int(total[1] or total[2])):
            raise line.error(say("it disagrees with the header above it"))
        block.mines = int(total[1] or total[2])
    elif _BORDER.fullmatch(line.text):
        if not block.rows:  # a Markdown table may have an empty heading above its line
            block.lines.clear()
    elif _is_remark(line):
        block.beside = [*block.beside, line] if block.lines else [line]
    elif cells or block.lines or (line.text and (block.header or "|" in line.text)):
        block.lines.append(line)


def _without_banners(block: Block) -> Block:
    """Drop the comments and underlines that are made of cells' symbols, but fit no row's shape."""
    rows = block.rows
    doubtful = [
        line
        for line in rows
        if line.text.lstrip(" \"'").startswith("#") or not squeezed(line.text).strip("-")
    ]
    sure = [line for line in rows if line not in doubtful] if len(doubtful) < 100 else []
    width = block.size[0] if block.size else len(squeezed(sure[0].text)) if sure else None
    spaced = any(" " in line.text.strip() for line in sure)
    for line in doubtful if width else ():
        cells = squeezed(line.text)
        apart = abs(len(cells) - (width or 0))
        is_comment = line.text.startswith("# ") and apart and not spaced
        is_underline = apart and not cells.strip("-") and not any("-" in row.text for row in sure)
        if is_comment or is_underline or (apart > 2 and not cells.strip("#") and not spaced):
            block.lines.remove(line)
    return block


def _apart(block: Block) -> Iterator[Block]:
    """Split boards that have only a blank line between them. Other blank lines mean nothing."""
    runs = groupby(block.lines, lambda line: bool(line.text.strip()))
    groups = [list(run) for is_row, run in runs if is_row]
    heights = set(map(len, groups))
    if block.size or len(groups) < 2 or min(heights) < 3:
        yield block
    elif all(standard_mines(len(squeezed(rows[0].text)), len(rows)) for rows in groups):
        yield from (Block(rows, mines=block.mines, beside=block.beside) for rows in groups)
    elif len(heights) == 1:
        raise groups[1][0].error(
            say("is this a new board? Put a title above it, or take the blank line out")
        )
    else:
        yield block
