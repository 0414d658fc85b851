"""Make a board solvable by moving a few mines at each place where logic sticks."""

from collections.abc import Callable
from random import Random

from sapper.dealing.prover import Prover

_NUMBERS_TRIED = 12
_NUMBERS_PER_CHANGE = 200  # a long frontier gets several changes before the prover runs again
_STEPS_PER_REPAIR = 200
_ROUNDS_PER_REPAIR = 20  # a repair also costs about this many rounds of the prover's rules


class Repairer:
    """Plays a `Prover` to the end, changing its mines as little as it can on the way.

    A change can undo an earlier proof, so the result has to be proved again from the start.
    """

    def __init__(self, prover: Prover, first: int, random: Random) -> None:
        self.prover = prover
        self.bits = prover.bits
        self.random = random
        self.movable = self.bits.board & ~self.bits.spread(first)
        self.density = prover.mines.bit_count() / self.movable.bit_count()

    def finish(self, plays_to_end: Callable[[Prover], bool]) -> None:
        """Repair until `plays_to_end`, which plays the prover on, says that it got there."""
        prover = self.prover
        bits = self.bits
        while True:
            prover.effort.spend(_STEPS_PER_REPAIR + _ROUNDS_PER_REPAIR * prover.price)
            opened = prover.opened
            frontier = opened & bits.spread(prover.unknown)
            unseen = prover.unknown & ~bits.spread(opened)
            if not frontier:
                self._breach(opened)
            else:
                for _ in range(1 + frontier.bit_count() // _NUMBERS_PER_CHANGE):
                    cells = self._cheapest_change(frontier, unseen)
                    self._flip(cells, unseen)
            if plays_to_end(prover):
                return

    def _cheapest_change(self, frontier: int, unseen: int) -> int:
        """Choose cells whose flipping leaves some number with only mines, or only safe cells.

        It adds mines while the unseen part of the board has more than its share, and removes
        them otherwise. Without that, mines would pile up at the far edges or drain from them.
        """
        prover = self.prover
        if unseen:
            adding = (unseen & prover.mines).bit_count() > self.density * unseen.bit_count()
        else:
            adding = self.random.random() < 0.5
        wanted_kind = ~prover.mines if adding else prover.mines
        flippable = prover.unknown & wanted_kind
        spread = self.bits.spread

        def harm(cells: int) -> tuple[int, float]:
            near = spread(cells) & self.bits.board & ~cells
            crowd = (near & prover.mines).bit_count() / max(1, near.bit_count())
            # Add mines where there are few, and take them from where there are many.
            unevenness = crowd if adding else -crowd
            return cells.bit_count(), unevenness

        numbers = (self.bits.pick(frontier, self.random) for _ in range(_NUMBERS_TRIED))
        return min((spread(number) & flippable for number in numbers), key=harm)

    def _breach(self, opened: int) -> None:
        """Take a mine out of the wall that shuts the hidden cells off."""
        prover = self.prover
        spread = self.bits.spread
        wall = prover.mines & spread(opened)
        thinnest = wall & spread(prover.unknown)
        if not thinnest:
            thinnest = wall & spread(spread(prover.unknown))
        if not thinnest:
            thinnest = wall
        gap = self.bits.pick(thinnest, self.random)
        self._flip(gap, prover.unknown)
        prover.unknown |= gap

    def _flip(self, cells: int, unseen: int) -> None:
        """Swap each cell with one of the other kind, where the player has not looked if it can."""
        prover = self.prover
        if cells & prover.mines:
            other_kind = self.movable & ~prover.mines
        else:
            other_kind = self.movable & prover.mines
        for _ in range(cells.bit_count()):
            if not other_kind:
                return
            cell = cells & -cells  # the lowest bit
            partners = other_kind & unseen
            if not partners:
                partners = other_kind
            partner = self.bits.pick(partners, self.random)
            prover.mines ^= cell | partner
            cells ^= cell
            other_kind ^= partner
