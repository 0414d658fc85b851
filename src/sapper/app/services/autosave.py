"""All the saving for a window, done on other threads so that the disk never delays a click."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sapper.errors import SapperError
from sapper.play.live import LiveGame
from sapper.play.replay import Replay
from sapper.rules.board import Board
from sapper.store.disk import why
from sapper.store.history import FilingResult
from sapper.store.home import Home
from sapper.store.settings import Settings, save_settings
from sapper.words import say

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor
    from sqlite3 import Connection

    from sapper.store.journal import Journal


class SavedGame:
    """A live game and its journal, with how much of it has been handed over for saving."""

    def __init__(self, live: LiveGame, path: Path, clock_ms: int, inputs_saved: int = 0) -> None:
        self.live = live
        self.clock_ms = clock_ms
        self.inputs_saved = inputs_saved
        self.replaced = False  # the player started another game, with this one in sight
        self._path = path

    @cached_property
    def journal(self) -> "Journal":
        """The game's own file."""
        return _journal(self._path)


class Recovered(NamedTuple):
    """The games that an earlier run left: the one to open on, and those that were replaced."""

    unfinished: SavedGame | None
    replaced: list[SavedGame]


def _claimed(journal: "Journal", replay: Replay, clock_ms: int) -> SavedGame:
    saved = SavedGame(LiveGame.resume(replay), journal.path, clock_ms, len(replay.inputs))
    saved.journal = journal  # it holds the lock
    saved.replaced = journal.is_replaced()
    return saved


def _journal(path: Path) -> "Journal":
    from sapper.store.journal import Journal  # SQLite would slow a launch that needs no journal

    return Journal(path)


def _thread(name: str) -> "ThreadPoolExecutor":
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(1, name)


def warm_up() -> None:
    """Load what the first save and the first loss need, once the player can see the board."""
    import concurrent.futures.thread  # noqa: F401

    import sapper.app.history.filing
    import sapper.coach.loss
    import sapper.store.journal  # noqa: F401


class Autosave:
    """Journals and the history have a thread each, so a locked history holds up no journal.

    `tell` is called from those threads with each failure, once.
    """

    def __init__(self, home: Home, tell: Callable[[str], None]) -> None:
        self.home = home
        self._tell = tell
        self._told: set[str] = set()

    _quick = cached_property(lambda _: _thread("journal"))
    _slow = cached_property(lambda _: _thread("history"))

    def _guarded(self, work: Callable[[], object]) -> None:
        try:
            work()
            return
        except SapperError as error:
            message = str(error)
        except OSError as error:
            message = say("the game cannot be saved: {cause}", cause=why(error))
        except Exception as error:  # nobody waits on these threads, so it would vanish
            from sapper.store.crash_log import log_crash

            message = log_crash(self.home, error)
        if message not in self._told:
            self._told.add(message)
            self._tell(message)

    def begin(self, live: LiveGame) -> SavedGame:
        """Give a new game a journal. No file appears until it is first saved."""
        name = f"{time.time_ns():020d}-{os.urandom(4).hex()}.sqlite"
        times = live.session.inputs.times
        return SavedGame(live, self.home.unfinished / name, times[-1] if times else 0)

    def save(self, saved: SavedGame, player: str, clock_ms: int) -> "Future[None]":
        """Queue whatever is new in a game."""
        header = saved.live.replay(player, inputs=False)
        inputs = saved.live.session.inputs[saved.inputs_saved :]
        saved.inputs_saved += len(inputs)
        saved.clock_ms = clock_ms
        append = partial(saved.journal.append, header, inputs, clock_ms)
        return self._quick.submit(self._guarded, append)

    def finish(
        self, saved: SavedGame, replay: Replay, then: Callable[[FilingResult], None]
    ) -> "Future[None]":
        """Move a finished game to the history. The future is done once it is safe on disk."""
        journalled = self.save(saved, replay.player, saved.clock_ms)

        def file_it() -> None:
            journalled.result()
            if filed := self._file(saved.journal, replay):
                then(filed)

        self._slow.submit(self._guarded, file_it)
        return journalled

    def _file(self, journal: "Journal", replay: Replay) -> FilingResult | None:
        """If this fails the journal stays, and the next start tries again."""
        from sapper.app.history.filing import file_game
        from sapper.store.database import connect

        try:
            with connect(self.home.history, write=True) as db:
                filed = file_game(db, replay, journal.path.stem)
            journal.delete()
            return filed
        finally:
            journal.close()

    def set_replaced(self, saved: SavedGame, replaced: bool) -> None:
        """Note whether a game was replaced. The next start keeps such a game, but is not on it."""
        if saved.replaced != replaced:
            saved.replaced = replaced
            self._quick.submit(self._guarded, partial(saved.journal.set_replaced, replaced))

    def give_up(self, saved: SavedGame) -> None:
        """Let go of a game: for good if it was replaced, or else until a later start."""
        self.note_seen(saved.live.session.game.board)
        if saved.replaced:
            self.discard(saved)
        else:
            self._quick.submit(saved.journal.close)

    def discard(self, saved: SavedGame) -> None:
        """Forget a game that the player has given up."""
        self._quick.submit(saved.journal.delete)

    def note_seen(self, board: Board) -> None:
        """Remember that the player has had a look at a board."""

        def add(db: "Connection") -> None:
            from sapper.store.history import add_seen

            add_seen(db, board)

        self.write(add)

    def recover(self, wanted: Callable[[Replay], bool]) -> Recovered:
        """File the finished games left behind, and claim those that the player may go on with."""
        latest: SavedGame | None = None
        replaced: list[SavedGame] = []

        def look_at(journal: "Journal") -> None:
            nonlocal latest
            if not (found := journal.read()):
                return
            replay, clock_ms = found
            if replay.finished.game.over:
                self._slow.submit(self._guarded, lambda: self._file(journal, replay))
            elif journal.is_replaced():
                replaced.append(_claimed(journal, replay, clock_ms))
            elif wanted(replay):
                if latest:
                    latest.journal.close()
                latest = _claimed(journal, replay, clock_ms)
            else:
                journal.close()

        with suppress(OSError):
            for path in sorted(self.home.unfinished.glob("*.sqlite")):  # oldest first, by name
                self._guarded(partial(look_at, _journal(path)))
        return Recovered(latest, replaced)

    def save_settings(self, settings: Settings) -> None:
        """Queue the settings, which must not change after this."""
        self._quick.submit(self._guarded, partial(save_settings, self.home.settings, settings))

    def write(self, work: "Callable[[Connection], object]") -> None:
        """Queue a change to the history."""

        def transaction() -> None:
            from sapper.store.database import connect

            with connect(self.home.history, write=True) as db:
                work(db)

        self._slow.submit(self._guarded, transaction)

    def wait(self) -> None:
        """Block until everything queued so far is written."""
        self._quick.submit(int).result()
        self._slow.submit(int).result()
