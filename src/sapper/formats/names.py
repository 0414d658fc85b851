"""Read the name of a player or a program from a file, and make it safe to show."""

import unicodedata

from sapper.formats.text import decode

_MOST_LETTERS = 200
_MOST_BYTES = 4 * _MOST_LETTERS
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")  # controls, surrogates, and line and paragraph breaks


def decode_name(raw: bytes, encoding: str | None = None) -> str:
    """Decode a name in the encoding that its file declares. None means that it declares none.

    A name ends at its first zero byte. Bytes that are not text give an empty name.
    """
    raw = raw.split(b"\0")[0][:_MOST_BYTES]
    if encoding:
        return printable(raw.decode(encoding, "replace"))
    return printable(decode(raw) or "")


def printable(text: str) -> str:
    """Drop control characters, so that a name cannot steer a terminal or break a line."""
    kept = (c for c in text[:_MOST_LETTERS] if unicodedata.category(c) not in _UNPRINTABLE)
    return "".join(kept).strip()
