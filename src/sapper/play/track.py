"""A long run of inputs, kept as four columns.

Nine inputs in ten only move the pointer. In columns they cost no object each, and the presses
among them are found at the speed of C.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from math import hypot
from operator import sub
from typing import overload

from sapper.play.inputs import UNITS, Input, InputKind
from sapper.rules.grid import Grid

_KINDS = {kind.value: kind for kind in InputKind}
_IS_NOT_A_MOVE = bytes(code != InputKind.MOVE for code in range(256))


class InputTrack(Sequence[Input]):
    """A sequence of `Input`, stored as a column for each field."""

    def __init__(
        self,
        times: Iterable[int] = (),
        kinds: Iterable[int] = (),
        xs: Iterable[int] = (),
        ys: Iterable[int] = (),
    ) -> None:
        self.times = list(times)
        self.kinds = bytearray(kinds)
        self.xs = list(xs)
        self.ys = list(ys)

    @classmethod
    def of(cls, inputs: Iterable[tuple[int, int, int, int]]) -> "InputTrack":
        """Turn rows into columns."""
        if isinstance(inputs, InputTrack):
            return inputs
        columns = zip(*inputs, strict=True)
        return cls(*columns)

    @property
    def columns(self) -> tuple[list[int], bytearray, list[int], list[int]]:
        """The times, kinds, xs and ys."""
        return self.times, self.kinds, self.xs, self.ys

    def __len__(self) -> int:
        return len(self.kinds)

    @overload
    def __getitem__(self, at: int) -> Input: ...
    @overload
    def __getitem__(self, at: slice) -> "InputTrack": ...
    def __getitem__(self, at: int | slice) -> "Input | InputTrack":
        if isinstance(at, slice):
            return InputTrack(self.times[at], self.kinds[at], self.xs[at], self.ys[at])
        return Input(self.times[at], _KINDS[self.kinds[at]], self.xs[at], self.ys[at])

    def __iter__(self) -> Iterator[Input]:
        return map(Input, self.times, map(_KINDS.__getitem__, self.kinds), self.xs, self.ys)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, InputTrack) and self.columns == other.columns

    def __hash__(self) -> int:
        return hash(bytes(self.kinds))

    def append(self, event: tuple[int, int, int, int]) -> None:
        """Add an input."""
        time, kind, x, y = event
        self.times.append(time)
        self.kinds.append(kind)
        self.xs.append(x)
        self.ys.append(y)

    def extend(
        self, times: Iterable[int], kinds: Iterable[int], xs: Iterable[int], ys: Iterable[int]
    ) -> None:
        """Add to each column."""
        self.times += times
        self.kinds.extend(kinds)
        self.xs += xs
        self.ys += ys

    def presses(self) -> Iterator[tuple[int, int, InputKind, int, int]]:
        """Yield the place and the fields of each input that is more than a move."""
        times, kinds, xs, ys = self.columns
        wanted = kinds.translate(_IS_NOT_A_MOVE)
        at = wanted.find(1)
        while at >= 0:
            yield at, times[at], _KINDS[kinds[at]], xs[at], ys[at]
            at = wanted.find(1, at + 1)

    def path(self, grid: Grid, start: int = 0, stop: int | None = None) -> float:
        """Measure how far the pointer went. Some formats record "off the board" as one corner."""
        xs = self.xs[start:stop]
        ys = self.ys[start:stop]
        if not xs:
            return 0.0
        right = grid.width * UNITS
        bottom = grid.height * UNITS
        all_real = 0 <= min(xs) <= max(xs) < right or 0 <= min(ys) <= max(ys) < bottom
        if not all_real:
            is_real = [0 <= x < right or 0 <= y < bottom for x, y in zip(xs, ys, strict=True)]
            xs = list(compress(xs, is_real))
            ys = list(compress(ys, is_real))
        across = map(sub, xs[1:], xs)
        down = map(sub, ys[1:], ys)
        return sum(map(hypot, across, down), 0.0)
