"""Play a board by logic alone, as fast as possible, to learn whether it needs a guess.

The prover knows where the mines are, but uses that only to skip the arithmetic: a number
proves its hidden neighbours safe exactly when none of them is a mine, and proves them mines
exactly when none is safe. It concludes nothing that a player could not.
"""

from functools import lru_cache

from sapper.dealing.bits import Bits, shifted
from sapper.rules.grid import Grid
from sapper.solver.counting.layouts import Layouts
from sapper.solver.effort import Effort

_BLOCK = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)]
_FARTHER = [(1, 1), (-1, 1), (2, 0), (0, 2), (2, 1), (-2, 1), (1, 2), (-1, 2), (2, 2), (-2, 2)]


@lru_cache(maxsize=4)
def _farther_pairs(grid: Grid) -> list[tuple[int, list[int]]]:
    """For each way that two numbers can lie: their distance, and the first one's own cells."""
    pairs = []
    for dx, dy in _FARTHER:
        if abs(dx) < grid.width and dy < grid.height:
            own = [(x, y) for x, y in _BLOCK if max(abs(x - dx), abs(y - dy)) > 1 and (x or y)]
            pairs.append((dy * grid.stride + dx, [y * grid.stride + x for x, y in own]))
    return pairs


class Prover:
    """A game in which only proven cells are opened. `unknown` holds the rest."""

    def __init__(self, bits: Bits, mines: int, first: int, effort: Effort) -> None:
        self.bits = bits
        self.mines = mines
        self.effort = effort
        self.unknown = bits.board ^ first
        self.price = 2 + bits.grid.size // 700  # the steps that one round of a rule costs

    @property
    def opened(self) -> int:
        """The cells whose numbers can be seen."""
        return self.bits.board & ~(self.unknown | self.mines)

    @property
    def finished(self) -> bool:
        """Whether every safe cell is open, or every mine found."""
        return (self.unknown & self.mines) in (0, self.unknown)

    def advance(self, *, exact: bool) -> bool:
        """Prove all that can be proved, the cheapest rule first, and tell whether that was all."""
        while True:
            self._singles()
            if self.finished:
                return True
            proven = self._touching_pairs() or self._farther_pairs() or (exact and self._exact())
            if not proven:
                return False
            self.unknown ^= proven

    def _singles(self) -> None:
        spread = self.bits.spread
        unknown = self.unknown
        mines = self.mines
        clear = self.bits.board ^ mines
        rounds = 0
        while True:
            rounds += 1
            hidden_safe = unknown & clear
            mixed = spread(unknown ^ hidden_safe) & spread(hidden_safe)
            opened = clear ^ hidden_safe
            proven = spread(opened ^ (opened & mixed)) & unknown
            if not proven:
                break
            unknown ^= proven
        self.unknown = unknown
        self.effort.spend(rounds * self.price)

    def _touching_pairs(self) -> int:
        """Two numbers prove their own sides when one side is all mines and the other all safe."""
        opened = self.opened
        mines = self.unknown & self.mines
        safe = self.unknown ^ mines
        proven = 0
        for along, across in ((1, self.bits.stride), (self.bits.stride, 1)):
            mine_beside = mines | mines << across | mines >> across
            safe_beside = safe | safe << across | safe >> across
            one_way = safe_beside << along | mine_beside >> 2 * along
            other_way = mine_beside << along | safe_beside >> 2 * along
            firsts = opened & opened >> along & ~(one_way & other_way)
            sides = firsts >> along | firsts << 2 * along
            proven |= sides | sides << across | sides >> across
        self.effort.spend(2 * self.price)
        return proven & self.unknown

    def _farther_pairs(self) -> int:
        """The same rule for numbers that only share a corner or a gap."""
        mines = self.unknown & self.mines
        safe = self.unknown ^ mines
        frontier = self.opened & self.bits.spread(mines)
        sees_mine = {step: shifted(mines, -step) for step in self.bits.grid.around}
        sees_safe = {step: shifted(safe, -step) for step in self.bits.grid.around}
        proven = 0
        for distance, own in _farther_pairs(self.bits.grid):
            firsts = frontier & frontier >> distance
            if not firsts:
                continue
            first_mine = first_safe = second_mine = second_safe = 0
            for step in own:
                first_mine |= sees_mine[step]
                first_safe |= sees_safe[step]
                second_mine |= sees_mine[-step]
                second_safe |= sees_safe[-step]
            one_way = first_safe | second_mine >> distance
            firsts &= ~(one_way & (first_mine | second_safe >> distance))
            if firsts:
                for step in own:
                    proven |= shifted(firsts, step) | shifted(firsts << distance, -step)
        self.effort.spend(10 * self.price)
        return proven & self.unknown

    def _exact(self) -> int:
        """Ask the full solver, which also counts the mines that are left."""
        bits = self.bits
        around = self.bits.grid.around
        unknown = bits.to_plane(self.unknown)
        mines = bits.to_plane(self.mines)
        clues = []
        for number in bits.indexes(self.opened & bits.spread(self.unknown)):
            cells = tuple([number + step for step in around if unknown[number + step]])
            clues.append((cells, sum([mines[cell] for cell in cells])))
        self.effort.spend(10 * len(clues))
        left = (self.unknown & self.mines).bit_count()
        layouts = Layouts.of(clues, self.unknown.bit_count(), left, self.effort)
        proven = bits.of(layouts.certain())
        if layouts.mined[1] in (0, layouts.weight):
            proven |= self.unknown & ~bits.spread(self.opened)
        return proven


def coin_tosses(bits: Bits, mines: int) -> int:
    """Find mines that could swap with a neighbour and change no number: a certain guess."""
    clear = bits.board ^ mines
    found = 0
    for along, across in ((1, bits.stride), (bits.stride, 1)):
        clear_beside = clear | clear << across | clear >> across
        blind = ~(clear_beside << along | clear_beside >> 2 * along)
        found |= blind & mines & clear >> along | (blind & clear & mines >> along) << along
    return found
