from dataclasses import replace

import pytest

from sapper.play.figures import Figures
from sapper.rules.levels import Level
from tests.support.playing import BEGINNER, on_the_wall

A_QUARTER_IN_TWO_SECONDS = Figures(
    won=False,
    time_ms=2000,
    bbbv=20,
    bbbv_solved=5,
    left=4,
    right=3,
    chords=1,
    level=BEGINNER,
    effective=6,
    path=100.0,
)


def test_speeds_are_counted_by_the_second():
    assert A_QUARTER_IN_TWO_SECONDS.clicks_per_s == 4
    assert A_QUARTER_IN_TWO_SECONDS.bbbv_per_s == 2.5


def test_the_estimated_time_is_for_the_whole_board_in_whole_milliseconds():
    assert A_QUARTER_IN_TWO_SECONDS.projected_ms == 8000
    assert replace(A_QUARTER_IN_TWO_SECONDS, bbbv_solved=3).projected_ms == 13_333


@pytest.mark.parametrize(
    ("level", "scale"), [(Level(8, 8, 10), 36), (Level(16, 16, 40), 162), (Level(30, 16, 99), 435)]
)
def test_stnb_follows_its_formula_on_each_level(level, scale):
    figures = replace(A_QUARTER_IN_TWO_SECONDS, level=level)
    assert figures.stnb == pytest.approx(scale * 5 / 2**1.7 * 0.5)
    assert replace(figures, time_ms=0).stnb is None


def test_a_game_with_no_clicks_has_no_rates():
    figures = on_the_wall().figures
    assert figures.time_ms == figures.path == 0
    assert figures.clicks_per_s == figures.bbbv_per_s == figures.ioe == 0
    assert figures.corr is None


def test_a_game_from_before_effective_clicks_were_kept_has_no_correctness():
    assert replace(A_QUARTER_IN_TWO_SECONDS, effective=None).corr is None
