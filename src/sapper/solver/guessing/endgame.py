"""Perfect play when few layouts remain, by searching the whole game tree.

A set of layouts is the bits of one integer. Opening a cell splits the set by the number that the
cell shows, and the value of a set is how many of its layouts the best play wins.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from sapper.solver.effort import Effort


@dataclass(slots=True)
class _Option:
    cell: int
    clear: int  # the layouts in which the cell is safe
    shows: list[int]  # those layouts, split by the cell's number


class Endgame:
    """A search over the given layouts of `cells`. It raises `TooHard` when `effort` runs out."""

    def __init__(
        self,
        layouts: Sequence[Iterable[int]],
        cells: Iterable[int],
        neighbours: Callable[[int], Iterable[int]],
        effort: Effort,
    ) -> None:
        self.effort = effort
        self.memory: dict[int, tuple[int, bool]] = {}  # a value, and whether it is exact
        mined = dict.fromkeys(cells, 0)
        effort.spend(len(layouts) * len(mined) // 20)
        for number, layout in enumerate(layouts):
            bit = 1 << number
            for cell in layout:
                mined[cell] |= bit
        self.everything = everything = (1 << len(layouts)) - 1
        self.options = []
        for cell, mine in mined.items():
            shows = [everything ^ mine]
            for near in neighbours(cell):
                adds = mined.get(near, 0)
                pairs = zip([*shows, 0], [0, *shows], strict=True)
                shows = [same & ~adds | one_less & adds for same, one_less in pairs]
            if mine != everything:
                self.options.append(_Option(cell, everything ^ mine, [s for s in shows if s]))

    def best(self, floor: int = 0) -> tuple[int, int]:
        """Return how many layouts perfect play wins, and the cell that it opens now.

        If nothing wins more than `floor`, that is returned instead, with no useful cell.
        """
        return self._best_guess(self.everything, self.options, floor)

    def wins_after(self, cell: int) -> int:
        """Count the layouts won by opening `cell` and playing perfectly from there."""
        shows = [part for option in self.options if option.cell == cell for part in option.shows]
        return self._total(shows, self.options, 0)

    def _wins(self, layouts: int, options: list[_Option], floor: int) -> int:
        """Give the exact value if it is above `floor`, and else a ceiling that is not."""
        value, exact = self.memory.get(layouts, (floor + 1, False))
        if exact or value <= floor:
            return value
        self.effort.spend(2 + len(options) // 2)
        # A cell that can show only one number teaches nothing, here or deeper in the tree.
        guesses = []
        groups = [layouts]
        for option in options:
            if clear := option.clear & layouts:
                for part in option.shows:
                    if shown := part & clear:
                        if shown != clear and clear == layouts:  # safe, so open it at once
                            groups = [both for g in groups for p in option.shows if (both := g & p)]
                        elif shown != clear:
                            guesses.append(option)
                        break
        if len(groups) > 1:
            value = self._total(groups, guesses, floor)
        else:
            value = self._best_guess(layouts, guesses, floor)[0] if guesses else 1
        self.memory[layouts] = value, value > floor
        return value

    def _total(self, groups: list[int], options: list[_Option], floor: int) -> int:
        """Add up the wins in some groups, and stop once the sum cannot be above `floor`."""
        ceiling = sum(map(int.bit_count, groups))
        for group in sorted(groups, key=int.bit_count, reverse=True):
            if (size := group.bit_count()) <= 1 or ceiling <= floor:
                break
            ceiling -= size
            ceiling += self._wins(group, options, max(0, floor - ceiling))
        return ceiling

    def _best_guess(self, layouts: int, options: list[_Option], floor: int) -> tuple[int, int]:
        """Try the safest cells first: no cell can win more layouts than it survives."""
        best = floor
        best_cell = options[0].cell
        ranked = [(-(each.clear & layouts).bit_count(), each.cell, each) for each in options]
        for negated, cell, option in sorted(ranked):
            if -negated <= best:
                break
            wins = self._total([part & layouts for part in option.shows], options, best)
            if wins > best:
                best = wins
                best_cell = cell
        return best, best_cell
