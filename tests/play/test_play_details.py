"""The figures, the live game, replays and the bot, each held to a count by hand."""

import tracemalloc
from dataclasses import replace
from math import dist

import pytest

import sapper
from sapper import Board, Position, Replay
from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Mode
from sapper.play.bot import Bot, next_input, opening_cell
from sapper.play.clock import Clock
from sapper.play.figures import Figures
from sapper.play.inputs import Input, InputKind
from sapper.play.live import LiveGame, Setup
from sapper.play.mouse import Press
from sapper.play.plain_clicks import as_plain_clicks
from sapper.play.session import Rules, pressed_cells
from sapper.play.timeline import Timeline
from sapper.play.track import InputTrack
from sapper.rules.grid import Grid
from sapper.rules.levels import Level
from tests.support import plain
from tests.support.samples import CHORD, WALL, L, R, lost, recorded, won

BEGINNER = Level(9, 9, 10)
A_QUARTER_IN_TWO_SECONDS = Figures(
    won=False,
    time_ms=2000,
    bbbv=20,
    bbbv_solved=5,
    left=4,
    right=3,
    chords=1,
    level=BEGINNER,
    effective=6,
    path=100.0,
)


def on_the_wall(*inputs, **fields):
    return Replay(Board.from_rows(WALL), inputs, **fields)


def opening(cell, time=0):
    return Input.on(time, InputKind.KEY_OPEN, cell)


def test_a_new_clock_reads_zero():
    assert Clock().read(5000) == 0


def test_speeds_are_counted_by_the_second():
    assert A_QUARTER_IN_TWO_SECONDS.clicks_per_s == 4
    assert A_QUARTER_IN_TWO_SECONDS.bbbv_per_s == 2.5


def test_the_estimated_time_is_for_the_whole_board_in_whole_milliseconds():
    assert A_QUARTER_IN_TWO_SECONDS.projected_ms == 8000
    assert replace(A_QUARTER_IN_TWO_SECONDS, bbbv_solved=3).projected_ms == 13_333


@pytest.mark.parametrize(
    ("level", "scale"), [(Level(8, 8, 10), 36), (Level(16, 16, 40), 162), (Level(30, 16, 99), 435)]
)
def test_stnb_follows_its_formula_on_each_level(level, scale):
    figures = replace(A_QUARTER_IN_TWO_SECONDS, level=level)
    assert figures.stnb == pytest.approx(scale * 5 / 2**1.7 * 0.5)
    assert replace(figures, time_ms=0).stnb is None


def test_a_game_with_no_clicks_has_no_rates():
    figures = on_the_wall().figures
    assert figures.time_ms == figures.path == 0
    assert figures.clicks_per_s == figures.bbbv_per_s == figures.ioe == 0
    assert figures.corr is None


def test_a_game_from_before_effective_clicks_were_kept_has_no_correctness():
    assert replace(A_QUARTER_IN_TWO_SECONDS, effective=None).corr is None


def test_a_replay_prints_as_one_line():
    assert repr(won()) == "<Replay of <Board 5x4 with 2 mines>, 8 inputs>"


def test_a_replay_is_titled_by_its_level_and_player():
    assert won().title == "5x4 with 2 mines"
    assert won(player="Ada").title == "5x4 with 2 mines, by Ada"


def test_a_replay_of_unknown_origin_counts_as_imported():
    assert on_the_wall().origin == "imported"


def test_a_replay_can_be_run_part_of_the_way():
    assert won().run(4).game.position.rows()[0] == "1HHHH"


def test_flags_in_a_game_that_never_started_are_at_time_zero():
    assert recorded(WALL, (R, (1, 0))).moves == (("flag", (1, 0), 0),)


def test_flags_from_before_the_recording_are_there_at_time_zero():
    assert won(preflags=((1, 0),)).position_at(0).flags == {(1, 0)}


def test_equal_replays_are_one_key():
    assert len({won(), won(), lost()}) == 2


def test_inputs_after_the_end_add_nothing_to_the_time():
    assert recorded(WALL, (L, (0, 3)), (L, (1, 0)), (L, (0, 0))).time_ms == 100


def test_a_chord_off_the_board_is_no_click():
    assert recorded(WALL, (L, (0, 3)), (CHORD, (-1, 0))).figures.clicks == 1


