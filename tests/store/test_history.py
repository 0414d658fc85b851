"""Storing finished games, and the records that they count towards."""

from dataclasses import replace

from sapper.dealing.mode import Mode
from sapper.play.replay import Origin
from sapper.play.session import Rules
from sapper.store.database import connect
from sapper.store.history import stored_replay
from sapper.store.records import records
from tests.support.samples import flailing, lost, won
from tests.support.storing import store


def test_a_game_comes_back_whole(home):
    replay = replace(
        flailing(1, Rules(question_marks=True)),
        player="'; DROP TABLE games; 雷",
        preflags=((1, 1),),
    )
    store(home, replay)
    assert stored_replay(home.history, None) == replay


def test_records_count_only_the_players_own_fresh_games(home):
    fast = won(pause=10)
    kept_out = [
        replace(fast, assisted=True),
        *(replace(fast, origin=origin) for origin in list(Origin)[1:]),
    ]
    filed = store(home, won(), won(pause=50), won(pause=70), lost(), won(), *kept_out)
    assert [result.is_best for result in filed] == [True, True] + [False] * 7
    assert [result.standing for result in filed[5:]] == [
        "assisted",
        "repeated",
        "repeated",
        "imported",
    ]
    store(home, won(mode=Mode.FAIR), won(rules=Rules(no_flags=True)))
    with connect(home.history) as db:
        found = {
            str(r.category): (r.games, r.won, r.best_ms, r.streak, r.best_streak)
            for r in records(db)
        }
    assert found == {
        "5x4x2": (5, 4, 150, 1, 3),
        "5x4x2 fair": (1, 1, 300, 1, 1),
        "5x4x2 no-flag": (1, 1, 300, 1, 1),
    }
