"""Every row that release 1 also has, with the two releases taking turns.

python -m benchmarks.releases [GROUP ...]
"""

import json
import subprocess
import sys
from statistics import median

from benchmarks.peer import THIS, Checkout, release_1
from benchmarks.report import HEADING, row, skipped

GROUPS = ("process", "frames", "panel", "large", "solver", "replays")
ROUNDS = {"large": 3, "solver": 3}  # their rows rest on few timings
MOST_SLOWER = 1.1
MOST_SLOWER_WITH_PANEL = 1.2

Figures = dict[tuple[str, str], float]  # by a row's name and unit


def measured(*runs: tuple[Checkout, str]) -> list[Figures]:
    """Run a group of each checkout's own benchmarks, with only one at work at any moment."""
    script = THIS.folder / "benchmarks" / "turns.py"
    figures = {checkout.start("-P", script, group): {} for checkout, group in runs}
    waiting = list(figures)
    for child in waiting:
        child.stdout.readline()
    while waiting:
        child = waiting.pop(0)
        print(file=child.stdin, flush=True)
        while (line := child.stdout.readline()).strip():
            if line.startswith("["):
                name, unit, value = json.loads(line)
                figures[child][name, unit] = value
        if line:
            waiting.append(child)
        elif child.wait():
            raise subprocess.CalledProcessError(child.returncode, child.args)
    return list(figures.values())


def compare(group: str, old: Checkout) -> None:
    """Print a group's rows, as medians over its rounds."""
    is_panel = group == "panel"
    runs = (THIS, group), (old, "frames" if is_panel else group)
    ours, theirs = zip(*(measured(*runs) for _ in range(ROUNDS.get(group, 1))), strict=True)
    for name, unit in filter(theirs[0].get, ours[0]):
        now, before = (median(each[name, unit] for each in side) for side in (ours, theirs))
        if is_panel:
            row("A click with the figures panel open", now, before, MOST_SLOWER_WITH_PANEL, unit)
        else:
            row(name, now, before, MOST_SLOWER, unit)


def main(*groups: str) -> None:
    """Print each of this release's figures beside release 1's."""
    print(HEADING)
    with release_1() as old:
        if not old:
            skipped("Release 1", "it is not in this clone")
            return
        for group in groups or GROUPS:
            compare(group, old)


if __name__ == "__main__":
    main(*sys.argv[1:])
