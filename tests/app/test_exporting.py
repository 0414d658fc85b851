"""Exporting stored games as files."""

import sapper
from sapper.app.history.exporting import export
from tests.support.samples import WALL, L, recorded, stored, won
from tests.support.storing import store


def test_a_game_is_exported_under_its_level_and_time_and_replaces_nothing(home, tmp_path):
    store(home, won(player="Ann"))
    folder = tmp_path / "new/folder"
    for _ in range(2):
        assert export(home.history, stored(home), folder) == []
    names = {path.name for path in folder.iterdir()}
    assert names == {"5x4x2-0.300-1.evf", "5x4x2-0.300-1-1.evf"}
    replay = sapper.load(folder / "5x4x2-0.300-1.evf")
    assert (replay.player, replay.won, replay.board.rows()) == ("Ann", True, WALL)


def test_a_game_that_evf_cannot_hold_does_not_stop_the_others(home, tmp_path):
    too_wide = recorded(["*" + "." * 255], (L, (9, 0)))
    store(home, won(), too_wide)
    [failure] = export(home.history, stored(home), tmp_path / "out")
    assert "up to 255x255" in failure
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["5x4x2-0.300-1.evf"]
