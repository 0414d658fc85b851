"""Beginner-sized games that are each lost in one known way."""

from tests.support.samples import CHORD, L, R, recorded

# Opening (0, 8) shows 1-2-1 walls under the top row, whose cells are then all provable.
_WALLED = [".*.*..*.."] + ["." * 9] * 8
# Opening (0, 8) shows only 1s under the top row, and two layouts fit them.
_EVEN = ["*..*..*."] + ["." * 8] * 8
# Opening (0, 8) leaves a provable wall, and behind it a row that no number touches.
_DEEP = ["*........", ".*.*..*.."] + ["." * 9] * 7
_START = (L, (0, 8))


def in_the_opening(**fields):
    return recorded(_WALLED, (L, (0, 0)), (L, (6, 0)), pause=900, **fields)


def by_a_forced_guess(**fields):
    return recorded(_EVEN, _START, (L, (0, 0)), pause=900, **fields)


def by_a_needless_guess(**fields):
    return recorded(_DEEP, _START, (L, (0, 0)), pause=900, **fields)


def by_a_missed_mine(**fields):
    return recorded(_WALLED, _START, (L, (1, 0)), pause=900, **fields)


def by_a_wrong_flag(**fields):
    return recorded(_WALLED, _START, (R, (0, 0)), (CHORD, (0, 1)), pause=900, **fields)
