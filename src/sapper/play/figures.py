"""A game's statistics, as the speed-playing community defines them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figures:
    """What was counted, and the rates that follow from it."""

    won: bool
    time_ms: int
    bbbv: int
    bbbv_solved: int
    left: int
    right: int
    chords: int

    @property
    def clicks(self) -> int:
        """Left clicks, right clicks and chords, useful or not."""
        return self.left + self.right + self.chords

    @property
    def bbbv_per_s(self) -> float:
        """Speed: 3BV solved a second. A game that took no time has none."""
        return 1000 * self.bbbv_solved / self.time_ms if self.time_ms else 0.0

    @property
    def ioe(self) -> float:
        """Efficiency: 3BV solved a click."""
        return self.bbbv_solved / self.clicks if self.clicks else 0.0

    @property
    def share_solved(self) -> float:
        """The part of the board's 3BV that was cleared."""
        return self.bbbv_solved / self.bbbv

    @property
    def projected_ms(self) -> int | None:
        """How long the whole board would have taken at this speed, if there was any speed."""
        return self.time_ms * self.bbbv // self.bbbv_solved if self.bbbv_per_s else None


def seconds(time_ms: float, places: int = 3) -> str:
    """Write a time for people."""
    return f"{time_ms / 1000:.{places}f} s"
