"""A short course for a newcomer, on positions cut from random games."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from sapper.coach.puzzle import Puzzle, Task, cut_puzzle
from sapper.dealing.mine_laying import FirstClick, classic
from sapper.rules.game import Game
from sapper.rules.grid import FLAG, find_all
from sapper.rules.levels import Level
from sapper.solver.counting.survey import Survey
from sapper.solver.effort import checkpoint
from sapper.solver.explaining.patterns import Pattern

PUZZLES_A_LESSON = 3
_LEVEL = Level(8, 7, 10)


@dataclass(frozen=True)
class Lesson:
    """A few words of teaching, and the kind of puzzle that practises them."""

    name: str
    pattern: Pattern
    teaching: str
    task: Task = Task.OPEN


COURSE = (
    Lesson(
        "The rules",
        Pattern.SINGLE,
        "A number counts the mines in the eight cells around it, and a flag marks a mine. "
        "Once a number has all its mines, its other neighbours are safe.",
    ),
    Lesson(
        "Flags",
        Pattern.SINGLE,
        "If a number needs every hidden cell that it touches, they are all mines.",
        Task.FLAG,
    ),
    Lesson(
        "Chords",
        Pattern.SINGLE,
        "Click a number that has all its flags, and its other neighbours open at once.",
        Task.CHORD,
    ),
    Lesson(
        "1-1",
        Pattern.ONE_ONE,
        "If one 1 touches only cells that the next 1 touches too, they share a mine, "
        "and the rest are safe.",
    ),
    Lesson(
        "1-2",
        Pattern.ONE_TWO,
        "A 1 lets the 2 beside it have only one mine in their shared cells. So the cell past "
        "the 2 is a mine, and those past the 1 are safe.",
    ),
    Lesson(
        "1-2-1",
        Pattern.ONE_TWO_ONE,
        "Along a wall, 1-2-1 has its mines opposite the 1s. The cell opposite the 2 is safe.",
    ),
    Lesson(
        "1-2-2-1",
        Pattern.ONE_TWO_TWO_ONE,
        "Along a wall, 1-2-2-1 has its mines opposite the 2s. The cells opposite the 1s are safe.",
    ),
    Lesson(
        "Reduction",
        Pattern.REDUCTION,
        "Take the flags off each number, and a pattern that you know appears: "
        "a 3 with two flags is a 1.",
    ),
    Lesson(
        "Mine counting",
        Pattern.COUNT,
        "The counter says how many mines are left. If the numbers need them all, "
        "every other cell is safe.",
    ),
)


def exercise(lesson: Lesson, random: Random) -> Puzzle:
    """Find a puzzle whose simplest proof is one step of the lesson's very pattern."""
    while True:
        checkpoint()
        for puzzle in _cuts(lesson, random):
            if len(puzzle.steps) == 1 and puzzle.pattern is lesson.pattern and puzzle.can_go_wrong:
                return puzzle


def _cuts(lesson: Lesson, random: Random) -> Iterator[Puzzle]:
    """Play one random game for as long as it needs no guess, cutting puzzles on the way."""
    first = random.randrange(_LEVEL.width), random.randrange(_LEVEL.height)
    game = Game(classic(_LEVEL, first, FirstClick.OPENING, random.getrandbits(48)))
    game.open(*first)
    while not game.over and (survey := Survey(game.position)).safe:
        easy = list(find_all(survey.settled.safe))
        if lesson.pattern is Pattern.SINGLE and easy:
            yield from _first_steps(survey, lesson.task, random)
        elif lesson.pattern is not Pattern.SINGLE and not easy:
            puzzle = cut_puzzle(survey, survey.safe)
            if puzzle:
                yield puzzle
        for index in easy or survey.safe:
            game.open(*game.grid.cell(index))


def _first_steps(survey: Survey, task: Task, random: Random) -> Iterator[Puzzle]:
    """Show the whole small board, because choosing the right number is the lesson."""
    position = survey.position
    if task is not Task.FLAG:
        position = position.marked(find_all(survey.settled.mines), FLAG)
    if random.random() < 0.5:
        yield Puzzle(position, task=task)