def test_a_left_click_off_the_board_counts_only_after_the_start():
    off_the_board = (L, (-1, 0))
    assert recorded(WALL, off_the_board, (L, (0, 3))).figures.left == 1
    assert recorded(WALL, (L, (0, 3)), off_the_board).figures.left == 2


@pytest.mark.parametrize("rows", [[".", "*", "."], [".*."]])
def test_a_click_off_a_board_one_cell_thick_can_be_reviewed(rows):
    assert sapper.review(recorded(rows, (L, (0, 0)), (L, (-1, 0)))).wasted_clicks == 1


def test_only_a_cell_that_shows_a_number_is_open():
    session = recorded(WALL, (L, (0, 3))).finished
    assert session.is_open((0, 1))
    assert not session.is_open((0, 0))
    assert not session.is_open((-1, 1))


def test_a_left_press_on_a_number_covers_its_block_only_if_it_would_chord():
    game = recorded(WALL, (L, (0, 3))).finished.game
    assert len(pressed_cells(game, Rules(left_chord=True), Press.CELL, (1, 1))) == 9
    assert pressed_cells(game, Rules(), Press.CELL, (1, 1)) == [(1, 1)]


def test_a_timeline_ends_at_the_last_input():
    assert Timeline(on_the_wall(opening((0, 3)), opening((0, 0), time=700))).end == 700
    assert Timeline(on_the_wall()).end == 0


def test_the_viewer_shows_a_press_from_its_down_to_its_up():
    down = Input.on(100, InputKind.LEFT_DOWN, (0, 3))
    up = Input.on(200, InputKind.LEFT_UP, (0, 3))
    timeline = Timeline(on_the_wall(down, up))
    assert timeline.press_at(99) is Press.NOTHING
    assert timeline.press_at(100) is timeline.press_at(199) is Press.CELL
    assert timeline.press_at(200) is Press.NOTHING


def test_a_replay_that_ends_with_a_button_down_does_not_start_with_it_down():
    timeline = Timeline(on_the_wall(Input.on(100, InputKind.LEFT_DOWN, (0, 3))))
    assert timeline.press_at(0) is Press.NOTHING


def test_a_long_game_on_the_largest_board_can_be_sought_in_little_memory():
    board = Board.from_rows(["*" + "." * 999] + ["." * 1000] * 999)
    replay = Replay(board, [Input.on(n, InputKind.KEY_FLAG, (n, 0)) for n in range(1000)])
    tracemalloc.start()
    try:
        timeline = Timeline(replay)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert timeline.game_after(700).flags == 700
    assert peak < 80_000_000


def test_the_trail_starts_where_the_pointer_was_that_long_ago():
    timeline = Timeline(on_the_wall(*[Input(100 * n, InputKind.MOVE, n, 0) for n in range(10)]))
    assert [place.time for place in timeline.trail(750, 300)] == [400, 500, 600, 700]
    assert [place.time for place in timeline.trail(150, 300)] == [0, 100]


def play(live, *inputs):
    """Feed a live game, and do at once any work that it asks for."""
    for event in inputs:
        if work := live.feed(event):
            live.play_held(work())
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
    assert replay.played_at is None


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


def press_after_a_slow_deal(*acts_meanwhile):
    """Open a cell by key with the left button down, and see what is left of that press."""
    live = LiveGame(Setup(BEGINNER, Rules(), seed=1))
    live.feed(Input.on(0, InputKind.LEFT_DOWN, (4, 4)))
    work = live.feed(opening((4, 4)))
    for kind in acts_meanwhile:
        live.feed(Input.on(5, kind, (4, 4)))
    live.play_held(work())
    return live.session.press


def test_a_button_released_during_a_slow_deal_does_not_stay_pressed():
    assert press_after_a_slow_deal(InputKind.LEFT_UP, InputKind.MOVE) is Press.NOTHING


def test_a_button_held_through_a_slow_deal_stays_pressed():
    assert press_after_a_slow_deal(InputKind.MOVE) is Press.CELL


def test_a_cancelled_deal_does_not_cancel_a_later_press():
    live = LiveGame(Setup(BEGINNER, Rules(), seed=1))
    live.feed(opening((4, 4)))
    live.drop_held()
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


def test_each_act_keeps_the_number_that_it_is_stored_under():
    assert [kind.value for kind in InputKind] == list(range(1, 13))


