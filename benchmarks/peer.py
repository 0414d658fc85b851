"""The peers: release 1, and ms-toollib in a process of its own, since it aborts on some files."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple
from zipfile import ZipFile

RELEASE_1 = "0213b2a"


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


class Checkout(NamedTuple):
    """A copy of Sapper's source, with its own benchmarks."""

    folder: Path

    def start(self, *arguments: object, **variables: str) -> subprocess.Popen[str]:
        """Start Python on it, with pipes for its input and output."""
        paths = os.pathsep.join(map(str, (self.folder / "src", self.folder)))
        return subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": paths} | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def run(self, *arguments: object, **variables: str) -> None:
        """Run Python on it to the end."""
        with self.start(*arguments, **variables) as child:
            child.communicate()
        if child.returncode:
            raise subprocess.CalledProcessError(child.returncode, child.args)


THIS = Checkout(Path(__file__).parents[1])


@contextmanager
def release_1() -> Iterator[Checkout | None]:
    """Unpack release 1 from git, if git has it."""
    command = ["git", "-C", THIS.folder, "archive", "--format=zip", RELEASE_1]
    archive = subprocess.run(command, capture_output=True, check=False).stdout
    with tempfile.TemporaryDirectory() as scratch:
        old = Checkout(Path(scratch, "sapper"))
        if archive:
            ZipFile(BytesIO(archive)).extractall(old.folder)
            Path(scratch, "shared").symlink_to(THIS.folder.parent / "shared")
            old.run("-m", "compileall", "-q", "src")
        yield old if archive else None
