"""Corners of the rules: limits, levels, flags against floods, and ZiNi on full-sized boards."""

import numpy as np
import pytest

import sapper
from sapper import Board, Game, Position, SapperError
from sapper.rules.game import Flood
from sapper.rules.levels import Level
from sapper.rules.zini import zini
from tests.support.samples import WALL

STRIP = ["......*."]


def test_question_marks_are_off_unless_asked_for():
    game = Game(Board.from_rows(WALL))
    for _ in range(3):
        game.flag(1, 0)
    assert game.position.flags == {(1, 0)}


def test_with_question_marks_a_flag_comes_off_in_two_steps():
    game = Game(Board.from_rows(WALL), question_marks=True)
    for _ in range(3):
        game.flag(1, 0)
    assert game.position.flags == set()


def test_a_tally_is_not_won_until_the_mines_are_flagged():
    game = Game(Board.from_rows(["...*"]), win="tally")
    game.open(0, 0)
    assert game.state == "playing"
    game.flag(3, 0)
    assert game.state == "won"


def test_each_flood_keeps_the_word_that_it_is_stored_under():
    assert list(Flood) == ["stops", "passes", "clears"]


def test_lifting_a_flag_takes_one_off_the_count():
    game = Game(Board.from_rows(WALL))
    for x in (0, 1, 2, 0):
        game.flag(x, 0)
    assert game.flags == 2


def test_a_chord_onto_two_mines_sets_off_both():
    game = Game(Board.from_rows(WALL))
    game.open(2, 1)
    game.flag(2, 0)
    game.flag(2, 2)
    game.chord(2, 1)
    assert game.grid.cells(game.blasted) == {(1, 0), (3, 0)}


@pytest.mark.parametrize(("flood", "row"), [(Flood.STOPS, "00FHHHHH"), (Flood.PASSES, "00F001HH")])
def test_a_flag_placed_before_the_deal_meets_the_flood_like_any_other(flood, row):
    game = Game(Board.from_rows(["*......."]))
    game.flood = flood
    game.flag(2, 0)
    game.replace_board(Board.from_rows(STRIP))
    game.open(0, 0)
    assert game.position.rows() == [row]


@pytest.mark.parametrize("cell", [(5, 0), (0, 4), (0, -1)])
def test_a_cell_just_off_the_board_is_refused(cell):
    with pytest.raises(SapperError, match="off the 5x4 board"):
        Game(Board.from_rows(WALL)).open(*cell)


@pytest.mark.parametrize("cell", [(1.0, 0), (0, 1.0), ("1", "0")])
def test_a_cell_that_is_not_two_whole_numbers_is_refused(cell):
    with pytest.raises(SapperError, match="whole number"):
        Game(Board.from_rows(WALL)).open(*cell)


def test_a_cell_may_be_given_in_numpy_integers():
    game = Game(Board.from_rows(WALL))
    game.open(np.int64(2), np.int64(0))
    assert game.position.rows()[0] == "HH2HH"


@pytest.mark.parametrize(("width", "height"), [(1001, 2), (2, 1001), (5, 0), (-2, -2)])
def test_one_side_out_of_range_is_refused(width, height):
    with pytest.raises(SapperError, match="1x2 to 1000x1000"):
        sapper.deal(width, height, 0)


def test_a_mine_written_as_an_x_is_refused():
    with pytest.raises(SapperError, match="'X'"):
        Board.from_rows([".X."])
    with pytest.raises(SapperError, match="'X'"):
        Position.from_rows(["1X"], 1)


def test_a_board_and_a_position_are_summed_up_in_one_line():
    board = Board.from_rows(WALL)
    assert repr(board) == "<Board 5x4 with 2 mines>"
    assert repr(Game(board).position) == "<Position 5x4 with 2 mines>"


def test_equal_boards_and_equal_positions_are_one_key():
    assert len({Board.from_rows(WALL), Board.from_rows(WALL)}) == 1
    assert len({Position.from_rows(["1H"], 1), Position.from_rows(["1H"], 1)}) == 1


def test_a_total_that_was_given_is_not_marked_as_assumed():
    assert not Position.from_rows(["1H"], 1).total_assumed


def test_a_position_is_the_same_whether_its_total_was_given_or_assumed():
    rows = ["1HHHHHHHH"] + ["HHHHHHHHH"] * 8
    assumed = sapper.parse("\n".join(rows))
    assert assumed.total_assumed
    assert assumed == Position.from_rows(rows, 10)


def test_a_view_of_a_position_forgets_the_numbers_outside_it():
    position = Position.from_rows(["HHHHH", "11211"], 2)
    assert position.within(range(1, 3), range(2)).rows() == ["HHHHH", "_12__"]


@pytest.mark.parametrize(
    ("name", "level", "title"),
    [
        ("beginner", Level(9, 9, 10), "Beginner"),
        ("beginner-8x8", Level(8, 8, 10), "Beginner 8×8"),
        ("intermediate", Level(16, 16, 40), "Intermediate"),
        ("expert", Level(30, 16, 99), "Expert"),
        ("20x10x30", Level(20, 10, 30), "20x10 with 30 mines"),
        ("20×10×30", Level(20, 10, 30), "20x10 with 30 mines"),
    ],
)
def test_each_level_has_its_size_and_its_title(name, level, title):
    assert Level.named(name) == level
    assert level.title == title


@pytest.mark.parametrize(
    ("size", "clicks"),
    [
        ((9, 9, 10), [14, 16, 18, 12]),
        ((16, 16, 40), [54, 52, 51, 46]),
        ((30, 16, 99), [111, 111, 128, 113]),
    ],
)
def test_zini_is_what_the_speed_players_programs_count(size, clicks):
    # The figures are those of `cal_zini` in ms-toollib 1.5.20.
    assert [zini(sapper.deal(*size, seed=seed)) for seed in range(4)] == clicks


def test_zini_counts_a_rim_cell_that_was_open_before_its_opening():
    assert zini(sapper.deal(16, 16, 40, seed=183)) == 47  # also from ms-toollib
