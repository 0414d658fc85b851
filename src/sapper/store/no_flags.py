"""No-flag records. Any win in which no flag was placed is one, whatever the options were."""

from contextlib import suppress
from sqlite3 import Connection

from sapper.errors import SapperError
from sapper.play.mouse import Gesture
from sapper.play.replay import Replay
from sapper.play.session import new_game, perform
from sapper.store.packing import unpack


def has_flag(replay: Replay) -> bool:
    """Tell whether a flag was ever placed. A right click on an open cell places none."""
    if not replay.figures.right:
        return False
    game = new_game(replay.board, replay.rules)
    for click in replay.finished.clicks:
        perform(game, click)
        if click.gesture is Gesture.RIGHT and game.flags:
            return True
    return False


def best_without_flags(db: Connection, level: str, mode: str, difficulty: str) -> int | None:
    """Give the time of the fastest win with no flag."""
    query = (
        "SELECT min(time_ms) FROM games INDEXED BY games_without_flags"
        " WHERE standing = 'counted' AND won AND NOT flagged"
        " AND level = ? AND mode = ? AND difficulty = ?"
    )
    best: int | None = db.execute(query, [level, mode, difficulty]).fetchone()[0]
    return best


def find_wins_without_flags(db: Connection) -> None:
    """Look through an older history for wins whose right clicks all placed no flag.

    Such a win took a left click for each 3BV, so the other replays need not be read.
    """
    query = "SELECT id FROM games WHERE won AND flagged AND left_clicks >= bbbv"
    for (game,) in db.execute(query).fetchall():
        row = db.execute("SELECT header, inputs FROM replays WHERE game = ?", [game]).fetchone()
        with suppress(SapperError):  # one damaged game must not lock the player out of the rest
            if row and not has_flag(unpack(row[0], [row[1]])):
                db.execute("UPDATE games SET flagged = 0 WHERE id = ?", [game])
