"""The modes of play, which differ in how much is left to luck."""

from enum import StrEnum

from sapper.errors import choose
from sapper.words import phrase


class Mode(StrEnum):
    """How a game treats guesses. The values are stored in the history and the settings."""

    CLASSIC = "classic"
    NO_GUESS = "no-guess"
    FAIR = "fair"


class Difficulty(StrEnum):
    """The hardest reasoning that a no-guess board takes, easiest first. The values are stored."""

    EASY = "easy"  # one number at a time clears it
    MEDIUM = "medium"  # it takes two numbers that share a hidden cell
    HARD = "hard"  # it takes three or more numbers, or the mine total


def difficulty_named(name: str | None) -> Difficulty | None:
    """Check a caller's difficulty, if there is one."""
    return None if name is None else choose(Difficulty, name, "the difficulty")


DIFFICULTY_TITLES: dict[Difficulty, str] = {
    Difficulty.EASY: phrase("Easy"),
    Difficulty.MEDIUM: phrase("Medium"),
    Difficulty.HARD: phrase("Hard"),
}
