from random import Random

import pytest

from sapper.coach.course import COURSE
from sapper.coach.exercises import exercise
from sapper.coach.puzzle import Task
from tests.support.coaching import check_puzzle


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_each_lesson_needs_its_own_pattern(lesson):
    for seed in range(3):
        puzzle = exercise(lesson, Random(seed))
        assert puzzle.pattern is lesson.pattern and puzzle.can_go_wrong
        assert "_" not in "".join(puzzle.rows) and puzzle.mines > len(puzzle.position.flags)
        if lesson.task is Task.OPEN:
            check_puzzle(puzzle)
