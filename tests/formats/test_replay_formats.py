import json
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict, astuple
from importlib.util import find_spec
from random import Random

import pytest

import sapper
from sapper import Board, Position, SapperError
from sapper.formats import recording
from sapper.formats.codec import parse, serialise
from sapper.play.inputs import InputKind
from sapper.play.session import Rules
from sapper.rules.game import Flood, Win
from sapper.rules.zini import zini
from tests.long import fuzz
from tests.support import foreign_files
from tests.support.samples import SHARED, WALL, L, R, flailing, needs_shared, recorded, won

OWN_RULES = [Rules(), Rules(left_chord=True), Rules(question_marks=True, left_chord=True)]


@pytest.mark.parametrize("name", foreign_files.FILES)
def test_every_version_of_every_format_by_its_content(name):
    replay = parse(foreign_files.FILES[name], ".txt")
    assert (replay.board.rows(), asdict(replay.figures.counts)) == (
        foreign_files.ROWS,
        foreign_files.FIGURES,
    )
    assert replay.player == ("" if name == "0.75.mvf" else "Tester")


@pytest.mark.parametrize("name", foreign_files.FILES)
def test_a_cut_off_file_is_refused(name):
    data = foreign_files.FILES[name]
    for size in range(0, len(data) * 2 // 3, 3):
        try:
            whole = parse(data[:size], name[name.rindex(".") :])
        except SapperError:
            continue
        # A beta MVF starts with what is, byte for byte, an MBF board.
        assert name.startswith("0.") and (whole == Board.from_rows(foreign_files.ROWS) or whole.won)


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


@pytest.mark.parametrize("stamp", ["2025-09-03 17:00:08", "3.9.2025.17:00:08:6660"])
def test_a_rawvf_is_dated_like_the_avf_that_it_came_from(stamp):
    dated = parse(f"Timestamp: {stamp}\n".encode() + foreign_files.rawvf())
    assert dated.played_at == parse(foreign_files.avf()).played_at is not None


@pytest.mark.parametrize("extension", [".evf", ".rawvf"])
@pytest.mark.parametrize("rules", OWN_RULES)
def test_exports_keep_the_figures_of_any_kind_of_play(extension, rules):
    for seed in range(40):
        replay = flailing(seed, rules)
        assert parse(serialise(replay, extension)).figures == replay.figures


@pytest.mark.skipif(not find_spec("ms_toollib"), reason="the peer, ms-toollib, is not installed")
def test_ms_toollib_reads_our_evf_and_gets_our_figures():
    replays = [flailing(seed, rules) for seed in range(60) for rules in OWN_RULES]
    replays += [flailing(seed, kinds=(InputKind.MOVE, *L, *R)) for seed in range(60)]
    replays += [won(pause=70_000), parse(foreign_files.avf())]
    script = """if True:
        import json, sys, ms_toollib
        for line in sys.stdin:
            v = ms_toollib.EvfVideo(raw_data=list(bytes.fromhex(line)))
            v.parse()
            claims = v.is_official or v.is_fair or bool(v.checksum)
            v.analyse()
            v.current_time = 1e9
            figures = v.is_completed, v.rtime_ms, v.bbbv, v.bbbv_solved, v.left, v.right, v.double
            print(json.dumps([claims, *figures]))
    """
    files = "\n".join(serialise(replay, ".evf").hex() for replay in replays)
    output = subprocess.run(
        [sys.executable, "-c", script], input=files, capture_output=True, text=True, check=True
    )
    assert list(map(json.loads, output.stdout.splitlines())) == [
        [False, *astuple(r.figures.counts)] for r in replays
    ]


@pytest.mark.parametrize(
    ("document", "extension", "reason"),
    [
        (recorded(["*" + "." * 255], (L, (9, 0))), ".evf", "up to 255x255"),
        (Board.from_rows(["*" + "." * 255]), ".mbf", "up to 255x255"),
        (recorded([".*"], (L, (0, 0)), (R, (1, 0)), rules=Rules(Win.TALLY)), ".evf", "tally"),
        (
            recorded([".....*."], (R, (2, 0)), (L, (0, 0)), rules=Rules(flood=Flood.PASSES)),
            ".evf",
            "flood",
        ),
        (recorded(WALL, (R, (0, 0))), ".rawvf", "no cell was opened"),
        (Board.from_rows(WALL), ".evf", "no moves"),
        (Position.from_rows(["H1"], 1), ".board", "does not say where"),
        (won(), ".avf", "must end in"),
    ],
)
def test_what_a_format_cannot_hold_is_refused(document, extension, reason):
    with pytest.raises(SapperError, match=reason):
        serialise(document, extension)


def test_a_rawvf_gets_the_flood_under_which_its_game_ends():
    text = b"Width: 7\nHeight: 1\nBoard:\n000000*\nEvents:\n"
    text += b"0.0 rc (40 8)\n0.0 rr (40 8)\n0.0 lc (8 8)\n0.0 lr (8 8)\n"
    assert parse(text).won and parse(text).rules.flood is Flood.CLEARS


def test_our_own_unfinished_export_is_never_read_under_another_flood():
    unfinished = recorded(["......*"], (R, (2, 0)), (L, (0, 0)), program="Elsewhere")
    for extension in (".evf", ".rawvf"):
        assert parse(serialise(unfinished, extension)).figures == unfinished.figures


def spaced(separator):
    return lambda text: "\n".join(
        line if "x" in line else separator.join(line) for line in text.split("\n")
    ).encode()


HABITS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "bare utf-16": lambda text: text.encode("utf-16-be"),
    "blank lines": lambda text: f"\n{text}".replace("\n", "\n \n").encode(),
    "title": lambda text: f"Café game no. 3...\n# *.*\n{text}".encode("cp1252"),
    "other case": lambda text: text.swapcase().encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    **{repr(separator): spaced(separator) for separator in (" ", "\t", ",", ";", ", ")},
}


