"""Best times, win rates, streaks and recent form. The cost does not grow with the history."""

from dataclasses import dataclass
from sqlite3 import Connection
from statistics import fmean

from sapper.store.history import Entry, entries
from sapper.store.tallies import CATEGORY, IN_CATEGORY, Category, Measure

FORM_GAMES = 10
_WINS = f"standing = 'counted' AND {IN_CATEGORY} AND won = 1"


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
        time_ms = fmean(win.figures.time_ms for win in wins)
        speed = fmean(win.figures.bbbv_per_s for win in wins)
        return time_ms, speed


def records(db: Connection, wins: int = 2 * FORM_GAMES) -> list[Record]:
    """List every category that has been played, the most played first."""
    found = []
    rows = db.execute(
        f"SELECT {CATEGORY}, games, won, best_ms, streak, best_streak FROM records"
        " ORDER BY games DESC, level, mode"
    ).fetchall()
    for level, mode, no_flags, difficulty, games, won, best_ms, streak, best_streak in rows:
        category = Category(level, mode, bool(no_flags), difficulty)
        record = Record(
            category=category,
            games=games,
            won=won,
            best_ms=best_ms,
            streak=streak,
            best_streak=best_streak,
            wins=latest_wins(db, category, wins),
        )
        found.append(record)
    return found


def latest_wins(db: Connection, category: Category, count: int) -> list[Entry]:
    """List a category's latest wins, oldest first."""
    newest_first = entries(db, _WINS, category, limit=count, order="played_at DESC, id DESC")
    return newest_first[::-1]


def milestones(db: Connection, category: Category, measure: Measure) -> list[Entry]:
    """List the games that each set a record, oldest first."""
    games = f"SELECT game FROM milestones WHERE {IN_CATEGORY} AND measure = ?"
    return entries(db, f"id IN ({games})", (*category, measure.value), order="played_at, id")


def best_for_each_bbbv(db: Connection, category: Category) -> list[Entry]:
    """List the fastest win at each 3BV, with one lookup in an index for each."""
    found: list[Entry] = []
    while True:
        after = found[-1].figures.bbbv if found else 0
        where = f"{_WINS} AND bbbv > ?"
        best = entries(db, where, (*category, after), limit=1, order="bbbv, time_ms")
        if not best:
            return found
        found += best


def stored_count(db: Connection) -> int:
    """Count all games, counted or not. None is ever deleted, so that is the highest id."""
    return int(db.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()[0])
