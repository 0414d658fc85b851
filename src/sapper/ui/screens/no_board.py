"""Ask what to do when no no-guess board can be found."""

from collections.abc import Callable

from sapper.ui.actions import Action
from sapper.ui.frame.page import Contents, Page
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.text import Label
from sapper.words import say


class NoBoardPage(Page):
    """Why no board was found. `ordinary` starts the game on a classic board instead."""

    def __init__(self, reason: str, ordinary: Callable[[], object]) -> None:
        super().__init__()
        self._reason = reason
        self._ordinary = ordinary

    def contents(self) -> Contents:
        """Give the reason, and three choices."""
        words = say("Sapper cannot promise a game without guessing: {cause}.", cause=self._reason)
        buttons = [
            Button(say("Try again"), Action.BACK),
            Button(say("Ordinary board"), self._ordinary),
            Button(say("Custom…"), Action.CUSTOM),
        ]
        return Contents(say("No such board found"), Label(words), buttons)
