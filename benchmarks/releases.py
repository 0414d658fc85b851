"""Every row that release 1 also has, with the two releases taking turns.

python -m benchmarks.releases ROUNDS GROUP...
"""

import re
import subprocess
import sys
from collections import defaultdict
from statistics import median

from benchmarks.peer import release_1
from benchmarks.report import HEADING, row, skipped

MOST_SLOWER, MOST_SLOWER_WITH_PANEL = 1.1, 1.2
_ROW = re.compile(r"^\| ([^;|]+);.*? \| ([\d,.]+) (\S+) \|", re.MULTILINE)
_CLICK = "Click to frame, Expert, median"
_WITH_PANEL = "Click to frame with the figures panel, median"


def figures(table: str) -> dict[tuple[str, str], float]:
    """Read Sapper's own figure from each row, by the row's name and unit."""
    return {
        (re.sub(r" \(.*\)", "", name), unit): float(value.replace(",", ""))
        for name, value, unit in _ROW.findall(table)
    }


def main(rounds: str, *groups: str) -> None:
    """Print each release's median over the rounds."""
    print(HEADING)
    with release_1() as old:
        if not old:
            skipped("Release 1", "it is not in this clone")
            return
        for group in groups:
            command, pairs = ("-m", "benchmarks", group), defaultdict(list)
            for _ in range(int(rounds)):
                ours = figures(subprocess.check_output([sys.executable, *command], text=True))
                theirs = figures(old(*command))
                theirs[_WITH_PANEL, "ms"] = theirs.get((_CLICK, "ms"), 0)
                for key in filter(theirs.get, ours):
                    pairs[key].append((ours[key], theirs[key]))
            for (name, unit), measured in pairs.items():
                target = MOST_SLOWER_WITH_PANEL if name == _WITH_PANEL else MOST_SLOWER
                row(name, *map(median, zip(*measured, strict=True)), target, unit)


if __name__ == "__main__":
    main(*sys.argv[1:])
