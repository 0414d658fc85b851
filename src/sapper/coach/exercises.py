"""Find fresh puzzles for a lesson, by playing random games until its idea comes up."""

from collections.abc import Iterator
from random import Random

from sapper.cancelling import checkpoint
from sapper.coach.course import Lesson, Where
from sapper.coach.cutting import cut_puzzle
from sapper.coach.puzzle import Puzzle
from sapper.dealing.mine_laying import FirstClick, classic
from sapper.rules.game import Game
from sapper.rules.grid import FLAG, HIDDEN, find_all
from sapper.rules.levels import LEVELS, Level
from sapper.solver.counting.singles import settle
from sapper.solver.counting.survey import Survey
from sapper.solver.explaining.patterns import Pattern

_SMALL = Level(9, 8, 12)  # shown whole, where the board's edge or its mine total is the point
_MOST_IN_A_GROUP = 3
_FEWEST_TO_CHOOSE_FROM = 6


def exercise(lesson: Lesson, random: Random) -> Puzzle:
    """Find a puzzle whose simplest solution is one step of the lesson's very idea."""
    while True:
        checkpoint()
        for puzzle in _puzzles(lesson, random):
            if _fits(lesson, puzzle) and puzzle.can_go_wrong:
                return puzzle


def worked_example(lesson: Lesson) -> Puzzle:
    """Find the puzzle that a lesson is taught on. It is the same every time."""
    return exercise(lesson, Random(lesson.name))


def _fits(lesson: Lesson, puzzle: Puzzle) -> bool:
    hidden = puzzle.position.visible.count(HIDDEN)
    if lesson.pattern is None:
        return hidden >= _FEWEST_TO_CHOOSE_FROM and 2 * len(puzzle.answers) <= hidden
    if len(puzzle.steps) != 1 or puzzle.pattern is not lesson.pattern:
        return False
    step = puzzle.steps[0]
    grid = puzzle.position.grid
    x, y = min(step.telling.first or step.numbers or step.safe)
    if lesson.where is Where.EDGE:
        return x in (0, grid.width - 1) or y in (0, grid.height - 1)
    if lesson.where is Where.CORNER:
        around = grid.cells(puzzle.position.hidden_around(grid.index(x, y)))
        return len(around) == 1 and all(a != x and b != y for a, b in around)
    if lesson.pattern is Pattern.GROUP:
        return len(step.numbers) <= _MOST_IN_A_GROUP
    return step.shape in lesson.shapes or not lesson.shapes


def _puzzles(lesson: Lesson, random: Random) -> Iterator[Puzzle]:
    """Play one game for as long as it needs no guess, and offer what it meets on the way."""
    whole = lesson.pattern in (None, Pattern.SINGLE, Pattern.COUNT) or lesson.where is Where.EDGE
    level = _SMALL if whole else LEVELS["expert"]
    first = random.randrange(level.width), random.randrange(level.height)
    game = Game(classic(level, first, FirstClick.OPENING, random.getrandbits(48)))
    game.open(*first)
    while not game.over:
        settled = settle(game.position)
        flagged = game.position.marked(find_all(settled.mines), FLAG)
        shown = game.position if lesson.task.wants_a_flag else flagged
        board = Puzzle(tuple(shown.rows()), level.mines, counted=True, task=lesson.task)
        if safe := list(find_all(settled.safe)):
            if lesson.pattern is Pattern.SINGLE and random.random() < 0.5:
                yield board
        else:
            survey = Survey(game.position, settled)
            safe = survey.safe
            if whole and bool(safe) == bool(lesson.pattern):
                yield board
            for goal in () if whole else random.sample(safe, len(safe)):
                yield from filter(None, [cut_puzzle(survey, [goal], may_fade=False)])
        if not safe:
            return
        game.open_all(safe)
