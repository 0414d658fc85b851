"""Bring replay files into the history, one at a time, so that a bad one stops nothing."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from sapper.formats.codec import kind_of
from sapper.play.replay import Replay
from sapper.rules.errors import SapperError
from sapper.solver.effort import checkpoint
from sapper.store.database import connect
from sapper.store.files import load, replay_files, shown
from sapper.store.history import add_game


@dataclass
class Importer:
    """Imports into one history, and keeps count."""

    history: Path
    imported: int = 0
    duplicates: int = 0
    failures: list[str] = field(default_factory=list)

    def add(self, path: Path) -> None:
        """Import one file. Only trouble with the history itself is raised."""
        try:
            replay = load(path)
            if not isinstance(replay, Replay):
                raise SapperError(f"{shown(path)}: it is a {kind_of(replay)}, not a replay")
        except SapperError as error:
            self.failures.append(str(error))
            return
        with connect(self.history, write=True) as db:
            added = add_game(db, replay)
        self.imported += added is not None
        self.duplicates += added is None

    def add_all(self, paths: Iterable[Path]) -> "Importer":
        """Import files and folders, reporting progress to whoever watches."""
        files = list(replay_files(paths))
        for done, path in enumerate(files):
            checkpoint(done / len(files))
            self.add(path)
        return self

    def __str__(self) -> str:
        failed = len(self.failures)
        return f"{self.imported:,} imported, {self.duplicates:,} already there, {failed:,} failed"
