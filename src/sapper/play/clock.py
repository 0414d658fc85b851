"""A stopwatch that is told the time, so that tests and replays can give it any."""


class Clock:
    """Counts milliseconds while it runs. `now` is always a monotonic time in milliseconds."""

    def __init__(self, elapsed: int = 0) -> None:
        self._elapsed = elapsed
        self._since: int | None = None

    def read(self, now: int) -> int:
        """Return the time that has run so far."""
        if self._since is None:
            return self._elapsed
        return self._elapsed + now - self._since

    def set_running(self, running: bool, now: int) -> None:
        """Start or stop. Asking for the state that it is already in does nothing."""
        self._elapsed = self.read(now)
        self._since = now if running else None
