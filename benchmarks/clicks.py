"""The fewest clicks on Expert boards, beside ms-toollib's `cal_rzini` and the best known."""

import json
from statistics import fmean
from time import perf_counter

import sapper
from benchmarks.report import SHARED, row, skipped


def main() -> None:
    """Print every row."""
    try:
        from ms_toollib import cal_rzini

        known = list(map(json.loads, (SHARED / "fewest_clicks.jsonl").read_text().splitlines()))
    except (ImportError, OSError):
        skipped("Fewest clicks", "ms-toollib or ../shared is absent")
        return
    ours = [sapper.fewest_clicks(sapper.Board.from_rows(k["rows"])).clicks for k in known]
    best = fmean(k["clicks"] for k in known)
    row(
        f"Fewest clicks on {len(known)} Expert boards; the best known", fmean(ours), best, 1.005, ""
    )

    boards = [sapper.deal(30, 16, 99, seed=seed) for seed in range(880_000, 880_030)]
    planes = [
        [
            [-1 if cell == "*" else int(cell) for cell in line]
            for line in board.truth.decode().split()
        ]
        for board in boards
    ]
    began = perf_counter()
    ours = [sapper.fewest_clicks(board).clicks for board in boards]
    between = perf_counter()
    theirs = [cal_rzini(plane, 1000) for plane in planes]
    times = (1000 * spent / len(boards) for spent in (between - began, perf_counter() - between))
    row(
        "The same on 30 fresh boards; `cal_rzini` with 1,000 tries",
        fmean(ours),
        fmean(theirs),
        1,
        "",
    )
    row("Its time for a board; the same", *times, 10)
