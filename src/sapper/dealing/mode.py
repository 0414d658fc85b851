"""The three ways to treat luck."""

from enum import StrEnum


class Mode(StrEnum):
    """The values are stored in the history and the settings."""

    CLASSIC = "classic"
    NO_GUESS = "no-guess"
    FAIR = "fair"
