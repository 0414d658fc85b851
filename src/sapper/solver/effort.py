"""Limits on work. They count steps, not seconds, so every machine gives the same answer."""

from sapper.cancelling import checkpoint


class TooHard(Exception):
    """The steps ran out. Whoever set the limit catches this and falls back on something less."""


class Effort:
    """A budget of steps, each very roughly a microsecond of work."""

    def __init__(self, steps: int) -> None:
        self._steps = steps
        self.left = steps

    @property
    def spent(self) -> int:
        """The steps that have been taken, at most the whole budget."""
        return self._steps - max(0, self.left)

    def spend(self, steps: int) -> None:
        """Take steps from the budget, and raise `TooHard` when it is empty."""
        self.left -= steps
        if self.left < 0:
            raise TooHard
        checkpoint()
