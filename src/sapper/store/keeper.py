"""Does all the saving for a window, on other threads, so that the disk never delays a click."""

import os
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from copy import deepcopy
from dataclasses import dataclass
from functools import partial

from sapper.play.live import LiveGame
from sapper.play.replay import Replay
from sapper.rules.errors import SapperError
from sapper.store.crash_log import log_crash
from sapper.store.database import connect
from sapper.store.files import why
from sapper.store.history import Added, add_abandoned, add_game
from sapper.store.home import Home
from sapper.store.journal import Journal, journals
from sapper.store.settings import Settings, save_settings


@dataclass
class KeptGame:
    """A live game and its journal, with how much of it has been handed over for saving."""

    live: LiveGame
    journal: Journal
    clock_ms: int = 0
    inputs_saved: int = 0


class Keeper:
    """Journals and the history have a thread each, so a locked history holds up no journal.

    `tell` is called from those threads with each failure, once.
    """

    def __init__(self, home: Home, tell: Callable[[str], None]) -> None:
        self.home, self._tell = home, tell
        self._told: set[str] = set()
        self._quick = ThreadPoolExecutor(1, "journal")
        self._slow = ThreadPoolExecutor(1, "history")

    def _guarded(self, work: Callable[[], object]) -> None:
        try:
            work()
            return
        except SapperError as error:
            message = str(error)
        except (OSError, sqlite3.Error) as error:
            message = f"the game cannot be saved: {why(error)}"
        except Exception as error:  # nobody waits on these threads, so it would vanish
            message = log_crash(self.home, error)
        if message not in self._told:
            self._told.add(message)
            self._tell(message)

    def keep(self, live: LiveGame) -> KeptGame:
        """Give a new game a journal. No file appears until it is first saved."""
        name = f"{time.time_ns():020d}-{os.urandom(4).hex()}.sqlite"
        return KeptGame(live, Journal(self.home.unfinished / name))

    def save(self, kept: KeptGame, player: str, clock_ms: int) -> Future[None]:
        """Queue whatever is new in a game."""
        header = kept.live.replay(player, inputs=False)
        inputs = kept.live.session.inputs[kept.inputs_saved :]
        kept.inputs_saved += len(inputs)
        kept.clock_ms = clock_ms
        return self._quick.submit(
            self._guarded, lambda: kept.journal.append(header, inputs, clock_ms)
        )

    def finish(self, kept: KeptGame, replay: Replay, then: Callable[[Added], None]) -> Future[None]:
        """Move a finished game to the history. The future is done once it is safe on disk."""
        saved = self.save(kept, replay.player, kept.clock_ms)

        def file_it() -> None:
            saved.result()
            if added := self._file(kept.journal, replay):
                then(added)

        self._slow.submit(self._guarded, file_it)
        return saved

    def _file(self, journal: Journal, replay: Replay) -> Added | None:
        """If this fails the journal stays, and the next start tries again."""
        try:
            with connect(self.home.history, write=True) as db:
                added = add_game(db, replay, journal.path.stem)
            journal.delete()
            return added
        finally:
            journal.close()

    def discard(self, kept: KeptGame) -> None:
        """Forget a game that the player has left for a new one, except that its board was seen."""
        self._quick.submit(kept.journal.delete)
        game = kept.live.session.game
        if game.opened:
            self.write(partial(add_abandoned, board=game.board))

    def recover(self, wanted: Callable[[Replay], bool]) -> KeptGame | None:
        """File the finished games left behind, and claim the latest wanted one in play."""
        latest: KeptGame | None = None

        def look_at(journal: Journal) -> None:
            nonlocal latest
            if not (found := journal.read()):
                return
            replay, clock_ms = found
            if replay.finished.game.over:
                self._slow.submit(self._guarded, lambda: self._file(journal, replay))
            elif wanted(replay):
                if latest:
                    latest.journal.close()
                latest = KeptGame(LiveGame.resume(replay), journal, clock_ms, len(replay.inputs))
            else:
                journal.close()

        for journal in journals(self.home.unfinished):
            self._guarded(partial(look_at, journal))
        return latest

    def save_settings(self, settings: Settings) -> None:
        """Queue a copy of the settings."""
        snapshot = deepcopy(settings)
        self._quick.submit(self._guarded, lambda: save_settings(self.home.settings, snapshot))

    def write(self, work: Callable[[sqlite3.Connection], object]) -> None:
        """Queue a change to the history."""

        def transaction() -> None:
            with connect(self.home.history, write=True) as db:
                work(db)

        self._slow.submit(self._guarded, transaction)

    def wait(self) -> None:
        """Block until everything queued so far is written."""
        self._quick.submit(int).result()
        self._slow.submit(int).result()
