"""The moment of loss: one line that says why, and the moment to go back to."""

from dataclasses import dataclass

from sapper.coach.moves import Move, judge, unjudged
from sapper.play.mouse import Gesture
from sapper.play.timeline import Timeline
from sapper.rules.grid import FLAG, MINE, Cell
from sapper.solver.counting.analysis import Odds
from sapper.solver.counting.survey import Survey
from sapper.solver.explaining.advice import percent
from sapper.solver.explaining.hints import Step, explain
from sapper.solver.guessing.risk import Verdict

_HEADLINES = {
    Verdict.FIRST: "Bad luck: the first click was a mine.",
    Verdict.FORCED: "Bad luck: nothing was safe, and you took the best chance.",
    Verdict.NEEDLESS: "There was a safe cell.",
    Verdict.BLUNDER: "That mine could be known.",
    Verdict.UNKNOWN: "That position was too hard to settle: no blame.",
}


@dataclass(frozen=True)
class Moment:
    """The position before click number `click`, with a cell to look at and a proof to show."""

    click: int
    cell: Cell
    comment: str
    steps: list[Step]
    better: Cell | None = None


@dataclass(frozen=True)
class Loss:
    """Why a game was lost."""

    headline: str
    moment: Moment


def moment_of(move: Move) -> Moment:
    """Point at the position just before a move."""
    return Moment(move.click, move.cell, move.caption, move.steps, move.better)


def explain_loss(timeline: Timeline) -> Loss:
    """Judge only the last move of a lost game, which is much quicker than a review."""
    number, click = len(timeline.clicks) - 1, timeline.clicks[-1]
    before = timeline.game_after(number)
    if not before.opened:
        return Loss(
            _HEADLINES[Verdict.FIRST], Moment(number, click.cell, "Nothing could be known yet.", [])
        )
    survey = Survey(before.position)
    move = judge(unjudged(number, click, timeline.start, click.time), survey, click.targets)
    headline = _HEADLINES[move.verdict]
    if move.verdict is Verdict.FORCED and survey.safe:
        headline = "Bad luck: a 50/50 that nothing could have settled."
    elif move.verdict is Verdict.FORCED and move.better:
        headline = "Bad luck: nothing was safe, but there was a better chance."
    if click.gesture is Gesture.CHORD:
        return Loss(f"{headline} A flag was wrong.", _wrong_flag(timeline))
    return Loss(headline, moment_of(move))


def _wrong_flag(timeline: Timeline) -> Moment:
    """Go back to when the flag that lost the chord went down. The loss has shown which it was."""
    game = timeline.replay.finished.game
    grid = game.grid
    wrong = {
        cell
        for cell in grid.block(*timeline.clicks[-1].cell)
        if game.visible[grid.index(*cell)] == FLAG and game.board.truth[grid.index(*cell)] != MINE
    }
    number, click = next(
        (number, click)
        for number, click in reversed(list(enumerate(timeline.clicks)))
        if click.gesture is Gesture.RIGHT and click.cell in wrong
    )
    survey, index = Survey(timeline.game_after(number).position), grid.index(*click.cell)
    opening = "The wrong flag went down at this point."
    if survey.known.get(index) is False:
        return Moment(
            number, click.cell, f"{opening} Its cell was provably safe.", explain(survey, [index])
        )
    chance = f"{'' if survey.layouts else 'roughly '}{percent(Odds(survey).at(index))}"
    return Moment(number, click.cell, f"{opening} The chance of a mine was only {chance}.", [])
