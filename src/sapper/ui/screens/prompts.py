"""The small forms: a custom board, a board code and the player's name."""

import re
import unicodedata
from contextlib import suppress
from typing import TYPE_CHECKING

from sapper.dealing.sharing import from_code
from sapper.formats.names import printable
from sapper.rules.errors import SapperError
from sapper.rules.grid import MAX_SIDE
from sapper.rules.levels import Level
from sapper.ui.banner import as_sentence
from sapper.ui.canvas import Button
from sapper.ui.rows import Row, Words
from sapper.ui.screens.form import Form
from sapper.ui.text_field import TextField

if TYPE_CHECKING:
    from sapper.ui.app import App


class CustomPage(Form):
    """Says what is wrong with a value as it is typed."""

    def __init__(self, app: "App", level: Level) -> None:
        super().__init__(app, "Custom board")
        values = {"Width": level.width, "Height": level.height, "Mines": level.mines}
        self.fields = [TextField(label, str(value)) for label, value in values.items()]

    def _level(self) -> Level:
        values = []
        for field in self.fields:
            text = unicodedata.normalize("NFKC", field.text).strip()
            if not re.fullmatch(r"\d{1,9}|\d{1,3}([, ]\d{3}){1,2}", text):
                raise SapperError(f"{field.label} must be a whole number")
            values.append(int(re.sub("[, ]", "", text)))
        return Level(*values)

    def rows(self) -> list[Row]:
        """Give the fields, and a word on what they hold."""
        try:
            level = self._level()
            remark = Words(
                f"{level.mines / level.grid.area:.1%} mines; Expert has 20.6%. "
                f"Sides go up to {MAX_SIDE}."
            )
        except SapperError as error:
            remark = Words(as_sentence(str(error)), self.app.canvas.theme.bad, bold=True)
        return [*self.fields, remark]

    def buttons(self) -> list[Button]:
        """Offer to start."""
        return [Button("Play", self.submit), Button("Cancel", self.app.back)]

    def submit(self) -> None:
        """Start the game. If a value is wrong, the page already says why."""
        with suppress(SapperError):
            self.app.shell.choose_level(self._level())


class CodePage(Form):
    """Asks for a code when the clipboard does not hold one."""

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Play a board code")
        self.field = TextField("Code")
        self._problem = ""

    def rows(self) -> list[Row]:
        """Give the field, and what was wrong with the last try."""
        problem = (
            [Words(self._problem, self.app.canvas.theme.bad, bold=True)] if self._problem else []
        )
        return [Words("Paste or type a friend's code. It starts with SAP-."), self.field, *problem]

    def buttons(self) -> list[Button]:
        """Offer to start."""
        return [Button("Play", self.submit), Button("Cancel", self.app.back)]

    def submit(self) -> None:
        """Play the board."""
        try:
            self.app.shell.play_deal(from_code(self.field.text))
        except SapperError as error:
            self._problem = as_sentence(str(error))


class NamePage(Form):
    """Asks for the name that goes into saved replays."""

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Your name")
        self.field = TextField("Name", app.settings.player)

    def rows(self) -> list[Row]:
        """Give the field."""
        return [self.field]

    def buttons(self) -> list[Button]:
        """Offer to keep it."""
        return [Button("OK", self.submit), Button("Cancel", self.app.back)]

    def submit(self) -> None:
        """Keep the name."""
        self.app.shell.change(player=printable(self.field.text))
        self.app.back()
