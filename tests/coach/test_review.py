import re
from dataclasses import replace
from math import dist
from random import Random

import pytest

import sapper
from sapper.coach.course import COURSE
from sapper.coach.exercises import exercise
from sapper.coach.mistakes import Attempt, attempts, puzzles
from sapper.coach.progress import progress_of
from sapper.coach.puzzle import TURNS, Task
from sapper.coach.review import review
from sapper.coach.schedule import Memory, reschedule
from sapper.play.replay import Replay
from sapper.solver.counting import survey
from sapper.solver.explaining.patterns import Pattern
from tests.support import plain
from tests.support.samples import (
    CHORD,
    SHARED,
    WALL,
    L,
    R,
    flailing,
    lost,
    needs_shared,
    recorded,
    won,
)


@pytest.mark.parametrize("seed", range(40))
def test_risks_and_verdicts_match_brute_force(seed):
    result = review(flailing(seed, size=(4, 4, 4)))
    luck = 1.0
    for move in result.moves[1:]:
        position = result.timeline.game_after(move.click).position
        cells = position.grid.cells(result.timeline.clicks[move.click].targets)
        every = plain.layouts(position.rows(), 4)
        risk = sum(bool(cells & layout) for layout in every) / len(every)
        any_safe = bool(set(plain.read(position.rows())[0]).difference(*every))
        allowed = {0: ["proven"], 1: ["blunder"]}.get(risk, ["needless" if any_safe else "forced"])
        assert move.risk == pytest.approx(risk)
        assert move.verdict in allowed + ["forced"] * (risk == 0.5)
        luck *= 1 if move.fatal else 1 - risk
    assert (result.moves[0].verdict, result.moves[0].risk, result.luck) == (
        "first",
        0,
        pytest.approx(luck),
    )


def test_a_verdict_does_not_depend_on_the_hidden_mines():
    clicks = (L, (0, 1)), (L, (1, 1)), (L, (0, 0))
    fatal, lucky = (review(recorded([top, "...*"], *clicks)).moves[-1] for top in ("*...", ".*.."))
    assert fatal.fatal and replace(fatal, fatal=False) == lucky


@pytest.mark.parametrize(
    ("replay", "headline"),
    [
        (lost(), "That mine could be known."),
        (
            recorded(["*...", "...*"], (L, (0, 1)), (L, (1, 1)), (L, (0, 0))),
            "There was a safe cell.",
        ),
        (
            recorded(["*.", "..", ".."], (L, (0, 2)), (L, (0, 0))),
            "Bad luck: nothing was safe, and you took the best chance.",
        ),
        (
            recorded([".*....."] + ["." * 7] * 5 + ["**....."], (L, (0, 0)), (L, (1, 0))),
            "Bad luck: nothing was safe, but there was a better chance.",
        ),
        (
            recorded(["..*.", "....", "*..."], (L, (1, 0)), (L, (0, 2))),
            "Bad luck: a mine before the first opening.",
        ),
        (recorded(WALL, (L, (1, 0))), "Bad luck: the first click was a mine."),
    ],
)
def test_the_line_at_a_loss(replay, headline):
    assert review(replay).loss.headline == headline


def test_a_lost_chord_goes_back_to_the_wrong_flag():
    moment = review(
        recorded(WALL, (L, (0, 3)), (R, (0, 0)), (L, (4, 0)), (CHORD, (0, 1)))
    ).loss.moment
    assert (moment.click, moment.cell) == (1, (0, 0)) and (0, 0) in moment.steps[-1].safe


def test_the_summary_counts_waste():
    clicks = (L, (0, 3)), (L, (0, 3)), (R, (1, 0)), (R, (3, 0)), (CHORD, (1, 1)), (L, (4, 0))
    result = review(recorded(WALL, *clicks))
    assert (result.wasted_clicks, result.wasted_flags, result.accuracy) == (1, 1, 1)
    assert (result.progress, result.zini_efficiency) == ([1, 3, 4], 4 / 6)


def test_a_hesitation_names_the_pattern_and_becomes_a_drill():
    quick = won()
    slow = replace(
        quick, inputs=tuple(e._replace(time=e.time + 5000 * (e.time > 0)) for e in quick.inputs)
    )
    assert review(quick).hesitations == []
    result = review(slow)
    assert [(move.cell, move.pattern) for move in result.hesitations] == [((0, 0), "1-2-1")]
    assert [puzzle.pattern for puzzle in puzzles(result)] == ["1-2-1"]
    assert next(attempts(result)) == ("1-2-1", False, 5100)


def test_nobody_is_blamed_when_the_solver_is_not_exact(monkeypatch):
    monkeypatch.setattr(survey, "EFFORT", 0)
    result = review(recorded(["*...", "...*"], (L, (0, 1)), (L, (1, 1)), (L, (0, 0))))
    assert (result.moves[-1].verdict, result.exact, result.mistakes) == ("unknown", False, [])
    assert "no blame" in result.loss.headline


