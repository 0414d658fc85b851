from random import Random
from statistics import fmean

import pytest

import sapper
from sapper import SapperError
from sapper.dealing import no_guess
from tests.support import plain


@pytest.mark.parametrize(
    ("size", "count"),
    [
        ((9, 9, 10), 30),
        ((16, 16, 40), 10),
        ((30, 16, 99), 5),
        ((30, 16, 170), 4),
        ((30, 16, 200), 3),
        ((9, 9, 35), 20),
        ((50, 50, 500), 1),
        ((12, 1, 3), 10),
        ((3, 12, 6), 10),
        ((3, 3, 0), 1),
        ((5, 5, 16), 3),
    ],
)
def test_no_guess_boards_pass_a_plain_checker(size, count):
    for seed in range(count):
        first = Random(seed).randrange(size[0]), Random(-seed - 99).randrange(size[1])
        board = sapper.deal(*size, first=first, no_guess=True, seed=seed)
        assert len(board.mines) == size[2]
        assert not board.mines.intersection([first, *plain.around(*first, *size[:2])])
        assert plain.solvable(board.rows(), first)


def test_repaired_boards_look_random():
    def traits(no_guess):
        deals = [
            sapper.deal(30, 16, 170, first_click="opening", no_guess=no_guess, seed=s)
            for s in range(30)
        ]
        edge = fmean(sum(x in (0, 29) or y in (0, 15) for x, y in b.mines) for b in deals)
        heaps = fmean(sum((x + 1, y) in b.mines for x, y in b.mines) for b in deals)
        return edge, heaps, fmean(board.bbbv for board in deals)

    assert traits(True) == pytest.approx(traits(False), rel=0.15)


def test_no_guess_refuses_rather_than_hand_over_an_unproven_board(monkeypatch):
    monkeypatch.setattr(no_guess, "EFFORT", 200_000)
    with pytest.raises(SapperError, match="found no 50x50 board with 2,000 mines"):
        sapper.deal(50, 50, 2000, no_guess=True)
    with pytest.raises(SapperError, match="room for 16 mines"):
        sapper.deal(5, 5, 17, no_guess=True)
