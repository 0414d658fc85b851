"""The running survey is held to the plain one, move by move."""

from random import Random

import pytest

import sapper
from sapper.solver.counting.running import RunningSurvey
from sapper.solver.counting.survey import Survey
from sapper.solver.effort import Effort, TooHard
from sapper.solver.guessing.risk import assess

PLENTY = 10**8


def positions(size, seed):
    """Yield what is seen while the safe cells are opened in a random order."""
    board = sapper.deal(*size, seed=seed)
    game = sapper.Game(board)
    cells = [(x, y) for x in range(size[0]) for y in range(size[1]) if (x, y) not in board.mines]
    Random(seed).shuffle(cells)
    for cell in cells:
        if game.open_targets(board.grid.index(*cell)):
            yield game.position
            game.open(*cell)


def still_hidden(running):
    visible = running.position.visible
    return {cell: mine for cell, mine in running.known.items() if visible[cell] == ord("H")}


@pytest.mark.parametrize("size", [(6, 6, 12), (9, 9, 10), (16, 16, 70), (30, 16, 99)])
@pytest.mark.parametrize("seed", range(3))
def test_it_proves_and_weighs_as_the_plain_survey_does(size, seed):
    random = Random(seed)
    empty, *later = positions(size, seed)
    running = RunningSurvey(empty, size[2])
    for position in later:
        running.move_to(position)
        running.count(Effort(PLENTY))
        plain = Survey(position)
        assert still_hidden(running) == plain.local
        assert running.safe == {cell for cell, mine in plain.local.items() if not mine}
        assert not running.is_complete or plain.known == plain.local
        for cell in running.safe:
            assert running.is_obvious([cell]) == bool(plain.settled.safe[cell])
        doubtful = [n for n, one in enumerate(plain.undecided) if one and n not in plain.known]
        cells = random.sample(doubtful, min(len(doubtful), random.randint(1, 3)))
        if cells:
            assert running.risk(cells, Effort(PLENTY)) == assess(plain, cells).chance


def test_a_count_that_ran_out_of_steps_is_taken_up_again():
    empty, *later = positions((30, 16, 99), seed=1)
    running = RunningSurvey(empty, 99)
    failures = 0
    for number, position in enumerate(later):
        running.move_to(position)
        try:
            running.count(Effort(number * 37 % 600))
        except TooHard:
            failures += 1
            assert not running.is_complete
        if number % 5 == 0:
            running.count(Effort(PLENTY))
            assert still_hidden(running) == Survey(position).local
    assert failures > 20
