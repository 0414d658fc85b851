"""What is particular to RAWVF, the text format for replays."""

import pytest

from sapper import SapperError
from sapper.formats.codec import parse, serialise
from sapper.rules.game import Flood
from tests.support import foreign_files


@pytest.mark.parametrize("stamp", ["2025-09-03 17:00:08", "3.9.2025.17:00:08:6660"])
def test_a_rawvf_is_dated_like_the_avf_that_it_came_from(stamp):
    dated = parse(f"Timestamp: {stamp}\n".encode() + foreign_files.rawvf())
    assert dated.played_at == parse(foreign_files.avf()).played_at is not None


def test_a_rawvf_gets_the_flood_under_which_its_game_ends():
    text = b"Width: 7\nHeight: 1\nBoard:\n000000*\nEvents:\n"
    text += b"0.0 rc (40 8)\n0.0 rr (40 8)\n0.0 lc (8 8)\n0.0 lr (8 8)\n"
    assert parse(text).won and parse(text).rules.flood is Flood.CLEARS


def test_a_rawvf_can_switch_question_marks_in_mid_game():
    text = "Level: Beginner\nMarks: Off\nBoard:\n" + "\n".join(foreign_files.ROWS) + "\nEvents:\n"
    click = "0.100 rc (8 8)\n0.100 rr (8 8)\n"
    text += f"0.000 mt\n0.000 lc (120 120)\n0.000 lr (120 120)\n0.050 sx 3\nflag 1 1\n{click * 3}"
    assert parse(text.encode()).position_at(999).flags == set()  # a flag, a mark, and off
    assert parse(text.replace("0.000 mt", "").encode()).position_at(999).flags == {(0, 0)}
    assert parse(serialise(parse(text.encode()), ".evf")).figures.right == 3


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Status: won", "Status: lost", "do not end the game as it says"),
        ("Status: won", "Time: 25.5", "do not end the game as it says"),
        ("Status: won", "Width: 9", "line 6: it disagrees"),
        ("Status: won", "Marks: maybe", "On or Off"),
        ("0.20 mv", "zero mv", "should be an event"),
        ("0.20 mv", "0.20 zz", "should be an event"),
    ],
)
def test_a_rawvf_is_held_to_every_line(old, new, message):
    with pytest.raises(SapperError, match=message):
        parse(foreign_files.rawvf().replace(old.encode(), new.encode()))
