"""Turn advice and proofs into what the window shows, one press at a time."""

from collections.abc import Sequence

from sapper.app.studying.marks import Mark, Marks, Slide, add_marks
from sapper.coach.puzzle import Puzzle, Task
from sapper.rules.grid import Cell
from sapper.solver.explaining.advice import Advice
from sapper.solver.explaining.hints import Step
from sapper.words import percent, say, say_n


def step_slides(steps: Sequence[Step], ringed: Sequence[Cell] = ()) -> list[Slide]:
    """Show each step, with what the earlier ones found still marked."""
    slides: list[Slide] = []
    found = add_marks({}, ringed, Mark.RING)
    for number, step in enumerate(steps, 1):
        told = step.telling
        marks = dict(add_marks(add_marks(found, step.safe, Mark.SAFE), step.mines, Mark.MINE))
        add_marks(marks, told.known_mines, Mark.MINE)
        add_marks(add_marks(marks, told.first, Mark.FIRST), told.second, Mark.SECOND)
        count = say("Step {number} of {steps}.", number=number, steps=len(steps))
        heading = f"{count} {told.heading}".strip() if len(steps) > 1 else told.heading
        slides.append(Slide(told.words, add_marks(marks, told.shared, Mark.SHARED), heading))
    return slides


def _numbers(steps: Sequence[Step]) -> Marks:
    numbers = (cell for step in steps for cell in step.telling.first | step.telling.second)
    return dict.fromkeys(numbers, Mark.FIRST)


def hint_slides(advice: Advice, *, complete: bool) -> list[Slide]:
    """Say a little more on each slide. `complete` means that the solver saw and settled all."""
    if advice.wrong_flags:
        wrong = advice.wrong_flags & advice.steps[-1].safe
        words = say_n(
            "The numbers show that <played>this flag</played> is wrong.",
            "The numbers show that <played>these flags</played> are wrong.",
            len(wrong),
        )
        crossed_out = dict.fromkeys(wrong, Mark.RING | Mark.SAFE)
        *steps, last = step_slides(advice.steps)
        remedy = say_n("So take the flag off.", "So take the flags off.", len(wrong))
        return [Slide(words, crossed_out), *steps, last._replace(words=f"{last.words} {remedy}")]
    if advice.steps:
        numbers = _numbers(advice.steps)
        where = say_n(
            "Look at <first>this number</first>.",
            "Look at <first>these numbers</first>.",
            len(numbers),
        )
        return [
            Slide(say("There is a safe cell, so you need not guess."), {}),
            Slide(where if numbers else say("Look at the mine counter."), numbers),
            *step_slides(advice.steps),
        ]
    if not advice.best:
        return [Slide(advice.reason, {})]
    verdict = say("No safe cell could be proved here.")
    if complete:
        verdict = say("No cell is certainly safe, so you have to guess.")
    best = say("<shared>This cell</shared> is the best guess.")
    return [Slide(verdict, {}), Slide(f"{best} {advice.reason}", {advice.best: Mark.STAR})]


def solution_slides(puzzle: Puzzle, ringed: Sequence[Cell] = ()) -> list[Slide]:
    """Show how a puzzle is solved."""
    if puzzle.task not in (Task.TOSS, Task.GUESS):
        return step_slides(puzzle.steps, ringed)
    if puzzle.task is Task.TOSS:
        words = say(
            "Every number that could ever open sees <shared>these cells</shared> alike, "
            "so nothing will tell them apart. Guess one now."
        )
    else:
        lowest = puzzle.lowest_estimate
        words = say_n(
            "The lowest estimate is {mines} in {cells}, or {risk}, so <shared>this cell</shared> "
            "is the best guess. The figures are the exact risks of the others, in percent.",
            "The lowest estimate is {mines} in {cells}, or {risk}, so <shared>these "
            "cells</shared> are the best guesses. The figures are the exact risks of the "
            "others, in percent.",
            len(puzzle.answers),
            mines=lowest.mines,
            cells=lowest.cells,
            risk=percent(lowest.risk),
        )
    return [Slide(words, add_marks(dict.fromkeys(puzzle.answers, Mark.STAR), ringed, Mark.RING))]
