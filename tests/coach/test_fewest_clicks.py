"""The fewest clicks, the figures, and where clicks and time went."""

import json
import subprocess
import sys
from importlib.util import find_spec
from itertools import combinations
from statistics import fmean

import pytest
from hypothesis import given, settings

import sapper
from sapper.coach import chord_search
from sapper.coach.efficiency import Waste, time_spent, wasted_clicks
from sapper.play.inputs import Input, InputKind
from sapper.rules.zini import zini
from tests.support.plain import PlainGame
from tests.support.players import played
from tests.support.samples import CHORD, SHARED, WALL, L, R, boards, needs_shared, recorded


def check(board):
    plan = sapper.fewest_clicks(board)
    game = sapper.Game(board)
    for move in plan.moves:
        before = game.position
        getattr(game, move.action)(*move.cell)
        assert game.position != before
    assert game.state == "won" and plan.clicks <= min(board.bbbv, zini(board))
    return plan


@settings(max_examples=60)
@given(boards(7))
def test_every_plan_wins_and_wastes_no_click(board):
    assert check(board) == sapper.fewest_clicks(board)


def can_win_in(rows, clicks):
    """Search every order of opens, flags and chords."""
    start = PlainGame(rows)
    states = {(frozenset(), frozenset())}
    for _ in range(clicks):
        later = set()
        for (opened, flags), cell in ((state, cell) for state in states for cell in start.cells):
            start.opened = set(opened)
            start.flags = set(flags)
            start.state = "playing"
            if cell not in flags:
                (
                    start.flag
                    if cell in start.mines
                    else start.chord
                    if cell in opened
                    else start.open
                )(*cell)
            if start.state == "won":
                return True
            later.add((frozenset(start.opened), frozenset(start.flags)))
        states = later
    return False


@pytest.mark.parametrize("mines", list(combinations(range(12), 2))[::4])
def test_a_plan_that_is_called_optimal_cannot_be_beaten(mines):
    rows = ["".join("*" if 4 * y + x in mines else "." for x in range(4)) for y in range(3)]
    plan = check(sapper.Board.from_rows(rows))
    assert plan.optimal and not can_win_in(rows, plan.clicks - 1)


@pytest.mark.parametrize("steps", [1000, 100_000])
def test_a_board_too_large_for_the_search_still_gets_a_plan(monkeypatch, steps):
    monkeypatch.setattr(chord_search, "_MOST_STEPS", steps)
    assert not check(sapper.deal(60, 60, 700, seed=1)).optimal


@needs_shared
def test_plans_are_near_the_best_known():
    known = list(map(json.loads, (SHARED / "fewest_clicks.jsonl").read_text().splitlines()))[:6]
    ours = fmean(check(sapper.Board.from_rows(each["rows"])).clicks for each in known)
    assert ours <= 1.005 * fmean(each["clicks"] for each in known)


@needs_shared
@pytest.mark.skipif(not find_spec("ms_toollib"), reason="the peer, ms-toollib, is not installed")
def test_the_figures_agree_with_ms_toollib(tmp_path):
    script = """if True:
        import json, sys, ms_toollib
        v = getattr(ms_toollib, sys.argv[1][-3:].title() + "Video")(sys.argv[1])
        v.parse(); v.analyse(); v.current_time = 1e9
        print(json.dumps([v.ioe, v.corr, v.thrp, v.rqp, v.stnb, v.path]))
    """
    compared = same_path = 0
    for path in sorted((SHARED / "replays").glob("*-*.*")):
        peer = subprocess.run(
            [sys.executable, "-c", script, path], capture_output=True, cwd=tmp_path
        )
        if not peer.returncode:
            (*rates, distance) = json.loads(peer.stdout)
            ours = sapper.load(path).figures
            assert [ours.ioe, ours.corr, ours.thrp, ours.rqp, ours.stnb or 0] == pytest.approx(
                rates
            )
            assert ours.path == pytest.approx(distance, rel=0.04), path
            same_path += ours.path == pytest.approx(distance)
            compared += 1
    assert compared >= 30 and same_path >= 20


def test_the_figures_of_a_small_game():
    clicks = (L, (0, 3)), (L, (0, 3)), (R, (1, 0)), (R, (3, 0)), (CHORD, (1, 1)), (L, (4, 0))
    figures = recorded(WALL, *clicks).figures
    assert (figures.ioe, figures.corr, figures.thrp, figures.stnb) == (4 / 6, 5 / 6, 4 / 5, None)
    assert figures.rqp == 0.5**2 / 4
    assert figures.path == pytest.approx(16 * (10**0.5 + 2 + 5**0.5 + 10**0.5))


def test_each_kind_of_waste():
    clicks = (L, (0, 1)), (L, (0, 3)), (L, (0, 3)), (R, (1, 0)), (R, (3, 0)), (CHORD, (1, 1))
    assert list(wasted_clicks(recorded(WALL, *clicks))) == [
        ((0, 1), Waste.RIM),
        ((0, 3), Waste.IDLE),
        ((3, 0), Waste.FLAG),
    ]


def test_time_is_split_into_moving_clicking_and_pausing():
    inputs = [
        (0, InputKind.KEY_OPEN, 8, 56),
        (1000, InputKind.MOVE, 8, 30),
        (1040, InputKind.LEFT_DOWN, 8, 8),
    ]
    inputs += [(1110, InputKind.LEFT_UP, 8, 8)]
    replay = sapper.Replay(sapper.Board.from_rows(WALL), [Input(*each) for each in inputs])
    assert time_spent(replay) == (60 + 40, 70, 940)
    whole = played((9, 9, 10), 1)
    assert sum(time_spent(whole)) == whole.time_ms and min(time_spent(whole)) > 0
