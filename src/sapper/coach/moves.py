"""Judge one move by what could be seen before it, and say what was missed."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from sapper.coach.comparison import Comparison, compare
from sapper.play.mouse import Gesture
from sapper.play.move_kinds import MoveKind
from sapper.play.session import Click
from sapper.rules.grid import FLAG, ZERO, Cell
from sapper.solver.counting.analysis import Odds
from sapper.solver.counting.survey import Survey
from sapper.solver.explaining.advice import better_guess
from sapper.solver.explaining.hints import Step, explain, hardest, nearest
from sapper.solver.explaining.patterns import Pattern
from sapper.solver.guessing.best_move import safest
from sapper.solver.guessing.risk import Verdict, assess
from sapper.words import percent, say, untagged

_MUCH_SAFER = 0.05


@dataclass(frozen=True)
class Move:
    """A click that opened something. `click` is its place among all the game's clicks."""

    click: int
    cell: Cell
    action: MoveKind
    time_ms: int
    pause_ms: int  # since the board last changed
    risk: float = 0.0
    verdict: Verdict = Verdict.PROVEN
    fatal: bool = False
    obvious: bool = True  # single numbers were enough to prove it
    starting: bool = False  # a scattered click made before the first opening could be seen
    repeat: bool = False  # it missed a safe cell that an earlier move was told of
    words: str = ""  # tagged, as the window shows them
    better: Cell | None = None
    steps: list[Step] = field(default_factory=list)
    named_safe: frozenset[Cell] = frozenset()  # the safe cells that the words speak of
    named_mine: Cell | None = None
    comparison: Comparison | None = field(default=None, repr=False)  # it explains a poor guess

    @property
    def caption(self) -> str:
        """What the coach says, with its tags."""
        if self.words:
            return self.words
        return say("<played>This move</played> was proven safe.")

    @property
    def comment(self) -> str:
        """What the coach says, in plain text."""
        return untagged(self.caption)

    @property
    def hint(self) -> list[Step]:
        """The proof of what was missed."""
        return self.steps

    @property
    def is_mistake(self) -> bool:
        """Whether the player had a sure way to do better."""
        return self.verdict in (Verdict.NEEDLESS, Verdict.BLUNDER)

    @property
    def is_poor_guess(self) -> bool:
        """Whether nothing was safe, but another guess was clearly better."""
        return self.verdict is Verdict.FORCED and self.better is not None

    @property
    def teaches(self) -> bool:
        """Whether there was a better move that is worth showing to the player."""
        if self.starting or self.repeat:
            return False
        return self.is_mistake or self.is_poor_guess

    @property
    def pattern(self) -> Pattern | None:
        """The hardest thing in the explanation, if there is one."""
        return hardest(self.steps) if self.steps else None


def unjudged(number: int, click: Click, started: int, previous: int) -> Move:
    """Describe a click as a move. It stands as proven until `judge` says otherwise."""
    action = MoveKind.CHORD if click.gesture is Gesture.CHORD else MoveKind.OPEN
    return Move(
        click=number,
        cell=click.cell,
        action=action,
        time_ms=click.time - started,
        pause_ms=click.time - previous,
    )


def as_first_click(move: Move) -> Move:
    """Mark the opening click, which nothing on the board could inform."""
    words = say("<played>The first click</played> is always a guess.")
    return replace(move, verdict=Verdict.FIRST, pause_ms=0, words=words)


def judge(
    move: Move, survey: Survey, targets: list[int], told: Collection[Cell] = (), *, starting: bool
) -> Move:
    """Give a move its risk, verdict and words. `told` holds the safe cells already pointed out."""
    risk, verdict = assess(survey, targets)
    move = replace(move, risk=risk, verdict=verdict, obvious=False)
    if verdict is Verdict.UNKNOWN:
        return replace(move, words=say("This was too hard to work out, so it is not judged."))
    if starting and verdict is not Verdict.PROVEN:
        return _starting(move, survey, targets)
    if verdict is Verdict.FORCED:
        return _forced(move, survey, targets)
    if verdict is Verdict.NEEDLESS:
        return _needless(move, survey, told)
    if verdict is Verdict.BLUNDER:
        return _blunder(move, survey, targets)
    return move


