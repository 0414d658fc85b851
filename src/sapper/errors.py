"""The one exception that Sapper raises on purpose, and the checks that most refusals share."""

import operator
from enum import StrEnum
from typing import SupportsIndex, TypeVar

Member = TypeVar("Member", bound=StrEnum)


class SapperError(Exception):
    """A refusal. Its message names the cause and is fit to show to a player."""

    def reworded(self, message: str) -> "SapperError":
        """Replace the message and return the same error, so that its type is kept."""
        self.args = (message,)
        return self


def choose(choices: type[Member], value: str, what: str) -> Member:
    """Turn a word into a member of `choices`, or refuse it and list the words that work."""
    try:
        return choices(value)
    except ValueError:
        raise SapperError(f"{what} must be one of {', '.join(choices)}, not {value!r}") from None


def whole_number(value: SupportsIndex, what: str) -> int:
    """Return `value` as an int, so that a float or a string fails here and not deep inside."""
    try:
        return operator.index(value)
    except TypeError:
        raise SapperError(f"{what} must be a whole number, not {value!r}") from None


def plural(count: int, noun: str) -> str:
    """Say "1 mine" or "3 mines", because messages are read by people."""
    ending = "" if count == 1 else "s"
    return f"{count:,} {noun}{ending}"
