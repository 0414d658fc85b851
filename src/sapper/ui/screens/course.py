"""The course: how far it has come, what is due, and the way to every lesson."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import starmap

from sapper.app.history.queries import PracticeProgress
from sapper.coach.course import CHAPTERS, COURSE, Lesson
from sapper.ui.actions import Action
from sapper.ui.art.icons import Icon
from sapper.ui.frame.page import Contents, Page
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Tone, Widget
from sapper.ui.widgets.card import Card
from sapper.ui.widgets.layout import Column, Row, Tiling
from sapper.ui.widgets.picture import BoardPicture, sketch
from sapper.ui.widgets.progress import Progress
from sapper.ui.widgets.text import Label, heading, note
from sapper.words import say, say_n


class CoursePage(Page):
    """It opens with the focus on the first lesson that is not done."""

    width = 820

    def __init__(
        self, practice_progress: PracticeProgress, begin: Callable[[Lesson], object]
    ) -> None:
        super().__init__()
        self._found = practice_progress
        self._begin = begin
        self._to_do = [lesson for lesson in COURSE if lesson.name not in practice_progress.lessons]

    def contents(self) -> Contents:
        """Give the three ways to practise, and then the chapters."""
        ways = Tiling(self._lessons(), self._drills(), self._rush(), least=200)
        return Contents(
            say("Course"), Column(ways, *starmap(self._chapter, CHAPTERS.items()), gap=9)
        )

    def _lessons(self) -> Widget:
        done = len(COURSE) - len(self._to_do)
        title = say("{done} of {lessons} lessons done", done=done, lessons=len(COURSE))
        begin = partial(self._begin, self._to_do[0]) if self._to_do else None
        go_on = Button(say("Continue") if done else say("Start"), begin, main=True)
        return _way(title, Progress([(done / len(COURSE), Tone.GOOD)], 28), go_on)

    def _drills(self) -> Widget:
        due = self._found.due
        known = self._found.known
        title = say_n("{n:,} drill is due", "{n:,} drills are due", due)
        words = say(
            "Your mistakes in games and lessons come back here, until you have mastered them."
        )
        drill = Button(say("Drill early") if known and not due else say("Drill"), Action.DRILLS)
        return _way(title if due else say("No drills are due"), note(words), drill)

    def _rush(self) -> Widget:
        best = self._found.best_rush
        title = say("Puzzle rush: best {score}", score=best) if best else say("Puzzle rush")
        words = say(
            "Three minutes and three lives, with ever harder puzzles. How many can you solve?"
        )
        return _way(title, note(words), Button(say("Rush"), Action.RUSH))

    def _chapter(self, title: str, lessons: Iterable[Lesson]) -> Widget:
        cards = Tiling(*map(self._card, lessons), least=136, gap=6, even=False)
        return Column(heading(say(title)), cards, gap=3)

    def _card(self, lesson: Lesson) -> Widget:
        tone, icon = (Tone.TEXT, None) if lesson in self._to_do else (Tone.GOOD, Icon.TICK)
        name = Label(say(lesson.name), tone, 12, bold=True, icon=icon)
        content = Column(BoardPicture(*sketch(lesson.emblem), tile=19), name, gap=3)
        is_next = lesson in self._to_do[:1]
        return Card(content, partial(self._begin, lesson), chosen=is_next, padding=7)


def _way(title: str, about: Widget, button: Button) -> Widget:
    return Card(Column(heading(title), about, Row(button), gap=5))