def _starting(move: Move, survey: Survey, targets: list[int]) -> Move:
    risk = percent(move.risk)
    if ZERO in survey.position.visible:
        words = say(
            "<played>This click</played> came before there was time to see the opening. It "
            "risked {risk}.",
            risk=risk,
        )
    else:
        words = say(
            "<played>This click</played> was a search for the first opening, at a risk of {risk}.",
            risk=risk,
        )
    mines = [cell for cell in targets if survey.known.get(cell)]
    return replace(move, starting=True, words=words, steps=explain(survey, mines))


def nearest_safe(survey: Survey, cell: Cell) -> list[int]:
    """List the safe cells closest to where the player was looking."""
    return nearest(survey.position.grid, survey.safe, cell)


def _needless(move: Move, survey: Survey, told: Collection[Cell]) -> Move:
    grid = survey.position.grid
    near = nearest_safe(survey, move.cell)
    untold = [goal for goal in near if grid.cell(goal) not in told]
    repeat = not untold
    goals = near if repeat else untold
    steps = explain(survey, goals)
    safe = next(cell for cell in map(grid.cell, goals) if cell in steps[-1].safe)
    risk = percent(move.risk)
    if repeat:
        words = say(
            "<played>This guess</played> risked {risk}, while <safe>a cell that was pointed out "
            "before</safe> was still safe.",
            risk=risk,
        )
    elif move.action is MoveKind.CHORD:
        words = say(
            "<played>This chord</played> trusted an unproven flag and risked {risk}, while "
            "<safe>another cell</safe> was certainly safe.",
            risk=risk,
        )
    else:
        words = say(
            "<played>This guess</played> risked {risk}, while <safe>another cell</safe> was "
            "certainly safe.",
            risk=risk,
        )
    return replace(
        move, words=words, better=safe, steps=steps, repeat=repeat, named_safe=frozenset([safe])
    )


def _forced(move: Move, survey: Survey, targets: list[int]) -> Move:
    risk = percent(move.risk)
    if survey.safe:
        return replace(
            move,
            words=say(
                "<played>This guess</played> was a 50/50 that no later move could settle, so "
                "taking it cost nothing."
            ),
        )
    if len(targets) > 1:
        odds = Odds(survey)
        alone = min(targets, key=odds.at)
        lower = percent(odds.at(alone))
        if lower != risk:
            words = say(
                "Nothing was safe. <played>This chord</played> opened several cells and risked "
                "{risk}, but <shared>one cell alone</shared> risked only {lower}.",
                risk=risk,
                lower=lower,
            )
            return _poor(move, survey, targets, survey.position.grid.cell(alone), words)
    better = better_guess(survey, targets[0], move.risk)
    if better:
        cell, words = better
        return _poor(move, survey, targets, cell, words)
    return replace(move, words=_as_good_as_any(survey, move.risk))


def _as_good_as_any(survey: Survey, risk: float) -> str:
    """Say that no guess was better, and own up to any cell that was much safer."""
    lowest = Odds(survey).at(safest(survey))
    if risk - lowest >= _MUCH_SAFER:
        return say(
            "Nothing was safe. <played>This guess</played> risked {risk} and the safest cell "
            "{lowest}, but no guess was clearly likelier to win the game.",
            risk=percent(risk),
            lowest=percent(lowest),
        )
    return say(
        "Nothing was safe. <played>This guess</played> risked {risk}, and no other was clearly "
        "better.",
        risk=percent(risk),
    )


def _poor(move: Move, survey: Survey, targets: list[int], better: Cell, words: str) -> Move:
    comparison = compare(survey, targets, move.risk, better)
    return replace(move, words=words, better=better, comparison=comparison)


def _blunder(move: Move, survey: Survey, targets: list[int]) -> Move:
    grid = survey.position.grid
    visible = survey.position.visible
    mines = [cell for cell in targets if survey.known.get(cell)]
    if mines:
        if move.action is MoveKind.CHORD:
            words = say(
                "<played>This chord</played> opened a cell that the numbers showed to be <mine>a "
                "mine</mine>."
            )
        else:
            words = say(
                "The numbers showed that <played>this cell</played> was <mine>a mine</mine>."
            )
        steps = explain(survey, mines)
        mine = min(grid.cells(mines) & steps[-1].mines)
        return replace(move, words=words, steps=steps, named_mine=mine)
    around = survey.position.hidden_around(grid.index(*move.cell))
    wrong = [cell for cell in around if visible[cell] == FLAG and survey.known.get(cell) is False]
    words = say("The flags around <played>this number</played> could not all be right.")
    return replace(move, words=words, steps=explain(survey, wrong), named_safe=grid.cells(wrong))
