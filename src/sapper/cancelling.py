"""How slow work on one thread reports its progress, and is stopped from another."""

from contextvars import ContextVar


class Cancelled(Exception):
    """Nobody wants the answer any more."""


class CancelToken:
    """Shared by the work and whoever waits for it. `progress` is a share, if the work can tell."""

    def __init__(self, *, cancelled: bool = False) -> None:
        self.cancelled = cancelled
        self.progress: float | None = None


CURRENT_TOKEN: ContextVar[CancelToken | None] = ContextVar("cancel_token", default=None)


def checkpoint(progress: float | None = None) -> None:
    """Stop here if the work has been cancelled, and report how far it has come."""
    token = CURRENT_TOKEN.get()
    if not token:
        return
    if token.cancelled:
        raise Cancelled
    if progress is not None:
        token.progress = progress
