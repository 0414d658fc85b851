"""Other programs' replays, in every version of every format."""

import json
from dataclasses import asdict
from datetime import datetime

import pytest

import sapper
from sapper.formats.codec import parse, serialise
from sapper.rules.zini import zini
from tests.support import foreign_files
from tests.support.samples import SHARED, WALL, L, needs_shared, recorded


@pytest.mark.parametrize("name", foreign_files.FILES)
def test_every_version_of_every_format_by_its_content(name):
    replay = parse(foreign_files.FILES[name], ".txt")
    assert (replay.board.rows(), asdict(replay.figures.counts)) == (
        foreign_files.ROWS,
        foreign_files.FIGURES,
    )
    assert replay.player == ("" if name == "0.75.mvf" else "Tester")


def test_flags_before_the_start_are_a_setting_of_the_replay():
    replay = parse(foreign_files.rmv(1, preflags=[(0, 0)]))
    assert (replay.preflags, replay.figures.right) == (((0, 0),), 2)


@needs_shared
def test_the_real_replays_give_the_expected_figures():
    for name, known in json.loads((SHARED / "replays/expected.json").read_text()).items():
        replay = sapper.load(SHARED / "replays" / name)
        board = replay.board
        got = asdict(replay.figures.counts) | {
            "width": board.width,
            "height": board.height,
            "mines": len(board.mines),
        }
        got |= {"openings": board.openings, "islands": board.islands, "zini": zini(board)}
        assert {key: got[key] for key in known["expected"]} == known["expected"], name
        assert all(
            got[key] in values.values() for key, values in known.get("disputed", {}).items()
        ), name
        assert "\ufffd" not in replay.player
        for extension in (".evf", ".rawvf"):
            again = parse(serialise(replay, extension))
            assert (again.figures, again.player) == (replay.figures, replay.player)


@pytest.mark.parametrize(
    "build",
    [
        lambda events: foreign_files.mvf(2005, events=events),
        lambda events: foreign_files.mvf(2007, events=events),
        lambda events: foreign_files.beta_mvf(96, events=events),
    ],
)
def test_an_mvfs_clock_may_step_back_a_little_but_not_far(build):
    events = foreign_files.EVENTS
    stepped = parse(build([*events[:5], (590, "mv", 104, 24), *events[5:]]))
    assert asdict(stepped.figures.counts) == foreign_files.FIGURES
    with pytest.raises(sapper.SapperError, match="damaged"):
        parse(build([*events[:5], (0, "mv", 104, 24), *events[5:]]))


@pytest.mark.parametrize("version", range(4))
@pytest.mark.parametrize(
    ("program", "stamp", "moment"),
    [
        (b"Meta", b"1700000000000000", 1_700_000_000),
        (b"Viennasweeper", b"1700000000", 1_700_000_000),
        (b"Arbiter", b"18.10.2022.20:15:35:6606", datetime(2022, 10, 18, 20, 15, 35).timestamp()),
        (b"Arbiter", b"31.2.2022.20:15:35:6606", None),
        (b"Meta", b"", None),
    ],
)
def test_an_older_evf_has_the_stamp_as_its_source_wrote_it(version, program, stamp, moment):
    assert parse(foreign_files.evf(version, program=program, stamp=stamp)).timestamp == moment


def test_an_older_evf_has_the_name_as_its_source_wrote_it():
    data = foreign_files.evf(2, "扫雷高手".encode("gbk"), program=b"Arbiter")
    assert parse(data).player == "扫雷高手"


def test_an_evf_that_was_given_up_may_be_timed_past_its_last_event():
    stated_time = slice(13, 17)
    data = bytearray(serialise(recorded(WALL, (L, (0, 3))), ".evf"))
    data[stated_time] = (60_000).to_bytes(4)
    assert not parse(bytes(data)).finished.game.over
