"""Turn advice and proofs into what the window shows, one press at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from sapper.coach.loss import Moment
from sapper.solver.explaining.advice import Advice
from sapper.solver.explaining.hints import Step
from sapper.ui.art.marks import Mark
from sapper.ui.board_view import Marks, add_marks


class Slide(NamedTuple):
    """A sentence, and the marks that go with it."""

    text: str
    marks: Marks


def step_slides(steps: Sequence[Step]) -> list[Slide]:
    """Show each step, with what the earlier ones found still marked."""
    slides: list[Slide] = []
    found: Marks = {}
    for number, step in enumerate(steps, 1):
        add_marks(add_marks(found, step.safe, Mark.SAFE), step.mines, Mark.MINE)
        marks = add_marks(add_marks(dict(found), step.lit, Mark.LIT), step.shared, Mark.SHARED)
        slides.append(
            Slide(f"{number}/{len(steps)}  {step.text}" if len(steps) > 1 else step.text, marks)
        )
    return slides


def whole_proof(steps: Sequence[Step]) -> Marks:
    """Light up every step at once."""
    marks = dict(step_slides(steps)[-1].marks) if steps else {}
    return add_marks(marks, [cell for step in steps for cell in step.lit], Mark.LIT)


def hint_slides(advice: Advice, key: str, *, complete: bool) -> list[Slide]:
    """Say a little more on each slide. `complete` means that the solver saw and settled all."""
    more = f" Press {key} for" if key else " Ask again for"
    if advice.wrong_flags:
        wrong = advice.wrong_flags & advice.steps[-1].safe
        text = "The ringed flag is" if len(wrong) == 1 else "The ringed flags are"
        first = Slide(f"{text} provably wrong.{more} the reason.", dict.fromkeys(wrong, Mark.RING))
        return [first, *step_slides(advice.steps)]
    if advice.steps:
        lit = {cell: Mark.LIT for step in advice.steps for cell in step.lit}
        where = "Look at the lit numbers." if len(lit) > 1 else "Look at the lit number."
        return [
            Slide(f"There is a safe cell: no need to guess.{more} where to look.", {}),
            Slide(f"{where if lit else 'Look at the mine counter.'}{more} the reason.", lit),
            *step_slides(advice.steps),
        ]
    if not advice.best:
        return [Slide(advice.reason, {})]
    verdict = (
        "No cell is safe: you have to guess." if complete else "No safe cell could be proved here."
    )
    return [
        Slide(f"{verdict}{more} the best guess.", {}),
        Slide(f"Open the starred cell. {advice.reason}", {advice.best: Mark.STAR}),
    ]


def moment_slides(moment: Moment) -> list[Slide]:
    """Show a move with its whole proof, and then the proof step by step."""
    played = {moment.cell: Mark.RING}
    marks = add_marks(whole_proof(moment.steps), played, Mark.RING)
    if moment.better and not moment.steps:
        add_marks(marks, [moment.better], Mark.STAR)
    steps = [
        Slide(text, add_marks(step, played, Mark.RING)) for text, step in step_slides(moment.steps)
    ]
    return [Slide(moment.comment, marks), *steps]
