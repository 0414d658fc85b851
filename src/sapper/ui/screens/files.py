"""Choose a file or a folder, where the system has no dialog for it."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from sapper.store.disk import listing, shown, why
from sapper.ui.art.icons import Icon
from sapper.ui.frame.page import Contents, Page, cancel_button
from sapper.ui.system.dialogs import Purpose, Question
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Tone
from sapper.ui.widgets.field import Field, FieldText
from sapper.ui.widgets.layout import Column
from sapper.ui.widgets.table import ColumnHeading, Table, TableRow
from sapper.ui.widgets.text import Label, note
from sapper.words import say

_MOST_LISTED = 500


class FilesPage(Page):
    """A folder's contents, under a field for a name or a whole path."""

    width, height = 480, 480

    def __init__(self, question: Question, chosen: Callable[[Path], object]) -> None:
        super().__init__()
        self._question = question
        self._chosen = chosen
        saving = question.purpose is Purpose.SAVE
        self._typed = FieldText(question.start.name if saving else "")
        self._folder = question.start.parent if saving else question.start
        self._lines: list[TableRow] = []
        self._to_replace: Path | None = None
        self._enter(self._folder)

    def _enter(self, folder: Path) -> None:
        try:
            folders, files = listing(folder)
        except (OSError, ValueError) as error:
            self._problem = f"{shown(folder)}: {why(error)}"
            return
        self._folder = folder
        self._problem = ""
        self.offset.pixels = 0
        up = Label(say("Up one folder"), icon=Icon.UP)
        self._lines = [TableRow([up], partial(self._enter, folder.parent))]
        for name in folders:
            label = Label(shown(name), Tone.ACCENT, icon=Icon.PLAY)
            self._lines.append(TableRow([label], partial(self._enter, folder / name)))
        for name in files:
            if name.lower().endswith(self._question.endings):
                self._lines.append(TableRow([shown(name)], partial(self._pick, folder / name)))

    def contents(self) -> Contents:
        """Give the field, where we are, and what is there."""
        purpose, title, _, endings = self._question
        remarks = {
            Purpose.SAVE: say("End the name in one of {endings}", endings=" ".join(endings)),
            Purpose.FOLDER: say("With no name, this folder is the one."),
        }
        has_more = len(self._lines) > _MOST_LISTED
        content = Column(
            Field(self._typed, self._submit, hint=say("Name")),
            Label(self._problem, Tone.BAD, bold=True),
            note(remarks.get(purpose, "")),
            Label(shown(self._folder), bold=True),
            Table([ColumnHeading(say("Name"))], self._lines[:_MOST_LISTED]),
            note(say("There are more. Type a name to open any of them.")) if has_more else None,
            gap=6,
        )
        verb = say("Replace") if self._to_replace == self._path() else say("OK")
        return Contents(title, content, [Button(verb, self._submit, main=True), cancel_button()])

    def _path(self) -> Path:
        return self._folder / os.path.expanduser(self._typed.text.strip().strip("\"'"))

    def _submit(self) -> None:
        if os.path.isdir(path := self._path()) and self._question.purpose is not Purpose.FOLDER:
            self._enter(Path(os.path.abspath(path)))
        else:
            self._pick(path)

    def _pick(self, path: Path) -> None:
        saving = self._question.purpose is Purpose.SAVE
        if saving and os.path.lexists(path) and path != self._to_replace:
            self._to_replace = path
            self._problem = say("{file} exists already. Replace it?", file=shown(path.name))
            self._typed = FieldText(path.name if path.parent == self._folder else str(path))
        else:
            self._chosen(path)
