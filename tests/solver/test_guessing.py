import pytest

import sapper
from sapper import Position, SapperError
from sapper.solver.counting.region import clear_cache
from sapper.solver.counting.survey import Survey
from sapper.solver.effort import Effort
from sapper.solver.guessing.best_move import Method, best_guess
from sapper.solver.guessing.lookahead import outlook
from sapper.solver.guessing.next_move import NextMove
from sapper.solver.guessing.prospects import Prospects
from sapper.solver.guessing.risk import assess
from tests.support import plain
from tests.support.samples import lattice, stuck_positions


def test_the_endgame_search_matches_a_plain_one():
    checked = 0
    for size in ((3, 3, 3), (4, 2, 3), (5, 2, 3), (4, 3, 4)):
        for game in stuck_positions(*size, range(25)):
            position = game.position
            if "".join(position.rows()).count("H") <= 9:
                wins = plain.win_counts(position.rows(), position.mines)
                guess = best_guess(Survey(position))
                assert wins[sapper.best_move(position)] == max(wins.values())
                assert guess.win_chance == max(wins.values()) / sapper.analyze(position).layouts
                checked += 1
    assert checked > 40


def test_best_move_is_safe_when_it_can_be_and_the_same_every_time():
    assert sapper.best_move(Position.from_rows(["HHHHH", "11211", "00000"], 2)) in {
        (0, 0),
        (2, 0),
        (4, 0),
    }
    for game in stuck_positions(30, 16, 99, range(8)):
        warm = sapper.best_move(game.position)
        clear_cache()
        assert warm == sapper.best_move(game.position)
        assert sapper.analyze(game.position).probability[warm] < 1


def test_the_first_move_is_a_corner_on_any_board():
    assert sapper.best_move(Position.from_rows(["H" * 30] * 16, 99)) == (0, 0)
    assert sapper.best_move(Position.from_rows(["H" * 300] * 300, 15_000)) == (0, 0)


def test_best_move_refuses_a_total_that_cannot_fit():
    with pytest.raises(SapperError, match="mine total"):
        sapper.best_move(Position.from_rows(["0HHH"], 3))


def test_a_cleared_board_has_no_move():
    with pytest.raises(SapperError, match="every hidden cell is a mine"):
        sapper.best_move(Position.from_rows(["H1"], 1))


def test_an_unavoidable_coin_toss_is_forced_even_when_a_cell_is_safe():
    position = Position.from_rows(["HH", "33", "HH", "22", "00", "HH"], 3)
    survey = Survey(position)
    index = position.grid.index
    assert survey.safe and assess(survey, [index(0, 0)]) == (0.5, "forced")


def test_a_coin_toss_that_no_number_touches_is_forced_too():
    position = Position.from_rows(["HH", "HH", "22", "00", "HH"], 3)
    survey = Survey(position)
    assert survey.safe and assess(survey, [position.grid.index(0, 0)]) == (0.5, "forced")


def test_a_coin_toss_that_a_later_move_could_settle_is_needless():
    position = Position.from_rows(["HHH", "11H"], 1)
    assert assess(Survey(position), [position.grid.index(0, 0)]) == (0.5, "needless")


def test_an_unavoidable_coin_toss_is_taken_at_once():
    position = Position.from_rows(["HH", "33", "HH", "44"] + ["HH"] * 60, 25)
    guess = best_guess(Survey(position))
    assert guess.method is Method.COIN_TOSS and position.grid.cell(guess.cell)[1] == 0


def test_the_move_after_a_corner():
    prospects = Prospects(Survey(Position.from_rows(["HHHHH"] * 5, 5)), Effort(10**6))
    corner = prospects.grid.index(0, 0)
    zero, one = (
        NextMove(prospects, prospects.given(((corner,), 0), (prospects.around(corner), n)), corner)
        for n in (0, 1)
    )
    assert zero.lowest_risks(4) == pytest.approx([0, 0, 0, 5 / 21])
    clear = 16 / 21  # the three safe cells have two, two and five doubtful neighbours
    assert zero.chance_of_a_zero() == pytest.approx(1 - (1 - clear**2) ** 2 * (1 - clear**5))
    assert (one.lowest_risks(3), one.chance_of_a_zero()) == (pytest.approx([4 / 21] * 3), 0)


def test_the_look_ahead_never_drops_a_cell_that_would_have_won():
    compared = 0
    for game in stuck_positions(9, 9, 16, range(24)):
        prospects = Prospects(Survey(game.position), Effort(10**8))
        for cell in prospects.box_of:
            whole = outlook(prospects, cell)
            assert outlook(prospects, cell, to_beat=whole.score - 1e-9) == whole
            compared += 1
    assert compared > 50


def test_a_position_too_hard_to_count_still_gets_a_move():
    board, position = lattice(60)
    assert sapper.best_move(position) not in board.mines
