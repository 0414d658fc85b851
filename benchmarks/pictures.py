"""How often a screenshot is read rightly, and what it costs.

python -m benchmarks.pictures [FIRST_SEED [FOLDER]]

Each picture is read as it is, scaled, as a JPEG, on a desktop, and under a pointer. FOLDER may
hold pictures of other games, as SKIN/NAME.png beside SKIN/NAME.mine.
"""

import os
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from PIL import Image

import sapper
from benchmarks.report import row, timed
from sapper.store.home import Home
from sapper.store.settings import Settings, ThemeName, save_settings
from sapper.ui.system import display
from tests.support import screenshots as shots
from tests.support.window import Window

SIZES = ((9, 9, 10), (16, 16, 40), (30, 16, 99))
Sample = tuple[str, Image.Image, sapper.Position, float]  # the last is a cell's size in pixels


def own(first_seed: int, count: int = 12) -> Iterator[Sample]:
    """Yield pictures of Sapper's window in each theme."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    display.desktop_size = lambda: (1920, 1080)
    for theme in ThemeName:
        for seed in range(first_seed, first_seed + count):
            cell = Random(seed).randrange(16, 40)
            with tempfile.TemporaryDirectory() as folder:
                home = Home(Path(folder), Path(folder))
                save_settings(home.settings, Settings(theme=theme, cell_size=cell))
                *game, position = shots.mid_game(SIZES[seed % 3], seed)
                window = Window(home)
                image = shots.of_window(window, *game)
                window.close()
            yield f"Sapper, {theme}", image, position, cell


def others(folder: Path) -> Iterator[Sample]:
    """Yield the labelled pictures in a folder."""
    from sapper.formats.picture.grid_finder import find_board

    for path in sorted(folder.glob("*/*.png")):
        image = Image.open(path).convert("RGB")
        board = find_board(image)
        cell = board.cell_width if board else 24
        yield path.parent.name, image, sapper.load(path.with_suffix(".mine")), cell


def handled(image: Image.Image, cell: float, random: Random) -> dict[str, bytes]:
    """Give a picture in each of the ways that one comes."""
    middle = [side / 2 + random.uniform(-3, 3) * cell for side in image.size]
    return {
        "as it is": shots.encoded(image),
        "scaled": shots.encoded(shots.scaled(image, random.uniform(12, 44) / cell)),
        "JPEG": shots.encoded(image, random.randrange(70, 92)),
        "on a desktop": shots.encoded(shots.on_desktop(image, random.randrange(999))),
        "pointer": shots.encoded(shots.with_pointer(image, middle)),
    }


def outcome(data: bytes, truth: sapper.Position) -> str:
    """Say how a reading went."""
    try:
        found = sapper.parse(data, truth.mines)
    except sapper.SapperError:
        return "refused"
    wrong = shots.misread(found, truth)
    return "silent" if wrong - found.doubtful else "doubted" if wrong else "right"


def rates(first_seed: str = "0", folder: str = "") -> None:
    """Print how the pictures of each skin, and of each handling, were read."""
    tallies = defaultdict(Counter)
    random = Random(int(first_seed))
    for skin, image, truth, cell in (
        *own(int(first_seed)),
        *(others(Path(folder)) if folder else ()),
    ):
        for way, data in handled(image, cell, random).items():
            result = outcome(data, truth)
            for name in (skin, f"~{way}", "~~all"):
                tallies[name][result] += 1
    print(
        "| Pictures | Count | Every cell right | Wrong, and doubted | Refused | Wrong in silence |"
    )
    for name, tally in sorted(tallies.items()):
        right = f"{tally['right']} ({tally['right'] / tally.total():.0%})"
        counts = (tally.total(), right, tally["doubted"], tally["refused"], tally["silent"])
        print("|", name.lstrip("~"), "|", " | ".join(map(str, counts)), "|")


def main() -> None:
    """Print the cost of `solve` on an Expert game on a whole desktop."""
    _, image, position, _ = next(own(2))
    with tempfile.TemporaryDirectory() as folder:
        picture = Path(folder, "expert.png")
        text = Path(folder, "expert.mine")
        shots.on_desktop(image, 1).save(picture)
        sapper.save(position, text)
        solve = [sys.executable, "-m", "sapper", "solve"]
        times = [
            [timed(subprocess.check_output, [*solve, p]) for p in (picture, text)]
            for _ in range(11)
        ]
    row(
        "`solve` on an Expert screenshot, 1920×1080; on text",
        *map(median, zip(*times, strict=True)),
        5,
    )


if __name__ == "__main__":
    rates(*sys.argv[1:])
