"""A small neural network that names each cell of a lattice. `scripts/pictures` trains it.

It first looks at each cell alone. A blank cell cannot be named that way, since one skin's hidden
cell is another's zero. So in each of a few rounds it then compares every cell with its neighbours,
its row and its column, and with the usual look of each kind of cell as the last round named them.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sapper.formats.picture.features import Features
from sapper.formats.picture.pixels import Floats

COVERED = "?"  # a cell that something hides, or that lies past the picture's edge
OUTSIDE = " "  # no cell at all
NAMES = "012345678HF" + COVERED + OUTSIDE
KINDS = ("12345678", "0", "H", OUTSIDE)  # each has a usual look
ROUNDS = 3
COLOUR_STEP = 6  # of 255: a difference that starts to matter
WEIGHTS = Path(__file__).with_name("weights.npz")


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}


def _dense(layer: str, values: Floats) -> Floats:
    weights = _weights()
    flat = values.reshape(-1, values.shape[-1]) @ weights[f"{layer}.weight"].T
    result: Floats = (flat + weights[f"{layer}.bias"]).reshape(*values.shape[:-1], -1)
    return result


def _convolved(layer: str, planes: Floats, size: int, stride: int) -> Floats:
    """Apply a dense layer to each square patch of some planes: number, y, x and channel."""
    padded = np.pad(planes, ((0, 0), (1, 1), (1, 1), (0, 0)))
    patches = sliding_window_view(padded, (size, size), axis=(1, 2))[:, ::stride, ::stride]
    channels_last = patches.transpose(0, 1, 2, 4, 5, 3)
    return _dense(layer, channels_last.reshape(*patches.shape[:3], -1))


def _relu(values: Floats) -> Floats:
    return np.maximum(values, 0)


def _chances(layer: str, state: Floats) -> Floats:
    scores = _dense(layer, state)
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    chances: Floats = powers / powers.sum(axis=-1, keepdims=True)
    return chances


def chance_of(chances: Floats, names: str) -> Floats:
    """Add up, for each cell, the chances of some names."""
    total: Floats = chances[..., [NAMES.index(name) for name in names]].sum(axis=-1)
    return total


def _shapes(planes: Floats) -> Floats:
    planes = _relu(_convolved("fine", planes, size=4, stride=2))
    planes = _relu(_convolved("middle", planes, size=3, stride=2))
    planes = _relu(_convolved("coarse", planes, size=3, stride=2))
    return planes.reshape(len(planes), -1)


def _each_alone(cells: Features) -> Floats:
    shapes = np.stack([_shapes(row) for row in cells.ink])
    return _relu(_dense("cell", np.concatenate([shapes, cells.facts], axis=-1)))


def _unlikeness(looks: Floats, chances: Floats) -> list[Floats]:
    """Measure how far each cell's look is from the usual look of each kind."""
    distances = []
    for kind in KINDS:
        votes = chance_of(chances, kind)[..., None] ** 2
        usual = (looks * votes).sum(axis=(0, 1)) / (votes.sum() + 0.01)
        distances.append(np.log1p(np.abs(looks - usual)))
    return distances


def name_cells(cells: Features) -> Floats:
    """Give, by row and column, the chance of each of `NAMES`."""
    state = _each_alone(cells)
    chances = _chances("first", state)
    looks = np.concatenate([cells.ground / COLOUR_STEP, _dense("look", state)], axis=-1)
    for number in range(ROUNDS):
        known = np.concatenate([state, *_unlikeness(looks, chances)], axis=-1)
        compared = _relu(_dense(f"rounds.{number}.compare", known))
        around = _convolved(f"rounds.{number}.around", compared[None], size=3, stride=1)[0]
        row = _dense(f"rounds.{number}.row", compared.mean(axis=1, keepdims=True))
        column = _dense(f"rounds.{number}.column", compared.mean(axis=0, keepdims=True))
        state = _relu(state + around + row + column)
        chances = _chances(f"rounds.{number}.name", state)
    return chances
