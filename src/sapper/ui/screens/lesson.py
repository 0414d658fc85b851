"""A lesson's idea, shown on a worked board."""

from collections.abc import Callable

from sapper.app.studying.slides import solution_slides
from sapper.coach.course import COURSE, IN_A_ROW, Lesson
from sapper.coach.puzzle import Puzzle, Task
from sapper.solver.counting.analysis import Odds
from sapper.ui.frame.page import Contents, Page, close_button
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.card import Card
from sapper.ui.widgets.layout import Beside, Column
from sapper.ui.widgets.picture import BoardPicture
from sapper.ui.widgets.text import Label, heading, note
from sapper.words import say


class LessonPage(Page):
    """A lesson's teaching beside a solved example. `begin` leads to its puzzles."""

    width = 700

    def __init__(self, lesson: Lesson, example: Puzzle, begin: Callable[[], object]) -> None:
        super().__init__()
        self._lesson = lesson
        self._example = example
        self._begin = begin
        self._slide = solution_slides(example)[-1]
        self._chance = Odds(example.survey).at if example.task is Task.GUESS else None

    def contents(self) -> Contents:
        """Give the board, with the idea and its working beside it."""
        title = say(
            "Lesson {number} of {lessons}: {name}",
            number=COURSE.index(self._lesson) + 1,
            lessons=len(COURSE),
            name=say(self._lesson.name),
        )
        picture = BoardPicture(self._example.look, self._slide.marks, tile=36, chance=self._chance)
        working = Label(self._slide.words, tagged=True)
        words = Column(
            Label(say(self._lesson.teaching), size=14),
            Card(Column(heading(say("On this board")), working, gap=4)),
            note(say("Solve {count} puzzles in a row to finish the lesson.", count=IN_A_ROW)),
            gap=12,
        )
        begin = Button(say("Try the puzzles"), self._begin, main=True)
        content = Beside(picture, words, side_width=300, least=220)
        return Contents(title, content, [begin, close_button()])
