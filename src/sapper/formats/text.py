"""Text as people really save it: any encoding and line ending, titles, comments, separators."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from sapper.errors import SapperError
from sapper.formats.names import decode_name, printable
from sapper.words import say

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a\0"))
_SEPARATORS = dict.fromkeys(map(ord, " \t,;|\"'\u200c\u200d"))
_LINE = re.compile(r"([^\r\n]*)(?:\r*\n|\r|\Z)")
_CONTROL = r"[\0-\x08\x0e-\x19\x1c-\x1f]"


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


def decode(data: bytes) -> str:
    """Decode UTF-8, -16 or -32. In an older encoding, bytes stay as Latin-1 for `name_in`."""
    text = _as_unicode(data)
    return data.removeprefix(codecs.BOM_UTF8).decode("latin-1") if text is None else text


def _as_unicode(data: bytes) -> str | None:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return data.decode(encoding, "replace")
    head = data[:200]
    if head.count(0) * 3 > len(head):
        little = head[1::2].count(0) > head[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", "replace")
    try:
        return data.removeprefix(codecs.BOM_UTF8).decode()
    except UnicodeDecodeError:
        return None


def name_in(data: bytes, name: str) -> str:
    """Tidy a name from a text file, and guess its encoding only if the file is not Unicode."""
    if name.isascii() or _as_unicode(data) is not None:
        return printable(name)
    return decode_name(name.encode("latin-1", "replace"))


def is_text(data: bytes) -> bool:
    """Tell text from the binary formats by the absence of control characters."""
    return not re.search(_CONTROL, decode(data[:400]).rstrip("\0"))


def all_lines(text: str) -> Iterator[Line]:
    """Yield every line as it is, but for invisible characters and a code fence around the text."""
    for number, match in enumerate(_LINE.finditer(text.translate(_INVISIBLE)), 1):
        if match[0] and not match[1].lstrip().startswith(("```", "~~~")):
            yield Line(number, match[1])


def lines(text: str) -> Iterator[Line]:
    """Yield the lines that are neither blank nor comments, without space at their ends."""
    for number, line in all_lines(text):
        if line.strip().strip(" \t,;\"'") and not line.lstrip(" \t\"'").startswith(("#", "//")):
            yield Line(number, line.strip())
