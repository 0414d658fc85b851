import pytest

import sapper
from sapper.rules.zini import zini


@pytest.mark.parametrize(
    ("size", "clicks"),
    [
        ((9, 9, 10), [14, 16, 18, 12]),
        ((16, 16, 40), [54, 52, 51, 46]),
        ((30, 16, 99), [111, 111, 128, 113]),
    ],
)
def test_zini_is_what_the_speed_players_programs_count(size, clicks):
    # The figures are those of `cal_zini` in ms-toollib 1.5.20.
    assert [zini(sapper.deal(*size, seed=seed)) for seed in range(4)] == clicks


def test_zini_counts_a_rim_cell_that_was_open_before_its_opening():
    assert zini(sapper.deal(16, 16, 40, seed=183)) == 47  # also from ms-toollib
