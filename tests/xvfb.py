"""A private X server, and real clicks on a real Sapper window in it."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

INSTALLED = os.environ.get("SAPPER_UNDER_TEST")  # the path of a copy to play instead of this one
PROGRAM = [INSTALLED] if INSTALLED else [sys.executable, "-m", "sapper"]
MISSING = [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]


@contextmanager
def x_server(size="1920x1080"):
    """Yield an environment whose DISPLAY is a fresh Xvfb."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield os.environ | {
                "DISPLAY": f":{server.stdout.readline().strip()}",
                "SDL_VIDEODRIVER": "x11",
            }
        finally:
            server.terminate()


class RealWindow:
    def __init__(self, env, *arguments):
        self.env = env
        self.process = subprocess.Popen([*PROGRAM, *map(str, arguments)], env=env)

    def __enter__(self):
        try:
            self.wait_for(" - ")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.env, capture_output=True, text=True, timeout=30
        ).stdout.strip()

    def wait_for(self, words):
        """Wait until the title holds some words."""
        give_up = time.monotonic() + 30
        while True:
            self.id = self.xdotool("search", "--onlyvisible", "--pid", self.process.pid).split(
                "\n"
            )[0]
            title = self.id and self.xdotool("getwindowname", self.id)
            if words in title:
                return title
            assert self.process.poll() is None and time.monotonic() < give_up, title
            time.sleep(0.05)

    def click(self, cell, button=1):
        """Click a cell of a board at least 8 wide, in a window of its natural size."""
        self.xdotool(
            "mousemove", "--window", self.id, 40 + 32 * cell[0], 150 + 32 * cell[1], "click", button
        )
