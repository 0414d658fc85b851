"""Other programs' replays, in every version of every format."""

import json
from dataclasses import asdict

import pytest

import sapper
from sapper.formats.codec import parse, serialise
from sapper.rules.zini import zini
from tests.support import foreign_files
from tests.support.samples import SHARED, needs_shared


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
    ("mode", "assisted", "origin"), [("Cheat", True, "imported"), ("UPK", False, "repeated")]
)
def test_a_files_mode_is_read(mode, assisted, origin):
    replay = parse(f"Mode: {mode}\n".encode() + foreign_files.rawvf())
    for again in (replay, parse(serialise(replay, ".evf"))):
        assert (again.assisted, again.origin) == (assisted, origin)
