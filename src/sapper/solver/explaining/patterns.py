"""Recognise the patterns that players know by name."""

from enum import StrEnum
from typing import NamedTuple

from sapper.rules.grid import NUMBERS, ZERO
from sapper.rules.position import Position
from sapper.solver.counting.clues import without
from sapper.solver.counting.minimal import clue_at
from sapper.solver.explaining.proof import Deduction, reaches_past_cut
from sapper.words import phrase, say


class Pattern(StrEnum):
    """The kinds of reasoning, easiest first. The values are stored in the history."""

    SINGLE = "single number"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    REDUCTION = "reduction"
    PAIR = "two numbers"
    GROUP = "several numbers"
    COUNT = "mine counting"

    @property
    def label(self) -> str:
        """The name as the window shows it."""
        return say(_TITLES.get(self, self.value))


_TITLES = {
    Pattern.SINGLE: phrase("One number"),
    Pattern.REDUCTION: phrase("Reduction"),
    Pattern.PAIR: phrase("Any two numbers"),
    Pattern.GROUP: phrase("Several numbers"),
    Pattern.COUNT: phrase("Mine counting"),
}


class Sighting(NamedTuple):
    """A pattern and its numbers; `reduced` if known mines must come off them to see it."""

    pattern: Pattern
    numbers: tuple[int, ...]
    reduced: bool


_BY_NEEDS = {(1, 1): Pattern.ONE_ONE, (1, 2): Pattern.ONE_TWO}
# What the next numbers in line must need, for a 1-2 to be the start of a longer pattern.
_AFTER_ONE_TWO = {Pattern.ONE_TWO_ONE: [1], Pattern.ONE_TWO_TWO_ONE: [2, 1]}


def recognise(position: Position, link: Deduction) -> Sighting:
    """Name a deduction as a player would."""
    if link.counted is not None:
        return Sighting(Pattern.COUNT, link.numbers, reduced=False)
    if len(link.numbers) != 2:
        kind = Pattern.SINGLE if len(link.numbers) == 1 else Pattern.GROUP
        return Sighting(kind, link.numbers, reduced=False)

    def need(number: int) -> int:
        _, still_needed = without(clue_at(position, number), link.known)
        return still_needed

    low, high = sorted(link.numbers, key=need)
    pattern = _BY_NEEDS.get((need(low), need(high)), Pattern.PAIR)
    line = [low, high]
    if abs(high - low) not in (1, position.grid.stride) or reaches_past_cut(position, link):
        pattern = Pattern.PAIR
    elif pattern is Pattern.ONE_TWO:
        for longer, needs in _AFTER_ONE_TWO.items():
            more = [high + (high - low) * step for step in range(1, len(needs) + 1)]
            fits = all(
                position.visible[index] in NUMBERS and need(index) == wanted
                for index, wanted in zip(more, needs, strict=True)
            )
            if fits and _along_one_wall(position, line + more, link):
                pattern = longer
                line = line + more
                break
    reduced = any(need(number) != position.visible[number] - ZERO for number in line)
    return Sighting(pattern, tuple(line), reduced)


def _along_one_wall(position: Position, line: list[int], link: Deduction) -> bool:
    """Tell whether the inner numbers of a line face a flat wall of hidden cells on one side."""
    along = abs(line[1] - line[0])
    across = position.grid.stride if along == 1 else 1
    around = {cell for number in line[1:-1] for cell in position.hidden_around(number)}
    cells = {cell for cell in around if cell not in link.known}
    return any(cells == {number + side for number in line} for side in (across, -across))
