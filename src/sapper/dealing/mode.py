"""The modes of play, which differ in how much is left to luck."""

from enum import StrEnum


class Mode(StrEnum):
    """How a game treats guesses. The values are stored in the history and the settings."""

    CLASSIC = "classic"
    NO_GUESS = "no-guess"
    FAIR = "fair"
