"""The File menu: opening, saving, importing, copying, pasting and the editor."""

import datetime
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from sapper.app.history.filing import Import
from sapper.app.studying import pasting
from sapper.app.studying.editor import Editor
from sapper.dealing.dealer import Deal
from sapper.errors import SapperError
from sapper.formats.document import READABLE, REPLAY_EXTENSIONS, WRITABLE, Document, position_of
from sapper.play.replay import Replay
from sapper.rules.board import Board
from sapper.rules.levels import Level
from sapper.rules.position import Position
from sapper.store.disk import shown
from sapper.store.files import save
from sapper.store.sources import is_zip
from sapper.ui.actions import Action
from sapper.ui.routes import games
from sapper.ui.routes.choosing import choose
from sapper.ui.routes.way import Routes, Way
from sapper.ui.screens.code import CodePage
from sapper.ui.screens.importing import ImportPage
from sapper.ui.screens.size import SizePage
from sapper.ui.screens.study import StudyScreen
from sapper.ui.system import clipboard
from sapper.ui.system.dialogs import Purpose
from sapper.words import say

_LONGEST_CODE_SHOWN = 60


def show(way: Way, found: Document | Deal) -> None:
    """Play a board, study a position or watch a replay."""
    if isinstance(found, Deal):
        way.play(way.switcher.shared(found))
    elif isinstance(found, Board):
        way.play(way.switcher.given(found))
    elif isinstance(found, Position):
        _study(way, found)
    else:
        way.stack.home()
        games.watch(way, games.analysis_of(way, found))


def _study(way: Way, position: Position) -> None:
    editor = Editor(way.services.jobs, position, way.switcher.note_seen_elsewhere)

    def resized(level: Level) -> None:
        way.stack.back()
        editor.resize(level)

    def resize() -> None:
        now = editor.draft.position
        way.stack.push(SizePage(Level(now.width, now.height, now.mines), resized, plays=False))

    settings = way.services.preferences.settings
    way.stack.visit(StudyScreen(settings, editor, resize, lambda board: show(way, board)))


def _edit(way: Way) -> None:
    """Start from what is on show; but not from a game in play, which that would give away."""
    document, is_game = way.stack.document()
    game = way.switcher.current.game
    _study(way, position_of(game.board if is_game and not game.over else document))


def _open(
    way: Way, work: Callable[[], Document | Deal], refused: Callable[[str], object] | None = None
) -> None:
    way.stack.after(say("Loading"), work, partial(show, way), refused)


def open_paths(way: Way, names: list[str]) -> None:
    """Open one file, or offer to import a folder, a zip or several files."""
    try:
        is_one = len(names) == 1 and not os.path.isdir(names[0]) and not is_zip(names[0])
    except SapperError as error:
        way.tell(str(error))
        return
    if is_one:
        _open(way, partial(pasting.opened, names[0]))
    else:
        _import(way, [Path(name) for name in names])


def _import(way: Way, paths: list[Path]) -> None:
    def pick(purpose: Purpose) -> None:
        endings = (*REPLAY_EXTENSIONS, ".zip") if purpose is Purpose.OPEN else ()
        choose(way, purpose, say("Import replays"), page.paths.append, endings=endings)

    def start(own: bool) -> None:
        work = partial(Import(way.services.home.history, own).run, list(page.paths))
        way.stack.after(say("Importing"), work, page.finished)

    page = ImportPage(paths, pick, start)
    way.stack.visit(page)


def _choose_to_open(way: Way) -> None:
    def chosen(path: Path) -> None:
        open_paths(way, [str(path)])

    choose(way, Purpose.OPEN, say("Open"), chosen, endings=(*READABLE, ".zip"))


def _save(way: Way) -> None:
    document, _ = way.stack.document()
    ending = {Replay: ".evf", Board: ".board"}.get(type(document), ".mine")

    def write(path: Path) -> None:
        if not (path.suffix or path.with_suffix(ending).exists()):  # nobody agreed to replace it
            path = path.with_suffix(ending)
        done = say("Saved {file}", file=shown(path))
        way.switcher.note_export(document)
        way.services.jobs.start(
            say("Saving"), partial(save, document, path), lambda _: way.tell(done)
        )

    name = f"sapper-{datetime.datetime.now():%Y%m%d-%H%M%S}{ending}"
    others = [other for other in WRITABLE if other != ending]
    choose(way, Purpose.SAVE, say("Save"), write, name, (ending, *others))


def _copy(way: Way) -> None:
    document, is_game = way.stack.document()
    if is_game and isinstance(document, Position):
        way.tell(say("The mines are laid at the first click, so there is no code yet."))
        return
    text = pasting.text_for(document, way.switcher.current.live.shareable() if is_game else None)
    if not clipboard.put_text(text):
        way.tell(say("There is no clipboard. Here is the text: {text}", text=text[:300]))
    elif isinstance(document, Position) or len(text) > _LONGEST_CODE_SHOWN:
        way.tell(say("Copied."))
    else:
        way.tell(say("Copied {code}", code=text))
    way.switcher.note_export(document)


def _paste(way: Way) -> None:
    """Open a code, rows or a picture. Failing that ask for a code, and say what was wrong."""
    text = clipboard.get_text()
    had_something = pasting.has_code(text) or "\n" in text.strip()

    def work() -> Document | Deal:
        nonlocal had_something
        picture = None if had_something else clipboard.get_picture()
        had_something = had_something or bool(picture)
        return pasting.pasted(picture or text)

    def ask(problem: str) -> None:
        def submit(typed: str) -> None:
            _open(way, partial(pasting.pasted, typed), page.refuse)

        way.stack.push(page := CodePage(submit, problem if had_something else ""))

    _open(way, work, ask)


ROUTES: Routes = {
    Action.OPEN_FILE: _choose_to_open,
    Action.SAVE: _save,
    Action.IMPORT: lambda way: _import(way, []),
    Action.COPY_CODE: _copy,
    Action.PASTE_CODE: _paste,
    Action.EDITOR: _edit,
}
