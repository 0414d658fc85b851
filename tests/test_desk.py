"""The desk, with no window."""

import subprocess
import sys
import time
from dataclasses import replace
from datetime import datetime

import pytest

from sapper import Board, Position
from sapper.app import standing
from sapper.app.history.typed_bounds import BOUNDS
from sapper.app.playing.switcher import Seat
from sapper.app.request import Request
from sapper.app.services.services import NEVER_MS, Desk
from sapper.dealing.dealer import Deal
from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Mode
from sapper.play.inputs import Act
from sapper.play.replay import Origin
from sapper.rules.game import Win
from sapper.rules.levels import LEVELS
from sapper.store.settings import Settings, load_settings
from tests.samples import WALL, WINNING, L, R, lost, recorded, standings, won


@pytest.fixture
def seat(home):
    clock = [0]
    desk = Desk(home, Settings(), lambda: clock[0])
    seat = Seat(desk, Request(Board.from_rows(WALL)))
    seat.desk, seat.clock = desk, clock
    seat.in_hand.set_showing(True)
    yield seat
    seat.close()


def test_the_desk_loads_no_pygame():
    script = "import sys, pkgutil, sapper.app as d\n"
    script += "for m in pkgutil.walk_packages(d.__path__, 'sapper.app.'): __import__(m.name)\n"
    subprocess.run(
        [sys.executable, "-c", f"{script}assert 'pygame' not in sys.modules"], check=True
    )


def test_a_game_is_timed_and_filed(seat, home):
    for cell in WINNING:
        seat.clock[0] += 250
        seat.in_hand.feed_on(Act.KEY_OPEN, cell)
    seat.in_hand.after_frame()
    seat.desk.autosave.wait()
    while seat.desk.jobs.deliver() or seat.desk.jobs.busy:
        time.sleep(0.001)
    assert (seat.in_hand.figures.time_ms, seat.in_hand.added) == (750, ("counted", True))
    assert standings(home) == ["counted"]


def test_a_save_waits_for_a_press_to_end_but_not_for_long(seat):
    in_hand = seat.in_hand
    in_hand.feed_on(Act.KEY_OPEN, (0, 3))
    in_hand.feed_on(Act.LEFT_DOWN, (1, 0))
    for now, saved in ((500, 0), (800, 800)):
        seat.clock[0] = now
        in_hand.after_frame()
        assert in_hand.saved.clock_ms == saved


@pytest.mark.parametrize(
    ("document", "is_help"),
    [
        (Board.from_rows(WALL), True),
        (lost(), True),
        (Position.from_rows(["HHHHH", "11211", "00000", "00000"], 7), True),
        (Position.from_rows(["HHHHH", "11211", "00000", "00003"], 2), True),  # one cell misread
        (Position.from_rows(["HHHHH", "1HHHH", "HHHHH", "HHHHH"], 2), False),
        (Position.from_rows(["HHHHH", "22322", "00000", "00000"], 2), False),
        (Position.from_rows(["HHHHH", "11211", "00000"], 2), False),
        (Board.from_rows(WALL[::-1]), False),
    ],
)
def test_what_gives_a_game_away(seat, document, is_help):
    seat.in_hand.feed_on(Act.KEY_OPEN, (0, 3))
    seat.note_outside(document)
    assert seat.in_hand.live.assisted is is_help


def test_a_game_that_is_set_aside_can_be_given_away_too(seat):
    seat.in_hand.feed_on(Act.KEY_OPEN, (0, 3))
    seat.in_sight = False
    seat.start(seat.fresh())
    seat.note_outside(won())
    seat.resume()
    assert seat.in_hand.live.assisted and seat.in_hand.paused


@pytest.mark.parametrize(
    ("replay", "own", "expected"),
    [
        (won(), False, "imported"),
        (won(), True, "counted"),
        (lost(), True, "counted"),
        (won(assisted=True), True, "assisted"),
        (replace(won(), origin=Origin.REPEATED), True, "repeated"),
        (recorded(WALL, (L, (0, 3))), True, "imported"),
    ],
)
def test_which_imported_games_count(replay, own, expected):
    assert standing.of_imported(replay, own=own) == expected


def test_an_override_lasts_one_run_unless_the_player_makes_it_theirs(seat, home):
    seat.desk.preferences.override(sound=True, strict=True)
    seat.desk.preferences.change(strict=True)
    seat.desk.autosave.wait()
    assert load_settings(home.settings)[0] == Settings(strict=True)


def test_a_finished_game_has_one_debrief_until_the_language_changes(seat):
    for cell in WINNING:
        seat.in_hand.feed_on(Act.KEY_OPEN, cell)
    seat.in_hand.after_frame()
    first = seat.in_hand.debrief
    assert first is seat.in_hand.debrief and first.replay.won
    seat.desk.preferences.change(language="de")
    assert first is not seat.in_hand.debrief


