"""The daily board's result and streak."""

import datetime

from sapper.play.replay import Origin
from sapper.store.dailies import daily_result
from sapper.store.database import connect
from tests.support.samples import lost, won
from tests.support.storing import store


def day(number):
    return datetime.date(2026, 12, 25) + datetime.timedelta(days=number)


def result(home, number):
    with connect(home.history) as db:
        return daily_result(db, day(number))


def test_a_streak_runs_over_new_year_and_ends_with_a_day_that_was_not_won(home):
    store(home, won(daily=day(0)), lost(daily=day(1)), *(won(daily=day(n)) for n in range(2, 10)))
    assert result(home, 1) == (1, None, 1)
    assert result(home, 9) == (1, 300, 8)
    assert result(home, 10) == (0, None, 8)
    assert result(home, 11) == (0, None, 0)


def test_a_later_try_wins_the_day_but_help_does_not(home):
    store(home, lost(daily=day(0)), won(daily=day(0), assisted=True))
    assert result(home, 0) == (2, None, 0)
    store(home, *(won(daily=day(0), origin=Origin.REPEATED, pause=ms) for ms in (200, 10)))
    assert result(home, 0) == (4, 600, 1)
