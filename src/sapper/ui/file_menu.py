"""The File menu: opening, saving and importing, the daily board, and board codes."""

import datetime
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from sapper.dealing.dealer import Mode
from sapper.dealing.sharing import daily, from_code, to_code
from sapper.formats.codec import Document
from sapper.play.live import LiveGame
from sapper.play.replay import Replay
from sapper.rules.board import Board
from sapper.rules.errors import SapperError
from sapper.rules.position import Position
from sapper.store.files import load, save, shown
from sapper.store.importing import Importer
from sapper.ui.rows import Words
from sapper.ui.screens.board_screen import BoardScreen
from sapper.ui.screens.page import Message
from sapper.ui.screens.screen import Commands
from sapper.ui.screens.study import StudyScreen
from sapper.ui.setups import given_setup

if TYPE_CHECKING:
    from sapper.ui.app import App
    from sapper.ui.shell import Shell


class FileMenu:
    """`folder` is where the file chooser last was."""

    def __init__(self, app: "App", shell: "Shell") -> None:
        self.app, self.shell = app, shell
        self.folder = Path(os.path.expanduser("~"))
        self.commands: Commands = {
            "open_file": partial(
                self._choose_file, "Open", lambda path: self.open_paths([str(path)])
            ),
            "import": partial(self._choose_file, "Import", lambda path: self._import([path])),
            "save": self._save,
            "daily": lambda: shell.play_deal(daily(datetime.date.today()), Mode.NO_GUESS),
            "copy_code": self._copy_code,
            "paste_code": self._paste_code,
        }

    def _copy_code(self) -> None:
        live = self.shell.game.table.live
        if not (deal := live.shareable()):
            self.app.notify("The mines are laid at the first click, so there is no code yet.")
            return
        code = to_code(deal)
        try:
            pygame.scrap.put_text(code)
        except pygame.error:
            self.app.notify(f"There is no clipboard. The code is {code[:300]}")
        else:
            self.app.notify(f"Copied {code}" if len(code) < 60 else "Copied the board's code.")

    def _paste_code(self) -> None:
        try:
            self.shell.play_deal(from_code(pygame.scrap.get_text()))
        except (pygame.error, SapperError):
            from sapper.ui.screens.prompts import CodePage

            self.shell.show_once(CodePage(self.app))

    def _choose_file(self, verb: str, chosen: Callable[[Path], object], name: str = "") -> None:
        from sapper.ui.screens.files import FilesPage

        self.shell.show_once(FilesPage(self.app, verb, chosen, name))

    def open_paths(self, names: list[str]) -> None:
        """Open one file, or import a folder or several files."""
        if len(names) == 1 and not os.path.isdir(names[0]):
            self.open(partial(load, names[0]))
        else:
            self._import([Path(name) for name in names])

    def open(self, fetch: Callable[[], Document], keep: int | None = 1) -> None:
        """Fetch a document off the event loop, then show it."""

        def work() -> Document:
            document = fetch()
            if isinstance(document, Replay):
                _ = document.figures  # replays it here, so that the viewer need not
            return document

        self.shell.start("Opening", work, lambda document: self.show_document(document, keep))

    def show_document(self, document: Document, keep: int | None = 1) -> None:
        """Play a board, study a position or watch a replay."""
        if isinstance(document, Board):
            self.shell.begin(LiveGame(given_setup(self.app.settings, document)))
        elif isinstance(document, Position):
            self.app.show(StudyScreen(self.app, document), keep)
        else:
            from sapper.ui.screens.viewer import ViewerScreen

            self.app.show(ViewerScreen(self.app, document), keep)

    def _import(self, paths: list[Path]) -> None:
        def report(importer: Importer) -> Message:
            return Message(
                self.app,
                "Import",
                [Words(f"{importer}.", bold=True), *map(Words, importer.failures[:200])],
            )

        self.shell.prepare(
            "Importing", partial(Importer(self.app.home.history).add_all, paths), report
        )

    def _save(self) -> None:
        app = self.app
        source = next(
            s for s in reversed(app.screens) if isinstance(s, BoardScreen) and s.can_be_saved
        )
        document, position, game = source.document(), source.position(), self.shell.game

        def write(path: Path) -> None:
            only_screen = path.suffix.lower() == ".mine"
            if source is game and not only_screen and not game.game.over:
                game.table.live.assisted = True  # the file shows where the mines are

            def saved(_: None) -> None:
                app.back()
                app.notify(f"Saved {shown(path)}")

            self.shell.start(
                "Saving", partial(save, position if only_screen else document, path), saved
            )

        extension = ".evf" if isinstance(document, Replay) else ".mine"
        self._choose_file(
            "Save", write, f"sapper-{datetime.datetime.now():%Y%m%d-%H%M%S}{extension}"
        )
