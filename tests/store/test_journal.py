"""The journal that keeps a game in progress."""

from dataclasses import replace

import pytest

from sapper import SapperError
from sapper.store.journal import Journal
from tests.long import kills
from tests.support.samples import flailing


def test_a_journal_is_private_until_it_is_closed(home):
    replay = flailing(2)
    mine = Journal(home.unfinished / "a.sqlite")
    header = replace(replay, inputs=())
    mine.append(header, replay.inputs[:9], 10)
    mine.append(header, replay.inputs[9:], 20)
    assert Journal(mine.path).read() is None
    mine.close()
    assert mine.read() == (replay, 20)
    mine.close()


def test_a_damaged_journal_is_set_aside(home):
    home.unfinished.mkdir(parents=True)
    (home.unfinished / "a.sqlite").write_bytes(b"rubbish" * 99)
    with pytest.raises(SapperError, match="set aside"):
        Journal(home.unfinished / "a.sqlite").read()
    assert [path.name for path in home.unfinished.iterdir()] == ["a.damaged"]


def test_killing_the_window_loses_no_finished_game(tmp_path):
    assert kills.run(tmp_path, 4) >= 4
