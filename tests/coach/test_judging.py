"""What the coach says of each move and each loss, on boards that can be counted by hand."""

from dataclasses import replace

import pytest

from sapper import Board, Replay, review
from sapper.cancelling import CURRENT_TOKEN, CancelToken
from sapper.coach.moves import Move
from sapper.play.inputs import Input
from sapper.play.move_kinds import MoveKind
from sapper.solver.guessing.risk import Verdict
from tests.support.samples import CHORD, WALL, L, R, lost, recorded, won

# After ONE_ONE a mine is in (0, 0) or (1, 0), so (2, 0) and (2, 1) are safe. The other mine is
# anywhere to the right of those. The second click is a forced guess among three cells.
SHORT = ["*...", "...*"]
LONG = ["*.......", "...*...*"]
ONE_ONE = (L, (0, 1)), (L, (1, 1))


def reviewed(rows, *clicks):
    return review(recorded(rows, *clicks))


def last_move(rows, *clicks):
    return reviewed(rows, *clicks).moves[-1]


def with_pauses(rows, cells, pauses):
    """Review left clicks on some cells, with a pause before each but the first."""
    times = [500]
    for pause in pauses:
        times.append(times[-1] + pause)
    inputs = [
        Input.on(time, kind, cell) for time, cell in zip(times, cells, strict=True) for kind in L
    ]
    return review(Replay(Board.from_rows(rows), inputs))


def cells_of(moves):
    return [move.cell for move in moves]


def test_a_needless_guess_is_a_mistake_even_when_it_is_lucky():
    result = reviewed(SHORT, *ONE_ONE, (L, (1, 0)))
    assert [move.verdict for move in result.moves] == ["first", "forced", "needless"]
    assert cells_of(result.mistakes) == [(1, 0)]
    assert result.accuracy == 1 / 2


def test_a_blunder_is_a_mistake():
    result = review(lost())
    assert cells_of(result.mistakes) == [(1, 0)]
    assert result.accuracy == 0


def test_the_first_click_is_called_a_guess_and_follows_no_pause():
    move = last_move(WALL, (R, (1, 0)), (L, (0, 3)))
    assert move.comment == "The first click is always a guess."
    assert move.pause_ms == 0


def test_a_proven_move_has_nothing_to_teach():
    move = review(won()).moves[-1]
    assert move.comment == "This move was proven safe."
    assert move.better is None
    assert not move.teaches


def test_moves_are_timed_from_the_first_opening_click():
    result = with_pauses(WALL, [(0, 3), (0, 0), (2, 0)], [200, 300])
    assert [move.time_ms for move in result.moves] == [0, 200, 500]
    assert [move.pause_ms for move in result.moves] == [0, 200, 300]


def test_a_needless_guess_is_told_its_risk_and_a_safe_cell():
    move = last_move(SHORT, *ONE_ONE, (L, (1, 0)))
    assert move.comment == "This guess risked 50%, while another cell was certainly safe."
    assert move.better in [(2, 0), (2, 1)]


def test_a_needless_chord_is_told_that_its_flag_was_unproven():
    move = last_move(SHORT, *ONE_ONE, (R, (0, 0)), (CHORD, (0, 1)))
    assert move.comment.startswith("This chord trusted an unproven flag and risked 50%")


def test_missing_the_same_safe_cell_again_is_said_so():
    move = last_move(LONG, *ONE_ONE, (L, (2, 0)), (L, (3, 0)), (L, (4, 0)))
    assert "the same cell as before" in move.comment


def test_a_forced_guess_with_no_better_one_is_told_its_risk():
    move = last_move(["*.", "..", ".."], (L, (0, 2)), (L, (1, 0)))
    assert move.comment.startswith("Nothing was safe. This guess risked 50%")
    assert move.better is None


def test_a_poor_forced_guess_is_shown_a_cell_away_from_the_number():
    rows = [".*....."] + ["......."] * 5 + ["**....."]
    move = last_move(rows, (L, (0, 0)), (L, (1, 1)))
    x, y = move.better
    assert x > 1 or y > 1
    assert "risked only 4.4%" in move.comment  # two mines in 45 cells
    assert move.teaches
    assert not move.is_mistake


def test_a_forced_chord_on_two_cells_is_told_that_one_alone_was_safer():
    move = last_move([".*.*", "...."], (L, (0, 1)), (R, (1, 0)), (CHORD, (0, 1)))
    assert "risked 66.7%, but one cell alone risked only 33.3%" in move.comment
    assert move.better in [(0, 0), (1, 1)]


