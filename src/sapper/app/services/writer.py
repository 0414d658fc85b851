"""Writing to the disk on other threads, so that the disk never delays a click."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from sqlite3 import Connection

from sapper.errors import SapperError
from sapper.store.crash_log import log_crash
from sapper.store.database import connect
from sapper.store.disk import cause_of
from sapper.store.home import Home
from sapper.words import say

Work = Callable[[], object]


class BackgroundWriter:
    """Small files and the history have a thread each, so a locked history holds up no journal.

    `tell` is called from those threads with each failure, once.
    """

    def __init__(self, home: Home, tell: Callable[[str], None]) -> None:
        self.home = home
        self._tell = tell
        self._told: set[str] = set()
        self._files = ThreadPoolExecutor(1, "files")
        self._history = ThreadPoolExecutor(1, "history")

    def queue_file_work(self, work: Work) -> Future[None]:
        """Queue work on a journal or the settings."""
        return self._files.submit(self.attempt, work)

    def queue_history_work(self, work: Work) -> None:
        """Queue work that opens the history, and so may have to wait for its lock."""
        self._history.submit(self.attempt, work)

    def change_history(self, change: Callable[[Connection], object]) -> None:
        """Queue one transaction."""

        def transaction() -> None:
            with connect(self.home.history, write=True) as db:
                change(db)

        self.queue_history_work(transaction)

    def wait(self) -> None:
        """Block until everything queued so far is written."""
        for thread in (self._files, self._history):
            thread.submit(lambda: None).result()

    def attempt(self, work: Work) -> None:
        """Do some work now. If it fails the player is told, and the game goes on."""
        try:
            work()
        except SapperError as error:
            self._tell_once(str(error))
        except OSError as error:
            self._tell_once(say("the game cannot be saved: {cause}", cause=cause_of(error)))
        except Exception as error:  # nobody waits on these threads, so it would vanish
            self._tell_once(log_crash(self.home, error))

    def _tell_once(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._tell(message)
