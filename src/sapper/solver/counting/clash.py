"""Say which numbers make a position impossible."""

from collections.abc import Iterable
from contextlib import suppress

from sapper.errors import SapperError, plural
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.solver.counting.margin import margin_of
from sapper.solver.counting.minimal import clue_at, consistent, rings, shrink
from sapper.solver.effort import Effort, TooHard

_EFFORT = 1_000_000
_MOST_NAMED = 12


class Impossible(SapperError):
    """No layout fits a position. `numbers` are those that clash; with none, it is the total."""

    numbers: frozenset[Cell] = frozenset()


def clashing_numbers(position: Position, near: Iterable[int]) -> Impossible:
    """Build the refusal, naming a smallest set of numbers around `near` that cannot all hold."""
    effort = Effort(_EFFORT)

    def clash(numbers: list[int]) -> bool:
        return not consistent((clue_at(position, number) for number in numbers), effort)

    cells = list(near)
    culprits = next(rings(position, cells))
    with suppress(TooHard):
        culprits = next(filter(clash, rings(position, cells)), culprits)
        culprits = shrink(culprits, clash)
    refusal = Impossible(_describe(position, culprits))
    refusal.numbers = position.grid.cells(culprits)
    return refusal


def _describe(position: Position, culprits: list[int]) -> str:
    """Name the numbers for a terminal. The window marks them instead."""
    names = [f"the {chr(position.visible[n])} at {position.grid.cell(n)}" for n in sorted(culprits)]
    if len(names) == 1:
        around = position.hidden_around(culprits[0])
        if not margin_of(position).isdisjoint(around):
            room = plural(len(around), "mine")
            return f"impossible position: even past the cut, {names[0]} has room for only {room}"
        room = plural(len(around), "hidden cell")
        return f"impossible position: {names[0]} touches only {room}"
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    return f"impossible position: {', '.join(names[:-1])} and {names[-1]} clash"
