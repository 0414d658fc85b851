"""The ways into practice: the course, a lesson, the drills, the rush, and the patterns."""

import time
from collections.abc import Callable
from functools import partial

from sapper.app.history import queries
from sapper.app.history.queries import PracticeProgress
from sapper.app.practising.practice import Practice
from sapper.app.practising.rounds import DrillRound, LessonRound, Round, RushRound
from sapper.coach.course import Lesson, lesson_for
from sapper.coach.exercises import worked_example
from sapper.coach.puzzle import Puzzle
from sapper.coach.schedule import Memory
from sapper.solver.explaining.patterns import Pattern
from sapper.store.training import Drill
from sapper.ui.actions import Action
from sapper.ui.routes.way import Routes, Way
from sapper.ui.screens.course import CoursePage
from sapper.ui.screens.drill import DrillScreen
from sapper.ui.screens.lesson import LessonPage
from sapper.ui.screens.patterns import Patterns, PatternsPage
from sapper.words import say


def _practise(way: Way, round_: Round, done: Callable[[], object]) -> None:
    def begin(first: Puzzle) -> None:
        practice = Practice(way.services, round_, first)
        way.stack.push(DrillScreen(way.services.preferences.settings, practice, done))

    way.stack.after(say("Finding a puzzle"), round_.find, begin)


def _with_progress(
    way: Way, then: Callable[[PracticeProgress], object], *, coach_first: bool
) -> None:
    """Practice needs no history, so trouble with that only costs the progress."""

    def refused(reason: str) -> None:
        then(PracticeProgress())
        way.tell(reason)

    work = queries.reading(way.services, queries.practice_progress, coach_first=coach_first)
    way.stack.after(say("Looking through your games"), work, then, refused)


def _course(way: Way) -> None:
    _with_progress(way, partial(_show_course, way), coach_first=False)


def _show_course(way: Way, found: PracticeProgress) -> None:
    way.stack.visit(CoursePage(found, partial(_lesson, way)))


def _lesson(way: Way, lesson: Lesson) -> None:
    def begin() -> None:
        _practise(way, LessonRound(way.services.autosave, lesson), partial(_course, way))

    def show(example: Puzzle) -> None:
        way.stack.push(LessonPage(lesson, example, begin))

    way.stack.after(say("Finding a puzzle"), partial(worked_example, lesson), show)


def _drills(way: Way) -> None:
    def begin(found: PracticeProgress) -> None:
        if found.drills:
            _practise(way, DrillRound(way.services.autosave, found.drills), partial(_course, way))
        else:
            _show_course(way, found)

    _with_progress(way, begin, coach_first=True)


def _rush(way: Way) -> None:
    def begin(found: PracticeProgress) -> None:
        _practise(way, RushRound(way.services.autosave, found.best_rush), partial(_course, way))

    _with_progress(way, begin, coach_first=False)


def drill_now(way: Way, puzzle: Puzzle | None) -> None:
    """Add a puzzle to the drills, and ask it at once."""
    if not puzzle:
        way.tell(say("This move makes no small puzzle: a drill needs a safe cell to find."))
        return
    drills = [Drill(puzzle, Memory(int(time.time())))]
    _practise(way, DrillRound(way.services.autosave, drills), way.stack.back)


def drill_pattern(way: Way, pattern: Pattern) -> None:
    """Practise one pattern."""
    _practise(way, LessonRound(way.services.autosave, lesson_for(pattern)), way.stack.back)


def _patterns(way: Way) -> None:
    def show(found: tuple[Patterns, Patterns]) -> None:
        way.stack.visit(PatternsPage(*found, partial(drill_pattern, way)))

    work = queries.reading(way.services, queries.patterns, coach_first=True)
    way.stack.after(say("Looking through your games"), work, show)


ROUTES: Routes = {
    Action.COURSE: _course,
    Action.DRILLS: _drills,
    Action.RUSH: _rush,
    Action.PATTERNS: _patterns,
}
