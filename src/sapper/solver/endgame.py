"""Perfect play when few layouts remain, by searching the whole game tree.

A set of layouts is the bits of one integer. Opening a cell splits the set by the number that the
cell shows, and the value of a set is how many of its layouts the best play wins.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from sapper.solver.effort import Effort


class _Option(NamedTuple):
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
        self.memory: dict[int, int] = {}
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

    def best(self) -> tuple[int, int]:
        """Return how many layouts perfect play wins, and the cell that it opens now."""
        return self._best_guess(self.everything, self.options)

    def wins_after(self, cell: int) -> int:
        """Count the layouts won by opening `cell` and playing perfectly from there."""
        shows = (part for option in self.options if option.cell == cell for part in option.shows)
        return sum(self._wins(part, self.options) for part in shows)

    def _wins(self, layouts: int, options: list[_Option]) -> int:
        if layouts & (layouts - 1) == 0:
            return 1
        if layouts in self.memory:
            return self.memory[layouts]
        self.effort.spend(2 + len(options) // 2)
        # A cell that can show only one number teaches nothing, here or deeper in the tree.
        guesses, groups = [], [layouts]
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
            result = sum(
                [self._wins(group, guesses) if group & (group - 1) else 1 for group in groups]
            )
        else:
            result = self._best_guess(layouts, guesses)[0] if guesses else 1
        self.memory[layouts] = result
        return result

    def _best_guess(self, layouts: int, options: list[_Option]) -> tuple[int, int]:
        """Try the safest cells first: no cell can win more layouts than it survives."""
        best, best_cell = 0, options[0].cell
        ranked = [(-(option.clear & layouts).bit_count(), option) for option in options]
        for negated, option in sorted(ranked):
            bound = -negated
            if bound <= best:
                break
            for part in option.shows:
                if part := part & layouts:
                    bound -= part.bit_count() - self._wins(part, options)
                    if bound <= best:
                        break
            else:
                best, best_cell = bound, option.cell
        return best, best_cell
