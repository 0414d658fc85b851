"""Put a game that was played here into the history."""

from sqlite3 import Connection

from sapper.app import standing
from sapper.play.replay import Replay
from sapper.store.history import FilingResult, PackedGame, add_game, has_seen


def file_game(db: Connection, replay: Replay, uid: str) -> FilingResult | None:
    """Store a game that was played here, unless it is there already."""
    verdict = standing.of_played(replay, seen=has_seen(db, replay.board))
    return add_game(db, PackedGame.of(replay), verdict, uid)
