"""A damaged or oversized file is refused in one clear line, and never read as another game."""

from contextlib import suppress
from random import Random

import pytest

import sapper
from sapper import Board, SapperError
from sapper.formats import recording
from sapper.formats.codec import parse
from tests.long import fuzz
from tests.support import foreign_files
from tests.support.samples import SHARED, needs_shared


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


@pytest.mark.parametrize(
    ("data", "extension", "message"),
    [
        (b"", ".avf", "empty"),
        (b"\x7fELF\2\1\1" + bytes(range(99)), ".rmv", "as an RMV replay: it does not start"),
        (b"\x7fELF\2\1\1" + bytes(range(99)), ".so", "not a board, position or replay"),
        (b"..*\n\n..\n", ".board", "line 3: it has 2 cells, but the board is 3 wide"),
        (b".o*\n...\n", ".board", "line 1: 'O' is not a cell"),
        (b"." * 1001, ".board", "1000x1000"),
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
