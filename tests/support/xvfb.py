"""A private X server, and real clicks on a real Sapper window in it."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

from PIL import ImageGrab

INSTALLED = os.environ.get("SAPPER_UNDER_TEST")  # the path of a copy to play instead of this one
PROGRAM = [INSTALLED] if INSTALLED else [sys.executable, "-m", "sapper"]
BOARD_LEFT, BOARD_TOP, CELL = 24, 134, 32  # in pixels, in a window of its natural size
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
        x, y = BOARD_LEFT + CELL * cell[0], BOARD_TOP + CELL * cell[1]
        self.xdotool(
            "mousemove", "--window", self.id, x + CELL // 2, y + CELL // 2, "click", button
        )

    def geometry(self):
        """Give the window's left, top, width and height on the screen."""
        lines = self.xdotool("getwindowgeometry", "--shell", self.id).split()
        values = dict(line.split("=") for line in lines)
        return [int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")]

    def screenshot(self):
        """Give the whole screen as the X server has it."""
        return ImageGrab.grab(xdisplay=self.env["DISPLAY"])

    def red_cells(self, width, height):
        """List the cells of such a board that have a red ground."""
        left, top, _, _ = self.geometry()
        screen = self.screenshot()

        def ground(x, y):
            return screen.getpixel(
                (left + BOARD_LEFT + CELL * x + 3, top + BOARD_TOP + CELL * y + 3)
            )

        return [(x, y) for y in range(height) for x in range(width) if ground(x, y) == (255, 0, 0)]
