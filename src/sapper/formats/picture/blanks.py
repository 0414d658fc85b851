"""Tell hidden cells from open zeros, with no knowledge of the skin.

The numbers show what an open cell looks like. Each has a hidden neighbour, so the neighbour that
looks least like them shows what a hidden one looks like. A zero never touches a hidden cell, so
each patch of blank cells is all of one kind.
"""

from collections.abc import Iterator

import numpy as np

from sapper.formats.picture.pixels import Floats, Mask

_MOST_EXAMPLES = 150
_NEAR_CORNERS = [3, 4, 5, -6, -5, -4]  # places along a side that no glyph reaches


def around(values: Floats, outside: float) -> Floats:
    """Stack the nine shifts of a plane, so that axis 0 runs over each cell's block."""
    rows, columns = values.shape
    wide = np.pad(values, 1, constant_values=outside)
    return np.stack([wide[y : y + rows, x : x + columns] for y in range(3) for x in range(3)])


def _looks(tiles: Floats, grounds: Floats) -> Floats:
    """Describe each tile without its glyph: its colour, and its bevel from each side inwards."""
    grey = tiles.mean(axis=3)
    sides = [
        np.median(np.rot90(grey, turn, (1, 2))[:, 1:4, _NEAR_CORNERS], axis=2) for turn in range(4)
    ]
    bevel = np.concatenate(sides, axis=1) - grounds.mean(axis=1, keepdims=True)
    return np.concatenate([2 * grounds, bevel], axis=1)


def _distance(looks: Floats, examples: Floats) -> Floats:
    examples = examples[:: 1 + len(examples) // _MOST_EXAMPLES]
    squares = (looks**2).sum(1)[:, None] + (examples**2).sum(1) - 2 * looks @ examples.T
    nearest = np.sort(squares.clip(0), axis=1)[:, : 1 + len(examples) // 15]
    distance: Floats = np.sqrt(nearest[:, -1]) + 3
    return distance


def _patches(blank: Mask) -> Iterator[Mask]:
    names = np.where(blank, np.arange(blank.size).reshape(blank.shape), np.inf).astype(np.float32)
    while True:
        spread = np.where(blank, around(names, np.inf).min(axis=0), names)
        if np.array_equal(spread, names):
            return (names == name for name in set(names[blank].tolist()))
        names = spread


def open_cells(tiles: Floats, grounds: Floats, numbers: Mask, blank: Mask) -> tuple[Mask, Mask]:
    """Say which cells look open, and which blank ones are in doubt."""
    unsure = np.zeros_like(blank)
    if not numbers.any():
        return numbers, unsure
    looks = _looks(tiles, grounds)
    from_open = _distance(looks, looks[numbers.ravel()]).reshape(numbers.shape)
    others = np.where(numbers, 0, from_open).astype(np.float32)
    least_open = np.where(numbers, around(others, 0).max(axis=0), np.inf).astype(np.float32)
    examples = ~numbers & (around(least_open, np.inf) == others).any(axis=0)
    if not examples.any():
        return numbers, blank
    examples &= from_open >= 0.5 * np.median(from_open[examples])
    from_hidden = _distance(looks, looks[examples.ravel()]).reshape(numbers.shape)
    hiddenness = from_open / (from_open + from_hidden)
    is_open: Mask = numbers | (hiddenness < 0.5)
    for patch in _patches(blank):
        middle = np.median(hiddenness[patch])
        is_open[patch] = middle < 0.5
        against = hiddenness > 0.7 if middle < 0.5 else hiddenness < 0.3
        unsure |= patch & (against | (abs(middle - 0.5) < 0.06))
    return is_open, unsure