@pytest.mark.parametrize("habit", HABITS)
def test_text_as_people_save_it(habit):
    for document, extension in (
        (Board.from_rows(WALL), ".board"),
        (Position.from_rows(["HFH", "111"], 1), ".mine"),
    ):
        assert parse(HABITS[habit](serialise(document, extension).decode()), ".TXT") == document


@pytest.mark.parametrize("habit", list(HABITS)[:9])
def test_a_rawvf_as_people_save_it(habit):
    assert (
        asdict(parse(HABITS[habit](foreign_files.rawvf().decode())).figures.counts)
        == foreign_files.FIGURES
    )


@pytest.mark.parametrize(
    ("data", "extension", "message"),
    [
        (b"", ".avf", "empty"),
        (b"\x7fELF\2\1\1" + bytes(range(99)), ".rmv", "as an RMV replay: it does not start"),
        (b"\x7fELF\2\1\1" + bytes(range(99)), ".so", "not a board, position or replay"),
        (b"..*\n\n..\n", ".board", "line 3: it has 2 cells, but the board is 3 wide"),
        (b".o*\n...\n", ".board", "line 1: 'O' is not a cell"),
        (b"." * 1001, ".board", "1000x1000"),
        (b"HHH\n111\n", ".mine", "no header"),
        (b"3x3x1\nHHH\n111\n", ".mine", "line 1: it gives the height as 3"),
        (b"99999x99999x1\n", ".mine", "1000x1000"),
        (b"\x02\x02\0\1\x02\0", ".mbf", "off its 2x2 board"),
        (b"\x02\x02\0\2\0\0\0\0", ".abf", "two mines in one cell"),
    ],
)
def test_a_bad_file_gets_one_clear_line(data, extension, message):
    with pytest.raises(SapperError, match=message):
        parse(data, extension)


def test_the_limits_on_size_and_events(tmp_path, monkeypatch):
    with (tmp_path / "huge.avf").open("wb") as file:
        file.truncate(2**31)
    with pytest.raises(SapperError, match="over 32 MB"):
        sapper.load(tmp_path / "huge.avf")
    monkeypatch.setattr(recording, "MAX_EVENTS", 5)
    for data in foreign_files.FILES.values():
        with pytest.raises(SapperError, match="more than 5 mouse events"):
            parse(data)


def test_mbf_is_sizes_then_pairs():
    board = won().board
    assert serialise(board, ".mbf") == bytes([5, 4, 0, 2, 1, 0, 3, 0])
    assert parse(serialise(board, ".mbf")) == board


@pytest.mark.parametrize("name", fuzz.seeds())
def test_mutated_files_are_read_or_refused(name):
    random = Random(name)
    original = fuzz.seeds()[name]
    for _ in range(150):
        data = bytearray(original)
        for _ in range(random.choice((1, 1, 2, 6))):
            at = random.randrange(len(data))
            data[at : at + random.choice((0, 1, 1, 1, 4))] = [
                random.choice((0, 1, 255, random.randrange(256)))
            ]
        fuzz.exercise(bytes(data), name[name.rindex(".") :])


def zeroed(data, start):
    return data[:start].ljust(len(data), b"\0")


def check_same_or_refused(data, extension, figures):
    with suppress(SapperError):
        assert parse(data, extension).figures == figures


@pytest.mark.parametrize("name", foreign_files.FILES)
def test_a_file_that_a_crash_left_with_zeros_is_never_another_game(name):
    data = foreign_files.FILES[name]
    for start in range(len(data) // 2, len(data)):
        check_same_or_refused(zeroed(data, start), name[name.rindex(".") :], parse(data).figures)


@needs_shared
def test_a_real_file_with_its_end_or_a_sector_zeroed_is_refused():
    for path in sorted((SHARED / "replays").glob("*-*.*")):
        data = path.read_bytes()
        figures = sapper.load(path).figures
        with pytest.raises(SapperError):
            parse(zeroed(data, len(data) * 2 // 3), path.suffix)
        middle = len(data) // 2
        with suppress(SapperError):
            hole = parse(data[:middle] + bytes(512) + data[middle + 512 :], path.suffix)
            assert (hole.won, hole.time_ms) == (figures.won, figures.time_ms), path


@pytest.mark.parametrize("name", ["v3.evf", "v4.evf", "v1.rmv", "v2.rmv"])
def test_a_file_that_goes_on_after_its_end_is_refused(name):
    with pytest.raises(SapperError, match="goes on after its end"):
        parse(foreign_files.FILES[name] * 2)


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


@pytest.mark.parametrize(
    ("mode", "assisted", "origin"), [("Cheat", True, "imported"), ("UPK", False, "repeated")]
)
def test_a_files_mode_is_read(mode, assisted, origin):
    replay = parse(f"Mode: {mode}\n".encode() + foreign_files.rawvf())
    for again in (replay, parse(serialise(replay, ".evf"))):
        assert (again.assisted, again.origin) == (assisted, origin)
