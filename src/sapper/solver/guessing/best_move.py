"""`best_move`: a safe cell if there is one, or else the guess most likely to win the game."""

from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from sapper.errors import SapperError
from sapper.rules.grid import Cell, find_all
from sapper.rules.position import Position
from sapper.solver.counting.analysis import Odds
from sapper.solver.counting.region import Region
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


@dataclass(frozen=True)
class Guess:
    """A plane index to open, why, and the exact chance of winning the game if that is known."""

    cell: int
    method: Method
    win_chance: float | None = None


def best_move(position: Position) -> Cell:
    """Choose a cell to open. One position always gives one answer."""
    settled = settle_checked(position)
    mines_left = position.mines - settled.mines.count(1)
    total_fits = 0 <= mines_left <= settled.undecided.count(1)
    first_safe = settled.safe.find(1)
    if total_fits and first_safe >= 0:
        return position.grid.cell(first_safe)
    survey = Survey(position, settled)
    if survey.safe:
        return position.grid.cell(survey.safe[0])
    return position.grid.cell(best_guess(survey).cell)


def is_cleared(survey: Survey) -> bool:
    """Tell whether every hidden cell is a mine, so that there is no move to make."""
    return survey.size == survey.mines_left and not survey.safe


def best_guess(survey: Survey, weights: Weights = FITTED) -> Guess:
    """Choose among the cells of a position in which nothing is safe."""
    if is_cleared(survey):
        raise SapperError("there is no move to make: every hidden cell is a mine")
    if survey.layouts:
        with suppress(TooHard):
            return _search_for_guess(Prospects(survey, Effort(EFFORT)), weights)
    return Guess(safest(survey), Method.SAFEST)


def safest(survey: Survey) -> int:
    """Find the cell with the lowest risk; among equals a corner, then an edge."""
    grid = survey.position.grid
    odds = Odds(survey)

    def rank(index: int) -> tuple[float, int]:
        x, y = grid.cell(index)
        away_from_edges = [0 < x < grid.width - 1, 0 < y < grid.height - 1]
        return odds.at(index), away_from_edges.count(True)

    return min(find_all(survey.undecided), key=rank)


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
    return all(near in region.cells for cell in region.cells for near in prospects.around(cell))
