"""The course: how far it has come, what is due, and the way to every lesson."""

from collections.abc import Callable
from functools import partial

from sapper.coach.course import CHAPTERS, COURSE, Lesson
from sapper.desk.library import Schooling
from sapper.ui.actions import Action
from sapper.ui.art.icons import Icon
from sapper.ui.frame.page import Page
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.layout import Card, Column, Row, Tiling
from sapper.ui.widgets.meters import Progress
from sapper.ui.widgets.picture import BoardPicture, sketch
from sapper.ui.widgets.text import Label, heading, note
from sapper.words import say, say_n


class CoursePage(Page):
    """It opens with the focus on the first lesson that is not done."""

    width = 820

    def __init__(self, schooling: Schooling, begin: Callable[[Lesson], object]) -> None:
        super().__init__()
        self._found, self._begin = schooling, begin
        self._next = next(
            (lesson for lesson in COURSE if lesson.name not in schooling.lessons), None
        )

    def heading(self) -> str:
        """Give the title."""
        return say("Course")

    def content(self) -> Widget:
        """Give the three ways to practise, and then the chapters."""
        chapters = [
            Column(
                [
                    heading(say(title)),
                    Tiling(list(map(self._card, lessons)), 136, gap=6, even=False),
                ],
                gap=3,
            )
            for title, lessons in CHAPTERS.items()
        ]
        return Column(
            [Tiling([self._lessons(), self._drills(), self._rush()], 200), *chapters], gap=9
        )

    def _lessons(self) -> Widget:
        done = sum(lesson.name in self._found.lessons for lesson in COURSE)
        go_on = Button(
            say("Continue") if done else say("Start"),
            partial(self._begin, self._next) if self._next else None,
            main=True,
        )
        title = heading(say("{done} of {lessons} lessons done", done=done, lessons=len(COURSE)))
        return Card(
            Column([title, Progress([(done / len(COURSE), Tone.GOOD)], 28), Row([go_on])], gap=5)
        )

    def _drills(self) -> Widget:
        due, known = self._found.due, self._found.known
        title = (
            say_n("{n:,} drill is due", "{n:,} drills are due", due)
            if due
            else say("No drills are due")
        )
        words = say(
            "Your mistakes in games and lessons come back here, until you have mastered them."
        )
        return Card(
            Column(
                [
                    heading(title),
                    note(words),
                    Row(
                        [
                            Button(
                                say("Drill") if due or not known else say("Drill early"),
                                Action.DRILLS,
                            )
                        ]
                    ),
                ],
                gap=5,
            )
        )

    def _rush(self) -> Widget:
        title = (
            say("Puzzle rush: best {score}", score=self._found.best_rush)
            if self._found.best_rush
            else say("Puzzle rush")
        )
        words = say(
            "Three minutes and three lives, with ever harder puzzles. How many can you solve?"
        )
        return Card(
            Column([heading(title), note(words), Row([Button(say("Rush"), Action.RUSH)])], gap=5)
        )

    def _card(self, lesson: Lesson) -> Widget:
        done = lesson.name in self._found.lessons
        name = Label(
            say(lesson.name),
            Tone.GOOD if done else Tone.TEXT,
            12,
            bold=True,
            icon=Icon.TICK if done else None,
        )
        picture = BoardPicture(*sketch(lesson.emblem), tile=19)
        return Card(
            Column([picture, name], gap=3),
            partial(self._begin, lesson),
            chosen=lesson is self._next,
            padding=7,
        )
