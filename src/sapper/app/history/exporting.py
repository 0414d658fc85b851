"""Write stored games out as files."""

from collections.abc import Sequence
from pathlib import Path

from sapper.cancelling import checkpoint
from sapper.errors import SapperError
from sapper.store.disk import printable_path
from sapper.store.files import errors_named_for, save
from sapper.store.history import Entry, stored_replay


def export(history: Path, games: Sequence[Entry], folder: Path) -> list[str]:
    """Write games as EVF files, replacing no file. Return the cause of each failure."""
    with errors_named_for(folder):
        folder.mkdir(parents=True, exist_ok=True)
    failures = []
    for done, game in enumerate(games):
        checkpoint(done / len(games))
        try:
            save(stored_replay(history, game.id), _free_path(folder, game))
        except SapperError as error:
            failures.append(str(error))
    return failures


def _free_path(folder: Path, game: Entry) -> Path:
    seconds = game.figures.time_ms / 1000
    stem = printable_path(f"{game.category.level}-{seconds:.3f}-{game.id}")
    path = folder / f"{stem}.evf"
    copies = 0
    while path.exists():
        copies += 1
        path = folder / f"{stem}-{copies}.evf"
    return path