def test_a_fatal_click_is_not_effective_but_a_fatal_chord_is():
    start = (L, (0, 3)), (R, (0, 0))
    assert recorded(WALL, *start, (CHORD, (4, 1)), (L, (1, 0))).figures.corr == 1 / 4
    assert recorded(WALL, *start, (CHORD, (1, 1))).figures.corr == 2 / 3


def test_replays_with_different_inputs_differ():
    assert won() == won()
    assert won() != lost()


def path_through(*places):
    """Measure a path over a board of 80 by 64 pixels."""
    return InputTrack.of(Input(0, InputKind.MOVE, x, y) for x, y in places).path(Grid(5, 4))


@pytest.mark.parametrize("corner", [(80, 64), (-1, -1)])
def test_the_corner_that_stands_for_off_the_board_adds_nothing_to_the_path(corner):
    assert path_through((10, 10), corner, (13, 14)) == 5


@pytest.mark.parametrize("beside", [(0, 70), (79, 70), (90, 0), (90, 63)])
def test_the_path_follows_the_pointer_beside_the_board(beside):
    off_the_board = (80, 64)
    assert path_through((10, 10), off_the_board, beside) == pytest.approx(dist((10, 10), beside))


def exported(replay):
    return list(as_plain_clicks(replay, "EVF").inputs)


def test_an_export_keeps_the_players_own_presses_and_starts_at_time_zero():
    inputs = [
        Input(1000, InputKind.LEFT_DOWN, 3, 50),
        Input(1040, InputKind.MOVE, 4, 51),
        Input(1070, InputKind.LEFT_UP, 5, 52),
        Input(1500, InputKind.LEFT_DOWN, 2, 3),
        Input(1560, InputKind.LEFT_UP, 2, 4),
    ]
    from_zero = [event._replace(time=event.time - 1000) for event in inputs]
    assert exported(on_the_wall(*inputs)) == from_zero


def test_an_export_writes_keys_as_presses_of_the_mouse():
    replay = recorded(WALL, (L, (0, 3)), ([InputKind.KEY_OPEN], (0, 0)))
    assert [event.kind for event in exported(replay) if event.kind is not InputKind.MOVE] == [
        *L,
        *L,
    ]


def test_an_export_has_no_click_off_the_board():
    replay = recorded(WALL, (L, (0, 3)), (L, (-1, 0)), (L, (0, 0)))
    assert {event.cell for event in exported(replay)} == {(0, 3), (0, 0)}


def test_an_export_puts_no_flag_where_a_question_mark_came_off():
    mark = (R, (1, 0))
    clicks = (L, (0, 3)), *[mark] * 6
    replay = recorded(WALL, *clicks, rules=Rules(question_marks=True))
    export = as_plain_clicks(replay, "EVF")
    for time in range(0, 700, 100):
        assert export.position_at(time) == replay.position_at(time)


def test_a_chord_before_the_start_opens_nothing_in_an_export():
    replay = recorded(WALL, (R, (1, 0)), (CHORD, (3, 3)), (L, (0, 1)), (L, (0, 3)))
    export = as_plain_clicks(replay, "EVF")
    assert export.figures.chords == 1
    assert export.finished.game.position.rows()[0] == "HFHHH"


def test_a_game_that_an_export_would_change_is_refused_with_the_reason():
    replay = recorded(["...*"], (CHORD, (0, 0)), (L, (0, 0)))
    with pytest.raises(sapper.SapperError, match="ended on its first opening click"):
        as_plain_clicks(replay, "EVF")


@pytest.mark.parametrize(
    ("level", "rule", "mode", "cell"),
    [
        (BEGINNER, FirstClick.SAFE, Mode.CLASSIC, (0, 0)),
        (BEGINNER, FirstClick.OPENING, Mode.CLASSIC, (2, 2)),
        (BEGINNER, FirstClick.SAFE, Mode.NO_GUESS, (2, 2)),
        (Level(30, 16, 99), FirstClick.OPENING, Mode.CLASSIC, (3, 3)),
        (Level(5, 3, 1), FirstClick.OPENING, Mode.CLASSIC, (2, 1)),
        (Level(3, 5, 1), FirstClick.OPENING, Mode.CLASSIC, (1, 2)),
    ],
)
def test_the_bot_starts_in_a_corner_or_a_little_way_in_for_an_opening(level, rule, mode, cell):
    assert opening_cell(level, rule, mode) == cell


