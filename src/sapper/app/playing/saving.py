"""Each game in progress has a journal on disk, from which it goes to the history when it ends."""

import os
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from sapper.app.history.filing import file_abandoned, file_game
from sapper.app.services.writer import BackgroundWriter
from sapper.play.live import LiveGame
from sapper.play.replay import Replay
from sapper.rules.board import Board
from sapper.store.database import connect
from sapper.store.history import FilingResult, add_seen
from sapper.store.journal import Journal


@dataclass
class SavedGame:
    """A live game and its journal, with how much of it has been handed over for saving."""

    live: LiveGame
    journal: Journal
    clock_ms: int
    inputs_saved: int = 0
    replaced: bool = False  # the player started another game, with this one in sight


@dataclass
class Recovered:
    """The games that an earlier run left: the one to open on, and those that were replaced."""

    unfinished: SavedGame | None = None
    replaced: list[SavedGame] = field(default_factory=list)


class GameSaver:
    """Queues all that is written about a game, in order."""

    def __init__(self, writer: BackgroundWriter) -> None:
        self._writer = writer
        self._home = writer.home

    def begin(self, live: LiveGame) -> SavedGame:
        """Give a new game a journal. No file appears until it is first saved."""
        name = f"{time.time_ns():020d}-{os.urandom(4).hex()}.sqlite"
        journal = Journal(self._home.unfinished / name)
        times = live.session.inputs.times
        return SavedGame(live, journal, clock_ms=times[-1] if times else 0)

    def save(self, saved: SavedGame, player: str, clock_ms: int) -> Future[None]:
        """Queue whatever is new in a game."""
        header = saved.live.replay(player, inputs=False)
        inputs = saved.live.session.inputs[saved.inputs_saved :]
        saved.inputs_saved += len(inputs)
        saved.clock_ms = clock_ms
        return self._writer.queue_file_work(partial(saved.journal.append, header, inputs, clock_ms))

    def finish(
        self, saved: SavedGame, replay: Replay, then: Callable[[FilingResult], None]
    ) -> Future[None]:
        """Move a finished game to the history. The future is done once it is safe on disk."""
        journalled = self.save(saved, replay.player, saved.clock_ms)

        def file_it() -> None:
            journalled.result()
            if filed := self._file(saved.journal, replay):
                then(filed)

        self._writer.queue_history_work(file_it)
        return journalled

    def _file(self, journal: Journal, replay: Replay) -> FilingResult | None:
        """If this fails the journal stays, and the next start tries again."""
        try:
            with connect(self._home.history, write=True) as db:
                filed = file_game(db, replay, journal.path.stem)
            journal.delete()
            return filed
        finally:
            journal.close()

    def set_replaced(self, saved: SavedGame, replaced: bool) -> None:
        """Note whether a game was replaced. The next start keeps such a game, but is not on it."""
        if saved.replaced != replaced:
            saved.replaced = replaced
            self._writer.queue_file_work(partial(saved.journal.set_replaced, replaced))

    def note_abandoned(self, saved: SavedGame) -> None:
        """Count a game that was replaced as an attempt."""
        replay = saved.live.replay(inputs=False)
        uid = saved.journal.path.stem
        self._writer.change_history(lambda db: file_abandoned(db, replay, uid))

    def give_up(self, saved: SavedGame) -> None:
        """Let go of a game: for good if it was replaced, or else until a later start."""
        self.note_seen(saved.live.session.game.board)
        journal = saved.journal
        self._writer.queue_file_work(journal.delete if saved.replaced else journal.close)

    def note_seen(self, board: Board) -> None:
        """Remember that the player has had a look at a board."""
        self._writer.change_history(lambda db: add_seen(db, board))

    def recover(self, is_wanted: Callable[[Replay], bool]) -> Recovered:
        """File the finished games left behind, and claim those that the player may go on with."""
        found = Recovered()
        with suppress(OSError):
            for path in sorted(self._home.unfinished.glob("*.sqlite")):  # oldest first, by name
                self._writer.attempt(partial(self._recover_one, Journal(path), is_wanted, found))
        return found

    def _recover_one(
        self, journal: Journal, is_wanted: Callable[[Replay], bool], found: Recovered
    ) -> None:
        contents = journal.read()
        if not contents:
            return
        replay, clock_ms = contents
        if replay.finished.game.over:
            self._writer.queue_history_work(partial(self._file, journal, replay))
        elif journal.is_replaced():
            found.replaced.append(_resumed(journal, replay, clock_ms))
        elif is_wanted(replay):
            if found.unfinished:
                found.unfinished.journal.close()
            found.unfinished = _resumed(journal, replay, clock_ms)
        else:
            journal.close()


def _resumed(journal: Journal, replay: Replay, clock_ms: int) -> SavedGame:
    live = LiveGame.resume(replay)
    return SavedGame(live, journal, clock_ms, len(replay.inputs), journal.is_replaced())
