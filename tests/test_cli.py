import csv
import io
import json
import os
import signal
import subprocess
import sys
import time

import pytest

import sapper
from sapper import cli
from sapper.store.files import save
from tests import foreign
from tests.samples import WALL, lost, won


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "wall.board").write_text("\n".join(WALL))
    (tmp_path / "wall.mine").write_text("5x3x2\nHHHHH\n11211\n00000\n")
    (tmp_path / "clash.mine").write_text("2x2x2\nHH\n12\n")
    save(lost(), tmp_path / "lost.evf")

    def command(line, status=0):
        monkeypatch.setattr(sys, "argv", ["sapper", *line.split()])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        out, err = capsys.readouterr()
        assert stop.value.code == status, err
        return [json.loads(row) for row in out.splitlines()] if "--json" in line else out + err

    return command


def test_version_and_help(run):
    assert run("--version") == f"sapper {sapper.__version__}\n"
    assert all(name in run("--help") for name in ("play", "generate", "solve", "import", "bot"))


def test_generate_deals_what_the_api_deals(run, tmp_path):
    dealt = run("generate --level expert --seed 5 --count 2 --first 3,4 --mode no-guess --json")
    boards = [sapper.deal(30, 16, 99, first=(3, 4), no_guess=True, seed=seed) for seed in (5, 6)]
    assert dealt == [{"rows": b.rows(), "first": [3, 4], "bbbv": b.bbbv} for b in boards]
    (tmp_path / "new.board").write_text(run("generate --size 7x3 --mines 4 --seed 1"))
    assert sapper.load("new.board") == sapper.deal(7, 3, 4, seed=1)


def test_info_goes_on_past_a_bad_file(run):
    board, replay = run("info wall.board absent.avf lost.evf --json", status=2)
    assert (
        board.items()
        >= {
            "width": 5,
            "height": 4,
            "mines": 2,
            "bbbv": 4,
            "openings": 1,
            "islands": 3,
            "zini": 4,
        }.items()
    )
    assert (
        replay.items()
        >= {
            "won": False,
            "time_ms": 100,
            "bbbv_solved": 1,
            "left": 2,
            "right": 0,
            "chords": 0,
        }.items()
    )
    assert "3BV" in run("info wall.board")


def test_solve(run):
    [answer] = run("solve wall.mine --json")
    assert (answer["safe"], answer["mines"]) == ([[0, 0], [2, 0], [4, 0]], [[1, 0], [3, 0]])
    assert (answer["layouts"], answer["exact"], answer["best"]) == ("1", True, [0, 0])
    assert answer["probability"][:2] == [[0, 1, 0, 1, 0], [None] * 5]
    assert answer["hint"][0].keys() == {"kind", "numbers", "safe", "mines", "text"}
    assert "1-2-1" in run("solve wall.mine")


def test_solve_prints_a_count_too_long_for_str(run, tmp_path):
    (tmp_path / "big.mine").write_text("200x200x8000\n" + ("H" * 200 + "\n") * 200)
    assert len(run("solve big.mine --json")[0]["layouts"]) > 8000


def test_convert_overwrites_only_with_force(run):
    run("convert lost.evf copy.RAWVF")
    assert "--force" in run("convert wall.board lost.evf", status=2)
    assert "no moves" in run("convert wall.board lost.evf --force", status=2)
    run("convert copy.RAWVF lost.evf --force")
    assert sapper.load("lost.evf").figures == lost().figures


def test_import_stats_and_stored_games(run, tmp_path):
    (tmp_path / "old/deeper").mkdir(parents=True)
    (tmp_path / "old/deeper/a.AVF").write_bytes(foreign.avf(b"=1+1 [red]"))
    (tmp_path / "old/b.avf").write_bytes(foreign.avf()[:60])
    (tmp_path / "old/notes.txt").write_text("not a replay")
    save(won(), tmp_path / "old/c.evf")
    save(won(), tmp_path / "old/c.rawvf")
    assert run("import old --json", status=2) == [{"imported": 2, "duplicates": 1, "failed": 1}]
    assert run("stats --json") == [{"games": 0, "won": 0, "stored": 2, "levels": {}}]
    assert [row["player"] for row in csv.DictReader(io.StringIO(run("stats --csv")))] == [
        "",
        "'=1+1 [red]",
    ]
    assert "=1+1 [red]" in run("info game:last")
    assert "no game 9" in run("review game:9", status=2)


