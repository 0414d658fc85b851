"""Importing many replays, and opening pages on a long history."""

import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median

import sapper
from benchmarks.peer import release_1
from benchmarks.report import row, skipped, timed
from sapper.store.home import Home
from sapper.ui.system import display
from tests.support.players import fill_history, played
from tests.support.window import Window

FILES = 3000
PAGES = {
    "Statistics": ("f4",),
    "Records": ("f4", "Records"),
    "By 3BV": ("f4", "By 3BV"),
    "Games": ("f4", "Games"),
    "Course": ("f7",),
    "My patterns": ("f8",),
    "Results": ("s",),
}


def imports(folder: Path) -> None:
    """Time `sapper import` on small replays, each a different game."""
    (files := folder / "replays").mkdir()
    for seed in range(FILES):
        sapper.save(
            replace(played((8, 8, 10), seed), played_at=10**9 + seed), files / f"{seed}.evf"
        )
    command = ("-m", "sapper", "import", files)

    def ours(home: Path) -> None:
        subprocess.check_output(
            [sys.executable, *command], env=os.environ | {"SAPPER_HOME": str(home)}
        )

    with release_1() as old:
        if not old:
            skipped("Import", "git does not have release 1")
            return
        before = timed(lambda: old.run(*command, SAPPER_HOME=str(folder / "old")))
    now = median(timed(ours, folder / f"new-{turn}") for turn in range(3))
    row(f"Import {FILES:,} small replays, a file; release 1", now / FILES, before / FILES, 0.333)


def page_times(folder: Path, games: int) -> dict[str, float]:
    """Time each page from its key, or its tab's click, until it is drawn."""
    home = Home(folder, folder)
    fill_history(home, games)
    window = Window(home, document=played((16, 16, 40), 3))
    times = {}
    for name, (key, *tabs) in PAGES.items():
        spent = []
        for _ in range(7):
            spent.append(timed(window.keys, key) + timed(window.press, *tabs))
            window.keys("escape")
        times[name] = median(spent)
    window.close()
    return times


def main() -> None:
    """Print every row."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    display.desktop_size = lambda: (1920, 1080)
    with tempfile.TemporaryDirectory() as folder:
        imports(Path(folder))
        many, few = (page_times(Path(folder, str(games)), games) for games in (100_000, 10_000))
    worst = max(PAGES, key=lambda name: many[name] / few[name])
    what = f"Open the page that grows most ({worst}), 100,000 games; 10,000"
    row(what, many[worst], few[worst], 2)
