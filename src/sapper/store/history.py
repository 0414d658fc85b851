"""Finished games: putting them in, with their records, and getting them out again."""

import hashlib
from dataclasses import astuple, dataclass
from enum import StrEnum
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from sapper.play.figures import Figures
from sapper.play.replay import Origin, Replay
from sapper.rules.board import Board
from sapper.rules.errors import SapperError
from sapper.store.database import connect
from sapper.store.packing import pack_header, pack_inputs, unpack


class Standing(StrEnum):
    """Whether a game counts towards the player's records, or else why not."""

    COUNTED = "counted"
    ASSISTED = "assisted"
    REPEATED = "repeated"
    IMPORTED = "imported"


class Category(NamedTuple):
    """What records are kept under."""

    level: str
    mode: str
    no_flags: bool

    def __str__(self) -> str:
        mode = "" if self.mode == "classic" else f" {self.mode}"
        return f"{self.level}{mode}{' no-flag' if self.no_flags else ''}"


@dataclass(frozen=True)
class Entry:
    """One game as a list shows it."""

    id: int
    played_at: int | None
    player: str
    category: Category
    standing: str
    figures: Figures


class Added(NamedTuple):
    """What became of a game that was stored."""

    standing: Standing
    is_best: bool


IN_CATEGORY = "level = ? AND mode = ? AND no_flags = ?"
_FIGURES = "won, time_ms, bbbv, bbbv_solved, left_clicks, right_clicks, chords"


def _key(*parts: object) -> bytes:
    return hashlib.blake2b(repr(parts).encode(), digest_size=12).digest()


def _board_key(board: Board) -> bytes:
    return _key(board.width, board.bitmap())


def add_abandoned(db: Connection, board: Board) -> None:
    """Note a board that was left half played, so that a second try at it sets no record."""
    db.execute("INSERT OR IGNORE INTO abandoned VALUES (?)", [_board_key(board)])


def add_game(db: Connection, replay: Replay, uid: str | None = None) -> Added | None:
    """Store a game, unless it is there already.

    The player's own games come with a `uid`. An import is known by its board, player and moves,
    so the same game in another format is a duplicate too.
    """
    session, board_key = replay.finished, _board_key(replay.board)
    moves = [(c.time - (session.started or 0), c.cell) for c in session.clicks if c.targets]
    moves_key = _key(board_key, replay.player, moves)
    column, value = ("uid", uid) if uid else ("moves_key", moves_key)
    if db.execute(f"SELECT 1 FROM games WHERE {column} = ?", [value]).fetchone():
        return None
    standing = _standing(db, replay, board_key)
    category = Category(replay.level.name, replay.mode.value, replay.rules.no_flags)
    facts = [uid or moves_key.hex(), moves_key, board_key, replay.played_at, replay.player]
    row = [*facts, *category, standing.value, *astuple(replay.figures)]
    game = db.execute(
        "INSERT INTO games (uid, moves_key, board_key, played_at, player, level, mode, no_flags,"
        f" standing, {_FIGURES}) VALUES ({', '.join('?' * len(row))})",
        row,
    ).lastrowid
    blobs = [pack_header(replay), pack_inputs(replay.inputs)]
    db.execute("INSERT INTO replays VALUES (?, ?, ?)", [game, *blobs])
    counted = standing is Standing.COUNTED
    return Added(standing, counted and _update_records(db, category, replay.figures))


def _standing(db: Connection, replay: Replay, board_key: bytes) -> Standing:
    if replay.origin is Origin.IMPORTED:
        return Standing.IMPORTED
    if replay.assisted:
        return Standing.ASSISTED
    seen = any(
        db.execute(f"SELECT 1 FROM {table} WHERE board_key = ?", [board_key]).fetchone()
        for table in ("games", "abandoned")
    )
    repeated = replay.origin is Origin.REPEATED or (replay.origin is Origin.SEEDED and seen)
    return Standing.REPEATED if repeated else Standing.COUNTED


def _update_records(db: Connection, category: Category, figures: Figures) -> bool:
    """Keep running totals, so that reading the records never has to scan the games."""
    db.execute("INSERT OR IGNORE INTO records (level, mode, no_flags) VALUES (?, ?, ?)", category)
    query = f"SELECT best_ms, streak FROM records WHERE {IN_CATEGORY}"
    best, streak = db.execute(query, category).fetchone()
    is_best = figures.won and (best is None or figures.time_ms < best)
    streak = streak + 1 if figures.won else 0
    db.execute(
        "UPDATE records SET games = games + 1, won = won + ?, best_ms = ?, streak = ?,"
        f" best_streak = max(best_streak, ?) WHERE {IN_CATEGORY}",
        [figures.won, figures.time_ms if is_best else best, streak, streak, *category],
    )
    return is_best


def entries(
    db: Connection, where: str = "1", values: tuple[object, ...] = (), limit: int = -1
) -> list[Entry]:
    """List games, newest first. `where` is SQL from this package; any text goes in `values`."""
    rows = db.execute(
        f"SELECT id, played_at, player, level, mode, no_flags, standing, {_FIGURES}"
        f" FROM games WHERE {where} ORDER BY id DESC LIMIT ?",
        [*values, limit],
    )
    return [
        Entry(
            id_, at, player, Category(level, mode, bool(bare)), standing, Figures(bool(won), *rest)
        )
        for id_, at, player, level, mode, bare, standing, won, *rest in rows
    ]


def stored_replay(path: Path, game: int | None) -> Replay:
    """Fetch a game by its number, or the latest if that is None."""
    with connect(path) as db:
        row = db.execute(
            "SELECT header, inputs FROM replays"
            " WHERE game = coalesce(?, (SELECT max(game) FROM replays))",
            [game],
        ).fetchone()
    if not row:
        raise SapperError(
            "the history is empty" if game is None else f"the history has no game {game}"
        )
    return unpack(row[0], [row[1]])
