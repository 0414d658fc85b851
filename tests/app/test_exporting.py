"""Exporting stored games as files."""

from datetime import datetime

import sapper
from sapper.app.history.exporting import export
from sapper.app.history.file_names import stem_for
from sapper.dealing.mode import Mode
from tests.support.samples import WALL, L, lost, recorded, stored, won
from tests.support.storing import store


def test_a_game_is_exported_under_its_result_and_replaces_nothing(home, tmp_path):
    store(home, won(player="Ann"))
    folder = tmp_path / "new/folder"
    for _ in range(2):
        assert export(home.history, stored(home), folder) == []
    names = {path.name for path in folder.iterdir()}
    assert names == {"5x4x2-won-0.300s-3bv4-1.evf", "5x4x2-won-0.300s-3bv4-1-1.evf"}
    replay = sapper.load(folder / "5x4x2-won-0.300s-3bv4-1.evf")
    assert (replay.player, replay.won, replay.board.rows()) == ("Ann", True, WALL)


def test_a_game_that_evf_cannot_hold_does_not_stop_the_others(home, tmp_path):
    too_wide = recorded(["*" + "." * 255], (L, (9, 0)))
    store(home, won(), too_wide)
    [failure] = export(home.history, stored(home), tmp_path / "out")
    assert "up to 255x255" in failure
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["5x4x2-won-0.300s-3bv4-1.evf"]


def test_a_name_tells_a_loss_from_a_record_and_gives_no_game_away():
    noon = int(datetime(2024, 6, 30, 12).timestamp())
    assert (
        stem_for(lost(timestamp=noon, mode=Mode.FAIR)) == "5x4x2-fair-lost-0.600s-3bv4-2024-06-30"
    )
    assert stem_for(recorded(WALL, (L, (0, 3)))) == "5x4x2-unfinished"
