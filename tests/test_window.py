import sqlite3
from contextlib import closing

import pygame
import pytest

import sapper
from sapper import Board, Position
from sapper.coach.course import COURSE
from sapper.dealing import no_guess
from sapper.dealing.dealer import Mode
from sapper.rules.game import Win
from sapper.rules.levels import LEVELS, Level
from sapper.store import database
from sapper.store.database import connect
from sapper.store.files import save
from sapper.store.history import entries, stored_replay
from sapper.ui import display, launch
from sapper.ui.actions import KEY_GROUPS, Keymap
from sapper.ui.art.face import Face
from sapper.ui.art.marks import Mark
from sapper.ui.rows import Words
from tests import monkey
from tests.samples import WALL, lost, won
from tests.window import Event, key_events

WINNING = (0, 3), (0, 0), (2, 0), (4, 0)


@pytest.fixture
def wall(window):
    return window(document=Board.from_rows(WALL))


def stored(home):
    with connect(home.history) as db:
        return entries(db)


def marked(window, mark):
    return {cell for cell, marks in window.top.scene().marks.items() if mark in marks}


def test_a_win_is_timed_stored_and_replayable(wall, home):
    wall.wait(5000)
    wall.click(WINNING[0])
    wall.wait(1234)
    wall.move((3, 1))
    wall.click(*WINNING[1:])
    wall.wait(9000)
    assert wall.title.endswith("won") and wall.words == "Won in 1.234 s. Your best time!"
    assert wall.top.readout() == (0, Face.COOL, 1)
    replay = stored_replay(home.history, None)
    assert (replay.won, replay.time_ms) == (True, 1234) and (3, 1) in [
        e.cell for e in replay.inputs
    ]
    assert not list(home.unfinished.iterdir())


def test_a_loss_says_why_and_one_key_shows_the_proof(wall):
    wall.click((0, 3), (1, 0), (0, 0))
    assert wall.title.endswith("lost") and wall.words == "That mine could be known."
    assert wall.game.position.rows()[0] == "HHHHH"
    wall.keys("w")
    assert wall.top.game.state == "playing" and (1, 0) in marked(wall, Mark.MINE) & marked(
        wall, Mark.RING
    )
    wall.keys("f2")
    assert wall.top is wall.play and wall.game.state == "ready"


def test_the_pressed_look_follows_the_pointer_and_goes_with_the_focus(wall):
    before = wall.picture()
    wall.down((0, 0))
    wall.move((1, 0))
    assert marked(wall, Mark.PRESSED) == {(1, 0)} and wall.top.readout().face is Face.ANXIOUS
    wall.send(Event(pygame.WINDOWFOCUSLOST))
    wall.up((1, 0))
    assert wall.picture() == before


def test_ctrl_flags_and_shift_chords(wall):
    wall.app.shell.change(left_chord=False)
    wall.click((0, 3))
    for mods, cell in ((pygame.KMOD_LCTRL, (1, 0)), (pygame.KMOD_LSHIFT, (1, 1))):
        pygame.key.set_mods(mods)
        wall.click(cell)
    assert wall.game.position.rows()[0] == "1F2HH"


def test_a_ctrl_click_flags_even_if_ctrl_is_up_again_when_it_is_handled(wall):
    wall.click((0, 3))
    place = {"pos": wall.pixel((1, 0)), "button": 1}
    wall.send(
        Event(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL),
        Event(pygame.MOUSEBUTTONDOWN, place),
        Event(pygame.MOUSEBUTTONUP, place),
        Event(pygame.KEYUP, key=pygame.K_LCTRL, mod=0),
    )
    wall.click((0, 0))
    assert wall.game.position.rows()[0] == "1FHHH"


def test_the_face_and_the_flag_counter(wall):
    wall.click((1, 0), (0, 0), (2, 0), button=3)
    assert wall.top.readout().flags == -1
    wall.click_at(wall.top.panel.flag_counter.center)
    assert wall.top.readout().flags == 3
    wall.mouse(pygame.MOUSEBUTTONDOWN, wall.top.panel.face.center)
    assert wall.top.readout()[:2] == (3, Face.PRESSED)
    wall.mouse(pygame.MOUSEBUTTONUP, wall.top.panel.face.center)
    assert wall.game.flags == 0


def test_flags_before_the_first_click_stay_and_the_seed_holds(window):
    game = window(seed=4)
    game.click((0, 0), button=3)
    game.click((5, 5))
    assert game.game.board == sapper.deal(9, 9, 10, first=(5, 5), seed=4)
    assert game.game.position.flags == {(0, 0)}


def test_a_win_by_keyboard_alone(wall):
    wall.keys(
        "space",
        "up",
        "up",
        "space",
        "left",
        "f",
        "down",
        "space",
        "up",
        "right",
        "right",
        "right",
        "space",
    )
    assert wall.game.state == "won"


