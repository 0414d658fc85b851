"""All that Sapper says to a person. A sentence is one whole template, so it can be translated.

Only the window ever chooses a language. Commands and the Python API stay in English.
"""

import gettext
import os
import re

FOLDER = os.path.join(os.path.dirname(__file__), "locale")
# The coach wraps words in one of these, as in <safe>these cells</safe>, to colour them as the
# board colours the cells that they speak of.
TAG = re.compile(r"<(first|second|shared|safe|mine|played)>(.*?)</\1>")

_catalogue = gettext.NullTranslations()


def use(catalogue: gettext.NullTranslations) -> None:
    """Speak from a catalogue from now on."""
    global _catalogue
    _catalogue = catalogue


def say(template: str, /, **values: object) -> str:
    """Translate a template and fill it in."""
    return _catalogue.gettext(template).format_map(values) if template else ""


def say_n(one: str, many: str, n: int, /, **values: object) -> str:
    """Do the same with the form that suits the count, which the template calls `{n}`."""
    return _catalogue.ngettext(one, many, n).format(n=n, **values)


def phrase(template: str) -> str:
    """Mark a template in a table for the translators. `say` translates it when it is used."""
    return template


def untagged(text: str) -> str:
    """Take the colours out of a sentence."""
    return TAG.sub(r"\2", text)


def seconds(time_ms: float, places: int = 3) -> str:
    """Write a time."""
    return say("{seconds} s", seconds=f"{time_ms / 1000:.{places}f}")


def percent(chance: float) -> str:
    """Write a chance so that only a certainty reads as 0% or 100%."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1:
        return ">99.9%"
    return f"{chance:.1%}".replace(".0%", "%")
