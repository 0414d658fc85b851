"""All that Sapper says to a person. A sentence is one whole template, so it can be translated.

Only the window ever chooses a language. Commands and the Python API stay in English.
"""

import os
import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

FOLDER = os.path.join(os.path.dirname(__file__), "locale")
# The coach wraps words in one of these, as in <safe>these cells</safe>, to colour them as the
# board colours the cells that they speak of.
TAG = re.compile(r"<(first|second|shared|safe|mine|played)>(.*?)</\1>")

_catalogue: "NullTranslations | None" = None
_separators: dict[int, str] = {}  # from the English comma and point to those of the language


def phrase(template: str) -> str:
    """Mark a template in a table for the translators. `say` translates it when it is used."""
    return template


_SAMPLE_NUMBER = phrase("1,000.5")  # its translation shows a language's two separators


def use(catalogue: "NullTranslations | None") -> None:
    """Speak from a catalogue from now on, or with None in English."""
    global _catalogue, _separators
    _catalogue = catalogue
    sample = catalogue.gettext(_SAMPLE_NUMBER) if catalogue else _SAMPLE_NUMBER
    comma, _, point = sample[1:-1].partition("000")
    _separators = {} if sample == _SAMPLE_NUMBER else {ord(","): comma, ord("."): point}


def number(value: float, form: str = ",") -> str:
    """Write a number as `format` does, but with the separators of the language."""
    return format(value, form).translate(_separators)


class _Number:
    """A number that a template fills in with the separators of the language."""

    def __init__(self, value: float) -> None:
        self._value = value

    def __format__(self, form: str) -> str:
        return number(self._value, form)


def _filled(template: str, values: dict[str, object]) -> str:
    if _separators:
        values = {k: _Number(v) if isinstance(v, int | float) else v for k, v in values.items()}
    return template.format_map(values)


def say(template: str, /, **values: object) -> str:
    """Translate a template and fill it in."""
    return _filled(_catalogue.gettext(template) if _catalogue and template else template, values)


def say_n(one: str, many: str, n: int, /, **values: object) -> str:
    """Do the same with the form that suits the count, which the template calls `{n}`."""
    english = one if n == 1 else many
    return _filled(_catalogue.ngettext(one, many, n) if _catalogue else english, {"n": n, **values})


def untagged(text: str) -> str:
    """Take the colours out of a sentence."""
    return TAG.sub(r"\2", text)


def dotted(*facts: str) -> str:
    """List those of some short facts that are not empty."""
    return " · ".join(filter(None, facts))


def seconds(time_ms: float, places: int = 3) -> str:
    """Write a time."""
    return say("{seconds} s", seconds=number(time_ms / 1000, f".{places}f"))


def percent(chance: float) -> str:
    """Write a chance so that only a certainty reads as 0% or 100%."""
    if 0 < chance < 0.001:
        return "<" + percent(0.001)
    if 0.999 < chance < 1:
        return ">" + percent(0.999)
    return f"{chance:.1%}".replace(".0%", "%").translate(_separators)
