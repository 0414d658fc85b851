"""Judge a move by the screen before it. Fair mode and the coach share this one definition."""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from sapper.solver.counting.analysis import Odds
from sapper.solver.counting.survey import EFFORT, Survey
from sapper.solver.effort import Effort, TooHard
from sapper.solver.guessing.coin_toss import is_coin_toss
from sapper.solver.guessing.prospects import Prospects


class Verdict(StrEnum):
    """What a move that opened something was worth."""

    FIRST = "first"
    PROVEN = "proven"
    FORCED = "forced"  # nothing was safe, or it was a 50/50 that no later move could settle
    NEEDLESS = "needless"
    BLUNDER = "blunder"
    UNKNOWN = "unknown"  # the position was too hard to settle, so nobody is blamed


class Risk(NamedTuple):
    """The chance that any cell of a move held a mine, and the verdict that follows."""

    chance: float
    verdict: Verdict


def assess(survey: Survey, cells: Sequence[int]) -> Risk:
    """Judge opening `cells` all at once, as a click or a chord does."""
    doubtful = tuple(cell for cell in cells if survey.known.get(cell) is not False)
    if not doubtful:
        return Risk(0.0, Verdict.PROVEN)
    if survey.layouts:
        if any(cell in survey.known for cell in doubtful):
            return Risk(1.0, Verdict.BLUNDER)
        with suppress(TooHard):
            clear = survey.layouts.given([(doubtful, 0)], Effort(EFFORT))
            if not clear.weight:
                return Risk(1.0, Verdict.BLUNDER)
            chance = 1 - clear.share_of(survey.layouts)
            forced = not survey.safe or (chance == 0.5 and _all_coin_tosses(survey, doubtful))
            return Risk(chance, Verdict.FORCED if forced else Verdict.NEEDLESS)
    return Risk(max(map(Odds(survey).at, doubtful)), Verdict.UNKNOWN)


def _all_coin_tosses(survey: Survey, cells: Sequence[int]) -> bool:
    prospects = Prospects(survey, Effort(EFFORT))
    return all(is_coin_toss(prospects, cell) for cell in cells)