@pytest.mark.parametrize(
    ("text", "start", "stop"),
    [
        ("2024", (2024, 1, 1), (2025, 1, 1)),
        (" 2023/2 ", (2023, 2, 1), (2023, 3, 1)),
        ("2024年12月31日", (2024, 12, 31), (2025, 1, 1)),
    ],
)
def test_a_typed_date_bounds_its_whole_period(text, start, stop):
    bounds = BOUNDS["since"](text), BOUNDS["before"](text)
    assert bounds == (datetime(*start).timestamp(), datetime(*stop).timestamp())
    assert BOUNDS["since"]("2023-02-30") is BOUNDS["least_bbbv"]("-3") is None


@pytest.fixture
def fresh_seat(home):
    desk = Desk(home, Settings(level=LEVELS["expert"]), lambda: 0)
    seat = Seat(desk, Request(seed=1))
    seat.desk = desk
    yield seat
    seat.close()


def test_nothing_gives_away_a_game_whose_mines_are_not_laid_yet(fresh_seat):
    fresh_seat.note_outside(fresh_seat.in_hand.game.board)
    assert not fresh_seat.in_hand.live.assisted


def test_a_dealt_game_is_given_away_and_the_player_is_told_once(fresh_seat):
    fresh_seat.in_hand.feed_on(Act.KEY_OPEN, (5, 5))
    board, notices = fresh_seat.in_hand.game.board, fresh_seat.desk.notices
    fresh_seat.note_outside(board)
    assert fresh_seat.in_hand.live.assisted and "no record" in notices.text
    notices.dismiss()
    fresh_seat.note_outside(board)
    assert notices.text == ""


@pytest.mark.parametrize(
    ("clicked", "rows", "is_help"),
    [
        ((0, 3), ["HHHHH", "11211", "000HH", "HHHHH"], True),  # eight numbers agree
        ((0, 3), ["HHHHH", "11211", "00HHH", "HHHHH"], False),
        ((0, 3), ["HHHHH", "11211", "00005", "HHHHH"], True),  # one in ten is misread
        ((2, 1), ["HHHHH", "HH2HH", "HHHHH", "HHHHH"], True),  # all that is open so far
    ],
)
def test_how_much_of_a_position_gives_a_game_away(seat, clicked, rows, is_help):
    seat.in_hand.feed_on(Act.KEY_OPEN, clicked)
    seat.note_outside(Position.from_rows(rows, 2))
    assert seat.in_hand.live.assisted is is_help


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("mode", Mode.FAIR),
        ("strict", True),
        ("first_click", FirstClick.ANY),
        ("win", Win.TALLY),
        ("left_chord", False),
        ("question_marks", True),
        ("no_flags", True),
    ],
)
def test_a_game_that_has_not_begun_takes_up_each_new_rule(fresh_seat, name, value):
    fresh_seat.desk.preferences.change(**{name: value})
    setup = fresh_seat.in_hand.live.setup
    assert (setup._asdict() | vars(setup.rules))[name] == value


def test_a_no_guess_board_is_tried_again_from_the_same_cell(fresh_seat):
    fresh_seat.start(fresh_seat.shared(Deal(Board.from_rows(WALL), (2, 3)), Mode.NO_GUESS))
    fresh_seat.in_hand.feed_on(Act.KEY_OPEN, (2, 3))
    assert fresh_seat.again().setup.first == (2, 3)


@pytest.mark.parametrize(("last_click", "left_chord"), [((4, 0), True), ((1, 1), False)])
def test_playing_on_from_a_replay_chords_as_the_player_likes_unless_that_changes_the_past(
    seat, last_click, left_chord
):
    replay = recorded(WALL, (L, (0, 3)), (R, (1, 0)), (L, last_click))
    live = seat.taken_over(replay, len(replay.inputs))
    assert live.setup.rules.left_chord is left_chord
    assert live.session.game.position == replay.finished.game.position


def test_the_window_is_woken_for_each_second_and_only_while_the_clock_runs(seat):
    in_hand = seat.in_hand
    assert in_hand.wake_in() == NEVER_MS
    in_hand.feed_on(Act.KEY_OPEN, (0, 3))
    seat.clock[0] = 2900
    in_hand.after_frame()
    assert in_hand.wake_in() == 100
    in_hand.set_paused(True)
    assert in_hand.wake_in() == NEVER_MS and not in_hand.resumed


def test_a_game_is_dated_from_its_first_click(seat):
    seat.in_hand.feed_on(Act.KEY_OPEN, (0, 3))
    seat.clock[0] = 3_600_000
    seat.in_hand.after_frame()
    assert seat.in_hand.snapshot().played_at == pytest.approx(time.time() - 3600, abs=60)


def test_the_pointers_path_is_thinned_but_keeps_each_new_cell(seat):
    seat.in_hand.feed(Act.MOVE, (1, 1))  # before the game, so of no interest
    seat.in_hand.feed(Act.KEY_OPEN, (8, 56))
    for now, place in [(3, (9, 56)), (8, (10, 56)), (30, (10, 56)), (31, (10, 57)), (32, (20, 57))]:
        seat.clock[0] = now
        seat.in_hand.feed(Act.MOVE, place)
    assert [event.time for event in seat.in_hand.session.inputs] == [0, 8, 31, 32]