def test_opening_a_known_mine_is_told_apart_from_chording_onto_one():
    click = last_move(WALL, (L, (0, 3)), (L, (1, 0)))
    chord = last_move(WALL, (L, (0, 3)), (R, (0, 0)), (CHORD, (0, 1)))
    assert click.comment == "The numbers showed that this cell was a mine."
    assert chord.comment == "This chord opened a cell that the numbers showed to be a mine."


def test_a_chord_that_had_to_hit_some_mine_gets_the_proof_that_its_flag_was_wrong():
    # The two 1s on the left clear (2, 0) and (2, 1), so the 1 at (3, 1) has its mine in one of
    # (3, 0), (4, 0) and (4, 1).
    rows = ["*...*..", "......*"]
    move = last_move(rows, *ONE_ONE, (L, (3, 1)), (R, (2, 0)), (CHORD, (3, 1)))
    assert move.verdict == "blunder"
    assert move.comment == "The flags around this number could not all be right."
    assert (2, 0) in move.steps[-1].safe


def test_the_proof_after_a_hopeless_chord_is_about_the_flag_and_not_the_other_safe_cells():
    # Both mines touch the 2, so the whole of the first two columns is safe.
    move = last_move(["..*.*", "....."], (L, (1, 0)), (L, (3, 0)), (R, (0, 1)), (CHORD, (1, 0)))
    assert move.steps[-1].safe == {(0, 1)}


def test_a_search_for_the_first_opening_is_excused_even_when_a_cell_was_safe():
    move = last_move(["*......", "......*"], *ONE_ONE, (L, (5, 0)))
    assert move.verdict == "needless"
    assert move.comment == "This click was a search for the first opening, at a risk of 12.5%."
    assert not move.teaches


def test_only_a_dozen_clicks_are_excused_as_a_search_for_the_first_opening():
    no_openings = ["..." * 14, ".*." * 14, "..." * 14]
    result = reviewed(no_openings, *[(L, (3 * n + 1, 0)) for n in range(13)])
    assert result.moves[11].starting
    assert not result.moves[12].starting


def test_losing_a_coin_toss_is_bad_luck_even_when_another_cell_was_safe():
    # One mine is in the top row, where no number will ever tell which cell holds it.
    rows = ["*.", "**", "..", "..", "..", ".."]
    result = reviewed(rows, (R, (0, 5)), (L, (0, 3)), (L, (0, 0)))
    assert result.loss.headline == "Bad luck: a 50/50 that nothing could have settled."
    assert result.moves[-1].comment.endswith("so taking it cost nothing.")
    assert result.mistakes == []


def test_a_wrong_flag_that_could_be_known_is_said_to_be_on_a_safe_cell():
    loss = reviewed(WALL, (L, (0, 3)), (R, (0, 0)), (CHORD, (0, 1))).loss
    assert loss.headline == "A flag was wrong."
    assert "the numbers showed to be <safe>safe</safe>" in loss.moment.caption
    assert loss.moment.better is None


def test_a_wrong_flag_that_was_a_guess_is_given_its_chance():
    moment = reviewed(SHORT, (L, (0, 1)), (R, (1, 0)), (CHORD, (0, 1))).loss.moment
    assert "the chance of a mine was 33.3%" in moment.caption
    assert moment.steps == []


def test_a_lost_chord_goes_back_past_right_flags_and_wrong_flags_elsewhere():
    right_flag = (R, (1, 0))
    wrong_flag = (R, (2, 0))
    wrong_elsewhere = (R, (0, 0))
    clicks = (L, (0, 3)), (L, (0, 3)), wrong_flag, right_flag, wrong_elsewhere, (CHORD, (2, 1))
    moment = reviewed(WALL, *clicks).loss.moment
    assert moment.cell == (2, 0)
    assert moment.click == 2


def test_a_game_with_no_judged_move_is_fully_accurate():
    assert reviewed(WALL, (L, (0, 3))).accuracy == 1


def test_a_game_with_no_clicks_has_an_empty_review():
    result = reviewed(WALL)
    assert result.zini_efficiency == 0
    assert result.loss is None


def test_a_won_game_is_exact_and_has_no_loss():
    result = review(won())
    assert result.exact
    assert result.loss is None


def test_moves_that_were_too_hard_to_judge_do_not_count_towards_accuracy():
    result = review(lost())
    too_hard = replace(result.moves[1], verdict=Verdict.UNKNOWN)
    assert replace(result, moves=[*result.moves, too_hard]).accuracy == 0