def test_stats_shows_own_games(run, home):
    from tests.test_store import store

    store(home, won(), lost())
    assert (
        run("stats --json")[0]["levels"]["5x4x2"].items()
        >= {"games": 2, "best_ms": 300, "win_rate": 0.5}.items()
    )
    assert "0.300 s" in run("stats") and "1-2-1" in run("stats --patterns")


def test_review(run):
    [result] = run("review lost.evf --json")
    keys = ("cell", "action", "time_ms", "risk", "verdict")
    assert [[move[key] for key in keys] for move in result["moves"]] == [
        [[0, 3], "open", 0, 0, "first"],
        [[1, 0], "open", 100, 1, "blunder"],
    ]
    assert result["luck"] == 1 and "That mine could be known." in run("review lost.evf")


def test_bot(run):
    [result] = run("bot --games 30 --jobs 1 --seed 1 --json")
    assert (
        result["games"] == 30 and result["interval"][0] < result["win_rate"] == result["won"] / 30
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("generate --size 5x5 --mines 99", "0 to 24 mines"),
        ("generate --size 2000x5", "1000x1000"),
        ("generate --size big --mines 3", "WxH"),
        ("generate --mines 3", "go together"),
        ("generate --level expert --size 5x5 --mines 3", "not both"),
        ("generate --first 9,9", "off the 9x9 board"),
        ("generate --level hard", "hard"),
        ("solve clash.mine", "clash"),
        ("solve wall.board", "needs a position"),
        ("review wall.mine", "needs a replay"),
        ("info .", "folder"),
        ("convert wall.board nowhere/a.mbf", "no such file"),
        ("bot --games 0", "--games"),
        ("play --code nonsense", "not a board code"),
        ("play clash.mine", "clash"),
        ("clash.mine", "impossible position"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(run, line, cause):
    assert cause in run(line, status=2)


def test_an_unexpected_error_says_where_the_log_is(run, home, monkeypatch):
    monkeypatch.setattr("sapper.cli.boards.zini", lambda board: 1 / 0)
    assert str(home.log) in run("info wall.board", status=1)
    assert "ZeroDivisionError" in home.log.read_text()


def python(*arguments, **more):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, timeout=60, **more
    )


def test_only_play_loads_pygame():
    assert "pygame" not in python("-X", "importtime", "-m", "sapper", "stats", check=True).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    result = python("-m", "sapper", env={k: v for k, v in os.environ.items() if k not in unset})
    assert (
        result.returncode == 2
        and "no display" in result.stderr
        and "Traceback" not in result.stderr
    )


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_ctrl_c_reports_and_leaves_no_process():
    command = [
        sys.executable,
        "-m",
        "sapper",
        "bot",
        "--games",
        "10000000",
        "--jobs",
        "2",
        "--json",
    ]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as bot:
        while len(os.listdir(f"/proc/{bot.pid}/task")) < 4:  # the pool's threads have started
            time.sleep(0.05)
        time.sleep(1)
        os.killpg(bot.pid, signal.SIGINT)
        out, err = bot.communicate(timeout=30)
    assert json.loads(out)["games"] < 10_000_000 and not err
    with pytest.raises(ProcessLookupError):
        os.killpg(bot.pid, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="it caps memory with setrlimit")
@pytest.mark.parametrize(
    "content",
    [
        b"." * 30_000_000,
        b".\n" * 15_000_000,
        foreign.evf(4)[:-5] + b"\1\0\0\0\0\0" * 5_000_000,
        foreign.rmv(2)[:-8] + b"\x1c\0\0" * 10_000_000,
    ],
    ids=["wide", "tall", "evf", "rmv"],
)
def test_limits_refuse_under_a_memory_cap(content, tmp_path):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20, 500 * 2**20))

    (tmp_path / "file").write_bytes(content)
    result = python("-m", "sapper", "info", tmp_path / "file", preexec_fn=cap)
    assert result.returncode == 2 and ("1000" in result.stderr or "limit" in result.stderr)
