"""The way into practice: the course, the drills that are due, and progress with each pattern."""

import time
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from sapper.coach.course import COURSE, PUZZLES_A_LESSON, Lesson, exercise
from sapper.coach.progress import PatternProgress
from sapper.coach.schedule import Memory
from sapper.play.figures import seconds
from sapper.rules.errors import plural
from sapper.store import training
from sapper.store.database import connect
from sapper.store.training import Drill
from sapper.ui.canvas import Button
from sapper.ui.rows import Item, Row, Words
from sapper.ui.screens.drill import DrillScreen
from sapper.ui.screens.page import Message, Page

if TYPE_CHECKING:
    from sapper.ui.app import App

_DRILLS_A_SITTING = 12


def _catch_up(app: "App") -> None:
    app.keeper.wait()
    training.learn_from_games(app.home.history, int(time.time()))


class CoursePage(Page):
    """The lessons in order, with the first one that is not done in focus."""

    def __init__(self, app: "App", done: set[str], opening: str = "") -> None:
        super().__init__(app, "Course")
        self._done = done
        self._opening = opening or "Three puzzles a lesson, from the rules to mine counting."
        self._focus_next()

    def _focus_next(self) -> None:
        self.focus = next(
            (at for at, lesson in enumerate(COURSE) if lesson.name not in self._done), len(COURSE)
        )

    def rows(self) -> list[Row]:
        """List the lessons."""
        lessons = [
            Item(
                f"{number}. {lesson.name}",
                "done" if lesson.name in self._done else "",
                use=partial(self._begin, lesson),
            )
            for number, lesson in enumerate(COURSE, 1)
        ]
        return [Words(self._opening), *lessons]

    def _begin(self, lesson: Lesson, _: int) -> None:
        app = self.app

        def work() -> list[Drill]:
            return [
                Drill(exercise(lesson, Random()), Memory(int(time.time())))
                for _ in range(PUZZLES_A_LESSON)
            ]

        def finished() -> None:
            self._done.add(lesson.name)
            app.keeper.write(lambda db: training.finish_lesson(db, lesson.name))
            self._focus_next()
            app.back()

        app.shell.prepare(
            "Finding puzzles",
            work,
            lambda drills: DrillScreen(app, drills, finished, lesson),
            keep=None,
        )


def _lessons_done(app: "App") -> set[str]:
    with connect(app.home.history) as db:
        return training.lessons_done(db)


def open_course(app: "App") -> None:
    """Show the course. It needs no history, so trouble with that only costs the ticks."""

    def refused(reason: str) -> None:
        app.show(CoursePage(app, set()), keep=1)
        app.notify(reason)

    app.shell.prepare(
        "Reading the history",
        partial(_lessons_done, app),
        partial(CoursePage, app),
        refused=refused,
    )


def open_drills(app: "App") -> None:
    """Ask the drills that are due. A newcomer, who has none, gets the course."""

    def work() -> tuple[list[Drill], set[str]]:
        _catch_up(app)
        with connect(app.home.history) as db:
            return training.drills(db), training.lessons_done(db)

    def screen(found: tuple[list[Drill], set[str]]) -> Page | DrillScreen:
        drills, lessons = found
        if not drills:
            return CoursePage(
                app,
                lessons,
                "Drills come from mistakes in your games. Until there are some, try the course.",
            )
        if due := [drill for drill in drills if drill.memory.due <= time.time()]:
            return DrillScreen(app, due[:_DRILLS_A_SITTING], partial(open_drills, app))
        when = _roughly(drills[0].memory.due - time.time())
        early = Button(
            "Practise anyway",
            lambda: app.show(DrillScreen(app, drills[:_DRILLS_A_SITTING], app.back)),
        )
        words = Words(f"You have {plural(len(drills), 'drill')}. The next is due in {when}.")
        return Message(app, "All done for now", [words], [Button("Close", app.back), early])

    app.shell.prepare("Looking through your games", work, screen)


def _roughly(seconds: float) -> str:
    minutes, hours = seconds / 60, seconds / 3600
    if minutes < 90:
        return plural(max(1, round(minutes)), "minute")
    if hours < 36:
        return plural(round(hours), "hour")
    return plural(round(hours / 24), "day")


def open_patterns(app: "App") -> None:
    """Show how often each pattern is missed, how long it takes, and the trend."""

    def work() -> dict[str, list[PatternProgress]]:
        _catch_up(app)
        with connect(app.home.history) as db:
            return {
                f"In {where}": training.pattern_progress(db, in_drill=where == "drills")
                for where in ("games", "drills")
            }

    def page(found: dict[str, list[PatternProgress]]) -> Page:
        rows: list[Row] = []
        for heading, patterns in found.items():
            if patterns:
                rows += [Words(heading, bold=True), *map(_pattern_row, patterns)]
        return Message(
            app, "My patterns", rows or [Words("Nothing yet: finish a game or a drill first.")]
        )

    app.shell.prepare("Looking through your games", work, page)


def _pattern_row(progress: PatternProgress) -> Item:
    takes = "" if progress.time_ms is None else f", takes {seconds(progress.time_ms, 1)}"
    share = progress.missed / progress.seen
    note = f"Missed {progress.missed} of {progress.seen} ({share:.0%}){takes}"
    return Item(progress.pattern.capitalize(), progress.trend, note)
