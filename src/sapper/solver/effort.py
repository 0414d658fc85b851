"""Limits on work. They count steps, not seconds, so every machine gives the same answer."""

from contextvars import ContextVar


class TooHard(Exception):
    """The steps ran out. Whoever set the limit catches this and falls back on something less."""


class Cancelled(Exception):
    """Nobody wants the answer any more."""


class Watch:
    """The line between slow work on one thread and whoever waits for it on another."""

    def __init__(self, *, cancelled: bool = False) -> None:
        self.cancelled = cancelled
        self.progress: float | None = None


WATCH: ContextVar[Watch | None] = ContextVar("watch", default=None)


def checkpoint(progress: float | None = None) -> None:
    """Stop here if the work has been cancelled, and tell the watcher how far it has come."""
    if watch := WATCH.get():
        if watch.cancelled:
            raise Cancelled
        if progress is not None:
            watch.progress = progress


class Effort:
    """A budget of steps, each very roughly a microsecond of work."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        """Take steps from the budget, and raise `TooHard` when it is empty."""
        self.left -= steps
        if self.left < 0:
            raise TooHard
        checkpoint()
