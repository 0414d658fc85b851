"""Put a game that was played here into the history."""

from sqlite3 import Connection

from sapper.app import standing
from sapper.play.replay import Replay
from sapper.store.history import FilingResult, PackedGame, Standing, add_game, category_of, has_seen
from sapper.store.restarts import add_restart, drop_restart


def file_game(db: Connection, replay: Replay, uid: str) -> FilingResult | None:
    """Store a game that was played here, unless it is there already."""
    drop_restart(db, uid)
    verdict = standing.of_played(replay, seen=has_seen(db, replay.board))
    return add_game(db, PackedGame.of(replay), verdict, uid)


def file_abandoned(db: Connection, replay: Replay, uid: str) -> None:
    """Count a game that was left for another as an attempt, if it could have set a record."""
    if standing.of_played(replay, seen=has_seen(db, replay.board)) is Standing.COUNTED:
        add_restart(db, uid, category_of(replay))
