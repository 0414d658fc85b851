"""All the help for one position: wrong flags, the way to a safe cell, or the best guess and why."""

from contextlib import suppress
from dataclasses import dataclass

from sapper.rules.grid import FLAG, Cell
from sapper.rules.position import Position
from sapper.solver.counting.analysis import Odds
from sapper.solver.counting.survey import Survey
from sapper.solver.effort import Effort, TooHard
from sapper.solver.explaining.hints import Step, explain, nearest
from sapper.solver.guessing.best_move import (
    EFFORT,
    Guess,
    Method,
    best_guess,
    is_cleared,
    safest,
    whole_endgame,
)
from sapper.solver.guessing.coin_toss import is_coin_toss, looming
from sapper.solver.guessing.lookahead import best_outlook, outlook
from sapper.solver.guessing.prospects import Prospects
from sapper.words import percent, say

_CLEARLY_BETTER = 1.02  # a smaller lead in the look-ahead's score is within its own error
_CLEARLY_SAFER = 0.005


@dataclass(frozen=True)
class Advice:
    """`best` is the cell to open, or None when the board is cleared; `reason` says why."""

    wrong_flags: frozenset[Cell]
    steps: list[Step]
    best: Cell | None
    reason: str
    win_chance: float | None = None


def advise(survey: Survey, looking_at: Cell | None = None) -> Advice:
    """Work out the help, near a cell if one is given. A provably wrong flag comes first."""
    grid = survey.position.grid
    if survey.safe:
        return _way_to(survey, survey.safe, looking_at)
    if is_cleared(survey):
        return Advice(
            frozenset(), [], None, say("Every hidden cell is a mine: the board is cleared.")
        )
    guess = best_guess(survey)
    return Advice(frozenset(), [], grid.cell(guess.cell), justify(survey, guess), guess.win_chance)


def justify(survey: Survey, guess: Guess) -> str:
    """Say why a guess is the best, and why it beats the safest cell when that is another one."""
    odds = Odds(survey)
    plain = safest(survey)
    risk = percent(odds.at(guess.cell))
    lowest = percent(odds.at(plain))
    if guess.method is Method.SAFEST:
        return say(
            "This is too hard to work out exactly, but its risk of about {risk} looks lowest.",
            risk=risk,
        )
    if guess.method is Method.COIN_TOSS:
        return say(
            "Its risk is {risk}, and no later move can improve on that, so take it now.", risk=risk
        )
    if guess.method is Method.POCKET:
        return say(
            "Its risk is {risk}. This part of the board is sealed off, and clears most often from "
            "here.",
            risk=risk,
        )
    if risk == lowest and guess.win_chance:
        return say(
            "Its risk of {risk} is the lowest, and the best play from here wins {wins} of games.",
            risk=risk,
            wins=percent(guess.win_chance),
        )
    if risk == lowest:
        return say("Its risk of {risk} is the lowest on the board.", risk=risk)
    with suppress(TooHard):
        prospects = Prospects(survey, Effort(EFFORT))
        if guess.win_chance and (endgame := whole_endgame(prospects)):
            wins = percent(guess.win_chance)
            other = percent(endgame.wins_after(plain) / prospects.layouts.count)
            if wins != other:
                return say(
                    "It risks {risk} where the safest cell risks {lowest}, "
                    "but it wins {wins} of games against {other}.",
                    risk=risk,
                    lowest=lowest,
                    wins=wins,
                    other=other,
                )
            return say(
                "Its risk is {risk}, and no cell wins more games than its {wins}.",
                risk=risk,
                wins=wins,
            )
        if not outlook(prospects, plain).telling:
            return say(
                "It risks {risk} where the safest cell risks {lowest}, "
                "but that cell's number would tell you nothing new.",
                risk=risk,
                lowest=lowest,
            )
    return say(
        "It risks {risk} where the safest cell risks {lowest}, "
        "but its number is likelier to help with the next move.",
        risk=risk,
        lowest=lowest,
    )


def better_guess(survey: Survey, cell: int, risk: float) -> tuple[Cell, str] | None:
    """Find a guess that clearly beats opening `cell` at `risk`, and say how. A tie does not."""
    grid = survey.position.grid
    with suppress(TooHard):
        prospects = Prospects(survey, Effort(EFFORT))
        with suppress(TooHard):
            if endgame := whole_endgame(prospects):
                played = endgame.wins_after(cell)
                wins, best = endgame.best(floor=played)
                ours, theirs = (percent(n / prospects.layouts.count) for n in (wins, played))
                if ours == theirs:
                    return None
                return grid.cell(best), say(
                    "Nothing was safe. <played>This guess</played> wins {theirs} of games, "
                    "but <shared>another cell</shared> wins {ours}.",
                    theirs=theirs,
                    ours=ours,
                )
        threats, free_guesses = looming(prospects)
        if cell in free_guesses or is_coin_toss(prospects, cell):
            return None
        taken = outlook(prospects, cell, threats.get(cell, 0.0))
        found = best_outlook(prospects, threats, taken.score * _CLEARLY_BETTER)
        if found.telling and (lower := 1 - prospects.safety(found.cell)) < risk - _CLEARLY_SAFER:
            return grid.cell(found.cell), say(
                "Nothing was safe. <played>This guess</played> risked {risk}, "
                "but <shared>another cell</shared> risked only {lower}.",
                risk=percent(risk),
                lower=percent(lower),
            )
    return None


def advise_in_view(
    position: Position, columns: range, rows: range, looking_at: Cell | None = None
) -> Advice:
    """Help with one part of a large board, from the numbers in that part alone."""
    survey = Survey(position.within(columns, rows))
    grid = position.grid
    seen = [grid.index(x, y) for y in rows for x in columns]
    if safe := [cell for cell in seen if survey.known.get(cell) is False]:
        return _way_to(survey, safe, looking_at)
    doubtful = [cell for cell in seen if survey.undecided[cell] and cell not in survey.known]
    if not doubtful:
        return Advice(frozenset(), [], None, say("Nothing in view is left to open."))
    odds = Odds(survey)
    best = min(doubtful, key=odds.at)
    reason = say("Its risk of about {risk} is the lowest in view.", risk=percent(odds.at(best)))
    return Advice(frozenset(), [], grid.cell(best), reason)


def _way_to(survey: Survey, safe: list[int], looking_at: Cell | None) -> Advice:
    grid = survey.position.grid
    visible = survey.position.visible
    wrong = [cell for cell in safe if visible[cell] == FLAG]
    goals = nearest(grid, wrong or safe, looking_at) if looking_at else wrong or safe
    return Advice(grid.cells(wrong), explain(survey, goals), grid.cell(safe[0]), say("It is safe."))
