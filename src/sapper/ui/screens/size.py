"""Ask for a size and a mine total."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

from sapper.app.services.notices import as_sentence
from sapper.errors import SapperError
from sapper.rules.levels import LEVELS, Level
from sapper.ui.frame.page import Contents, Page, cancel_button
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.field import Field, FieldText
from sapper.ui.widgets.layout import Column, Row, Space
from sapper.ui.widgets.progress import Progress
from sapper.ui.widgets.text import Label, note
from sapper.words import percent, say

_EXPERT_DENSITY = LEVELS["expert"].mines / LEVELS["expert"].grid.area
_THOUSANDS_MARK = "[,. ]"
_WHOLE_NUMBER = r"\d{1,9}|\d{1,3}([,. ]\d{3}){1,2}"  # as in 10000, or 10,000


def _whole_number(typed: str) -> int:
    text = unicodedata.normalize("NFKC", typed).strip()  # full-width digits become plain ones
    if not re.fullmatch(_WHOLE_NUMBER, text):
        raise SapperError(say("each of the three must be a whole number"))
    return int(re.sub(_THOUSANDS_MARK, "", text))


class SizePage(Page):
    """Fields for the width, the height and the mines, checked as they are typed.

    `plays` says that choosing starts a game, which changes the title and the button.
    """

    width = 340
    height = 330

    def __init__(
        self, level: Level, chosen: Callable[[Level], object], *, plays: bool = True
    ) -> None:
        super().__init__()
        self._chosen = chosen
        self._plays = plays
        self._typed = [FieldText(str(value)) for value in (level.width, level.height, level.mines)]

    def _level(self) -> Level:
        width, height, mines = (_whole_number(typed.text) for typed in self._typed)
        return Level(width, height, mines)

    def contents(self) -> Contents:
        """Give the fields, and a word on what they hold."""
        labels = say("Width"), say("Height"), say("Mines")
        fields = [
            Row(Label(label), Space(), Field(typed, self._submit, width=110))
            for label, typed in zip(labels, self._typed, strict=True)
        ]
        title = say("Custom board") if self._plays else say("Size and mines")
        go_on = Button(say("Play") if self._plays else say("OK"), self._submit, main=True)
        return Contents(title, Column(*fields, self._remark()), [go_on, cancel_button()])

    def _remark(self) -> Widget:
        try:
            level = self._level()
        except SapperError as error:
            return Label(as_sentence(str(error)), Tone.BAD, bold=True)
        density = level.mines / level.grid.area
        tone = Tone.GOOD if density <= _EXPERT_DENSITY else Tone.WARNING
        words = say(
            "{share} of the cells are mines. Expert has {expert}.",
            share=percent(density),
            expert=percent(_EXPERT_DENSITY),
        )
        share_of_bar = density / (2 * _EXPERT_DENSITY)  # Expert fills half of it
        return Column(Progress([(share_of_bar, tone)]), note(words))

    def _submit(self) -> None:
        with suppress(SapperError):  # the page already says why
            self._chosen(self._level())
