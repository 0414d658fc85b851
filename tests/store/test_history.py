import sqlite3
import threading
from contextlib import closing
from dataclasses import replace

import pytest

from sapper import SapperError
from sapper.app.history.coaching import learn_from_games
from sapper.app.history.filing import file_game
from sapper.dealing.mode import Mode
from sapper.play.replay import Origin
from sapper.play.session import Rules
from sapper.rules.levels import Level
from sapper.store import database, training
from sapper.store.database import connect
from sapper.store.history import entries, stored_replay
from sapper.store.journal import Journal
from sapper.store.records import records
from sapper.store.settings import Settings, ThemeName, load_settings, save_settings
from tests.long import kills
from tests.support.samples import flailing, lost, won


def store(home, *replays):
    with connect(home.history, write=True) as db:
        start = len(entries(db))
        return [file_game(db, replay, f"game {n}") for n, replay in enumerate(replays, start)]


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


def test_writers_at_once_lose_nothing(home):
    def write(name):
        for number in range(15):
            with connect(home.history, write=True) as db:
                file_game(db, won(), f"{name} {number}")

    threads = [threading.Thread(target=write, args=[name]) for name in "abc"]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    with connect(home.history) as db:
        assert (len(entries(db)), records(db)[0].games) == (45, 45)


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "malformed"),
        (lambda path: execute(path, "PRAGMA user_version = 99"), "newer Sapper"),
        (
            lambda path: execute(path, "PRAGMA user_version = 0; PRAGMA application_id = 7"),
            "another program",
        ),
    ],
)
def test_a_history_that_is_not_usable_is_never_overwritten(home, spoil, cause):
    store(home, won())
    spoil(home.history)
    before = home.history.read_bytes()
    with pytest.raises(SapperError, match=cause):
        store(home, won())
    assert home.history.read_bytes() == before


def test_a_full_disk_changes_nothing(home):
    store(home, won())
    with pytest.raises(SapperError, match="full"), connect(home.history, write=True) as db:
        db.execute("PRAGMA max_page_count = 1")
        for number in range(99):
            file_game(db, flailing(number), str(number))
    with connect(home.history) as db:
        assert len(entries(db)) == records(db)[0].games == 1


def test_a_migration_runs_once_and_keeps_the_games(home, monkeypatch):
    store(home, won())
    monkeypatch.setattr(
        database, "MIGRATIONS", [*database.MIGRATIONS, "ALTER TABLE games ADD note TEXT"]
    )
    store(home, lost())
    with connect(home.history) as db:
        assert db.execute("SELECT won, note FROM games").fetchall() == [(1, None), (0, None)]


def test_drills_come_from_own_games_once(home):
    store(home, lost(), lost(origin=Origin.IMPORTED))
    for _ in range(2):
        learn_from_games(home.history, 0)
    with connect(home.history) as db:
        assert len(training.drills(db)) == 1
        assert [(p.seen, p.missed) for p in training.pattern_progress(db, in_drill=False)] == [
            (1, 1)
        ]


def test_a_journal_is_private_until_it_is_closed(home):
    replay = flailing(2)
    mine = Journal(home.unfinished / "a.sqlite")
    header = replace(replay, inputs=())
    mine.append(header, replay.inputs[:9], 10)
    mine.append(header, replay.inputs[9:], 20)
    assert Journal(mine.path).read() is None
    mine.close()
    assert mine.read() == (replay, 20)
    mine.close()


def test_a_damaged_journal_is_set_aside(home):
    home.unfinished.mkdir(parents=True)
    (home.unfinished / "a.sqlite").write_bytes(b"rubbish" * 99)
    with pytest.raises(SapperError, match="set aside"):
        Journal(home.unfinished / "a.sqlite").read()
    assert [path.name for path in home.unfinished.iterdir()] == ["a.damaged"]


def test_killing_the_window_loses_no_finished_game(tmp_path):
    assert kills.run(tmp_path, 4) >= 4


CHOSEN = Settings(
    Level(20, 10, 30),
    Mode.NO_GUESS,
    sound=True,
    theme=ThemeName.HIGH_CONTRAST,
    player='Zoë "#1"',
    keys={"flag": "#", "hint": ""},
)


@pytest.mark.parametrize(
    "habit",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: f"My settings\n[sapper]\n\n; a note\n{text}".encode("cp1252"),
        lambda text: (
            text.replace(" = ", ":\t")
            .replace("yes", "TRUE  # loud")
            .replace("level", "Level")
            .encode("utf-8-sig")
        ),
    ],
)
def test_settings_as_people_save_them(home, habit):
    save_settings(home.settings, CHOSEN)
    home.settings.write_bytes(habit(home.settings.read_text("utf-8")))
    assert load_settings(home.settings) == (CHOSEN, None)


@pytest.mark.parametrize(
    "content",
    [b"\xff\0\xfe garbage", b'{"level": ', b"level = 5x5x99\n", b"sound = loud\n", b"x" * 200_000],
)
def test_damaged_settings_are_set_aside(home, content):
    home.config.mkdir()
    for name in ("settings.ini.damaged", "settings.ini.damaged1"):
        home.settings.write_bytes(content)
        settings, notice = load_settings(home.settings)
        assert (
            settings == Settings()
            and name in notice
            and (home.config / name).read_bytes() == content
        )


def test_a_newer_releases_settings_are_kept(home):
    home.config.mkdir()
    home.settings.write_text("version = 7\nsound = yes\nconfetti = lots\n")
    save_settings(home.settings, load_settings(home.settings)[0])
    assert "confetti = lots" in home.settings.read_text()
