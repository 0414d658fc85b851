"""Every public value can be copied, and sent to another process."""

import copy
import pickle
from concurrent.futures import ProcessPoolExecutor

import pytest

import sapper
from tests.support.players import played


def pickled(value):
    return pickle.loads(pickle.dumps(value))


@pytest.fixture(scope="module")
def values():
    replay = played((30, 16, 99), 3, careless=(8, 20), fatal=40)
    position = replay.position_at(replay.time_ms / 2)
    review = sapper.review(replay)
    piece = sapper.Position.from_rows(["HHH", "111"], None, cut=["left"])
    return [
        replay,
        replay.board,
        replay.figures,
        replay.moves,
        position,
        sapper.analyze(position),
        sapper.analyze(position).probability,
        sapper.analyze(piece),
        sapper.hint(position),
        review,
        review.moves,
        sapper.fewest_clicks(sapper.deal(8, 8, 10, seed=1)),
        sapper.tournament(sapper.best_move, 9, 9, 10, games=3, seed=1, jobs=1),
    ]


@pytest.mark.parametrize("duplicate", [pickled, copy.copy, copy.deepcopy])
def test_a_copy_equals_its_original(values, duplicate):
    for value in values:
        assert duplicate(value) == value


@pytest.mark.parametrize("duplicate", [pickled, copy.copy, copy.deepcopy])
def test_a_copied_game_goes_its_own_way(duplicate):
    game = sapper.Game(sapper.Board.from_rows(["....", ".*.."]))
    twin = duplicate(game)
    twin.open(3, 0)
    assert game.position.rows() == ["HHHH", "HHHH"]
    game.open(3, 0)
    assert game.position.rows() == twin.position.rows() == ["HH10", "HH10"]


def test_another_process_analyses():
    position = sapper.Position.from_rows(["1HH", "HHH"], mines=2)
    with ProcessPoolExecutor(1) as pool:
        (analysis,) = pool.map(sapper.analyze, [position])
    assert (analysis.layouts, analysis.probability[2, 0]) == (6, 0.5)
