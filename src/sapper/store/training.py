"""What is stored of practice: drills and their schedules, attempts, lessons and rush scores."""

from collections.abc import Iterable
from dataclasses import astuple
from sqlite3 import Connection
from typing import NamedTuple

from sapper.coach.mistakes import Attempt
from sapper.coach.progress import PatternProgress, progress_of
from sapper.coach.puzzle import Puzzle
from sapper.coach.schedule import Memory
from sapper.solver.explaining.patterns import Pattern
from sapper.store.history import Entry, entries

_ATTEMPTS_WEIGHED = 400


class Drill(NamedTuple):
    """A puzzle and its schedule."""

    puzzle: Puzzle
    memory: Memory


def uncoached_games(db: Connection, limit: int) -> list[Entry]:
    """List the latest of the player's unassisted games that the coach has yet to learn from."""
    waiting = (
        "SELECT id FROM games INDEXED BY games_to_coach"
        " WHERE NOT coached AND standing IN ('counted', 'repeated') ORDER BY id DESC LIMIT ?"
    )
    return entries(db, f"id IN ({waiting})", (limit,))


def mark_coached(db: Connection, game: int) -> bool:
    """Note that the coach has been through a game. False means that another window was first."""
    update = "UPDATE games SET coached = 1 WHERE id = ? AND NOT coached"
    return db.execute(update, [game]).rowcount > 0


def save_drill(db: Connection, drill: Drill, *, replace: bool = True) -> None:
    """Store a drill. Without `replace`, one that is already known keeps its schedule."""
    puzzle = drill.puzzle
    on_conflict = "REPLACE" if replace else "IGNORE"
    db.execute(
        f"INSERT OR {on_conflict} INTO drills VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [puzzle.key, puzzle.mines, puzzle.counted, *astuple(drill.memory)],
    )


def drills(db: Connection, limit: int = -1) -> list[Drill]:
    """List the drills, the soonest due first."""
    query = "SELECT * FROM drills ORDER BY due, rowid LIMIT ?"
    found = []
    for key, mines, counted, *memory in db.execute(query, [limit]):
        puzzle = Puzzle(tuple(key.split("/")), mines, bool(counted))
        found.append(Drill(puzzle, Memory(*memory)))
    return found


def drill_counts(db: Connection, now: int) -> tuple[int, int]:
    """Count the drills that are due, and all of them."""
    query = "SELECT (SELECT count(*) FROM drills WHERE due <= ?), (SELECT count(*) FROM drills)"
    due, known = db.execute(query, [now]).fetchone()
    return due, known


def add_rush(db: Connection, played_at: int, score: int) -> None:
    """Note a rush's score."""
    db.execute("INSERT INTO rushes (played_at, score) VALUES (?, ?)", [played_at, score])


def best_rush(db: Connection) -> int:
    """Return the best score in any rush, or 0."""
    return int(db.execute("SELECT coalesce(max(score), 0) FROM rushes").fetchone()[0])


def add_attempts(db: Connection, tried: Iterable[Attempt], *, in_drill: bool) -> None:
    """Store the player's attempts at patterns, from a game or from a drill."""
    db.executemany(
        "INSERT INTO attempts (pattern, in_drill, missed, time_ms) VALUES (?, ?, ?, ?)",
        [(pattern.value, in_drill, missed, time_ms) for pattern, missed, time_ms in tried],
    )


def pattern_progress(db: Connection, *, in_drill: bool) -> list[PatternProgress]:
    """Sum up the latest attempts at each pattern. Games and drills have different paces."""
    found = []
    for pattern in Pattern:
        rows = db.execute(
            "SELECT missed, time_ms FROM attempts WHERE pattern = ? AND in_drill = ?"
            " ORDER BY id DESC LIMIT ?",
            [pattern.value, in_drill, _ATTEMPTS_WEIGHED],
        ).fetchall()
        if rows:
            tried = [Attempt(pattern, bool(missed), time_ms) for missed, time_ms in reversed(rows)]
            found.append(progress_of(tried))
    return found


def finish_lesson(db: Connection, name: str) -> None:
    """Mark a lesson of the course as done."""
    db.execute("INSERT OR IGNORE INTO lessons VALUES (?)", [name])


def lessons_done(db: Connection) -> set[str]:
    """Name the lessons that are done."""
    return {name for (name,) in db.execute("SELECT name FROM lessons")}
