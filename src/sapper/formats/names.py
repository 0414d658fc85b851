"""Read a player's name from a file that does not say how it is encoded.

Names are too short for statistical detectors, so this asks which reading looks like a name.
"""

import re
import unicodedata

# These are compiled on first use, which keeps them out of the launch.
_WORD = r"[^\x00-\x40\x5b-\x60\x7b-\x7f\u2019]+"
_CYRILLIC = "[\u0410-\u044f\u0401\u0451\u0404\u0454\u0406\u0456\u0407\u0457]+"
# Spellings that no Western language has, but that Polish, Czech or Croatian gives in cp1252.
_MISREAD_SLAVIC = r"ñ(?![aeiouáéíóú])|iæ\b|è[aeiou]|ø[aáiíì]|[œŒ][clnw]|ì[a-z]"
_MOST_LETTERS = 200
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")  # controls, surrogates, and line and paragraph breaks


def decode_name(raw: bytes) -> str:
    """Decode UTF-8, a Western, Central European or Cyrillic Windows code page, or GBK."""
    raw = raw.split(b"\0")[0][: 4 * _MOST_LETTERS]
    readings = (
        ("utf-8", bool),
        ("cp1252", lambda text: _looks_latin(text) and not re.search(_MISREAD_SLAVIC, text)),
        ("cp1250", _looks_latin),
        ("cp1251", _looks_cyrillic),
        ("gbk", bool),
    )
    for encoding, fits in readings:
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if fits(text):
            return printable(text)
    return printable(raw.decode("cp1252", "replace"))


def printable(text: str) -> str:
    """Drop control characters, so that a name cannot steer a terminal or break a line."""
    kept = (c for c in text[:_MOST_LETTERS] if unicodedata.category(c) not in _UNPRINTABLE)
    return "".join(kept).strip()


def _foreign_words(text: str) -> list[str]:
    return [word for word in re.findall(_WORD, text) if not word.isascii()]


def _is_word(word: str) -> bool:
    return word.isalpha() and (word[1:].islower() or word.isupper() or word.islower())


def _looks_latin(text: str) -> bool:
    """Accented letters come among plain ones; Chinese read as Latin is a run of oddities."""
    return all(
        _is_word(word) and 2 * sum(map(str.isascii, word)) >= len(word) - 2 * (len(word) > 3)
        for word in _foreign_words(text)
    )


def _looks_cyrillic(text: str) -> bool:
    words = _foreign_words(text)
    spelled = all(re.fullmatch(_CYRILLIC, w) and (len(w) == 1 or w[1:].islower()) for w in words)
    return spelled and any(len(word) > 2 for word in words)
