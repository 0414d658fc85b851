"""Choose a file to open, a folder to import, or a name to save under."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from sapper.formats.codec import READABLE, WRITABLE
from sapper.store.files import shown, why
from sapper.ui.canvas import SMALL, Button
from sapper.ui.rows import Item, Row, Words
from sapper.ui.screens.form import Form
from sapper.ui.screens.page import Message
from sapper.ui.text_field import TextField

if TYPE_CHECKING:
    from sapper.ui.app import App


class FilesPage(Form):
    """A folder's contents under a field for a name or a whole path. `verb` is on the button."""

    def __init__(
        self, app: "App", verb: str, chosen: Callable[[Path], object], name: str = ""
    ) -> None:
        super().__init__(app, verb)
        self._chosen = chosen
        self.field = TextField("Name", name)
        self._listing: list[Row] = []
        self._enter(app.shell.files.folder, 0)

    def _enter(self, folder: Path, _: int) -> None:
        try:
            with os.scandir(folder) as found:
                names = sorted(
                    (not os.path.isdir(e), e.name.casefold(), e.name)
                    for e in found
                    if e.name[0] != "."
                )
        except (OSError, ValueError) as error:
            self.app.notify(f"{shown(folder)}: {why(error)}")
            return
        self.app.shell.files.folder = folder
        self._listing = [Item("Up one folder", use=partial(self._enter, folder.parent))]
        for is_file, _key, name in names:
            if not is_file:
                self._listing.append(
                    Item(shown(name), "folder", use=partial(self._enter, folder / name))
                )
            elif name.lower().endswith(READABLE):
                self._listing.append(Item(shown(name), use=partial(self._pick, folder / name)))
        self.restart()

    def rows(self) -> list[Row]:
        """Give the field, where we are, and what is there."""
        notes = {
            "Save": f"End the name in {' '.join(WRITABLE)}\n",
            "Import": "With no name, the whole folder goes in.\n",
        }
        where = Words(
            notes.get(self.heading, "") + shown(self.app.shell.files.folder),
            self.app.canvas.theme.muted,
            size=SMALL,
        )
        return [self.field, where, *self._listing]

    def buttons(self) -> list[Button]:
        """Offer the page's verb."""
        return [Button(self.heading, self.submit), Button("Cancel", self.app.back)]

    def submit(self) -> None:
        """Take the typed name. A folder is entered, unless it is to be imported."""
        path = self.app.shell.files.folder / os.path.expanduser(
            self.field.text.strip().strip("\"'")
        )
        if os.path.isdir(path) and self.heading != "Import":
            self._enter(Path(os.path.abspath(path)), 0)
        else:
            self._pick(path, 0)

    def _pick(self, path: Path, _: int) -> None:
        app = self.app
        if self.heading != "Save" or not os.path.lexists(path):
            self._chosen(path)
            return

        def overwrite() -> None:
            app.back()
            self._chosen(path)

        buttons = [Button("Cancel", app.back), Button("Replace", overwrite)]
        app.show(
            Message(
                app, "Replace the file?", [Words(f"{shown(path.name)} exists already.")], buttons
            )
        )
