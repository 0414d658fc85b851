"""`best_move`: a safe cell if there is one, or else the guess most likely to win the game."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from sapper.errors import SapperError
from sapper.rules.grid import RIM, Cell, find_all
from sapper.rules.position import Position
from sapper.solver.counting.analysis import Odds
from sapper.solver.counting.margin import grid_with_margin
from sapper.solver.counting.region import Region
from sapper.solver.counting.singles import Settled
from sapper.solver.counting.survey import Survey, settle_checked
from sapper.solver.effort import Effort, TooHard
from sapper.solver.guessing.coin_toss import is_coin_toss, likely_coin_tosses
from sapper.solver.guessing.endgame import Endgame
from sapper.solver.guessing.lookahead import FITTED, Weights, best_outlook
from sapper.solver.guessing.prospects import Prospects

ENDGAME_LAYOUTS = 1500
ENDGAME_CELLS = 100
ENDGAME_EFFORT = 100_000
EFFORT = 600_000


class Method(Enum):
    """How a guess was chosen."""

    ENDGAME = auto()  # every line of play was searched
    POCKET = auto()  # the same, for a sealed-off part of the board
    COIN_TOSS = auto()
    LOOKAHEAD = auto()
    SAFEST = auto()  # the position is too hard for anything better
    NO_TOTAL = auto()  # the safest at an assumed density, since looking ahead takes a total
    SURELY_HIDDEN = auto()  # the safest, because a better cell may be misread


@dataclass(frozen=True)
class Guess:
    """A plane index to open, why, and the exact chance of winning the game if that is known."""

    cell: int
    method: Method
    win_chance: float | None = None


def best_move(position: Position) -> Cell:
    """Choose a cell to open. One position always gives one answer."""
    settled = settle_checked(position)
    grid = grid_with_margin(position)
    if _total_fits(position.usable_total, settled):
        for index in find_all(settled.safe):
            cell = grid.cell(index)
            if grid.holds(*cell) and cell not in position.doubtful:
                return cell
    survey = Survey(position, settled)
    if survey.to_open:
        return grid.cell(survey.to_open[0])
    return grid.cell(best_guess(survey).cell)


def _total_fits(total: int | None, settled: Settled) -> bool:
    if total is None:
        return True
    return 0 <= total - settled.mines.count(1) <= settled.undecided.count(1)


def is_cleared(survey: Survey) -> bool:
    """Tell whether every hidden cell is a mine, so that there is no move to make."""
    if survey.to_open:
        return False
    return survey.size == survey.mines_left or next(_guesses(survey), None) is None


def _guesses(survey: Survey) -> Iterator[int]:
    """Yield the cells that are in sight, surely hidden, and not proven either way."""
    barred = survey.margin | survey.misread
    known = survey.known
    return (cell for cell in find_all(survey.undecided) if cell not in known and cell not in barred)


def best_guess(survey: Survey, weights: Weights = FITTED) -> Guess:
    """Choose among the cells of a position in which nothing is safe."""
    if is_cleared(survey):
        cells = "cell that is surely hidden" if survey.misread else "hidden cell"
        raise SapperError(f"there is no move to make: every {cells} is a mine")
    if survey.mines_left is None:
        return Guess(safest(survey), Method.NO_TOTAL)
    if survey.safe:  # each of them may be misread
        return Guess(safest(survey), Method.SURELY_HIDDEN)
    if survey.layouts:
        with suppress(TooHard):
            guess = _search_for_guess(Prospects(survey, Effort(EFFORT)), weights)
            if guess.cell in survey.misread:
                return Guess(safest(survey), Method.SURELY_HIDDEN)
            return guess
    return Guess(safest(survey), Method.SAFEST)


def safest(survey: Survey) -> int:
    """Find the cell with the lowest risk; among equals a corner, then an edge. A cut is no edge."""
    visible = survey.position.visible
    row = survey.position.grid.stride
    odds = Odds(survey)

    def rank(index: int) -> tuple[float, int]:
        away_from_edges = [
            visible[index - 1] != RIM != visible[index + 1],
            visible[index - row] != RIM != visible[index + row],
        ]
        return odds.at(index), away_from_edges.count(True)

    return min(_guesses(survey), key=rank)


def whole_endgame(prospects: Prospects) -> Endgame | None:
    """Set up the search of the rest of the game, if it is small enough to try."""
    layouts = prospects.layouts
    if layouts.size > ENDGAME_CELLS or layouts.count > ENDGAME_LAYOUTS:
        return None
    every = list(layouts.each(prospects.free_cells))
    return Endgame(every, find_all(prospects.doubtful), prospects.around, Effort(ENDGAME_EFFORT))


def _search_for_guess(prospects: Prospects, weights: Weights) -> Guess:
    """Try each `Method` in turn, the most exact first."""
    with suppress(TooHard):
        endgame = whole_endgame(prospects)
        if endgame:
            wins, cell = endgame.best()
            return Guess(cell, Method.ENDGAME, wins / prospects.layouts.count)
    for cell in sorted(prospects.box_of):
        if is_coin_toss(prospects, cell):
            return Guess(cell, Method.COIN_TOSS)
    guess = _pocket_guess(prospects)
    if guess:
        return guess
    threats, free_guesses = likely_coin_tosses(prospects)
    if free_guesses:
        return Guess(min(free_guesses, key=prospects.mined), Method.COIN_TOSS)
    best = best_outlook(prospects, threats, weights=weights)
    return Guess(best.cell, Method.LOOKAHEAD)


def _pocket_guess(prospects: Prospects) -> Guess | None:
    """Search a region that the rest of the board can neither help nor learn from."""
    for region in prospects.layouts.regions:
        if _is_small_pocket(prospects, region):
            with suppress(TooHard):
                every = region.each(region.fewest)
                search = Endgame(every, region.cells, prospects.around, prospects.effort)
                _, cell = search.best()
                return Guess(cell, Method.POCKET)
    return None


def _is_small_pocket(prospects: Prospects, region: Region) -> bool:
    """Tell whether a region has a fixed mine count, few layouts, and no doubtful cell beside it."""
    if len(region.counts) != 1 or region.counts[0] > ENDGAME_LAYOUTS:
        return False
    own = set(region.cells)
    return all(own.issuperset(prospects.around(cell)) for cell in own)
