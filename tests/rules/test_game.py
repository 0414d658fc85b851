import pytest
from hypothesis import given
from hypothesis import strategies as st

from sapper import Board, Game
from sapper.rules.game import Flood
from tests.support.plain import PlainGame
from tests.support.samples import WALL, boards

moves = st.lists(
    st.tuples(
        st.sampled_from(["open", "flag", "flag", "chord"]), st.integers(0, 5), st.integers(0, 5)
    ),
    max_size=40,
)
STRIP = ["......*."]


@given(boards(), moves, st.sampled_from(["open", "tally"]), st.booleans(), st.booleans())
def test_the_rules_match_a_plain_model(board, moves, win, marks, careful):
    game = Game(board, win, question_marks=marks)
    plain = PlainGame(board.rows(), win, marks)
    for move, x, y in moves:
        cell = x % board.width, y % board.height
        move = "flag" if careful and cell in board.mines else move
        getattr(game, move)(*cell)
        getattr(plain, move)(*cell)
        assert (game.state, game.position.rows()) == (plain.state, plain.rows())


def test_a_click_on_a_flag_does_not_set_off_its_mine():
    game = Game(Board.from_rows(WALL))
    game.flag(1, 0)
    game.open(1, 0)
    assert game.state == "ready"


def test_a_zero_chords_once_the_flag_that_stopped_the_flood_is_lifted():
    game = Game(Board.from_rows(["......*."]))
    game.flag(2, 0)
    game.open(0, 0)
    game.flag(2, 0)
    assert game.position.rows() == ["00HHHHHH"]
    game.chord(1, 0)
    assert game.position.rows() == ["000001HH"]


@pytest.mark.parametrize(
    ("flood", "row"),
    [(Flood.STOPS, "00FHHHHH"), (Flood.PASSES, "00F001HH"), (Flood.CLEARS, "000001HH")],
)
def test_other_programs_floods(flood, row):
    game = Game(Board.from_rows(["......*."]))
    game.flood = flood
    game.flag(2, 0)
    game.open(0, 0)
    assert (game.position.rows(), game.flags) == ([row], row.count("F"))


def test_flagging_everything_cannot_win_a_tally():
    game = Game(Board.from_rows([".*.."]), win="tally")
    game.open(0, 0)
    for x in (3, 2, 1):
        game.flag(x, 0)
    assert (game.state, game.position.rows()) == ("playing", ["1HHF"])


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
