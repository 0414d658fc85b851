"""All that Sapper says to a person. A sentence is one whole template, so it can be translated.

Only the window ever chooses a language. Commands and the Python API stay in English.
"""

import os
import re
from gettext import NullTranslations

FOLDER = os.path.join(os.path.dirname(__file__), "locale")
# The coach wraps words in one of these, as in <safe>these cells</safe>, to colour them as the
# board colours the cells that they speak of.
TAG = re.compile(r"<(first|second|shared|safe|mine|played)>(.*?)</\1>")

_catalogue: NullTranslations | None = None
_separators: dict[int, str] = {}  # from the English comma and point to those of the language


def phrase(template: str) -> str:
    """Mark a template in a table for the translators. `say` translates it when it is used."""
    return template


_SAMPLE_NUMBER = phrase("1,000.5")  # its translation shows a language's two separators


def use(catalogue: NullTranslations | None) -> None:
    """Translate with a catalogue from now on. None goes back to English."""
    global _catalogue, _separators
    _catalogue = catalogue
    sample = catalogue.gettext(_SAMPLE_NUMBER) if catalogue else _SAMPLE_NUMBER
    if sample == _SAMPLE_NUMBER:
        _separators = {}
    else:
        comma, _, point = sample[1:-1].partition("000")
        _separators = {ord(","): comma, ord("."): point}


def number(value: float, form: str = ",") -> str:
    """Write a number as `format` does, but with the separators of the language."""
    return format(value, form).translate(_separators)


class _Number:
    """A number that a template fills in with the separators of the language."""

    def __init__(self, value: float) -> None:
        self._value = value

    def __format__(self, form: str) -> str:
        return number(self._value, form)


def _localised(value: object) -> object:
    return _Number(value) if isinstance(value, int | float) else value


def _filled(template: str, values: dict[str, object]) -> str:
    if _separators:
        values = {name: _localised(value) for name, value in values.items()}
    return template.format_map(values)


def say(template: str, /, **values: object) -> str:
    """Translate a template and fill it in."""
    if _catalogue and template:  # gettext would turn an empty text into the catalogue's header
        template = _catalogue.gettext(template)
    return _filled(template, values)


def say_n(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate and fill in the form that suits a count, which the template calls `{n}`."""
    if _catalogue:
        template = _catalogue.ngettext(one, many, n)
    elif n == 1:
        template = one
    else:
        template = many
    return _filled(template, {"n": n, **values})


def untagged(text: str) -> str:
    """Take the colours out of a sentence."""
    return TAG.sub(r"\2", text)


def dotted(*facts: str) -> str:
    """Join short facts with dots between them, leaving out the empty ones."""
    return " · ".join(filter(None, facts))


def seconds(time_ms: float, places: int = 3) -> str:
    """Write a time in milliseconds as seconds."""
    return say("{seconds} s", seconds=number(time_ms / 1000, f".{places}f"))


def percent(chance: float) -> str:
    """Write a chance so that only a certainty reads as 0% or 100%."""
    if 0 < chance < 0.001:
        return "<" + percent(0.001)
    if 0.999 < chance < 1:
        return ">" + percent(0.999)
    return f"{chance:.1%}".replace(".0%", "%").translate(_separators)
