"""Running totals and records, kept as games go in, so that reading them never scans the games."""

from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from sapper.play.figures import Counts

IN_CATEGORY = "level = ? AND mode = ? AND no_flags = ?"
COUNTS = "won, time_ms, bbbv, bbbv_solved, left_clicks, right_clicks, chords"


class Category(NamedTuple):
    """What records are kept under."""

    level: str
    mode: str
    no_flags: bool

    def __str__(self) -> str:
        words = [self.level]
        if self.mode != "classic":
            words.append(self.mode)
        if self.no_flags:
            words.append("no-flag")
        return " ".join(words)


class Measure(StrEnum):
    """A figure that has a record. The values are stored, and are attributes of `Counts`."""

    TIME = "time_ms"
    SPEED = "bbbv_per_s"
    IOE = "ioe"

    def beats(self, value: float, best: float | None) -> bool:
        """Tell whether a value is a new record."""
        if best is None:
            return True
        if self is Measure.TIME:
            return value < best
        return value > best


def tally(db: Connection, game: int, category: Category, counts: Counts) -> bool:
    """Count a game as the latest in its category, and tell whether it has the best time."""
    db.execute("INSERT OR IGNORE INTO records (level, mode, no_flags) VALUES (?, ?, ?)", category)
    query = f"SELECT best_ms, streak FROM records WHERE {IN_CATEGORY}"
    best_ms, streak = db.execute(query, category).fetchone()
    is_best = counts.won and Measure.TIME.beats(counts.time_ms, best_ms)
    if is_best:
        best_ms = counts.time_ms
    streak = streak + 1 if counts.won else 0
    db.execute(
        "UPDATE records SET games = games + 1, won = won + ?, best_ms = ?, streak = ?,"
        f" best_streak = max(best_streak, ?) WHERE {IN_CATEGORY}",
        [counts.won, best_ms, streak, streak, *category],
    )
    query = f"SELECT measure, value FROM milestones WHERE {IN_CATEGORY} ORDER BY rowid"
    bests = dict(db.execute(query, category))  # the latest row of each measure is its record
    _note_milestones(db, game, category, counts, bests)
    return is_best


def _note_milestones(
    db: Connection, game: int, category: Category, counts: Counts, bests: dict[str, float]
) -> None:
    """Store each record that a game sets, and update `bests` with it."""
    if not counts.won:
        return
    for measure in Measure:
        value = getattr(counts, measure)
        if measure.beats(value, bests.get(measure)):
            bests[measure] = value
            row = [*category, measure.value, game, value]
            db.execute("INSERT INTO milestones VALUES (?, ?, ?, ?, ?, ?)", row)


def recount(db: Connection, *, streaks: bool = True) -> None:
    """Work the milestones and streaks out again in order of date, after older games came in."""
    db.execute("DELETE FROM milestones")
    for key in db.execute("SELECT level, mode, no_flags FROM records").fetchall():
        category = Category(*key)
        streak = 0
        longest = 0
        bests: dict[str, float] = {}
        rows = db.execute(
            f"SELECT id, {COUNTS} FROM games WHERE standing = 'counted' AND {IN_CATEGORY}"
            " ORDER BY played_at, id",
            category,
        ).fetchall()
        for game, *values in rows:
            counts = Counts(*values)
            streak = streak + 1 if counts.won else 0
            longest = max(longest, streak)
            _note_milestones(db, game, category, counts, bests)
        if streaks:
            update = f"UPDATE records SET streak = ?, best_streak = ? WHERE {IN_CATEGORY}"
            db.execute(update, [streak, longest, *category])
