"""A page with fixed words and buttons."""

from collections.abc import Callable, Sequence

from sapper.ui.actions import Action
from sapper.ui.frame.page import Page
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Widget
from sapper.ui.widgets.text import Label
from sapper.words import say


class Message(Page):
    """A title, a paragraph and some ways on."""

    def __init__(self, title: str, words: str, ways: Sequence[Button]) -> None:
        super().__init__()
        self._title, self._words, self._ways = title, words, ways

    def heading(self) -> str:
        """Give the title."""
        return self._title

    def content(self) -> Widget:
        """Give the paragraph."""
        return Label(self._words)

    def buttons(self) -> Sequence[Widget]:
        """Give the ways on."""
        return self._ways


def no_board_page(reason: str, ordinary: Callable[[], object]) -> Message:
    """Ask what to do when no no-guess board can be found."""
    ways = [
        Button(say("Try again"), Action.BACK),
        Button(say("Ordinary board"), ordinary),
        Button(say("Custom…"), Action.CUSTOM),
    ]
    return Message(
        say("No such board found"),
        say("Sapper cannot promise a game without guessing: {cause}.", cause=reason),
        ways,
    )