def check_puzzle(puzzle):
    """Exactly the cells that a plain search proves safe are right, however it is turned."""
    for turned in map(puzzle.turned, range(TURNS)):
        hidden, clues = plain.read(turned.position.rows())
        used = [*clues.values()] + [(set(hidden), turned.position.mines)] * turned.counted
        flags = dict.fromkeys(turned.position.flags, True)
        safe = {
            c for c in hidden if c not in flags and not plain.satisfiable(used, flags | {c: True})
        }
        assert plain.satisfiable(used, flags)
        assert set(hidden) - set(flags) - safe, "a puzzle needs a wrong answer too"
        assert safe and safe <= turned.answers and turned.key == puzzle.key
        faded_inside = any(c.islower() for row in turned.rows[1:-1] for c in row[1:-1])
        assert faded_inside or safe == turned.answers


def test_puzzles_from_mistakes_keep_their_logic():
    made = [
        puzzle
        for seed in range(25)
        for puzzle in puzzles(review(flailing(seed, size=(8, 7, 11))))[:3]
    ]
    assert len(made) > 25
    for puzzle in made:
        check_puzzle(puzzle)


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_each_lesson_needs_its_own_pattern(lesson):
    for seed in range(3):
        puzzle = exercise(lesson, Random(seed))
        assert puzzle.pattern is lesson.pattern and puzzle.can_go_wrong
        assert "_" not in "".join(puzzle.rows) and puzzle.mines > len(puzzle.position.flags)
        if lesson.task is Task.OPEN:
            check_puzzle(puzzle)


def test_missed_drills_come_back_sooner_and_mastered_ones_ever_later():
    memory = Memory(0)
    gaps = []
    for _ in range(5):
        now = memory.due
        memory = reschedule(memory, now, missed=False, time_ms=5000)
        gaps.append(memory.due - now)
    assert gaps == sorted(set(gaps)) and gaps[-1] > 7 * 86_400
    assert reschedule(memory, memory.due, missed=True, time_ms=5000).due - memory.due < 3600


@pytest.mark.parametrize(
    ("earlier", "later", "trend"),
    [
        ((True, 900), (False, 900), "improving"),
        ((False, 900), (False, 500), "improving"),
        ((False, 500), (False, 900), "slipping"),
        ((False, 900), (False, 880), "steady"),
    ],
)
def test_trends(earlier, later, trend):
    tried = [Attempt(Pattern.ONE_TWO, *earlier)] * 8 + [Attempt(Pattern.ONE_TWO, *later)] * 8
    assert progress_of(tried).trend == trend


@needs_shared
def test_the_advice_on_real_games_is_true():
    for path in sorted((SHARED / "replays").glob("*-*.*")):
        replay: Replay = sapper.load(path)
        result = review(replay)
        assert result.exact and 0 < result.luck <= 1
        for step in (step for move in result.moves + result.hesitations for step in move.steps):
            assert step.mines <= replay.board.mines and not step.safe & replay.board.mines
        assert all(move.fatal for move in result.moves if move.verdict == "blunder")
        assert all(puzzle.steps[-1].safe for puzzle in puzzles(result))


@needs_shared
def test_advice_on_real_games_is_near_never_a_tie_and_told_once():
    near = []
    for path in sorted((SHARED / "replays").glob("*-*.*")):
        result = review(sapper.load(path))
        told = [move.better for move in result.teaching if move.verdict == "needless"]
        assert len(told) == len(set(told))
        for move in result.moves:
            assert len(chances := re.findall(r"[\d.]+%", move.comment)) == len(set(chances))
            if move.verdict == "needless" and not move.starting:
                survey = result.survey_before(move)
                nearest = min(
                    dist(cell, move.cell) for cell in survey.position.grid.cells(survey.safe)
                )
                near.append(dist(move.better, move.cell) <= nearest + 2)
    assert len(near) > 20 and all(near)


def test_scattered_first_clicks_are_not_dwelt_on():
    board = ["..*.....", "........", "*......*", "........", "..*..*.."]
    result = review(recorded(board, (L, (1, 0)), (L, (6, 4)), (L, (0, 3)), (L, (5, 0))))
    assert [move.starting for move in result.moves] == [False, True, True, True]
    assert result.teaching == result.key_moments() == [] and result.luck < 1


def test_one_missed_cell_is_reported_once():
    rows = ["*.......", "...*...*"]
    result = review(recorded(rows, (L, (0, 1)), (L, (1, 1)), (L, (2, 0)), (L, (3, 0)), (L, (4, 0))))
    missed = [(move.better, move.repeat) for move in result.moves if move.verdict == "needless"]
    assert missed == [((2, 1), False), ((2, 1), True)] and len(result.teaching) == 1
