"""Reading a position from a screenshot. Every picture here is drawn by the test."""

import json
import subprocess
import sys
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageDraw

import sapper
from sapper import SapperError
from sapper.app.studying.marks import Mark
from sapper.store.settings import Settings, ThemeName, save_settings
from tests.support import screenshots as shots

*GAME, TRUTH = shots.mid_game((16, 16, 40), 4)


def read(image, quality=None):
    return sapper.parse(shots.encoded(image, quality))


@pytest.mark.parametrize("theme", ThemeName)
def test_sappers_own_window_however_it_comes(theme, window, home):
    save_settings(home.settings, Settings(theme=theme, cell_size=24))
    image = shots.of_window(window(), *GAME)
    for each in (
        image,
        shots.scaled(image, 0.5),
        shots.scaled(image, 1.37),
        shots.on_desktop(image, 2),
    ):
        assert read(each).rows() == TRUTH.rows() and len(read(each).doubtful) < 3
    assert read(image, quality=75).rows() == TRUTH.rows() and read(image).total_assumed


@pytest.mark.parametrize("lawn", [True, False])
def test_skins_with_no_bevel(lawn):
    assert read(shots.flat(TRUTH, lawn=lawn)) == TRUTH


def test_every_digit_is_told_from_the_others():
    rows = ["FFFFFFFFH", "F8F7F6F5H", "FFFHFHHFH", "HHHHHHHHH", "H4H3H2H1H", "HHHHHHHHH"]
    truth = sapper.Position.from_rows(rows, 30)
    assert sapper.parse(shots.encoded(shots.flat(truth)), 30).rows() == rows


def test_a_pointer_never_makes_a_cell_wrong_in_silence():
    image = shots.flat(TRUTH, 20)
    random = Random(1)
    for _ in range(15):
        found = read(
            shots.with_pointer(image, (random.randrange(20, 330), random.randrange(40, 340)))
        )
        assert shots.misread(found, TRUTH) <= found.doubtful
        assert sapper.analyze(found).safe.isdisjoint(GAME[0].mines)


def test_a_pointer_on_an_untouched_board_is_no_flag_and_no_number():
    hidden = sapper.Position.from_rows(["H" * 9] * 9, 10)
    for x in range(100, 124, 3):
        assert read(shots.with_pointer(shots.flat(hidden, 24), (x, 123))).rows() == hidden.rows()


def test_a_smudged_number_is_doubtful_and_proves_nothing(window, tmp_path):
    rows = ["HHHHHHHHH"] * 3 + ["HHH111HHH", "HHH101HHH", "HHH111HHH"] + ["HHHHHHHHH"] * 3
    image = shots.flat(sapper.Position.from_rows(rows, 10))
    ImageDraw.Draw(image).ellipse((4 * 36 + 7, 5 * 36 + 7, 5 * 36 - 7, 6 * 36 - 7), "#503090")
    image.save(path := tmp_path / "smudged.png")
    answer = json.loads(
        subprocess.check_output([sys.executable, "-m", "sapper", "solve", path, "--json"])
    )
    rows[3] = "HHHH11HHH"
    without = sapper.analyze(sapper.Position.from_rows(rows, 10))
    assert answer["doubtful"] == [[3, 3]] and set(map(tuple, answer["safe"])) == without.safe
    study = window()
    study.drop(path)
    assert study.marked(Mark.DOUBT) == {(3, 3)}


def test_numbers_that_clash_are_doubted():
    rows = ["000000000"] * 4 + ["000030000"] + ["000000000"] * 2 + ["111111111", "HHHHHHHHH"]
    assert (4, 4) in read(shots.flat(sapper.Position.from_rows(rows, 10))).doubtful


def test_a_row_that_the_pictures_edge_cuts_is_doubtful():
    image = shots.flat(TRUTH)
    assert {(x, 15) for x in range(16)} <= read(
        image.crop((0, 0, image.width, image.height - 54))
    ).doubtful


def test_a_picture_may_start_in_the_middle_of_a_cell():
    image = shots.flat(TRUTH)
    found = read(image.crop((58, 0, *image.size)))
    assert shots.misread(found, TRUTH) <= found.doubtful and (0, 5) in found.doubtful


def test_another_size_needs_its_total():
    data = shots.encoded(shots.flat(shots.mid_game((10, 8, 10), 1)[-1]))
    with pytest.raises(SapperError, match=r"10x8.*--mines"):
        sapper.parse(data)
    assert sapper.parse(data, 10).mines == 10


def test_what_is_no_board_is_refused():
    huge = BytesIO()
    Image.new("1", (8000, 6000)).save(huge, "PNG")
    for data, cause in [
        (shots.encoded(shots.desktop(1)), "no Minesweeper board"),
        (shots.encoded(Image.new("RGB", (1, 1))), "no Minesweeper board"),
        (shots.encoded(Image.frombytes("L", (400, 300), Random(1).randbytes(120_000))), "no Mine"),
        (shots.encoded(shots.flat(TRUTH))[:2000], "damaged or cut off"),
        (huge.getvalue(), "over 40,000,000 pixels"),
    ]:
        with pytest.raises(SapperError, match=cause):
            sapper.parse(data)
