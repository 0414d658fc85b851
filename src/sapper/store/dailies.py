"""How the player has done on the daily boards."""

import datetime
from sqlite3 import Connection
from typing import NamedTuple

_UNASSISTED_WIN = "won AND standing IN ('counted', 'repeated')"
_A_DAY = datetime.timedelta(days=1)


class DailyResult(NamedTuple):
    """One day's result. Any try wins the day, if it had no help."""

    tries: int  # finished games on the day's board
    won_ms: int | None  # the time of the first that won the day
    streak: int  # days won in a row. A day that is still to be won does not break it


def daily_result(db: Connection, day: datetime.date) -> DailyResult:
    """Read a day's result, and the streak that leads up to it."""
    query = "SELECT count(*) FROM games WHERE daily = ? AND standing != 'disowned'"
    (tries,) = db.execute(query, [day.isoformat()]).fetchone()
    won_ms = _winning_time(db, day)
    streak = 0 if won_ms is None else 1
    earlier = day - _A_DAY
    while _winning_time(db, earlier) is not None:
        streak += 1
        earlier -= _A_DAY
    return DailyResult(tries, won_ms, streak)


def _winning_time(db: Connection, day: datetime.date) -> int | None:
    query = (
        "SELECT time_ms FROM games INDEXED BY games_by_daily"
        f" WHERE daily = ? AND {_UNASSISTED_WIN} ORDER BY id"
    )
    row = db.execute(query, [day.isoformat()]).fetchone()
    return row[0] if row else None
