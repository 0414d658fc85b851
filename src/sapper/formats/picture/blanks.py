"""A second look at the blank cells, which the network names one by one and less surely.

A zero never touches a hidden cell, so each patch of blanks is all of one kind. And in most skins
only an open cell has the colour that lies behind the numbers.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray

from sapper.formats.picture.network import chance_of
from sapper.formats.picture.pixels import Floats, Mask

SURE = 0.9  # the least chance at which a name is believed
_MOSTLY = 0.6
_SAME_COLOUR = 12  # of 255
_FEW = 0.2
_MOST_COMPARED = 200  # numbers


def hidden_by_their_patch(chances: Floats, grounds: Floats) -> Mask:
    """Mark the blanks in a patch that is mostly hidden, but for any that is plainly a zero."""
    hidden = chance_of(chances, "H")
    marked = np.zeros(hidden.shape, bool)
    for patch in _patches(chance_of(chances, "0H") > SURE):
        if hidden[patch].mean() > _MOSTLY:
            marked |= patch
    is_plainly_zero = (chance_of(chances, "0") > SURE) & _coloured_as_open(chances, grounds)
    marked[is_plainly_zero] = False
    return marked


def oddly_coloured(names: NDArray[np.str_], chances: Floats, grounds: Floats) -> Mask:
    """Mark the hidden cells that have an open cell's colour, unless the skin is like that.

    It is if many of them have it. But if the zeros then do not, the two may have been swapped.
    """
    as_open = _coloured_as_open(chances, grounds)
    is_hidden = names == "H"
    is_zero = names == "0"
    odd: Mask = is_hidden & as_open
    may_be_swapped = (is_zero & as_open).sum() < _FEW * is_zero.sum()
    if odd.sum() > _FEW * is_hidden.sum() and not may_be_swapped:
        odd[:] = False
    return odd


def _coloured_as_open(chances: Floats, grounds: Floats) -> Mask:
    behind_numbers = grounds[chance_of(chances, "12345678") > SURE]
    marked = np.zeros(grounds.shape[:2], bool)
    for colour in behind_numbers[:: 1 + len(behind_numbers) // _MOST_COMPARED]:
        marked |= np.abs(grounds - colour).max(axis=2) < _SAME_COLOUR
    return marked


def _patches(is_blank: Mask) -> Iterator[Mask]:
    """Yield each group of blanks that touch, by a side or a corner."""
    unvisited = {(y, x) for y, x in np.argwhere(is_blank).tolist()}
    while unvisited:
        patch = np.zeros_like(is_blank)
        waiting = [unvisited.pop()]
        while waiting:
            y, x = waiting.pop()
            patch[y, x] = True
            around = unvisited.intersection(product((y - 1, y, y + 1), (x - 1, x, x + 1)))
            unvisited -= around
            waiting += around
        yield patch