def test_a_held_key_repeats_the_cursor_but_not_a_flag(wall):
    wall.keys("up")
    wall.send(*[key_events("left")[0]] * 2, *[key_events("f")[0]] * 2)
    assert wall.game.position.flags == {(0, 2)}


def test_touch_and_one_button_play(wall):
    wall.down((1, 0), touch=True)
    wall.wait(500)
    wall.up((1, 0))
    wall.keys("m")
    wall.click((3, 0))
    wall.keys("m")
    wall.app.settings.swap_buttons = True
    wall.click((0, 3), button=3)
    assert wall.game.position.rows()[:2] == ["HFHFH", "11211"]


def test_a_rebound_key_acts_under_the_pointer_and_is_remembered(wall, window):
    wall.app.shell.change(keys_at_pointer=True)
    wall.keys("f9", "down", "return", "h", "escape", "escape")
    wall.move((3, 0))
    wall.keys("h")
    assert wall.game.position.flags == {(3, 0)}
    wall.close()
    assert window().app.settings.keys == {"flag": "h", "hint": ""}


def test_no_two_default_keys_collide():
    actions = [action for group in KEY_GROUPS.values() for action in group if action.key]
    assert all(Keymap({}).actions_for(a.key, scope) == [a] for a in actions for scope in a.scope)


@pytest.mark.parametrize(
    ("away", "back"),
    [
        (key_events("p"), key_events("p")),
        (key_events("f1"), key_events("escape")),
        ([Event(pygame.WINDOWMINIMIZED)], [Event(pygame.WINDOWRESTORED)]),
    ],
)
def test_the_clock_stops_while_the_board_is_hidden(wall, away, back):
    wall.click((0, 3))
    wall.wait(2000)
    wall.send(*away)
    wall.wait(60_000)
    wall.send(*back)
    wall.wait(1000)
    assert wall.top.readout().seconds == 3


def test_a_pause_hides_the_numbers(wall):
    wall.click((0, 3))
    green = bytes((0, 120, 0)) * 3
    assert green in wall.picture()
    wall.keys("p")
    assert green not in wall.picture()


def test_a_new_game_clears_the_pause(wall):
    fresh = wall.picture()
    wall.keys("p", "f2")
    assert wall.picture() == fresh


def test_nothing_is_drawn_unless_something_changed(wall, monkeypatch):
    shown = []
    monkeypatch.setattr(wall.app.display, "show", shown.append)
    wall.move((1, 1))
    wall.wait(5000)
    assert shown == []
    wall.click((1, 0), button=3)
    assert [len(rects) for rects in shown] == [2]  # the counter and the tile


def test_hints_say_more_each_time_and_mark_the_game(wall, home):
    wall.click((0, 3))
    wall.keys("h")
    assert wall.words.startswith("There is a safe cell") and not wall.top.scene().marks
    wall.keys("h")
    assert len(marked(wall, Mark.LIT)) == 2 and not marked(wall, Mark.SAFE)
    wall.keys("h")
    assert "1-2-1" in wall.words and marked(wall, Mark.SAFE) == {(0, 0)}
    wall.click((4, 0), button=3)
    wall.keys("h", "o")
    assert "provably wrong" in wall.words and wall.top.scene().odds[1, 0] == 1
    wall.click((4, 0), button=3)
    wall.click(*WINNING)
    wall.wait()
    assert [game.standing for game in stored(home)] == ["assisted"]


def test_the_same_board_again_sets_no_record(wall, home):
    wall.click((0, 3), (1, 0))
    wall.keys("f3")
    wall.click(*WINNING)
    wall.wait()
    assert [game.standing for game in stored(home)] == ["repeated", "counted"]


@pytest.mark.parametrize(("seen", "standing"), [((), "counted"), ([(0, 3)], "repeated")])
def test_a_board_that_was_seen_and_abandoned_sets_no_record(wall, home, tmp_path, seen, standing):
    save(wall.game.board, tmp_path / "wall.board")
    wall.click(*seen)
    wall.drop(tmp_path / "wall.board")
    wall.click(*WINNING)
    wall.wait()
    assert [game.standing for game in stored(home)] == [standing]


@pytest.mark.parametrize("win", list(Win))
def test_the_bot_finishes_a_board(window, win):
    game = window(mode=Mode.NO_GUESS, win=win)
    game.keys("b")
    for _ in range(100):
        game.wait(250)
    assert game.game.state == "won" and game.play.table.live.assisted


def test_a_game_resumes_paused_with_its_clock(wall, window):
    wall.click((0, 3))
    wall.click((1, 0), button=3)
    wall.wait(7300)
    wall.close()
    again = window()
    again.wait(60_000)
    assert again.title.endswith("paused") and again.game.position == wall.game.position
    again.keys("p")
    again.click(*WINNING)
    assert again.play.table.figures.time_ms == 7300


