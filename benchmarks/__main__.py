"""Run: python -m benchmarks [GROUP ...]. The bot has its own command, since it takes an hour."""

import os
import sys
from importlib import import_module

from benchmarks.report import HEADING

GROUPS = (
    "process",
    "frames",
    "large",
    "solver",
    "dealing",
    "replays",
    "history",
    "clicks",
    "gym",
    "pictures",
)

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
print(HEADING)
for group in sys.argv[1:] or GROUPS:
    import_module(f"benchmarks.{group}").main()