def test_the_watched_bot_opens_the_nearest_cell_that_a_pattern_proves():
    position = Position.from_rows(["HHHHH", "11211", "00000"], 2)
    assert next_input(position, near=(0, 1)) == (InputKind.KEY_OPEN, (0, 0))
    assert next_input(position, near=(4, 1)) == (InputKind.KEY_OPEN, (4, 0))


def test_the_watched_bot_guesses_when_nothing_is_safe():
    kind, cell = next_input(Position.from_rows(["HH", "11"], 1), near=(0, 1))
    assert kind is InputKind.KEY_OPEN
    assert cell in [(0, 0), (1, 0)]


def first_hidden(position):
    hidden, _ = plain.read(position.rows())
    return hidden[0]


def plain_outcome(player, seed):
    """Play a small deal by the plain rules, and count the moves that might have hit a mine."""
    game = plain.PlainGame(sapper.deal(4, 3, 3, first=(0, 0), seed=seed).rows())
    game.open(0, 0)
    guesses = 0
    while game.state == "playing":
        cell = player(Position.from_rows(game.rows(), 3))
        guesses += any(cell in layout for layout in plain.layouts(game.rows(), 3))
        game.open(*cell)
    return game.state == "won", guesses


@pytest.mark.parametrize("player", [sapper.best_move, first_hidden])
def test_a_tournament_counts_the_wins_and_guesses_that_the_plain_rules_count(player):
    outcomes = [plain_outcome(player, seed) for seed in range(20)]
    score = sapper.tournament(player, 4, 3, 3, games=20, seed=0, jobs=1)
    assert score.won == sum(is_win for is_win, _ in outcomes)
    assert score.guesses == sum(guesses for _, guesses in outcomes)


def test_the_bot_counts_only_its_real_guesses():
    bot = Bot(Level(4, 3, 3), FirstClick.SAFE, Mode.CLASSIC, (0, 0))
    for seed in range(20):
        assert bot.play(seed) == plain_outcome(sapper.best_move, seed)


def test_fair_mode_never_takes_a_win_from_a_careless_bot():
    classic = Bot(Level(5, 4, 2), FirstClick.SAFE, Mode.CLASSIC, (0, 0), player=first_hidden)
    fair = replace(classic, mode=Mode.FAIR)
    lucky_seeds = [seed for seed in range(100) if classic.play(seed)[0]]
    assert lucky_seeds
    assert all(fair.play(seed)[0] for seed in lucky_seeds)


def test_a_tournament_is_a_thousand_games_unless_told_otherwise():
    assert sapper.tournament(first_hidden, 2, 1, 1, seed=0, jobs=1).games == 1000


def test_a_player_that_returns_no_cell_is_refused():
    with pytest.raises(sapper.SapperError, match="no hidden cell"):
        sapper.tournament(lambda position: None, 30, 16, 99, games=1, seed=7, jobs=1)


def test_a_tournament_may_be_a_single_game():
    assert sapper.tournament(first_hidden, 4, 3, 3, games=1, seed=0, jobs=1).games == 1


def test_a_tournament_deals_by_its_first_click_rule():
    # An opening in the middle of the row leaves only its ends for the mines, and so wins at once.
    score = sapper.tournament(first_hidden, 5, 1, 2, games=8, seed=0, first_click="opening", jobs=1)
    assert score.won == 8


def test_a_players_error_is_quoted_on_one_line():
    def broken(position):
        raise ValueError("no\n  idea")

    with pytest.raises(sapper.SapperError, match=r"the player raised ValueError: no idea$"):
        sapper.tournament(broken, 30, 16, 99, games=1, seed=7, jobs=1)


def test_a_score_of_no_games_says_nothing_of_the_win_rate():
    assert sapper.Score().win_rate == 0
    assert sapper.Score().interval == (0, 1)


def test_a_game_whose_loss_was_taken_back_is_still_shared_by_its_seed():
    live = play(LiveGame(Setup(BEGINNER, Rules(), seed=7)), opening((4, 4)))
    mine = min(live.session.game.board.mines)
    play(live, opening(mine, time=100))
    assert live.before_fatal_move().shareable().seed == 7
