from math import dist

import pytest

from sapper.play.inputs import Input, InputKind
from sapper.play.track import InputTrack
from sapper.rules.grid import Grid


def path_through(*places):
    """Measure a path over a board of 80 by 64 pixels."""
    return InputTrack.of(Input(0, InputKind.MOVE, x, y) for x, y in places).path(Grid(5, 4))


@pytest.mark.parametrize("corner", [(80, 64), (-1, -1)])
def test_the_corner_that_stands_for_off_the_board_adds_nothing_to_the_path(corner):
    assert path_through((10, 10), corner, (13, 14)) == 5


@pytest.mark.parametrize("beside", [(0, 70), (79, 70), (90, 0), (90, 63)])
def test_the_path_follows_the_pointer_beside_the_board(beside):
    off_the_board = (80, 64)
    assert path_through((10, 10), off_the_board, beside) == pytest.approx(dist((10, 10), beside))
