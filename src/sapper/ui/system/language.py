"""Which language to speak: the player's choice, or else the system's."""

import os

import pygame

from sapper import words

LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "zh": "简体中文"}


def system_language() -> str:
    """Give the first of the system's languages that Sapper speaks."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    if stated := next(filter(None, map(os.environ.get, variables)), None):
        wanted = [name[:2].lower() for name in stated.split(":")]
    else:
        wanted = [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((code for code in wanted if code in LANGUAGES), "en")


def speak(code: str) -> None:
    """Use a language from now on. No code follows the system."""
    code = code if code in LANGUAGES else system_language()
    if code == "en":
        words.use(None)
    else:
        import gettext

        words.use(gettext.translation("sapper", words.FOLDER, [code], fallback=True))
