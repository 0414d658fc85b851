"""Tell a title or a comment from a row that has a slip or a note in it."""

import re

from sapper.errors import SapperError
from sapper.formats.text import Line
from sapper.formats.text_grid.symbols import MINES, NUMBERS, SYMBOLS, squeezed
from sapper.words import say

DATE = re.compile(r"(19|20)\d\d-\d\d-\d\d([ T][\d:]+)?|\d\d?[./]\d\d?[./](19|20)\d\d(?= |$)")
_LIKE_CELLS = SYMBOLS + "O"
_LETTER = r"[^\W\d_]"
_OTHER_LETTER = r"[^\W\d_HFMXO]"
# Letters that are not all cells, with no digit against them and no two hidden cells among them.
_WORD = rf"\b(?!\w*[HFX][HFX])(?={_LETTER}*{_OTHER_LETTER}){_LETTER}+\b"
_PROSE = re.compile(rf"{DATE.pattern}|{_WORD}")
_TWO_LETTERS = re.compile(rf"([^\W\d_HFMX])[HFMX]*(?!\1)[^\W\d_HFMX]|{DATE.pattern}")
_COMMENT = re.compile(rf"[\s\"']*(//|#\s*{_WORD})")


def _is_comment(line: Line, rows: list[Line]) -> bool:
    """Tell a comment by its mark. Where rows have spaces in them, `# ` may be a hidden cell."""
    if _COMMENT.match(line.text):
        return True
    is_marked = f"{line.text} ".lstrip("\"'").startswith("# ")
    return is_marked and not any(" " in row.text.strip() for row in rows)


def check_remarks(remarks: list[Line], lines: list[Line], rows: list[Line]) -> None:
    """Refuse a remark that could be one more of some lines, which were cut into `rows`."""
    for line in remarks:
        if _is_comment(line, lines):
            is_row = line.text.startswith("#") and _is_laid_out_like(line.text, lines[0].text)
        else:
            is_row = _is_laid_out_like(line.text, lines[0].text) or _holds_a_row(line, lines, rows)
        if is_row:
            raise stray_in(line)


def _is_laid_out_like(text: str, row: str) -> bool:
    """Tell whether a remark has a row's frame or separators, and words in one place at most."""
    for mark in "|\t;,":
        if text.count(mark) >= row.count(mark) >= 2:
            fields = text.split(mark)
            is_title = mark != "|" and not squeezed("".join(fields[1:]))
            return not is_title and sum(bool(_PROSE.search(field)) for field in fields) <= 1
    return False


def _holds_a_row(line: Line, lines: list[Line], rows: list[Line]) -> bool:
    """Count the two longest runs of cells, since a note may stand in the middle of a row."""
    text = line.text
    needed = len(rows[0].text)
    if not _TWO_LETTERS.search(text) and 2 * len(squeezed(text)) > needed:
        return True
    is_in_margin = lines[0].text.startswith(" ") and text[0] in NUMBERS
    if is_in_margin or any(" " in row.text for row in rows):  # most of a row may be blank
        needed = 1 if MINES in text else 2
    runs = _PROSE.sub("\n", text).split("\n")
    lengths = [sum(letter in _LIKE_CELLS for letter in run) for run in runs]
    return sum(sorted(lengths)[-2:]) >= needed


def stray_in(line: Line) -> SapperError:
    """Make the refusal for a line's first character that is not a cell."""
    return line.error(
        say(
            "{letter!r} is not a cell; leave only cells in a row, or put // before a comment",
            letter=squeezed(line.text).lstrip(SYMBOLS)[:1],
        )
    )
