"""Choose a file or a folder, where the system has no dialog for it."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from sapper.store.disk import shown, why
from sapper.ui.actions import Action
from sapper.ui.art.icons import Icon
from sapper.ui.frame.page import Page
from sapper.ui.system.dialogs import Purpose, Question
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.field import Field, Typing
from sapper.ui.widgets.layout import Column
from sapper.ui.widgets.table import Head, Line, Table
from sapper.ui.widgets.text import Label, note
from sapper.words import say

_MOST_LISTED = 500


class FilesPage(Page):
    """A folder's contents, under a field for a name or a whole path."""

    width, height = 480, 480

    def __init__(self, question: Question, chosen: Callable[[Path], object]) -> None:
        super().__init__()
        self._question, self._chosen = question, chosen
        saving = question.purpose is Purpose.SAVE
        self._typed = Typing(question.start.name if saving else "")
        self._folder = question.start.parent if saving else question.start
        self._lines: list[Line] = []
        self._to_replace: Path | None = None
        self._enter(self._folder)

    def _enter(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as found:
                names = sorted(
                    (not os.path.isdir(e), e.name.casefold(), e.name)
                    for e in found
                    if e.name[0] != "."
                )
        except (OSError, ValueError) as error:
            self._problem = f"{shown(folder)}: {why(error)}"
            return
        self._folder, self._problem, self.offset.pixels = folder, "", 0
        self._lines = [
            Line([Label(say("Up one folder"), icon=Icon.UP)], partial(self._enter, folder.parent))
        ]
        for is_file, _, name in names:
            if not is_file:
                self._lines.append(
                    Line(
                        [Label(shown(name), Tone.ACCENT, icon=Icon.PLAY)],
                        partial(self._enter, folder / name),
                    )
                )
            elif name.lower().endswith(self._question.endings):
                self._lines.append(Line([shown(name)], partial(self._pick, folder / name)))

    def heading(self) -> str:
        """Give the title."""
        return self._question.title

    def content(self) -> Widget:
        """Give the field, where we are, and what is there."""
        remarks = {
            Purpose.SAVE: say(
                "End the name in one of {endings}", endings=" ".join(self._question.endings)
            ),
            Purpose.FOLDER: say("With no name, this folder is the one."),
        }
        hidden = len(self._lines) > _MOST_LISTED
        return Column(
            [
                Field(self._typed, self._submit, hint=say("Name")),
                Label(self._problem, Tone.BAD, bold=True),
                note(remarks.get(self._question.purpose, "")),
                Label(shown(self._folder), bold=True),
                Table([Head(say("Name"))], self._lines[:_MOST_LISTED]),
                note(say("There are more. Type a name to open any of them.")) if hidden else None,
            ],
            gap=6,
        )

    def buttons(self) -> Sequence[Widget]:
        """Offer to go on."""
        replacing = self._to_replace == self._path()
        return [
            Button(say("Replace") if replacing else say("OK"), self._submit, main=True),
            Button(say("Cancel"), Action.BACK),
        ]

    def _path(self) -> Path:
        return self._folder / os.path.expanduser(self._typed.text.strip().strip("\"'"))

    def _submit(self) -> None:
        if os.path.isdir(path := self._path()) and self._question.purpose is not Purpose.FOLDER:
            self._enter(Path(os.path.abspath(path)))
        else:
            self._pick(path)

    def _pick(self, path: Path) -> None:
        if (
            self._question.purpose is Purpose.SAVE
            and os.path.lexists(path)
            and path != self._to_replace
        ):
            self._to_replace, self._problem = (
                path,
                say("{file} exists already. Replace it?", file=shown(path.name)),
            )
            self._typed = Typing(path.name if path.parent == self._folder else str(path))
        else:
            self._chosen(path)
