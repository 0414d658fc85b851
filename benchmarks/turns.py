"""Run one group of benchmarks in short turns, so that two releases meet the same machine.

It is started inside either release, so it uses only what both have. Between two measurements it
prints an empty line, and waits to read one.
"""

import json
import os
import re
import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

TURN_SECONDS = 0.1
_turn_ends = 0.0


def in_turns(function: Callable[..., Any]) -> Callable[..., Any]:
    """Make a function wait for another turn first, if this one is over."""

    def waiting(*arguments: object) -> Any:
        global _turn_ends
        if time.monotonic() > _turn_ends:
            print(flush=True)
            sys.stdin.readline()
            _turn_ends = time.monotonic() + TURN_SECONDS
        return function(*arguments)

    return waiting


def row(what: str, ours: float, _baseline: float, _target: float, unit: str = "ms") -> None:
    """Print a row's own figure in full, with its name up to any baseline or remark."""
    print(json.dumps([re.split(r";| \(", what)[0], unit, ours]), flush=True)


if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    report = import_module("benchmarks.report")
    report.timed = in_turns(report.timed)
    report.row = row
    group = in_turns(import_module)(f"benchmarks.{sys.argv[1]}")
    if hasattr(group, "Window"):
        group.Window.wait = in_turns(group.Window.wait)  # after each timed click
    if hasattr(group, "running"):
        group.running = in_turns(group.running)  # before each launch
    group.main()
