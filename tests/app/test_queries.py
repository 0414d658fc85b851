"""The queries behind the statistics, results and practice pages."""

from sapper.app.history import queries
from sapper.app.history.coaching import learn_from_games
from sapper.coach.summary import TIME
from sapper.dealing.mode import Mode
from sapper.store import training
from sapper.store.database import connect
from sapper.store.selection import Selection
from sapper.store.tallies import Category
from tests.support.samples import lost, won
from tests.support.storing import store


def statistics(home, category=None, page=0, **filters):
    with connect(home.history) as db:
        return queries.statistics(category, Selection(**filters), page, db)


def test_an_empty_history_has_no_statistics(home):
    result = statistics(home)
    assert result.chosen is None
    assert result.records == result.levels == result.games == result.form.wins == []


def test_statistics_show_the_most_played_category_unless_one_is_chosen(home):
    store(home, won(mode=Mode.FAIR), won(), won(pause=50), lost())
    usual = statistics(home)
    assert (usual.chosen.category.mode, usual.chosen.games) == ("classic", 3)
    assert [game.figures.time_ms for game in usual.by_bbbv] == [150]
    assert usual.levels == ["5x4x2"]
    assert statistics(home, Category("5x4x2", "fair", no_flags=False)).chosen.games == 1


def test_a_page_of_games_has_one_more_if_another_page_follows(home, monkeypatch):
    monkeypatch.setattr(queries, "GAMES_A_PAGE", 2)
    store(home, won(), won(), lost(), won(), won())
    assert [game.id for game in statistics(home, won=True).games] == [5, 4, 2]
    assert [game.id for game in statistics(home, page=1, won=True).games] == [2, 1]


def test_the_median_is_of_the_latest_wins_and_the_best_is_of_all(home, monkeypatch):
    monkeypatch.setattr(queries, "RECENT_WINS", 3)
    store(home, won(pause=10), won(pause=100), won(pause=900), won(pause=200), lost())
    with connect(home.history) as db:
        results = queries.recent_results_for(won(), db)
    assert (results.median(TIME), results.best(TIME)) == (600, 30)  # a win takes three pauses


def test_drills_are_offered_even_when_none_is_due(home):
    store(home, lost())
    learn_from_games(home.history, now=2**32)
    with connect(home.history, write=True) as db:
        training.add_rush(db, played_at=0, score=7)
        progress = queries.practice_progress(db)
    assert (progress.due, progress.known, len(progress.drills)) == (0, 1, 1)
    assert progress.best_rush == 7
