"""Best times, win rates, streaks and recent form. The cost does not grow with the history."""

from dataclasses import dataclass
from sqlite3 import Connection
from statistics import fmean

from sapper.store.history import IN_CATEGORY, Category, Entry, entries

FORM_GAMES = 10


@dataclass(frozen=True)
class Record:
    """One category's totals. `wins` holds its latest wins, oldest first."""

    category: Category
    games: int
    won: int
    best_ms: int | None
    streak: int
    best_streak: int
    wins: list[Entry]

    @property
    def win_rate(self) -> float:
        """The share of games won."""
        return self.won / self.games

    def form(self, *, earlier: bool = False) -> tuple[float, float] | None:
        """Average the time and 3BV/s of the last ten wins, or of the ten before those."""
        wins = self.wins[-2 * FORM_GAMES : -FORM_GAMES] if earlier else self.wins[-FORM_GAMES:]
        if not wins:
            return None
        return fmean(w.figures.time_ms for w in wins), fmean(w.figures.bbbv_per_s for w in wins)


def records(db: Connection, wins: int = 2 * FORM_GAMES) -> list[Record]:
    """List every category that has been played, the most played first."""
    found = []
    rows = db.execute("SELECT * FROM records ORDER BY games DESC, level, mode").fetchall()
    for level, mode, no_flags, games, won, best, streak, best_streak in rows:
        category = Category(level, mode, bool(no_flags))
        latest = entries(db, f"standing = 'counted' AND {IN_CATEGORY} AND won = 1", category, wins)
        found.append(Record(category, games, won, best, streak, best_streak, latest[::-1]))
    return found


def stored_count(db: Connection) -> int:
    """Count all games, counted or not. None is ever deleted, so the last number says."""
    return int(db.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()[0])
