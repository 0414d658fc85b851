"""Text as people really save it: any encoding and line ending, titles, comments, separators."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sapper.errors import SapperError
from sapper.words import say

_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "cp1250",
    "cp1251",
    "gb18030",
    "cp932",
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a\0"))
_SEPARATORS = dict.fromkeys(map(ord, " \t,;|\"'\u200c\u200d"))
_LINE = re.compile(r"([^\r\n]*)(?:\r*\n|\r|\Z)")


class Line(NamedTuple):
    """A line, and where it stands in the file."""

    number: int
    text: str

    @property
    def cells(self) -> str:
        """The line without separators, in capitals."""
        return self.text.translate(_SEPARATORS).upper()

    def error(self, problem: str) -> SapperError:
        """Make a refusal that points at this line."""
        return SapperError(say("line {number}: {problem}", number=self.number, problem=problem))


def decode(data: bytes) -> str | None:
    """Turn bytes of an unknown encoding into text, or return None if they are not text."""
    import chardet  # slow to load, and a launch does not need it

    whole = len(data) + 1  # a large board's only letter outside ASCII may be near its end
    encoding = chardet.detect(data, max_bytes=whole, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        return None
    return data.decode(encoding, "replace")


def text_of(data: bytes) -> str:
    """Decode a file that has to be text, and refuse one that is not."""
    text = decode(data)
    if text is None:
        raise SapperError(say("it is not text"))
    return text


def all_lines(text: str) -> Iterator[Line]:
    """Yield every line as it is, but for invisible characters and a code fence around the text."""
    for number, match in enumerate(_LINE.finditer(text.translate(_INVISIBLE)), 1):
        is_fence = match[1].lstrip().startswith(("```", "~~~"))
        if match[0] and not is_fence:  # the last match is always empty
            yield Line(number, match[1])


def lines(text: str) -> Iterator[Line]:
    """Yield the lines that are neither blank nor comments, without space at their ends."""
    for number, line in all_lines(text):
        is_blank = not line.strip().strip(" \t,;\"'")
        is_comment = line.lstrip(" \t\"'").startswith(("#", "//"))
        if not is_blank and not is_comment:
            yield Line(number, line.strip())
