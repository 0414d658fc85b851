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
from sapper.ui.routes.context import RouteContext, Routes
from sapper.ui.screens.course import CoursePage
from sapper.ui.screens.drill import DrillScreen
from sapper.ui.screens.lesson import LessonPage
from sapper.ui.screens.patterns import Patterns, PatternsPage
from sapper.words import say


def _practise(context: RouteContext, round_: Round, done: Callable[[], object]) -> None:
    def begin(first: Puzzle) -> None:
        practice = Practice(context.services, round_, first)
        context.stack.push(DrillScreen(context.services.preferences.settings, practice, done))

    context.stack.after(say("Finding a puzzle"), round_.find, begin)


def _with_progress(
    context: RouteContext, then: Callable[[PracticeProgress], object], *, coach_first: bool
) -> None:
    """Practice needs no history, so trouble with that only costs the progress."""

    def refused(reason: str) -> None:
        then(PracticeProgress())
        context.tell(reason)

    work = queries.reading(context.services, queries.practice_progress, coach_first=coach_first)
    context.stack.after(say("Looking through your games"), work, then, refused)


def _course(context: RouteContext) -> None:
    _with_progress(context, partial(_show_course, context), coach_first=False)


def _show_course(context: RouteContext, found: PracticeProgress) -> None:
    context.stack.visit(CoursePage(found, partial(_lesson, context)))


def _lesson(context: RouteContext, lesson: Lesson) -> None:
    def begin() -> None:
        _practise(context, LessonRound(context.services.writer, lesson), partial(_course, context))

    def show(example: Puzzle) -> None:
        context.stack.push(LessonPage(lesson, example, begin))

    context.stack.after(say("Finding a puzzle"), partial(worked_example, lesson), show)


def _drills(context: RouteContext) -> None:
    def begin(found: PracticeProgress) -> None:
        if found.drills:
            _practise(
                context,
                DrillRound(context.services.writer, found.drills),
                partial(_course, context),
            )
        else:
            _show_course(context, found)

    _with_progress(context, begin, coach_first=True)


def _rush(context: RouteContext) -> None:
    def begin(found: PracticeProgress) -> None:
        _practise(
            context,
            RushRound(context.services.writer, found.best_rush),
            partial(_course, context),
        )

    _with_progress(context, begin, coach_first=False)


def drill_now(context: RouteContext, puzzle: Puzzle | None) -> None:
    """Add a puzzle to the drills, and ask it at once."""
    if not puzzle:
        context.tell(say("This move makes no small puzzle: a drill needs a safe cell to find."))
        return
    drills = [Drill(puzzle, Memory(int(time.time())))]
    _practise(context, DrillRound(context.services.writer, drills), context.stack.back)


def drill_pattern(context: RouteContext, pattern: Pattern) -> None:
    """Practise one pattern."""
    _practise(
        context, LessonRound(context.services.writer, lesson_for(pattern)), context.stack.back
    )


def _patterns(context: RouteContext) -> None:
    def show(found: tuple[Patterns, Patterns]) -> None:
        context.stack.visit(PatternsPage(*found, partial(drill_pattern, context)))

    work = queries.reading(context.services, queries.patterns, coach_first=True)
    context.stack.after(say("Looking through your games"), work, show)


ROUTES: Routes = {
    Action.COURSE: _course,
    Action.DRILLS: _drills,
    Action.RUSH: _rush,
    Action.PATTERNS: _patterns,
}
