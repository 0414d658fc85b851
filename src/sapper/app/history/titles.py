"""What the window calls a mode and a category."""

from sapper.dealing.mode import DIFFICULTY_TITLES, Difficulty, Mode
from sapper.rules.levels import Level
from sapper.store.tallies import Category
from sapper.words import dotted, phrase, say

MODE_TITLES = {
    Mode.CLASSIC.value: phrase("Classic"),
    Mode.NO_GUESS.value: phrase("No-guess"),
    Mode.FAIR.value: phrase("Fair"),
}


def mode_title(category: Category) -> str:
    """Name a category's mode, with its difficulty if it has one."""
    mode = say(MODE_TITLES[category.mode])
    if not category.difficulty:
        return mode
    return dotted(mode, say(DIFFICULTY_TITLES[Difficulty(category.difficulty)]))


def category_title(category: Category) -> str:
    """Name a category."""
    style = say("No flags") if category.no_flags else ""
    return dotted(Level.named(category.level).title, mode_title(category), style)
