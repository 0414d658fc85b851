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
    """A filter and an order. None lets every game through."""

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
        tests = {
            "level = ?": self.level,
            "mode = ?": self.mode,
            "(right_clicks > 0) = ?": self.flagged,
            "won = ?": self.won,
            "played_at >= ?": self.since,
            "played_at < ?": self.before,
            "bbbv >= ?": self.least_bbbv,
            "bbbv <= ?": self.most_bbbv,
        }
        used = {test: value for test, value in tests.items() if value is not None}
        direction = "DESC" if self.descending else "ASC"
        order = f"{self.order.value} {direction}, id {direction}"
        return entries(db, " AND ".join(used) or "1", tuple(used.values()), limit, order, skip)


def levels_played(db: Connection) -> list[str]:
    """Name each level in the history, by hopping along an index."""
    names = [""]
    query = "SELECT min(level) FROM games WHERE level > ?"
    while name := db.execute(query, names[-1:]).fetchone()[0]:
        names.append(name)
    return names[1:]
