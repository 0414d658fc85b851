"""Asking a puzzle, and taking its answer through the game's own mouse machine."""

from enum import Enum, auto
from math import ceil

from sapper.app.practising.rounds import Round
from sapper.app.services.jobs import Job
from sapper.app.services.services import Services
from sapper.app.studying.hints_and_odds import HintsAndOdds
from sapper.app.studying.slides import solution_slides
from sapper.coach.mistakes import Attempt
from sapper.coach.puzzle import Puzzle, Task
from sapper.play.clock import Clock
from sapper.play.inputs import InputKind
from sapper.play.mouse import Gesture, Mouse
from sapper.rules.grid import HIDDEN, NUMBERS, Cell
from sapper.solver.counting.analysis import Odds
from sapper.store.training import add_attempts
from sapper.words import say


class Outcome(Enum):
    """How a puzzle went."""

    RIGHT = auto()
    WRONG = auto()
    SHOWN = auto()


class Practice:
    """One round's puzzles, one at a time. `outcome` is None until the one on show is answered."""

    def __init__(self, services: Services, round_: Round, first: Puzzle) -> None:
        self._services = services
        self.round = round_
        self.hints = HintsAndOdds(services.jobs, lambda: self.puzzle.position)
        self._job: Job | None = None
        self._showing = False
        self._earlier_ms = 0
        self._clock = Clock()
        self._ask(first)

    def _ask(self, puzzle: Puzzle) -> None:
        self._earlier_ms = self.elapsed
        self._clock = Clock()
        self._job = None
        self.asked = self.puzzle = puzzle  # `puzzle` moves on, after the flag of a flag and chord
        self.outcome: Outcome | None = None
        self.verdict = ""
        self.mouse = Mouse()
        self.hints.stop()
        self.set_showing(self._showing)

    @property
    def elapsed(self) -> int:
        """The time spent thinking in this round."""
        return self._earlier_ms + self._clock.read(self._services.now())

    @property
    def seconds(self) -> int:
        """What the clock shows: the time that is left if there is a limit, or else that taken."""
        limit = self.round.time_limit_ms
        return max(0, ceil((limit - self.elapsed) / 1000)) if limit else self.elapsed // 1000

    def set_showing(self, showing: bool) -> None:
        """Time only what the player can see."""
        self._showing = showing
        self._clock.set_running(showing and not self.outcome, self._services.now())

    def tick(self) -> None:
        """End a round whose time has run out."""
        limit = self.round.time_limit_ms
        if limit and self.elapsed >= limit and not self.outcome:
            self.round.time_is_up()
            self._conclude(Outcome.SHOWN, say("Time is up."), [])

    def next(self) -> None:
        """Find the next puzzle."""
        if not self._job or self._job.token.cancelled:
            self._job = self._services.jobs.start(
                say("Finding a puzzle"), self.round.find, self._ask
            )

    def feed(self, kind: InputKind, cell: Cell) -> None:
        """Take an act over a cell."""
        position = self.puzzle.position
        task = self.puzzle.task
        letter = position.visible[position.grid.find(*cell)]
        with_right_held = InputKind.RIGHT_UP in self.mouse.held
        finished = self.mouse.feed(kind, cell, letter in NUMBERS)
        if not finished or self.outcome:
            return
        if task is Task.CHORD:
            if letter in NUMBERS and finished[0] is not Gesture.RIGHT:
                self.answer(cell, in_one=with_right_held)
        # A one-button mouse may flag with a plain click, since nothing else is asked.
        elif letter == HIDDEN and (finished[0] is Gesture.LEFT or task.wants_a_flag):
            self.answer(cell)

    def answer(self, cell: Cell | None, *, in_one: bool = False) -> None:
        """Judge an answer. None gives up."""
        puzzle = self.puzzle
        right = cell is not None and puzzle.is_right(cell)
        if cell and right and puzzle.task is Task.FLAG_AND_CHORD:
            self.puzzle = puzzle.flagged(cell)
            return
        if cell is None:
            self._conclude(Outcome.SHOWN, say("Here is the way."), [])
        elif not right:
            self._conclude(Outcome.WRONG, self._objection(cell), [cell])
        elif puzzle is not self.asked and not in_one:
            advice = say("Right. Next time, keep the right button down.")
            self._conclude(Outcome.RIGHT, advice, [cell])
        else:
            self._conclude(Outcome.RIGHT, say("Right."), [cell])
        time_ms = self._clock.read(self._services.now())
        self.round.note(self.asked, right=right, time_ms=time_ms)
        if pattern := self.asked.pattern:
            attempt = Attempt(pattern, not right, time_ms)
            self._services.writer.change_history(
                lambda db: add_attempts(db, [attempt], in_drill=True)
            )
        if right and self.round.time_limit_ms:
            self.next()

    def _conclude(self, outcome: Outcome, verdict: str, ringed: list[Cell]) -> None:
        self.outcome = outcome
        self.verdict = verdict
        self.set_showing(self._showing)
        puzzle = self.puzzle.about(ringed[0]) if outcome is Outcome.RIGHT else self.puzzle
        self.hints.present(solution_slides(puzzle, ringed))
        self.hints.chance = Odds(puzzle.survey).at if puzzle.task is Task.GUESS else None

    def _objection(self, cell: Cell) -> str:
        task = self.puzzle.task
        if task is Task.CHORD:
            return say("No: a chord there opens nothing.")
        if task is Task.TOSS:
            return say("No: that cell is not in a sealed 50/50.")
        if task is Task.GUESS:
            return say("No: there is a safer guess.")
        known = self.puzzle.survey.known.get(self.puzzle.position.grid.index(*cell))
        if known is None:
            return say("No: that would only be luck.")
        if not known:
            return say("No: that cell is safe.")
        if task.wants_a_flag:
            return say("No: that flag completes no number.")
        return say("No: that cell is a mine.")
