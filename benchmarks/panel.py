"""What a click costs with the figures panel open. Only `benchmarks.releases` runs this."""

from collections.abc import Callable
from statistics import median

from benchmarks import frames
from benchmarks.report import row
from sapper.rules.levels import LEVELS
from tests.support.window import Window


def clicks(open_window: Callable[..., Window]) -> None:
    """Print the row under the name that a click has in release 1, which has no panel."""
    window = open_window(level=LEVELS["expert"])
    window.keys("i")
    ours, redraw = frames.click_times(window)
    row("Click to frame, Expert, median", median(ours), redraw, 1)


def main() -> None:
    """Print the row."""
    frames.main(clicks)
