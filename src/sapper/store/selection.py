"""Choose and order the games of the history."""

from dataclasses import dataclass
from enum import Enum
from sqlite3 import Connection

from sapper.store.history import Entry, entries


class Order(Enum):
    """What to sort by. Each value is its SQL."""

    DATE = "played_at"
    LEVEL = "level"
    MODE = "mode"
    FLAGS = "right_clicks"
    RESULT = "1.0 * bbbv_solved / bbbv"
    TIME = "time_ms"
    BBBV = "bbbv"
    SPEED = "1.0 * bbbv_solved / max(time_ms, 1)"
    IOE = "1.0 * bbbv_solved / max(left_clicks + right_clicks + chords, 1)"


@dataclass(frozen=True)
class Selection:
    """A filter and an order. A field that is None filters nothing out."""

    level: str | None = None
    mode: str | None = None
    flagged: bool | None = None  # whether the right button was used at all
    won: bool | None = None
    since: int | None = None  # seconds since 1970
    before: int | None = None
    least_bbbv: int | None = None
    most_bbbv: int | None = None
    order: Order = Order.DATE
    descending: bool = True

    def games(self, db: Connection, limit: int = -1, skip: int = 0) -> list[Entry]:
        """List the games, or a page of them."""
        conditions = {
            "level = ?": self.level,
            "mode = ?": self.mode,
            "(right_clicks > 0) = ?": self.flagged,
            "won = ?": self.won,
            "played_at >= ?": self.since,
            "played_at < ?": self.before,
            "bbbv >= ?": self.least_bbbv,
            "bbbv <= ?": self.most_bbbv,
        }
        used = {sql: value for sql, value in conditions.items() if value is not None}
        direction = "DESC" if self.descending else "ASC"
        order = f"{self.order.value} {direction}, id {direction}"
        where = " AND ".join(used) if used else "1"
        return entries(db, where, tuple(used.values()), limit=limit, order=order, skip=skip)


def levels_played(db: Connection) -> list[str]:
    """List the levels in the history, with one lookup in an index for each."""
    names: list[str] = []
    while True:
        after = names[-1] if names else ""
        (name,) = db.execute("SELECT min(level) FROM games WHERE level > ?", [after]).fetchone()
        if not name:
            return names
        names.append(name)
