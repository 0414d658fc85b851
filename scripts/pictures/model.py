"""The network of `formats/picture/network.py`, in PyTorch so that it can be trained."""

from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor, nn

from sapper.formats.picture.network import COLOUR_STEP, KINDS, NAMES, ROUNDS
from sapper.formats.picture.pixels import TILE

_FACTS = 9
_STATE = 64
_LOOK = 9
_COMPARED = 48


class Round(nn.Module):
    """One comparison of every cell with the others."""

    def __init__(self) -> None:
        super().__init__()
        self.compare = nn.Linear(_STATE + len(KINDS) * (3 + _LOOK), _COMPARED)
        self.around = nn.Conv2d(_COMPARED, _STATE, 3, padding=1)
        self.row = nn.Linear(_COMPARED, _STATE)
        self.column = nn.Linear(_COMPARED, _STATE)
        self.name = nn.Linear(_STATE, len(NAMES))

    def forward(self, state: Tensor, looks: Tensor, scores: Tensor) -> tuple[Tensor, Tensor]:
        """Give the new state and scores. Each tensor starts with example, row and column."""
        chances = scores.detach().softmax(-1)
        known = [state]
        for kind in KINDS:
            votes = chances[..., [NAMES.index(name) for name in kind]].sum(-1, keepdim=True) ** 2
            total = votes.sum((1, 2), keepdim=True) + 0.01
            usual = (looks * votes).sum((1, 2), keepdim=True) / total
            known.append((looks - usual).abs().log1p())
        compared = self.compare(torch.cat(known, -1)).relu()
        around = self.around(compared.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
        row = self.row(compared.mean(2, keepdim=True))
        column = self.column(compared.mean(1, keepdim=True))
        state = (state + around + row + column).relu()
        return state, self.name(state)


class Model(nn.Module):
    """Its layers have the names that `network.py` looks for."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Conv2d(3, 16, 4, stride=2, padding=1)
        self.middle = nn.Conv2d(16, 32, 3, stride=2, padding=1)
        self.coarse = nn.Conv2d(32, 48, 3, stride=2, padding=1)
        self.cell = nn.Linear(48 * 3 * 3 + _FACTS, _STATE)
        self.first = nn.Linear(_STATE, len(NAMES))
        self.look = nn.Linear(_STATE, _LOOK)
        self.rounds = nn.ModuleList(Round() for _ in range(ROUNDS))
        for layer in (self.fine, self.middle, self.coarse, self.cell):
            nn.init.kaiming_normal_(layer.weight)

    def forward(self, ink: Tensor, ground: Tensor, facts: Tensor) -> list[Tensor]:
        """Give the scores of each name before the first round, and after each."""
        planes = ink.reshape(-1, TILE, TILE, 3).permute(0, 3, 1, 2)
        for layer in (self.fine, self.middle, self.coarse):
            planes = layer(planes).relu()
        shapes = planes.permute(0, 2, 3, 1).reshape(*facts.shape[:3], -1)
        state = self.cell(torch.cat([shapes, facts], -1)).relu()
        looks = torch.cat([ground / COLOUR_STEP, self.look(state)], -1)
        scores = [self.first(state)]
        for each in self.rounds:
            state, latest = each(state, looks, scores[-1])
            scores.append(latest)
        return scores

    def load_arrays(self, arrays: Mapping[str, np.ndarray]) -> None:
        """Take up weights that `arrays` gave."""
        for name, tensor in self.state_dict().items():
            if tensor.ndim == 4:
                tensor = tensor.permute(0, 2, 3, 1)
            tensor.copy_(torch.from_numpy(arrays[name]).reshape(tensor.shape))

    def arrays(self) -> dict[str, np.ndarray]:
        """Give the weights as `network.py` reads them: a convolution as a dense layer."""
        arrays = {}
        for name, tensor in self.state_dict().items():
            if tensor.ndim == 4:
                tensor = tensor.permute(0, 2, 3, 1).flatten(1)
            arrays[name] = tensor.numpy().astype(np.float16)
        return arrays
