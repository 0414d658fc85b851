"""The Gymnasium environment, beside `deal` and a bare `Game`."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import sapper

NAME = "sapper.gym:Minesweeper-v0"
EXPERT = {"width": 30, "height": 16, "mines": 99}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options",
    [{}, EXPERT, {"no_guess": True, "first": (4, 4)}, {"render_mode": "rgb_array"}],
)
def test_it_passes_gymnasiums_checks_with_no_warning(options):
    check_env(gymnasium.make(NAME, **options).unwrapped)


@pytest.mark.parametrize(
    "options", [{}, {"first_click": "opening"}, {"no_guess": True}, {"difficulty": "hard"}]
)
@pytest.mark.parametrize("seed", [0, 7, -1])
def test_an_episode_is_the_game_that_deal_gives(options, seed):
    env = gymnasium.make(NAME, **EXPERT, **options).unwrapped
    observation, info = env.reset(seed=seed)
    assert (observation == -1).all()
    game = sapper.Game(sapper.deal(**EXPERT, first=(20, 3), seed=seed, **options))
    x, y = 20, 3
    while True:
        game.open(x, y)
        observation, reward, terminated, truncated, info = env.step(np.int64(y * 30 + x))
        assert info["position"] == game.position
        assert (observation == np.asarray(game.position)).all()
        assert (info["action_mask"] == (observation < 0).ravel()).all()
        assert reward == {"playing": 0, "won": 1, "lost": -1}[game.state]
        assert (terminated, truncated, info["won"]) == (game.over, False, game.state == "won")
        if terminated:
            break
        x, y = sapper.best_move(game.position)


def test_a_first_cell_is_opened_by_reset_and_a_seed_may_be_given_at_the_start():
    env = gymnasium.make(NAME, **EXPERT, first=(3, 3), first_click="opening", seed=4)
    game = sapper.Game(sapper.deal(**EXPERT, first=(3, 3), first_click="opening", seed=4))
    game.open(3, 3)
    assert env.reset()[1]["position"] == game.position
    assert env.reset()[1]["position"] != game.position


def test_wasted_steps_cost_a_little_and_end_the_episode_in_time():
    env = gymnasium.make(NAME, width=3, height=2, mines=1)
    env.reset(seed=1)
    env.step(0)
    steps = [env.step(0)[1:4] for _ in range(6)]
    assert steps == [(-0.1, False, False)] * 5 + [(-0.1, False, True)]


@pytest.mark.parametrize("action", [-1, 81, 1.5])
def test_an_action_off_the_board_is_refused(action):
    env = gymnasium.make(NAME).unwrapped
    env.reset(seed=1)
    with pytest.raises(sapper.SapperError):
        env.step(action)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_of_environments_never_repeats_a_neighbours_deal(mode):
    envs = gymnasium.make_vec(NAME, 2, vectorization_mode=mode, first=(4, 4), first_click="opening")
    starts = {observation.tobytes() for observation in envs.reset(seed=1)[0]}
    starts |= {observation.tobytes() for observation in envs.reset()[0]}
    assert len(starts) == 4
    envs.action_space.seed(1)
    rewards = np.array([envs.step(envs.action_space.sample())[1] for _ in range(100)])
    envs.close()
    assert (rewards == -1).any(axis=0).all()


def test_it_renders_as_text_and_as_the_classic_tiles():
    pictures = {}
    for mode in ("ansi", "rgb_array"):
        env = gymnasium.make(NAME, width=3, height=2, mines=1, render_mode=mode)
        env.reset(seed=1)
        env.step(0)
        pictures[mode] = env.render()
    assert pictures["ansi"] == "01H\n01H"
    pixels = pictures["rgb_array"]
    assert pixels.shape == (32, 48, 3)
    is_blue = (pixels[..., 2] > 200) & (pixels[..., 0] < 60)
    assert set(np.nonzero(is_blue)[1] // 16) == {1}  # only the 1s are blue
