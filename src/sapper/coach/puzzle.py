"""Cut a small puzzle out of a position, with its logic intact."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from sapper.rules.grid import BLANK, FLAG, HIDDEN, NUMBERS, Cell, Grid, find_all
from sapper.rules.position import Position
from sapper.solver.counting.singles import settle
from sapper.solver.counting.survey import Survey
from sapper.solver.explaining.hints import Kind, Step, explain, hardest
from sapper.solver.explaining.patterns import Pattern

TURNS = 8
_MAX_SIDE = 14
_MARGINS = (1, 2, 3)


class Task(StrEnum):
    """What the player is asked to do."""

    OPEN = "open"
    FLAG = "flag"
    CHORD = "chord"


@dataclass(frozen=True)
class Puzzle:
    """A fragment whose flags are all true. Its mine total means something only if `counted`."""

    position: Position
    counted: bool = False
    task: Task = Task.OPEN

    @cached_property
    def survey(self) -> Survey:
        """What the fragment proves."""
        settled = settle(self.position, trust_flags=True)
        return Survey(self.position, settled, use_total=self.counted)

    @cached_property
    def _goals(self) -> list[int]:
        if self.task is not Task.FLAG:
            return self.survey.safe
        visible = self.position.visible
        return sorted(
            c for c, is_mine in self.survey.known.items() if is_mine and visible[c] != FLAG
        )

    @cached_property
    def steps(self) -> list[Step]:
        """The simplest solution."""
        return explain(self.survey, self._goals)

    @property
    def pattern(self) -> Pattern:
        """What that solution takes."""
        return hardest(self.steps)

    def is_right(self, cell: Cell) -> bool:
        """Accept any answer that can be proved, and none that would only be lucky."""
        position, index = self.position, self.position.grid.index(*cell)
        if self.task is not Task.CHORD:
            return index in self._goals
        around = [position.visible[near] for near in position.hidden_around(index)]
        return HIDDEN in around and chr(position.visible[index]) == str(around.count(FLAG))

    @property
    def can_go_wrong(self) -> bool:
        """Whether some hidden cell is a wrong answer. Without one there is nothing to find."""
        grid = self.position.grid
        return not all(map(self.is_right, grid.cells(find_all(self.position.visible, HIDDEN))))

    def turned(self, turn: int) -> "Puzzle":
        """Give one of the eight rotations and mirror images, so that it is not learnt by sight."""
        rows = self.position.rows()
        if turn & 1:
            rows = [row[::-1] for row in rows]
        if turn & 2:
            rows.reverse()
        if turn & 4:
            rows = ["".join(column) for column in zip(*rows, strict=True)]
        return replace(self, position=fragment(rows, self.position.mines))

    @property
    def key(self) -> str:
        """The same text for a puzzle however it is turned."""
        return min("/".join(self.turned(turn).position.rows()) for turn in range(TURNS))


def fragment(rows: list[str], mines: int) -> Position:
    """Build a position that may have blank cells, from rows that Sapper wrote."""
    grid = Grid(len(rows[0]), len(rows))
    return Position(grid, grid.frame(row.encode() for row in rows), mines)


def cut_puzzle(survey: Survey, goals: Collection[int]) -> Puzzle | None:
    """Make a puzzle of the easiest of some safe cells, if a small one can be cut."""
    position = survey.position
    unproven = [flag for flag in find_all(position.visible, FLAG) if not survey.known.get(flag)]
    position = position.marked(unproven, HIDDEN)
    if not any(survey.settled.safe[goal] for goal in goals):  # spare the player the easy mines
        position = position.marked(find_all(survey.settled.mines), FLAG)
    steps = explain(Survey(position), goals)
    if not steps:
        return None
    if steps[-1].kind is Kind.COUNT:
        return _counting_puzzle(survey)
    numbers = {position.grid.index(*cell) for step in steps for cell in step.line}
    return _tightest(position, numbers, numbers, counted=False)


def _counting_puzzle(survey: Survey) -> Puzzle | None:
    """Keep every cell that is still in doubt, since the total speaks of them all."""
    position = survey.position.marked(find_all(survey.position.visible, FLAG), HIDDEN)
    position = position.marked(find_all(survey.settled.mines), FLAG)
    position = position.marked(find_all(survey.settled.safe), BLANK)
    numbers = set(find_all(survey.settled.frontier))
    return _tightest(position, numbers, [*numbers, *find_all(survey.undecided)], counted=True)


def _tightest(
    position: Position, numbers: set[int], core: Collection[int], *, counted: bool
) -> Puzzle | None:
    """Crop as closely as still leaves a wrong answer to choose."""
    crops = (_crop(position, numbers, core, margin, counted=counted) for margin in _MARGINS)
    return next((puzzle for puzzle in crops if puzzle and puzzle.can_go_wrong), None)


def _crop(
    position: Position, numbers: set[int], core: Iterable[int], margin: int, *, counted: bool
) -> Puzzle | None:
    """Keep `core` and some cells around it. Other numbers stay only if they give nothing away."""
    grid, visible = position.grid, position.visible
    xs, ys = zip(*map(grid.cell, core), strict=True)
    columns = range(max(0, min(xs) - margin), min(grid.width, max(xs) + 1 + margin))
    lines = range(max(0, min(ys) - margin), min(grid.height, max(ys) + 1 + margin))
    if max(len(columns), len(lines)) > _MAX_SIDE:
        return None

    def letter(index: int) -> int:
        if visible[index] not in NUMBERS or index in numbers:
            return visible[index]
        around = [(visible[near], *grid.cell(near)) for near in position.hidden_around(index)]
        spent = all(shown == FLAG and x in columns and y in lines for shown, x, y in around)
        return visible[index] if spent else BLANK

    rows = [bytes(letter(grid.index(x, y)) for x in columns).decode() for y in lines]
    flags_outside = visible.count(FLAG) - "".join(rows).count("F")
    puzzle = Puzzle(fragment(rows, position.mines - flags_outside if counted else 0), counted)
    return puzzle if puzzle.steps else None
