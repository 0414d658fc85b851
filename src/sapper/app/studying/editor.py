"""A position to study and change, or a board being laid by hand. The odds follow each change."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from sapper.app.services.jobs import Job, Jobs
from sapper.app.studying.hints_and_odds import Chance, HintsAndOdds
from sapper.formats.document import Document
from sapper.rules.board import Board
from sapper.rules.grid import FLAG, HIDDEN, MINE, NUMBERS, Cell
from sapper.rules.levels import Level
from sapper.rules.position import Position
from sapper.solver.counting.analysis import Odds
from sapper.solver.counting.clash import Impossible
from sapper.solver.counting.survey import Survey
from sapper.words import say

_MOST_UNDONE = 20_000_000  # cells, over all the steps that can be undone


class Draft(NamedTuple):
    """Both of the things that can be edited. They share a size."""

    position: Position
    board: Board


class Editor:
    """`looked_at` is told of every position, since it may be the game's own."""

    def __init__(
        self, jobs: Jobs, position: Position, looked_at: Callable[[Position], object]
    ) -> None:
        self._jobs = jobs
        self._looked_at = looked_at
        self.hints = HintsAndOdds(jobs, lambda: self.draft.position)
        self.laying = False  # mines, rather than a position
        self.brush = FLAG
        self.odds_on = True
        self.chance: Chance | None = None
        self.impossible: Impossible | None = None
        self.undone: list[Draft] = []
        self._job: Job | None = None
        self._show(Draft(position, Board.from_indexes(position.grid, ())))

    @property
    def document(self) -> Document:
        """What is being edited."""
        return self.draft.board if self.laying else self.draft.position

    def _show(self, draft: Draft) -> None:
        self.stop()
        self.draft = draft
        self.chance = None
        self.impossible = None
        self._looked_at(draft.position)

        def work() -> tuple[Chance | None, Impossible | None]:
            try:
                return Odds(Survey(draft.position)).at, None
            except Impossible as impossible:
                return None, impossible

        def done(found: tuple[Chance | None, Impossible | None]) -> None:
            self.chance, self.impossible = found

        self._job = self._jobs.start(say("Working out the odds"), work, done)

    def _change(self, draft: Draft) -> None:
        if draft != self.draft or self.draft.position.total_assumed != draft.position.total_assumed:
            self.undone = [*self.undone[-_MOST_UNDONE // draft.board.grid.size :], self.draft]
            self._show(draft)

    def set_laying(self, laying: bool) -> None:
        """Turn to the board, or back to the position."""
        self.laying = laying
        self.hints.put_away()

    def toggle_odds(self) -> None:
        """Show the odds, or hide them."""
        self.odds_on = not self.odds_on

    def undo(self) -> None:
        """Take the last change back."""
        self._show(self.undone.pop())

    def click(self, cell: Cell, *, flag: bool = False) -> None:
        """Use the brush on a cell, or a flag. Using either again takes it off."""
        position, board = self.draft
        index = position.grid.find(*cell)
        brush = FLAG if flag else self.brush
        letter = position.visible[index]
        if self.laying:
            self.put(cell, HIDDEN if board.truth[index] == MINE else MINE)
        elif cell in position.doubtful:
            self.put(cell, brush)
        elif not (brush == FLAG and letter in NUMBERS):
            self.put(cell, HIDDEN if letter == brush else brush)

    def put(self, cell: Cell, letter: int) -> None:
        """Set a cell. One that was doubtful is now sure."""
        position, board = self.draft
        if not (index := position.grid.find(*cell)):
            return
        if not self.laying:
            marked = position.marked([index], FLAG if letter == MINE else letter)
            self._change(Draft(replace(marked, doubtful=position.doubtful - {cell}), board))
            return
        mines = board.mines | {cell} if letter in (MINE, FLAG) else board.mines - {cell}
        if len(mines) < board.grid.area:
            laid = Board.from_indexes(board.grid, (board.grid.index(*mine) for mine in mines))
            self._change(Draft(position, laid))

    def resize(self, level: Level) -> None:
        """Change the size and the mine total. What still fits stays."""
        position, board, grid = *self.draft, level.grid
        rows = [*position.rows(), *[""] * grid.height][: grid.height]
        rows = [row[: grid.width].ljust(grid.width, "H") for row in rows]
        resized = Position.from_rows(rows, level.mines)
        doubtful = frozenset(cell for cell in position.doubtful if grid.holds(*cell))
        mines = sorted(filter(None, (grid.find(*mine) for mine in board.mines)))[: grid.area - 1]
        self._change(Draft(replace(resized, doubtful=doubtful), Board.from_indexes(grid, mines)))

    def stop(self) -> None:
        """Stop all work."""
        self.hints.stop()
        if self._job:
            self._job.cancel()