def test_a_save_waits_for_a_press_to_end_but_not_for_long(wall):
    wall.click((0, 3))
    kept = wall.play.table.kept
    wall.down((1, 0))
    wall.wait(500)
    assert (kept.clock_ms, wall.play.wake_in()) == (0, 300)
    wall.wait(300)
    assert kept.clock_ms == 800


def test_an_unfinished_game_is_offered_only_if_it_is_the_kind_asked_for(window):
    first = window(level=LEVELS["expert"])
    first.click((5, 5))
    first.close()
    other = window(level=LEVELS["beginner"])
    assert other.game.state == "ready"
    assert window(level=LEVELS["expert"]).game.position == first.game.position


def test_in_fair_mode_even_the_first_click_survives(window):
    game = window(document=Board.from_rows(WALL), mode=Mode.FAIR)
    game.click((1, 0))
    assert game.game.state == "playing"


def test_a_second_window_does_not_take_the_first_ones_game(wall, window):
    wall.click((0, 3))
    wall.wait(500)
    assert window().game.state == "ready"


def test_a_fair_game_survives_resumes_and_exports(window, home, tmp_path):
    game = window(level=Level(8, 8, 30), mode=Mode.FAIR, seed=1)
    game.click((0, 0))
    dealt = game.game.board
    for turn in range(200):
        if turn == 6:
            game.close()
            game = window()
            game.keys("p")
        if not game.game.over:
            game.click(sapper.best_move(game.game.position))
    game.wait()
    replay = stored_replay(home.history, None)
    assert replay.won and replay.board != dealt and str(stored(home)[0].category) == "8x8x30 fair"
    save(replay, tmp_path / "fair.evf")
    assert sapper.load(tmp_path / "fair.evf").figures == replay.figures


def test_a_failed_no_guess_deal_lets_the_player_choose(window, monkeypatch):
    monkeypatch.setattr(no_guess, "EFFORT", 1000)
    game = window(level=Level(20, 20, 300), mode=Mode.NO_GUESS)
    game.click((5, 5))
    assert game.top.heading == "No such board found" and game.game.state == "ready"
    game.keys("right", "return")
    assert game.game.state == "playing" and game.play.table.live.setup.mode is Mode.CLASSIC


def test_a_locked_history_gives_a_notice_and_loses_nothing(wall, window, home, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    home.data.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home.history)) as other:
        other.execute("BEGIN EXCLUSIVE")
        wall.click(*WINNING)
        wall.wait()
        assert "locked" in wall.app.notice
        wall.close()
    window().wait()
    assert len(stored(home)) == 1


def test_a_home_that_cannot_be_written_does_not_stop_the_game(window, home):
    home.data.write_text("a file where the folder should be")
    game = window(document=Board.from_rows(WALL))
    game.click(*WINNING)
    game.wait()
    assert game.title.endswith("won") and "cannot be" in game.app.notice


def test_an_unexpected_error_saves_the_game(window, monkeypatch):
    def loop(app):
        app.shell.game.table.feed(sapper.play.inputs.Act.KEY_OPEN, (8, 56))
        raise RuntimeError

    monkeypatch.setattr("sapper.ui.app.App.loop", loop)
    monkeypatch.setattr(pygame.display, "quit", lambda: None)
    with pytest.raises(RuntimeError):
        launch.launch(launch.Request(Board.from_rows(WALL)))
    assert window().game.position.rows()[1] == "11211"


def test_level_options_and_size_are_remembered_but_not_one_off_flags(window):
    first = window(win=Win.TALLY)
    first.keys("2", "f5", "right", "escape")
    first.resize((700, 640))
    first.close()
    app = window().app
    assert (app.settings.level, app.settings.mode) == (LEVELS["intermediate"], Mode.NO_GUESS)
    assert (app.display.surface.get_size(), app.settings.win) == ((700, 640), Win.OPEN)


def test_the_custom_form_explains_and_then_starts(wall):
    wall.keys("4")
    for value in ("6", "7", "99"):
        wall.type(value)
        wall.keys("tab")
    wall.keys("return")
    assert wall.top.rows()[-1].text == "A 6x7 board holds from 0 to 41 mines, not 99."
    wall.keys("shift+tab")
    wall.type("9")
    wall.keys("return")
    assert wall.play.table.live.setup.level == Level(6, 7, 9)


def test_every_menu_fits_the_smallest_window_and_works_by_keyboard(window):
    viewer = window(document=won())
    viewer.resize(display.MIN_SIZE)
    menu, inside = viewer.app.menu, viewer.app.display.surface.get_rect()
    viewer.keys("f10")
    for _ in range(6):
        assert inside.contains(menu._box) and inside.contains(menu._titles[menu.open])
        viewer.keys("right")
    viewer.keys("left", "down", "return")
    assert viewer.top.heading == "How to play" and viewer.top._length <= viewer.top._window.height


