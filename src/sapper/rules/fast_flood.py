"""The flood of `flood.py`, a whole run of a row at a time, so that C does the per-cell work."""

from collections.abc import Iterator

Run = tuple[int, int]


def flood_runs(todo: bytearray, start: int, stride: int) -> Iterator[Run]:
    """Yield the runs of 1s that touch `start`, corners included, and clear them in `todo`.

    Each run is a start and a stop index. A list of seeds stands in for recursion, so the size
    of the area does not matter, and each run is looked at a bounded number of times.
    """
    seeds = [start]
    while seeds:
        seed = seeds.pop()
        if not todo[seed]:
            continue
        left = todo.rfind(0, 0, seed) + 1
        right = todo.find(0, seed)
        todo[left:right] = bytes(right - left)
        yield left, right
        for row in (-stride, stride):
            stop = right + row + 1
            at = todo.find(1, left + row - 1, stop)
            while at >= 0:
                seeds.append(at)
                gap = todo.find(0, at, stop)
                if gap < 0:
                    break
                at = todo.find(1, gap, stop)


def areas(plane: bytes, stride: int) -> Iterator[list[Run]]:
    """Yield each connected area of 1s in a plane, as its runs."""
    todo = bytearray(plane)
    start = todo.find(1)
    while start >= 0:
        yield list(flood_runs(todo, start, stride))
        start = todo.find(1, start)
