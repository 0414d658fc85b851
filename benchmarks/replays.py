"""Reading and reviewing real replays, beside ms-toollib."""

import sapper
from benchmarks.peer import peer_ms
from benchmarks.report import SHARED, row, skipped, timed
from sapper.coach.review import review
from sapper.solver.counting.region import clear_cache


def review_cold(replay: sapper.Replay) -> float:
    """Time a review with the solver's cache empty."""
    clear_cache()
    return timed(lambda: review(replay).loss)


def main() -> None:
    """Print the totals, each file's best of three on both sides."""
    if not SHARED.is_dir():
        skipped("Replays", "../shared is absent")
        return
    paths = sorted((SHARED / "replays").glob("*-*.*"))
    both = [path for path in paths if peer_ms("replay", str(path))]
    ours = peer = 0
    for path in both:  # file by file, so that both sides meet the same machine
        peer += min(peer_ms("replay", str(path)) for _ in range(3))
        ours += min(timed(lambda p: sapper.load(p).figures, path) for _ in range(3))
    row(f"Read and replay the {len(both)} files that both read; ms-toollib", ours, peer, 2)

    experts = [replay for replay in map(sapper.load, paths) if replay.level.name == "expert"]
    ours = peer = 0
    for replay in experts:
        result = review(replay)
        screens = [
            (result.timeline.game_after(move.click).position.rows(), 99) for move in result.moves
        ]
        peer += min(peer_ms("probability", screens) for _ in range(3))
        ours += min(review_cold(replay) for _ in range(3))
    what = f"Review an Expert game (mean of {len(experts)}); ms-toollib's odds before each move"
    row(what, ours / len(experts), peer / len(experts), 0.5)
