"""All the help for one position: wrong flags, the way to a safe cell, or the best guess and why."""

from contextlib import suppress
from dataclasses import dataclass

from sapper.rules.grid import FLAG, Cell
from sapper.solver.analysis import Odds
from sapper.solver.effort import Effort, TooHard
from sapper.solver.guessing import EFFORT, Guess, Method, best_guess, is_cleared, safest, whole_endgame
from sapper.solver.hints import Step, explain
from sapper.solver.lookahead import outlook
from sapper.solver.prospects import Prospects
from sapper.solver.survey import Survey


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
    grid, screen = survey.position.grid, survey.position.screen
    if survey.safe:
        wrong = [cell for cell in survey.safe if screen[cell] == FLAG]
        steps = explain(survey, wrong or survey.safe)
        return Advice(grid.cells(wrong), steps, grid.cell(survey.safe[0]), "It is safe.")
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
    opening = (
        f"Its risk, {risk}, is the lowest"
        if is_safest
        else f"Its risk is {risk} and the safest cell's {lowest}"
    )
    if guess.method is Method.POCKET:
        return f"{opening}. This corner of the game is sealed off, and it clears most often from here."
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
