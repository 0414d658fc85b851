"""The peer, ms-toollib, in a process of its own, since it aborts on some files."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any


def peer_ms(task: str, data: object) -> float | None:
    """Return the milliseconds that the peer spends on a task, or None if it fails."""
    command = [sys.executable, "-P", __file__, task]
    with tempfile.TemporaryDirectory() as scratch:  # it leaves a crash.log where it aborts
        result = subprocess.run(
            command, input=json.dumps(data), capture_output=True, text=True, cwd=scratch
        )
    return None if result.returncode else float(result.stdout.split()[-1])


def _calls(ms: ModuleType, task: str, data: Any) -> Iterator[Callable[[], object]]:
    if task == "probability":
        for rows, mines in data:
            board = [[10 if letter in "HF" else int(letter) for letter in row] for row in rows]
            yield lambda board=board, mines=mines: ms.cal_probability_onboard(board, mines)
    elif task == "no_guess":
        yield from [lambda: ms.laymine_solvable(16, 30, 99, 8, 15)] * data
    else:

        def replay() -> None:
            video = getattr(ms, f"{data[-3:].title()}Video")(data)
            video.parse()
            video.analyse()

        yield replay


if __name__ == "__main__":
    import ms_toollib

    calls = list(_calls(ms_toollib, sys.argv[1], json.load(sys.stdin)))
    if sys.argv[1] != "no_guess":
        calls[0]()  # its first call fills tables, which would flatter us
    began = time.perf_counter()
    for call in calls:
        call()
    print(1000 * (time.perf_counter() - began))
