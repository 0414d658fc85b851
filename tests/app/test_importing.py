"""Importing replays into the history."""

from dataclasses import replace

import pytest

import sapper
from sapper.app.history.importing import Import
from sapper.store.database import connect
from sapper.store.history import PackedGame, Standing, add_game
from sapper.store.records import records
from tests.support import foreign_files
from tests.support.samples import standings, stored


def import_with_name(home, path, player):
    """Store a file's game as a release that read its name as `player` did."""
    game = PackedGame.of(replace(sapper.load(path), player=player))
    with connect(home.history, write=True) as db:
        add_game(db, game, Standing.IMPORTED)


@pytest.mark.parametrize(
    ("raw", "earlier_reading"),
    [("Þór".encode("cp1252"), "摅r"), ("たなか".encode("cp932"), "偨側偐"), (b"a\x1bb", "ab")],
)
def test_a_game_is_a_duplicate_though_its_name_now_reads_differently(
    home, tmp_path, raw, earlier_reading
):
    path = tmp_path / "game.avf"
    path.write_bytes(foreign_files.avf(raw))
    import_with_name(home, path, earlier_reading)

    result = Import(home.history).run([path])
    assert (result.imported, result.duplicates) == (0, 1)

    for _ in range(2):
        Import(home.history, own=True).run([path])
    assert [game.player for game in stored(home)] == [earlier_reading]
    assert standings(home) == ["counted"]
    with connect(home.history) as db:
        assert records(db)[0].games == 1


def test_the_same_moves_by_another_player_are_another_game(home, tmp_path):
    path = tmp_path / "game.avf"
    path.write_bytes(foreign_files.avf(b"Ann"))
    import_with_name(home, path, "Bob")
    assert Import(home.history).run([path]).imported == 1
