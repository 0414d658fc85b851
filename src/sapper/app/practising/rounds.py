"""The three kinds of practice: a lesson, the drills that are due, and a rush against the clock."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterable
from random import Random

from sapper.app.services.writer import BackgroundWriter
from sapper.coach.course import IN_A_ROW, Lesson, rush_lesson
from sapper.coach.exercises import exercise
from sapper.coach.puzzle import TURNS, Puzzle, Task
from sapper.coach.schedule import Memory, reschedule
from sapper.store import training
from sapper.store.training import Drill
from sapper.words import say, say_n

RUSH_MS = 180_000
RUSH_LIVES = 3


class Round(ABC):
    """Where puzzles come from, and what becomes of their answers."""

    time_limit_ms = 0

    def __init__(self, writer: BackgroundWriter) -> None:
        self._writer = writer
        self._random = Random()
        self.right = 0
        self.done = False

    @abstractmethod
    def find(self) -> Puzzle:
        """Find the next puzzle. This may be slow."""

    @abstractmethod
    def note(self, puzzle: Puzzle, *, right: bool, time_ms: int) -> None:
        """Learn how a puzzle went."""

    @abstractmethod
    def progress(self) -> tuple[float, str]:
        """Give the share that is done, and the same in words."""

    def time_is_up(self) -> None:
        """End the round."""
        self.done = True

    def _reschedule(self, drill: Drill, *, right: bool, time_ms: int) -> Drill:
        memory = reschedule(drill.memory, int(time.time()), missed=not right, time_ms=time_ms)
        drill = drill._replace(memory=memory)
        self._writer.change_history(lambda db: training.save_drill(db, drill))
        return drill

    def _keep_if_missed(self, puzzle: Puzzle, *, right: bool, time_ms: int) -> None:
        if not right and puzzle.task is Task.OPEN:
            self._reschedule(Drill(puzzle, Memory(int(time.time()))), right=False, time_ms=time_ms)


class LessonRound(Round):
    """Fresh puzzles, for as long as it takes to get a few right in a row."""

    def __init__(self, writer: BackgroundWriter, lesson: Lesson) -> None:
        super().__init__(writer)
        self.lesson = lesson

    def find(self) -> Puzzle:
        """Cut a puzzle from a new game."""
        return exercise(self.lesson, self._random)

    def note(self, puzzle: Puzzle, *, right: bool, time_ms: int) -> None:
        """Start the count again after a miss, which also becomes a drill."""
        self._keep_if_missed(puzzle, right=right, time_ms=time_ms)
        self.right = self.right + 1 if right else 0
        self.done = self.right >= IN_A_ROW
        if self.done:
            self._writer.change_history(lambda db: training.finish_lesson(db, self.lesson.name))

    def progress(self) -> tuple[float, str]:
        """Count the right answers in a row."""
        words = say(
            "{lesson}: {right} of {needed} in a row",
            lesson=say(self.lesson.name),
            right=self.right,
            needed=IN_A_ROW,
        )
        return self.right / IN_A_ROW, words


class DrillRound(Round):
    """A missed puzzle goes to the back of the queue, and comes again turned another way."""

    def __init__(self, writer: BackgroundWriter, drills: Iterable[Drill]) -> None:
        super().__init__(writer)
        self.queue = list(drills)

    def find(self) -> Puzzle:
        """Turn the first in the queue."""
        return self.queue[0].puzzle.turned(self._random.randrange(TURNS))

    def note(self, puzzle: Puzzle, *, right: bool, time_ms: int) -> None:
        """Store when it is next due."""
        drill = self._reschedule(self.queue.pop(0), right=right, time_ms=time_ms)
        if not right:
            self.queue.append(drill)
        self.right += right
        self.done = not self.queue

    def progress(self) -> tuple[float, str]:
        """Count the drills that are done."""
        total = self.right + len(self.queue)
        words = say("Drills: {right} of {total} done", right=self.right, total=total)
        return self.right / total, words


class RushRound(Round):
    """Ever harder puzzles, until the time or the lives run out."""

    time_limit_ms = RUSH_MS

    def __init__(self, writer: BackgroundWriter, best: int) -> None:
        super().__init__(writer)
        self.best = best
        self.lives = RUSH_LIVES

    def find(self) -> Puzzle:
        """Cut a puzzle that suits the score."""
        return exercise(rush_lesson(self.right), self._random)

    def note(self, puzzle: Puzzle, *, right: bool, time_ms: int) -> None:
        """Score, or lose a life."""
        self._keep_if_missed(puzzle, right=right, time_ms=time_ms)
        self.right += right
        self.lives -= not right
        if not self.lives:
            self.time_is_up()

    def time_is_up(self) -> None:
        """Keep the score."""
        super().time_is_up()
        self._writer.change_history(lambda db: training.add_rush(db, int(time.time()), self.right))

    def progress(self) -> tuple[float, str]:
        """Set the score against the best."""
        values = {"score": self.right, "best": self.best}
        if not self.done:
            words = say_n(
                "Score {score}, best {best}. {n} life left",
                "Score {score}, best {best}. {n} lives left",
                self.lives,
                **values,
            )
        elif self.right > self.best:
            words = say("A new best score: {score}!", **values)
        else:
            words = say("You scored {score}. Your best is {best}.", **values)
        return self.right / max(self.best, self.right, 1), words
