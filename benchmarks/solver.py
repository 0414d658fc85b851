"""Exact analysis beside ms-toollib's `cal_probability_onboard`."""

import json

import sapper
from benchmarks.peer import peer_ms
from benchmarks.report import SHARED, row, skipped, timed
from sapper.solver.counting.binomial import binomial
from sapper.solver.counting.region import clear_cache

TARGETS = {"expert": 0.5, "dense": 0.5, "large": 0.2}


def analyze_cold(rows: list[str], mines: int) -> float:
    """Time one analysis with every cache empty."""
    clear_cache()
    binomial.cache_clear()
    return timed(lambda: sapper.analyze(sapper.Position.from_rows(rows, mines)).layouts)


def main() -> None:
    """Print the mean time a position for each set, the best of five passes on both sides."""
    if not SHARED.is_dir():
        skipped("Analysis", "../shared is absent")
        return
    known = list(map(json.loads, (SHARED / "positions.jsonl").read_text().splitlines()))
    for name, target in TARGETS.items():
        cases = [(each["rows"], each["mines"]) for each in known if each["set"] == name]
        ours = min(sum(analyze_cold(*case) for case in cases) for _ in range(5))
        peer = min(peer_ms("probability", cases) for _ in range(5))
        row(f"Analyse, {name} set; ms-toollib", ours / len(cases), peer / len(cases), target)
