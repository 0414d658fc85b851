"""Fair mode: a forced guess survives, because the hidden mines are laid again around it."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from sapper.rules.board import Board
from sapper.rules.grid import MINE, ZERO, find_all
from sapper.rules.position import IS_HIDDEN, Position
from sapper.solver.counting.clues import Clue
from sapper.solver.counting.layouts import Layouts
from sapper.solver.counting.survey import EFFORT, Survey, settle_checked
from sapper.solver.effort import Effort, TooHard
from sapper.solver.guessing.risk import Verdict, assess

_PATCH_RADII = (1, 2, 3, 5, 8, 12)


def arbitrate(
    board: Board, position: Position, cells: Sequence[int], random: Random, *, strict: bool
) -> Board:
    """Return the board on which opening `cells` is to be played. It always fits the screen.

    A guess that happens to be safe keeps its board: that board is already a uniform pick among
    the layouts that leave the cell clear.
    """
    fatal = any(board.truth[cell] == MINE for cell in cells)
    if not fatal and not strict:
        return board
    settled = settle_checked(position)
    if all(settled.safe[cell] for cell in cells):
        return board
    survey = Survey(position, settled)
    verdict = assess(survey, cells).verdict
    doubtful = tuple(cell for cell in cells if cell not in survey.known)
    if fatal and verdict is Verdict.FORCED:
        return _lay_again(survey, [(doubtful, 0)], random) or board
    if fatal and verdict is Verdict.UNKNOWN:
        return _lay_patch_again(board, position, cells, random) or board
    if not fatal and verdict is Verdict.NEEDLESS:
        return _lay_again(survey, [((random.choice(doubtful),), 1)], random) or board
    return board


def _lay_again(survey: Survey, wanted: list[Clue], random: Random) -> Board | None:
    if survey.layouts:
        with suppress(TooHard):
            layouts = survey.layouts.given(wanted, Effort(2 * EFFORT))
            mines = layouts.draw(survey.free_cells(layouts), random)
            certain = find_all(survey.settled.mines)
            return Board.from_indexes(survey.position.grid, [*mines, *certain])
    return None


def _lay_patch_again(
    board: Board, position: Position, cells: Sequence[int], random: Random
) -> Board | None:
    """Give the benefit of the doubt: hold far mines still, and clear `cells` by moving near ones.

    Hidden cells that touch no number join the patch, so that it may gain or lose a mine.
    """
    grid = position.grid
    visible = position.visible
    x, y = grid.cell(cells[0])
    hidden = list(find_all(visible.translate(IS_HIDDEN)))

    def numbers_around(cell: int) -> list[int]:
        return [cell + d for d in grid.around if ZERO <= visible[cell + d] <= ZERO + 8]

    untouched = [c for c in random.sample(hidden, min(len(hidden), 2000)) if not numbers_around(c)]
    for radius in _PATCH_RADII:
        span = range(-radius - 1, radius + 2)
        near = [
            grid.index(x + dx, y + dy) for dy in span for dx in span if grid.holds(x + dx, y + dy)
        ]
        patch = {*untouched, *cells, *(cell for cell in near if IS_HIDDEN[visible[cell]])}
        old = {cell for cell in patch if board.truth[cell] == MINE}
        clues: list[Clue] = [(tuple(cells), 0)]
        for number in sorted({number for cell in patch for number in numbers_around(cell)}):
            inside = tuple(cell for cell in position.hidden_around(number) if cell in patch)
            clues.append((inside, len(old.intersection(inside))))
        with suppress(TooHard):
            layouts = Layouts.of(clues, len(patch), len(old), Effort(EFFORT // 2))
            if layouts.weight:
                free = sorted(patch.difference(*(inside for inside, _ in clues)))
                kept = (mine for mine in find_all(board.truth, MINE) if mine not in old)
                return Board.from_indexes(grid, [*kept, *layouts.draw(free, random)])
    return None
