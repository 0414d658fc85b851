"""50/50s: the ones that no later move can settle, and the ones that may yet form."""

from collections import Counter
from collections.abc import Iterator

from sapper.rules.grid import RIM
from sapper.solver.counting.running import RunningSurvey
from sapper.solver.counting.survey import Survey
from sapper.solver.guessing.prospects import Prospects

_MOST_MISSING = 1  # a 50/50 that needs more unproven mines around it is too unlikely to matter
_ROUNDING_ERROR = 1e-12


def is_coin_toss(prospects: Prospects, cell: int) -> bool:
    """Tell whether a cell is in a 50/50 that no later move could settle.

    The cells that flip with it must have just two arrangements, with as many mines in each,
    and no cell outside them that might ever open may show a different number for the two.
    """
    if not prospects.doubtful[cell] or 2 * prospects.mined(cell) != prospects.layouts.weight:
        return False
    survey = prospects.survey
    if_safe = survey.certain(prospects.given(((cell,), 0)))
    if_mine = survey.certain(prospects.given(((cell,), 1)))
    return nothing_tells_apart(survey, if_safe, if_mine)


def nothing_tells_apart(
    survey: Survey | RunningSurvey, if_safe: dict[int, bool], if_mine: dict[int, bool]
) -> bool:
    """Tell whether the total and all numbers, seen or not, fit both outcomes of a cell alike."""
    linked = {}  # the cells that flip with it: 1 for a mine when it is safe, -1 for the reverse
    for index, is_mine in if_safe.items():
        if index in if_mine and if_mine[index] != is_mine:
            linked[index] = 1 if is_mine else -1
    if sum(linked.values()) != 0:
        return False
    difference: Counter[int] = Counter()  # between each cell's numbers in the two arrangements
    for index, sign in linked.items():
        difference.update({index + step: sign for step in survey.position.grid.around})
    changed = [index for index, change in difference.items() if change]
    return all(index in linked or _never_opens(survey, index) for index in changed)


def _never_opens(survey: Survey | RunningSurvey, index: int) -> bool:
    """Tell whether an index is off the board or a proven mine, and so will show no number."""
    return survey.position.visible[index] == RIM or survey.known.get(index, False)


def likely_coin_tosses(prospects: Prospects) -> tuple[dict[int, float], list[int]]:
    """Find small 50/50s that are likely to form.

    Returns, for each cell, the chance of a mine there that no number could ever tell from its
    twin; and the cells where every possible mine is of that kind. Opening one of those costs
    nothing, since it is either safe or a guess that would have to be made anyway.
    """
    threat: dict[int, float] = {}
    free_guesses = []
    for mines, clear, flanks in _shapes(prospects):
        missing = tuple([cell for cell in flanks if prospects.doubtful[cell]])
        all_mines = mines + missing
        walled = prospects.given((all_mines, len(all_mines)), (clear, 0))
        if not walled.weight:
            continue
        chance = prospects.chance(walled)
        for cell in mines + clear:
            if abs(chance - (1 - prospects.safety(cell))) < _ROUNDING_ERROR:
                free_guesses.append(cell)
        for cell in mines + clear + missing:
            threat[cell] = threat.get(cell, 0) + chance
    return threat, free_guesses


def _shapes(prospects: Prospects) -> Iterator[tuple[tuple[int, ...], tuple[int, ...], list[int]]]:
    """Yield pairs and 2x2 squares as (mines, safe cells, the cells that could tell them apart)."""
    doubtful = prospects.doubtful
    row = prospects.grid.stride

    def blind(flanks: list[int], allowed: int) -> bool:
        """Tell whether no flank can ever open, if `allowed` doubtful ones turn out to be mines."""
        for cell in flanks:
            if doubtful[cell]:
                allowed -= 1
            elif not _never_opens(prospects.survey, cell):
                return False
        return allowed >= 0

    corners = {cell - step for cell in prospects.box_of for step in (0, 1, row, row + 1)}
    for cell in sorted(corner for corner in corners if doubtful[corner]):
        for along, across in ((1, row), (row, 1)):
            if doubtful[cell + along]:
                ends = (cell - along, cell + 2 * along)
                flanks = [end + side for end in ends for side in (-across, 0, across)]
                if blind(flanks, _MOST_MISSING):
                    yield (cell,), (cell + along,), flanks
        if doubtful[cell + 1] and doubtful[cell + row] and doubtful[cell + row + 1]:
            flanks = [cell + x + y * row for x in (-1, 2) for y in (-1, 2)]
            if blind(flanks, _MOST_MISSING + 1):
                yield (cell, cell + row + 1), (cell + 1, cell + row), flanks
