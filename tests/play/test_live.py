import pytest

import sapper
from sapper import Board
from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Mode
from sapper.play.inputs import Input, InputKind
from sapper.play.live import LiveGame, Setup
from sapper.play.mouse import Press
from sapper.play.session import Rules
from sapper.rules.levels import Level
from tests.support.playing import BEGINNER, opening
from tests.support.samples import WALL, lost


def play(live, *inputs):
    """Feed a live game, and do at once any work that it asks for."""
    for event in inputs:
        if work := live.feed(event):
            live.play_pending_click(work())
    return live


def test_a_plain_setup_deals_a_fresh_classic_game_with_a_safe_first_click():
    live = play(LiveGame(Setup(Level(9, 9, 80), Rules())), opening((2, 2)))
    replay = live.replay()
    assert replay.won
    assert replay.mode is Mode.CLASSIC
    assert replay.origin == "fresh"
    assert not replay.strict
    assert replay.player == ""
    assert replay.program == f"Sapper {sapper.__version__}"
    assert replay.timestamp is None


@pytest.mark.parametrize("mines", [10, 80])
def test_flags_before_the_first_click_count_down_from_the_levels_mines(mines):
    game = LiveGame(Setup(Level(9, 9, mines), Rules())).session.game
    assert game.board.mine_count == mines


def test_a_dealt_game_is_shared_by_its_seed_and_its_first_click_rule():
    deal = play(LiveGame(Setup(BEGINNER, Rules(), seed=7)), opening((4, 4))).shareable()
    assert deal.seed == 7
    assert deal.rule is FirstClick.SAFE


def test_nothing_is_played_while_the_board_is_being_dealt():
    live = LiveGame(Setup(BEGINNER, Rules(), seed=1))
    live.feed(opening((4, 4)))
    live.feed(Input.on(5, InputKind.KEY_FLAG, (0, 0)))
    assert live.session.game.flags == 0


def test_nothing_is_recorded_after_the_end():
    live = LiveGame.resume(lost())
    live.feed(Input.on(900, InputKind.MOVE, (0, 0)))
    assert live.replay().inputs == lost().inputs


def press_after_a_slow_deal(*kinds_meanwhile):
    """Open a cell by key with the left button down, and see what is left of that press."""
    live = LiveGame(Setup(BEGINNER, Rules(), seed=1))
    live.feed(Input.on(0, InputKind.LEFT_DOWN, (4, 4)))
    work = live.feed(opening((4, 4)))
    for kind in kinds_meanwhile:
        live.feed(Input.on(5, kind, (4, 4)))
    live.play_pending_click(work())
    return live.session.press


def test_a_button_released_during_a_slow_deal_does_not_stay_pressed():
    assert press_after_a_slow_deal(InputKind.LEFT_UP, InputKind.MOVE) is Press.NOTHING


def test_a_button_held_through_a_slow_deal_stays_pressed():
    assert press_after_a_slow_deal(InputKind.MOVE) is Press.CELL


def test_a_cancelled_deal_does_not_cancel_a_later_press():
    live = LiveGame(Setup(BEGINNER, Rules(), seed=1))
    live.feed(opening((4, 4)))
    live.drop_pending_click()
    play(live, Input.on(5, InputKind.LEFT_DOWN, (4, 4)), opening((4, 4), time=5))
    assert live.session.press is Press.CELL


def test_a_game_with_a_set_first_cell_starts_there_and_nowhere_else():
    live = LiveGame(Setup(Level(5, 4, 2), Rules(), board=Board.from_rows(WALL), first=(0, 3)))
    assert play(live, opening((0, 0))).session.game.state == "ready"
    assert play(live, opening((0, 3))).session.game.state == "playing"


def test_a_given_board_can_be_shared_once_its_first_cell_is_known():
    live = LiveGame(Setup(Level(5, 4, 2), Rules(), board=Board.from_rows(WALL)))
    assert live.shareable() is None
    assert play(live, opening((0, 3))).shareable().first == (0, 3)


def spared_in_fair_mode(seed):
    """Open a 1 in the corner, and then the mine beside it, which is a forced guess."""
    board = Board.from_rows([".*.....", "......."] + ["*.*.*.*"] * 3)
    live = LiveGame(Setup(Level.of(board), Rules(), Mode.FAIR, seed=seed, board=board))
    return play(live, opening((0, 0)), opening((1, 0)))


def test_a_board_that_fair_mode_changed_is_shared_with_the_games_first_cell():
    deal = spared_in_fair_mode(seed=1).shareable()
    assert (1, 0) not in deal.board.mines
    assert deal.first == (0, 0)


def test_fair_mode_moves_the_mines_the_same_way_for_the_same_seed():
    boards = {spared_in_fair_mode(seed=1).session.game.board for _ in range(8)}
    assert len(boards) == 1


def test_a_game_whose_loss_was_taken_back_is_still_shared_by_its_seed():
    live = play(LiveGame(Setup(BEGINNER, Rules(), seed=7)), opening((4, 4)))
    mine = min(live.session.game.board.mines)
    play(live, opening(mine, time=100))
    assert live.before_fatal_move().shareable().seed == 7
