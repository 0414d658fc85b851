"""`history`: the player's stored games, for programs."""

from collections.abc import Iterator

from sapper.play.replay import Replay
from sapper.store.database import connect
from sapper.store.home import Home
from sapper.store.packing import unpack

_GAMES_A_READ = 32


def history() -> Iterator[Replay]:
    """Yield each stored game, in the order in which they were stored.

    A few are fetched at a time, and the file is not held in between, so the window can go on.

    >>> [replay.time_ms for replay in history() if replay.won]  # before the first win
    []
    """
    path = Home.find().history
    last = 0
    while True:
        with connect(path) as db:
            rows = db.execute(
                "SELECT game, header, inputs FROM replays WHERE game > ? ORDER BY game LIMIT ?",
                [last, _GAMES_A_READ],
            ).fetchall()
        if not rows:
            return
        for game, header, inputs in rows:
            last = game
            yield unpack(header, [inputs])