def test_a_review_prints_as_one_line():
    result = reviewed(SHORT, *ONE_ONE, (L, (1, 0)), (L, (0, 0)))
    assert repr(result) == "<Review of 4 moves, 2 mistakes>"


def test_an_unfinished_game_is_held_to_its_share_of_zini():
    # The wall takes four clicks at best. Two clicks did a quarter of it.
    assert review(lost()).zini_efficiency == 1 / 2


def test_only_flags_that_no_chord_used_are_wasted():
    flag = (R, (1, 0))
    assert reviewed(WALL, (L, (0, 3)), flag, (CHORD, (1, 1))).wasted_flags == 0
    assert reviewed(WALL, (L, (0, 3)), flag, (L, (0, 0))).wasted_flags == 1


def key_moments_among(*changes, **options):
    """Give the places of the key moments among moves that differ only by some fields."""
    moves = [Move(n, (n, 0), MoveKind.OPEN, 0, 0, **fields) for n, fields in enumerate(changes)]
    result = replace(review(won()), moves=moves)
    return [move.click for move in result.key_moments(**options)]


def test_the_key_moments_are_the_three_riskiest_mistakes_in_the_order_of_play():
    mistakes = [{"verdict": Verdict.NEEDLESS, "risk": risk} for risk in (0.3, 0.1, 0.4, 0.2)]
    assert key_moments_among(*mistakes) == [0, 2, 3]


def test_a_mistake_is_a_key_moment_before_a_riskier_forced_guess():
    poor_guess = {"verdict": Verdict.FORCED, "risk": 0.5, "better": (0, 0)}
    mistake = {"verdict": Verdict.NEEDLESS, "risk": 0.1}
    assert key_moments_among(poor_guess, mistake, count=1) == [1]


def test_with_no_mistakes_the_riskiest_forced_guess_is_the_key_moment():
    guesses = [{"verdict": Verdict.FORCED, "risk": risk} for risk in (0.2, 0.5, 0.1)]
    assert key_moments_among(*guesses, count=1) == [1]


def test_a_fatal_first_click_is_a_key_moment():
    assert cells_of(reviewed(WALL, (L, (1, 0))).key_moments()) == [(1, 0)]


def hesitations_among(pauses):
    """Open a row of cells one by one, and give the pauses that count as hesitations."""
    rows = ["." * 12, "*" * 12]
    cells = [(x, 0) for x in range(len(pauses) + 1)]
    return [move.pause_ms for move in with_pauses(rows, cells, pauses).hesitations]


@pytest.mark.parametrize(
    ("usual", "pause", "counts"),
    [(100, 990, False), (100, 1010, True), (600, 1790, False), (600, 1810, True)],
)
def test_a_hesitation_is_over_a_second_and_over_thrice_the_usual_pause(usual, pause, counts):
    assert hesitations_among([usual, usual, usual, pause]) == ([pause] if counts else [])


def test_only_the_three_longest_hesitations_are_named():
    assert hesitations_among([100] * 6 + [2000, 5000, 3000, 4000]) == [5000, 4000, 3000]


def pause_before_last(rows, *cells):
    pauses = [100] * (len(cells) - 2) + [2500]
    return with_pauses(rows, cells, pauses).hesitations[0]


def test_a_pause_before_a_proven_move_is_told_that_it_was_right():
    move = pause_before_last(WALL, (0, 3), (0, 0), (2, 0))
    assert move.comment == "You paused for 2.5 s before this move, and it was right."


def test_a_pause_before_a_mistake_keeps_the_proof_of_what_was_missed():
    move = pause_before_last(WALL, (0, 3), (0, 0), (1, 0))
    assert move.comment.endswith("and still missed what the numbers showed.")
    assert (1, 0) in move.steps[-1].mines


def test_a_pause_before_a_forced_guess_has_no_blame_and_no_proof():
    move = pause_before_last(["*.", "**", "..", "..", ".."], (0, 2), (0, 4), (1, 0))
    assert move.comment == "You paused for 2.5 s before this guess."
    assert move.steps == []


def test_a_review_tells_how_far_it_has_come_as_a_share():
    watch = CancelToken()
    token = CURRENT_TOKEN.set(watch)
    try:
        review(won())
    finally:
        CURRENT_TOKEN.reset(token)
    assert 0.5 < watch.progress <= 1
