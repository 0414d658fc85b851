"""Judge one move by the screen before it, and say what was missed."""

from dataclasses import dataclass, field, replace

from sapper.play.mouse import Gesture
from sapper.play.session import Click
from sapper.rules.grid import FLAG, Cell
from sapper.solver.counting.survey import Survey
from sapper.solver.explaining.advice import better_guess, percent
from sapper.solver.explaining.hints import Step, explain, hardest
from sapper.solver.explaining.patterns import Pattern
from sapper.solver.guessing.risk import Verdict, assess

_NEAREST_GOALS = 12


@dataclass(frozen=True)
class Move:
    """A click that opened something. `click` is its place among all the game's clicks."""

    click: int
    cell: Cell
    action: str  # "open" or "chord"
    time_ms: int
    pause_ms: int  # since the screen last changed
    risk: float = 0.0
    verdict: Verdict = Verdict.PROVEN
    fatal: bool = False
    obvious: bool = True  # single numbers were enough to prove it
    remark: str = "Proven safe."  # with {} where it speaks of the cell `about`
    about: Cell | None = None
    better: Cell | None = None
    steps: list[Step] = field(default_factory=list)

    @property
    def comment(self) -> str:
        """The remark, for a list or a terminal: its cell is named by its place."""
        return self.remark.format(self.about)

    @property
    def caption(self) -> str:
        """The remark, for under a board: its cell is named by the mark that it bears."""
        marks = {self.better: "a ticked" if self.steps else "the starred", self.cell: "the ringed"}
        return self.remark.format(f"{marks.get(self.about, 'a crossed')} cell")

    @property
    def is_mistake(self) -> bool:
        """Whether the player had a sure way to do better."""
        return self.verdict in (Verdict.NEEDLESS, Verdict.BLUNDER)

    @property
    def pattern(self) -> Pattern | None:
        """The hardest thing in the explanation, if there is one."""
        return hardest(self.steps) if self.steps else None


def unjudged(number: int, click: Click, started: int, previous: int) -> Move:
    """Describe a click as a move. It stands as proven until `judge` says otherwise."""
    action = "chord" if click.gesture is Gesture.CHORD else "open"
    return Move(number, click.cell, action, click.time - started, click.time - previous)


def first(move: Move) -> Move:
    """Mark the opening click, which nothing on the screen could inform."""
    return replace(move, verdict=Verdict.FIRST, pause_ms=0, remark="The first click.")


def judge(move: Move, survey: Survey, targets: list[int]) -> Move:
    """Give a move its risk, verdict and comment. The hidden mines play no part."""
    risk, verdict = assess(survey, targets)
    move = replace(move, risk=risk, verdict=verdict, obvious=False)
    if verdict is Verdict.UNKNOWN:
        return replace(move, remark="Too hard to settle exactly, so this move is not judged.")
    if verdict is Verdict.FORCED:
        return _forced(move, survey, targets)
    if verdict is Verdict.NEEDLESS:
        goals = nearest_safe(survey, move.cell)
        steps = explain(survey, goals)
        safe = next(
            cell for cell in map(survey.position.grid.cell, goals) if cell in steps[-1].safe
        )
        what = "This chord trusted an unproven flag" if move.action == "chord" else "A guess"
        comment = f"{what}, at a risk of {percent(risk)}, while {{}} was safe."
        return replace(move, remark=comment, about=safe, better=safe, steps=steps)
    if verdict is Verdict.BLUNDER:
        return _blunder(move, survey, targets)
    return move


def nearest_safe(survey: Survey, cell: Cell) -> list[int]:
    """List the safe cells closest to where the player was looking."""
    grid = survey.position.grid

    def distance(index: int) -> int:
        x, y = grid.cell(index)
        return (x - cell[0]) ** 2 + (y - cell[1]) ** 2

    return sorted(survey.safe, key=distance)[:_NEAREST_GOALS]


def _forced(move: Move, survey: Survey, targets: list[int]) -> Move:
    if survey.safe:
        return replace(move, remark="A 50/50 that no later move could settle, so it cost nothing.")
    comment = f"Nothing was safe. The risk was {percent(move.risk)}"
    if better := better_guess(survey, targets[0], move.risk):
        return replace(
            move, remark=f"{comment}; {{}} {better[1]}.", about=better[0], better=better[0]
        )
    if len(targets) > 1:
        comment += f", because the chord opened {len(targets)} cells where one would have done."
        return replace(move, remark=comment, better=survey.position.grid.cell(targets[0]))
    return replace(move, remark=f"{comment}, and no guess was clearly better.")


def _blunder(move: Move, survey: Survey, targets: list[int]) -> Move:
    grid, visible = survey.position.grid, survey.position.visible
    if mines := [cell for cell in targets if survey.known.get(cell)]:
        steps = explain(survey, mines)
        mine = next(cell for cell in map(grid.cell, mines) if cell in steps[-1].mines)
        return replace(move, remark="The numbers proved {} to be a mine.", about=mine, steps=steps)
    around = survey.position.hidden_around(grid.index(*move.cell))
    wrong = [cell for cell in around if visible[cell] == FLAG and survey.known.get(cell) is False]
    comment = "The flags around this number could not all be right."
    return replace(move, remark=comment, steps=explain(survey, wrong))
