"""`hint`: the simplest chain of steps to a safe cell, in cells and in words."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import StrEnum

from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.solver.counting.survey import Survey
from sapper.solver.explaining.patterns import Pattern, recognise
from sapper.solver.explaining.proof import Deduction, ProofSearch
from sapper.solver.explaining.sentences import sentence


class Kind(StrEnum):
    """How much a step has to look at."""

    SINGLE = "single"
    PAIR = "pair"
    GROUP = "group"
    COUNT = "count"


@dataclass(frozen=True)
class Step:
    """`safe` and `mines` follow from `numbers`, the earlier steps and the proven flags."""

    kind: Kind
    numbers: frozenset[Cell]
    safe: frozenset[Cell]
    mines: frozenset[Cell]
    text: str
    pattern: Pattern = field(repr=False)
    lit: frozenset[Cell] = field(repr=False)  # the numbers that the sentence speaks of
    shared: frozenset[Cell] = field(repr=False)  # a pair's common cells
    line: frozenset[Cell] = field(repr=False)  # all of the pattern's numbers


def hint(position: Position) -> list[Step]:
    """Explain the way to a safe cell. The list is empty when no cell is safe."""
    survey = Survey(position)
    return explain(survey, survey.safe)


def explain(survey: Survey, goals: Collection[int]) -> list[Step]:
    """Explain the easiest of some proven cells, safe or mined; the earlier ones win ties."""
    if not goals:
        return []
    return [_step(survey.position, link) for link in ProofSearch(survey, goals).run()]


def hardest(steps: Collection[Step]) -> Pattern:
    """Name a chain after its most demanding step."""
    return max((step.pattern for step in steps), key=list(Pattern).index)


def _step(position: Position, link: Deduction) -> Step:
    cells = position.grid.cells
    pattern, line, reduced = recognise(position, link)
    kind = {1: Kind.SINGLE, 2: Kind.PAIR}.get(len(link.numbers), Kind.GROUP)
    shared: set[int] = set()
    if link.counted is not None:
        kind = Kind.COUNT
    elif kind is Kind.PAIR:
        first, second = map(position.hidden_around, link.numbers)
        shared = set(first).intersection(second).difference(link.known)
    return Step(
        kind,
        numbers=cells(link.numbers),
        safe=cells(cell for cell, is_mine in link.found.items() if not is_mine),
        mines=cells(cell for cell, is_mine in link.found.items() if is_mine),
        text=sentence(position, link, pattern, reduced),
        pattern=Pattern.REDUCTION if reduced and pattern is not Pattern.PAIR else pattern,
        lit=cells(link.numbers if link.counted is None else link.counted),
        shared=cells(shared),
        line=cells(line),
    )
