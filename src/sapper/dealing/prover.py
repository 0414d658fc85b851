"""Play a board by logic alone, as fast as possible, to learn whether it needs a guess.

The prover knows where the mines are, but uses that only to skip the arithmetic: a number
proves its hidden neighbours safe exactly when none of them is a mine, and proves them mines
exactly when none is safe. It concludes nothing that a player could not.
"""

from functools import lru_cache

from sapper.dealing.bits import Bits, shifted
from sapper.rules.grid import Grid
from sapper.rules.neighbours import STEPS
from sapper.solver.counting.layouts import Layouts
from sapper.solver.effort import Effort

_CELLS_PER_STEP = 700
_STEPS_PER_CLUE = 10
# Where a second number can lie that shares cells with a first, and is not side by side with it.
_FARTHER = [(1, 1), (-1, 1), (2, 0), (0, 2), (2, 1), (-2, 1), (1, 2), (-1, 2), (2, 2), (-2, 2)]


@lru_cache(maxsize=4)
def _farther_placings(grid: Grid) -> list[tuple[int, list[int]]]:
    """For each way that two numbers can lie: their distance, and the first one's own cells."""
    pairs = []
    for dx, dy in _FARTHER:
        if abs(dx) < grid.width and dy < grid.height:
            own = [(x, y) for x, y in STEPS if max(abs(x - dx), abs(y - dy)) > 1]
            pairs.append((dy * grid.stride + dx, [y * grid.stride + x for x, y in own]))
    return pairs


class Prover:
    """A game in which only proven cells are opened. `unknown` holds the rest."""

    def __init__(self, bits: Bits, mines: int, first: int, effort: Effort) -> None:
        self.bits = bits
        self.mines = mines
        self.effort = effort
        self.unknown = bits.board ^ first
        self.price = 2 + bits.grid.size // _CELLS_PER_STEP  # of one round of a rule

    @property
    def opened(self) -> int:
        """The cells whose numbers can be seen."""
        return self.bits.board & ~(self.unknown | self.mines)

    @property
    def cleared(self) -> bool:
        """Whether every safe cell is open."""
        return not self.unknown & ~self.mines

    @property
    def finished(self) -> bool:
        """Whether every safe cell is open, or every mine found."""
        return (self.unknown & self.mines) in (0, self.unknown)

    def advance(self, *, exact: bool) -> bool:
        """Prove all that can be proved, the cheapest rule first, and tell whether that was all."""
        while True:
            self.use_single_numbers()
            if self.finished:
                return True
            proven = self._touching_pairs()
            if not proven:
                proven = self._farther_pairs()
            if not proven and exact:
                proven = self._exact()
            if not proven:
                return False
            self.unknown ^= proven

    def use_single_numbers(self) -> None:
        """Settle the cells around each number that has only mines left, or only safe cells."""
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
            mine_beside = _widened(mines, across)
            safe_beside = _widened(safe, across)
            # A pair is marked at its first cell. The rule can hold either way round.
            one_way_fails = (safe_beside << along) | (mine_beside >> 2 * along)
            other_way_fails = (mine_beside << along) | (safe_beside >> 2 * along)
            pairs = opened & (opened >> along)
            firsts = pairs & ~(one_way_fails & other_way_fails)
            sides = (firsts >> along) | (firsts << 2 * along)
            proven |= _widened(sides, across)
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
        for distance, own in _farther_placings(self.bits.grid):
            firsts = frontier & (frontier >> distance)
            if not firsts:
                continue
            first_mine = 0
            first_safe = 0
            second_mine = 0
            second_safe = 0
            for step in own:
                first_mine |= sees_mine[step]
                first_safe |= sees_safe[step]
                second_mine |= sees_mine[-step]
                second_safe |= sees_safe[-step]
            one_way_fails = first_safe | (second_mine >> distance)
            other_way_fails = first_mine | (second_safe >> distance)
            firsts &= ~(one_way_fails & other_way_fails)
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
        self.effort.spend(_STEPS_PER_CLUE * len(clues))
        left = (self.unknown & self.mines).bit_count()
        layouts = Layouts.of(clues, self.unknown.bit_count(), left, self.effort)
        proven = bits.of(layouts.certain())
        if layouts.free_cells_are_certain:
            proven |= self.unknown & ~bits.spread(self.opened)
        return proven


def coin_tosses(bits: Bits, mines: int) -> int:
    """Find mines that could swap with a neighbour and change no number: a certain guess."""
    clear = bits.board ^ mines
    found = 0
    for along, across in ((1, bits.stride), (bits.stride, 1)):
        clear_beside = _widened(clear, across)
        # The first cells of the pairs that have no safe cell beyond either end.
        blind = ~((clear_beside << along) | (clear_beside >> 2 * along))
        mine_first = blind & mines & (clear >> along)
        mine_second = blind & clear & (mines >> along)
        found |= mine_first | (mine_second << along)
    return found


def _widened(cells: int, step: int) -> int:
    """Add the cell that lies a step to either side of each cell."""
    return cells | (cells << step) | (cells >> step)
