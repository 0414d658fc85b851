"""A lesson's idea, shown on a worked board."""

from collections.abc import Callable, Sequence

from sapper.coach.course import COURSE, IN_A_ROW, Lesson
from sapper.coach.puzzle import Puzzle, Task
from sapper.desk.slides import solution_slides
from sapper.solver.counting.analysis import Odds
from sapper.ui.actions import Action
from sapper.ui.frame.page import Page
from sapper.ui.widgets.button import Button
from sapper.ui.widgets.canvas import Widget
from sapper.ui.widgets.layout import Beside, Card, Column
from sapper.ui.widgets.picture import BoardPicture
from sapper.ui.widgets.text import Label, heading, note
from sapper.words import say


class LessonPage(Page):
    """`begin` leads to its puzzles."""

    width = 700

    def __init__(
        self, lesson: Lesson, number: int, example: Puzzle, begin: Callable[[], object]
    ) -> None:
        super().__init__()
        self._lesson, self._number, self._example, self._begin = lesson, number, example, begin
        self._slide = solution_slides(example)[-1]
        self._chance = Odds(example.survey).at if example.task is Task.GUESS else None

    def heading(self) -> str:
        """Name the lesson."""
        return say(
            "Lesson {number} of {lessons}: {name}",
            number=self._number,
            lessons=len(COURSE),
            name=say(self._lesson.name),
        )

    def content(self) -> Widget:
        """Give the board, with the idea and its working beside it."""
        picture = BoardPicture(self._example.look, self._slide.marks, 36, chance=self._chance)
        words = [
            Label(say(self._lesson.teaching), size=14),
            Card(
                Column(
                    [heading(say("On this board")), Label(self._slide.words, tagged=True)], gap=4
                )
            ),
            note(say("Solve {count} puzzles in a row to finish the lesson.", count=IN_A_ROW)),
        ]
        return Beside(picture, Column(words, gap=12), 300, least=220)

    def buttons(self) -> Sequence[Widget]:
        """Offer the puzzles."""
        return [
            Button(say("Try the puzzles"), self._begin, main=True),
            Button(say("Close"), Action.BACK),
        ]
