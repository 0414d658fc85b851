"""Take games out of the records or out of the history, and put them back."""

from collections.abc import Collection
from sqlite3 import Connection
from typing import Any, NamedTuple

from sapper.store.tallies import recount

Row = tuple[Any, ...]


class Disowned(NamedTuple):
    """Games that were taken out of the records, each with the standing that it had."""

    standings: dict[int, str]

    @property
    def games(self) -> int:
        """How many they are."""
        return len(self.standings)

    def undo(self, db: Connection) -> None:
        """Make them the player's again."""
        for game, standing in self.standings.items():
            db.execute("UPDATE games SET standing = ? WHERE id = ?", [standing, game])
        recount(db)


class Deleted(NamedTuple):
    """Games that were deleted, each as its row and its replay's row."""

    rows: list[tuple[Row, Row | None]]

    @property
    def games(self) -> int:
        """How many they are."""
        return len(self.rows)

    def undo(self, db: Connection) -> None:
        """Store them again, but for any that has been imported since."""
        for game, replay in self.rows:
            placeholders = ", ".join("?" * len(game))
            added = db.execute(f"INSERT OR IGNORE INTO games VALUES ({placeholders})", game)
            if added.rowcount and replay:
                db.execute("INSERT INTO replays VALUES (?, ?, ?)", replay)
        recount(db)


def disown(db: Connection, games: Collection[int]) -> Disowned:
    """Keep some games as somebody else's. Those that are so already stay as they are."""
    standings = {}
    query = "SELECT standing FROM games WHERE id = ? AND standing NOT IN ('imported', 'disowned')"
    for game in games:
        if row := db.execute(query, [game]).fetchone():
            standings[game] = row[0]
            db.execute("UPDATE games SET standing = 'disowned' WHERE id = ?", [game])
    recount(db)
    return Disowned(standings)


def delete(db: Connection, games: Collection[int]) -> Deleted:
    """Remove some games. Their boards are still remembered as seen, so a second try is a repeat."""
    rows = []
    for game in games:
        row = db.execute("SELECT * FROM games WHERE id = ?", [game]).fetchone()
        if not row:
            continue
        replay = db.execute("SELECT * FROM replays WHERE game = ?", [game]).fetchone()
        rows.append((row, replay))
        db.execute(
            "INSERT OR IGNORE INTO abandoned SELECT board_key FROM games WHERE id = ?", [game]
        )
        db.execute("INSERT OR IGNORE INTO deleted VALUES (?)", [game])
        db.execute("DELETE FROM replays WHERE game = ?", [game])
        db.execute("DELETE FROM games WHERE id = ?", [game])
    recount(db)
    return Deleted(rows)
