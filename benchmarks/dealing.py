"""No-guess deals beside ms-toollib's and Simon Tatham's, and graded deals beside ungraded."""

import os
import shutil
import subprocess
from contextlib import suppress
from statistics import fmean

import sapper
from benchmarks.peer import peer_ms
from benchmarks.report import row, skipped, timed
from sapper.dealing.bbbv_range import BbbvRange, RangeNotMet
from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Difficulty, Mode
from sapper.dealing.picking import pick
from sapper.rules.levels import LEVELS


def deal_many(
    size: tuple[int, int, int], count: int, difficulty: Difficulty | None = None
) -> tuple[float, float]:
    """Return the mean time and the mean 3BV."""
    boards = []
    spent = timed(
        lambda: boards.extend(
            sapper.deal(*size, no_guess=True, difficulty=difficulty, seed=n) for n in range(count)
        )
    )
    return spent / count, fmean(board.bbbv for board in boards)


def refuse_range(mode: Mode) -> None:
    """Look for an Expert board with a 3BV that is far too rare."""
    expert = LEVELS["expert"]
    with suppress(RangeNotMet):
        pick(expert, expert.grid.centre, FirstClick.SAFE, mode, None, BbbvRange(10, 20), seed=1)


def refusals() -> None:
    """Print how long it takes to give up on a range of 3BV."""
    plain = timed(lambda: [sapper.deal(30, 16, 99, seed=n) for n in range(10_000)])
    for mode in (Mode.CLASSIC, Mode.NO_GUESS):
        what = f"Refuse a 3BV range, {mode} Expert; 10,000 classic deals"
        row(what, timed(refuse_range, mode), plain, 1.5)


def main() -> None:
    """Print the mean time a board."""
    spent, bbbv = deal_many((30, 16, 99), 1000)
    peer = peer_ms("no_guess", 1000) / 1000
    row(f"No-guess Expert (mean 3BV {bbbv:.0f}); ms-toollib", spent, peer, 1)
    for difficulty in Difficulty:
        graded, bbbv = deal_many((30, 16, 99), 200, difficulty)
        row(f"No-guess Expert, {difficulty} (mean 3BV {bbbv:.0f}); ungraded", graded, spent, 50)
    refusals()
    tatham = shutil.which("sgt-mines", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    for (width, height, mines), count, target in (
        ((30, 16, 170), 100, 1),
        ((30, 16, 200), 30, 1),
        ((100, 100, 2000), 30, 2),
    ):
        what = f"No-guess {width}×{height} with {mines:,}"
        if not tatham:
            skipped(what, "sgt-mines is not installed")
            continue
        command = [tatham, "--generate", str(count), f"{width}x{height}n{mines}"]
        peer = timed(subprocess.check_output, command) / count
        spent, bbbv = deal_many((width, height, mines), count)
        row(f"{what} (mean 3BV {bbbv:.0f}); Tatham", spent, peer, target)