def test_zoom_keeps_the_cell_under_the_pointer_and_the_minimap_jumps(window):
    game = window(level=Level(1000, 1000, 150_000))
    camera = game.top.camera
    game.move((505, 497))
    pygame.key.set_mods(pygame.KMOD_LCTRL)
    game.send(Event(pygame.MOUSEWHEEL, precise_x=0, precise_y=3))
    pygame.key.set_mods(0)
    assert camera.tile > 30 and camera.cell_at(game.app.pointer) == (505, 497)
    game.click_at(game.top._minimap.topleft)
    game.keys("shift+right")
    assert (camera.visible()[0].start, camera.visible()[1].start, game.game.state) == (
        3,
        0,
        "ready",
    )


def test_a_dense_display_draws_every_pixel(window, monkeypatch):
    pygame.display.quit()
    monkeypatch.setattr(display, "_SCALING_DRIVERS", ("dummy",))
    monkeypatch.setattr(display.Display, "surface", pygame.Surface((720, 1080)))
    monkeypatch.setattr(display.Display, "show", lambda self, rects: None)
    game = window()
    density, (x, y) = game.app.display.density, game.pixel((7, 2))
    game.click_at((x / density, y / density), button=3)
    assert game.top.camera.tile >= 60 and game.game.position.flags == {(7, 2)}
    game.close()
    game.app.display.window.destroy()


def test_the_viewer(wall, tmp_path):
    save(won(pause=1000), tmp_path / "won.evf")
    wall.drop(tmp_path / "won.evf")
    viewer = wall.top
    wall.keys("up")
    wall.wait(600)
    assert (viewer.time, viewer.game.position.rows()[0]) == (1200, "1HHHH")
    wall.keys("right")
    assert (viewer.playing, viewer.game.position.rows()[0]) == (False, "1H2HH")
    wall.click_at(viewer.transport.chart.move(-1, 0).midright)
    assert wall.title.endswith("won")
    wall.keys("left", "left", "return")
    assert wall.top is wall.play and wall.game.position.rows()[0] == "1HHHH"
    wall.click(*WINNING)
    assert wall.play.table.replay.origin == "repeated"


def test_from_a_review_to_its_mistake_to_a_drill(window):
    viewer = window(document=lost())
    viewer.keys("n")
    assert viewer.words.startswith("Blunder The numbers proved the ringed cell")
    viewer.keys("d")
    puzzle = viewer.top.puzzle
    viewer.click(min(puzzle.position.grid.cells(puzzle.survey.safe)))
    assert viewer.words.startswith("Right.")


def test_a_newcomer_gets_the_course_and_can_finish_it(wall):
    wall.keys("f6")
    course = wall.top
    for lesson in COURSE:
        wall.keys("return")
        while wall.top is not course:
            grid, puzzle = wall.top.camera.grid, wall.top.puzzle
            cells = [(x, y) for x in range(grid.width) for y in range(grid.height)]
            wall.click(
                next(filter(puzzle.is_right, cells)), button=3 if lesson.task == "flag" else 1
            )
            assert wall.words.startswith("Right.")
            wall.keys("return")
    wall.wait()
    wall.keys("f7")
    assert [row.value for row in wall.top.rows()[1:]] == ["done"] * len(COURSE)


def test_statistics_lead_to_a_replay(wall):
    wall.click(*WINNING)
    wall.keys("f4", "down", "return")
    assert wall.top.replay.won


def test_save_import_and_a_bad_drop(wall, tmp_path):
    wall.click(*WINNING)
    wall.keys("ctrl+s")
    wall.type("mine.evf")
    wall.keys("return")
    assert sapper.load(tmp_path / "mine.evf").won
    wall.drop(tmp_path)
    assert wall.top.rows() == [Words("0 imported, 1 already there, 0 failed.", bold=True)]
    wall.drop(tmp_path / "absent.avf")
    assert "no such file" in wall.app.notice


def test_a_copied_code_gives_the_same_board_and_first_cell(window):
    game = window()
    game.click((2, 3))
    board = game.game.board
    game.keys("ctrl+c", "3", "ctrl+v")
    game.click((8, 8))
    assert (game.game.board, game.game.state, marked(game, Mark.STAR)) == (board, "ready", {(2, 3)})


def test_a_position_is_studied_with_hints(window):
    study = window(document=Position.from_rows(["HH", "11"], 1))
    study.keys("h")
    assert "have to guess" in study.words
    study.keys("h")
    assert len(marked(study, Mark.STAR)) == 1


def test_random_input_breaks_nothing(tmp_path):
    assert len(monkey.run(tmp_path, 4000, seed=1)) >= 10
