"""All the help for one position: wrong flags, the way to a safe cell, or the best guess and why."""

from contextlib import suppress
from dataclasses import dataclass

from sapper.rules.grid import FLAG, Cell
from sapper.rules.position import Position
from sapper.solver.counting.analysis import Odds
from sapper.solver.counting.survey import Survey
from sapper.solver.effort import Effort, TooHard
from sapper.solver.explaining.hints import Step, explain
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

_CLEARLY_BETTER = 1.02  # a smaller lead in the look-ahead's score is within its own error


@dataclass(frozen=True)
class Advice:
    """`best` is the cell to open, or None when the board is cleared; `reason` says why."""

    wrong_flags: frozenset[Cell]
    steps: list[Step]
    best: Cell | None
    reason: str
    win_chance: float | None = None


def percent(chance: float) -> str:
    """Write a chance so that only a certainty reads as 0% or 100%."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1:
        return ">99.9%"
    return f"{chance:.1%}".replace(".0%", "%")


def advise(survey: Survey) -> Advice:
    """Work out the help. If a flag is provably wrong, the steps show why."""
    grid = survey.position.grid
    if survey.safe:
        return _way_to(survey, survey.safe)
    if is_cleared(survey):
        return Advice(frozenset(), [], None, "Every hidden cell is a mine: the board is cleared.")
    guess = best_guess(survey)
    return Advice(frozenset(), [], grid.cell(guess.cell), justify(survey, guess), guess.win_chance)


def justify(survey: Survey, guess: Guess) -> str:
    """Say why a guess is the best, and why it beats the safest cell when that is another one."""
    odds, plain = Odds(survey), safest(survey)
    risk, lowest = percent(odds.at(guess.cell)), percent(odds.at(plain))
    is_safest = odds.at(guess.cell) <= odds.at(plain)
    if guess.method is Method.SAFEST:
        return f"The position is too hard to settle exactly; its risk, about {risk}, looks lowest."
    if guess.method is Method.COIN_TOSS:
        return f"Its risk is {risk}, and no later move could tell it from its twin: take it now."
    if is_safest:
        opening = f"Its risk, {risk}, is the lowest"
    else:
        opening = f"Its risk is {risk} and the safest cell's {lowest}"
    if guess.method is Method.POCKET:
        sealed = "This part of the board is sealed off, and it clears most often from here."
        return f"{opening}. {sealed}"
    if is_safest:
        wins = guess.win_chance
        return f"{opening}, and best play then wins {percent(wins)}." if wins else f"{opening}."
    with suppress(TooHard):
        prospects = Prospects(survey, Effort(EFFORT))
        if guess.win_chance and (endgame := whole_endgame(prospects)):
            other = percent(endgame.wins_after(plain) / prospects.layouts.count)
            return f"{opening}, but it wins {percent(guess.win_chance)} of games against {other}."
        ours, theirs = (outlook(prospects, cell) for cell in (guess.cell, plain))
        if not theirs.telling:
            return f"{opening}, but that cell's number is already known, so it would teach nothing."
        if ours.progress > theirs.progress:
            odds_on = f"{percent(ours.progress)} of the time, against {percent(theirs.progress)}"
            return f"{opening}, but it proves another cell safe {odds_on}."
        if ours.score <= theirs.score:
            return f"{opening}, but it settles a likely 50/50 while that is still possible."
    return f"{opening}, but it leaves better odds for the move after."


def better_guess(survey: Survey, cell: int, risk: float) -> tuple[Cell, str] | None:
    """Find a guess that clearly beats opening `cell` at `risk`, and say in what way."""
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
                return grid.cell(best), f"wins {ours} of games against {theirs}"
        threats, free_guesses = looming(prospects)
        if cell in free_guesses or is_coin_toss(prospects, cell):
            return None
        taken = outlook(prospects, cell, threats.get(cell, 0.0))
        found = best_outlook(prospects, threats, taken.score * _CLEARLY_BETTER)
        if found.telling:
            lower = 1 - prospects.safety(found.cell)
            if lower < risk - 0.005:
                return grid.cell(found.cell), f"risks only {percent(lower)}"
            return grid.cell(found.cell), f"risks {percent(lower)} and is likelier to lead on"
    return None


def advise_in_view(position: Position, columns: range, rows: range) -> Advice:
    """Help with one part of a large board, from the numbers in that part alone."""
    survey, grid = Survey(position.within(columns, rows)), position.grid
    seen = [grid.index(x, y) for y in rows for x in columns]
    if safe := [cell for cell in seen if survey.known.get(cell) is False]:
        return _way_to(survey, safe)
    doubtful = [cell for cell in seen if survey.undecided[cell] and cell not in survey.known]
    if not doubtful:
        return Advice(frozenset(), [], None, "Nothing in view is left to open.")
    odds = Odds(survey)
    best = min(doubtful, key=odds.at)
    return Advice(
        frozenset(),
        [],
        grid.cell(best),
        f"Its risk, about {percent(odds.at(best))}, is the lowest in view.",
    )


def _way_to(survey: Survey, safe: list[int]) -> Advice:
    grid, visible = survey.position.grid, survey.position.visible
    wrong = [cell for cell in safe if visible[cell] == FLAG]
    return Advice(
        grid.cells(wrong), explain(survey, wrong or safe), grid.cell(safe[0]), "It is safe."
    )
