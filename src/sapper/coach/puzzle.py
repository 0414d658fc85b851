"""A puzzle: a piece of a real board, a task, and which answers are right."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from sapper.rules.grid import FLAG, HIDDEN, Cell, Grid, find_all
from sapper.rules.position import Position
from sapper.solver.counting.analysis import Odds
from sapper.solver.counting.singles import settle
from sapper.solver.counting.survey import Survey
from sapper.solver.effort import Effort
from sapper.solver.explaining.hints import Step, explain, hardest
from sapper.solver.explaining.patterns import Pattern
from sapper.solver.guessing.best_move import EFFORT, best_guess
from sapper.solver.guessing.coin_toss import is_coin_toss
from sapper.solver.guessing.prospects import Prospects

TURNS = 8
FADED = "abcdefghi"  # the numbers 0 to 8 where they play no part, as at the edge of a piece
_AS_BLANK = str.maketrans(FADED, "_" * len(FADED))
_AS_NUMBER = str.maketrans(FADED, "012345678")
_AS_GOOD = 0.01  # a guess this near the lowest risk is right too


class Task(Enum):
    """What the player is asked to do."""

    OPEN = auto()
    FLAG = auto()
    CHORD = auto()
    FLAG_AND_CHORD = auto()
    TOSS = auto()  # find a 50/50
    GUESS = auto()

    @property
    def wants_a_flag(self) -> bool:
        """Whether the answer is a mine."""
        return self in (Task.FLAG, Task.FLAG_AND_CHORD)


@dataclass(frozen=True)
class Puzzle:
    """Every flag in `rows` is true. `mines`, less those flags, is what the game's counter showed.

    That total says something about the piece only if it is `counted`.
    """

    rows: tuple[str, ...]
    mines: int = 0
    counted: bool = False
    task: Task = Task.OPEN
    focus: Cell | None = None  # the answer to explain, if not the easiest

    @cached_property
    def look(self) -> Position:
        """The piece as it is drawn, faded numbers and all."""
        return self._position(list(self.rows))

    @cached_property
    def position(self) -> Position:
        """The piece as the solver reads it."""
        return self._position([row.translate(_AS_BLANK) for row in self.rows])

    def _position(self, rows: list[str]) -> Position:
        grid = Grid(len(rows[0]), len(rows))
        return Position(grid, grid.frame(row.encode() for row in rows), self.mines)

    def _survey(self, position: Position) -> Survey:
        return Survey(position, settle(position, trust_flags=True), use_total=self.counted)

    @cached_property
    def survey(self) -> Survey:
        """What the piece proves."""
        return self._survey(self.position)

    @cached_property
    def _generous(self) -> Survey:
        """What it proves to someone who also reads the faded numbers away from its edge."""
        rows = [row.translate(_AS_BLANK) for row in self.rows]
        for y, row in enumerate(self.rows[1:-1] if len(rows[0]) > 2 else (), 1):
            rows[y] = rows[y][0] + row[1:-1].translate(_AS_NUMBER) + rows[y][-1]
        return self._survey(self._position(rows))

    def _decided(self, survey: Survey) -> list[int]:
        if self.task.wants_a_flag:
            visible = self.position.visible
            return sorted(c for c, mine in survey.known.items() if mine and visible[c] != FLAG)
        return survey.safe

    @cached_property
    def steps(self) -> list[Step]:
        """The simplest solution. A guess has none."""
        goals = self._decided(self.survey)
        grid = self.position.grid
        if self.task is Task.FLAG_AND_CHORD:
            goals = [goal for goal in goals if grid.cell(goal) in self.answers]
        if self.focus:
            near = grid.block(*self.focus) if self.task is Task.CHORD else [self.focus]
            goals = [goal for goal in goals if grid.cell(goal) in near] or goals
        return explain(self.survey, goals)

    def about(self, cell: Cell) -> "Puzzle":
        """Give the same puzzle, with a solution that leads to one right answer."""
        return replace(self, focus=cell)

    @property
    def pattern(self) -> Pattern | None:
        """What that solution takes."""
        return hardest(self.steps) if self.steps else None

    @cached_property
    def answers(self) -> frozenset[Cell]:
        """Every cell that is a right answer, and none that would only be lucky."""
        grid = self.position.grid
        survey = self.survey
        if self.task is Task.CHORD:
            return frozenset(filter(self.can_chord, grid.cells(range(grid.size))))
        if self.task is Task.TOSS:
            prospects = Prospects(survey, Effort(EFFORT))
            return grid.cells(cell for cell in prospects.box_of if is_coin_toss(prospects, cell))
        if self.task is Task.GUESS:
            odds = Odds(survey)
            hidden = list(find_all(self.position.visible, HIDDEN))
            lowest = min(map(odds.at, hidden))
            good = [cell for cell in hidden if odds.at(cell) <= lowest + _AS_GOOD]
            return grid.cells([*good, best_guess(survey).cell])
        answers = grid.cells(self._decided(self._generous))
        if self.task is Task.FLAG_AND_CHORD:
            return frozenset(mine for mine in answers if self.flagged(mine).answers)
        return answers

    def is_right(self, cell: Cell) -> bool:
        """Tell whether a cell is one of the answers."""
        return cell in self.answers

    def can_chord(self, cell: Cell) -> bool:
        """Tell whether a cell is a number with all its flags, and something left to open."""
        position = self.position
        index = self.position.grid.find(*cell)
        around = [position.visible[near] for near in position.hidden_around(index)] if index else []
        return HIDDEN in around and chr(position.visible[index]) == str(around.count(FLAG))

    def flagged(self, cell: Cell) -> "Puzzle":
        """Give the second half of a flag and a chord."""
        rows = self.look.marked([self.look.grid.index(*cell)], FLAG).rows()
        return replace(self, rows=tuple(rows), task=Task.CHORD)

    @property
    def can_go_wrong(self) -> bool:
        """Whether it has a right answer, and a hidden cell that is a wrong one."""
        hidden = self.position.grid.cells(find_all(self.position.visible, HIDDEN))
        return bool(self.answers) and not hidden <= self.answers

    def turned(self, turn: int) -> "Puzzle":
        """Give one of the eight rotations and mirror images, so that it is not learnt by sight."""
        rows = list(self.rows)
        if turn & 1:
            rows = [row[::-1] for row in rows]
        if turn & 2:
            rows.reverse()
        if turn & 4:
            rows = ["".join(column) for column in zip(*rows, strict=True)]
        return replace(self, rows=tuple(rows))

    @property
    def key(self) -> str:
        """The same text for a puzzle however it is turned."""
        return min("/".join(self.turned(turn).rows) for turn in range(TURNS))
