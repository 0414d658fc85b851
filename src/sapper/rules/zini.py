"""ZiNi: a greedy estimate of the fewest clicks that clear a board with flags and chords.

Each cell has a *premium*: the 3BV that chording on it would clear, less the clicks that it takes
to open it, flag its mines and chord. The player chords wherever the premium is highest, and
clicks plainly when no chord pays. Ties go to the leftmost cell, then the topmost, as they do in
the community's programs, whose figures this one has to match.
"""

import heapq

from sapper.rules.board import Board
from sapper.rules.fast_flood import Run
from sapper.rules.fast_neighbours import count_around
from sapper.rules.grid import MINE, NUMBERS, RIM, ZERO

_OPEN_AND_CHORD = 2  # the clicks that a chord on a hidden cell takes, apart from its flags


def zini(board: Board) -> int:
    """Count the clicks that the greedy player needs."""
    return _play(board).clicks


def zini_chords(board: Board) -> list[int]:
    """List the indexes that the greedy player chords on."""
    return _play(board).chords


def _play(board: Board) -> "_GreedyPlayer":
    player = _GreedyPlayer(board)
    for index in player.by_columns:
        player.chord_while_it_pays()
        if not player.done[index] and (board.isolated_numbers[index] or board.truth[index] == ZERO):
            player.reveal(index)
            player.clicks += 1
    return player


class _GreedyPlayer:
    """A game in progress, with every cell's premium and a queue of the chords that pay."""

    def __init__(self, board: Board) -> None:
        grid = board.grid
        truth = board.truth
        self.board = board
        self.clicks = 0
        self.chords: list[int] = []
        self.done = bytearray(grid.size)  # opened, or flagged
        self.by_columns: list[int] = []  # the safe cells, column by column
        for x in range(grid.width):
            column = range(grid.index(x, 0), grid.size - grid.stride, grid.stride)
            self.by_columns += [index for index in column if truth[index] in NUMBERS]
        lonely_near = count_around(grid, board.isolated_numbers)
        self.premium = [
            gain - (letter - ZERO) - _OPEN_AND_CHORD
            for gain, letter in zip(lonely_near, truth, strict=True)
        ]
        self.opening_of: dict[int, set[int]] = {}  # for each zero, all the cells that it opens
        for runs in board.zero_areas:
            self._add_opening(runs)
        self.queue: list[tuple[int, int, int]] = []
        for index in self.by_columns:
            self.adjust(index, 0)

    def _add_opening(self, runs: list[Run]) -> None:
        stride = self.board.grid.stride
        cells: set[int] = set()
        for start, stop in runs:
            self.opening_of.update(dict.fromkeys(range(start, stop), cells))
            for row in (-stride, 0, stride):
                cells.update(range(start + row - 1, stop + row + 1))
        for index in cells:
            self.premium[index] += 1

    def adjust(self, index: int, change: int) -> None:
        """Change a cell's premium, and queue the cell if a chord on it pays."""
        self.premium[index] += change
        premium = self.premium[index]
        if premium >= 0 and self.board.truth[index] in NUMBERS:
            column = index % self.board.grid.stride
            heapq.heappush(self.queue, (-premium, column, index))

    def chord_while_it_pays(self) -> None:
        truth = self.board.truth
        around = self.board.grid.around
        while self.queue:
            negated, _, index = heapq.heappop(self.queue)
            if -negated != self.premium[index]:
                continue  # the premium has changed since it was queued
            self.clicks += 1 if self.done[index] else _OPEN_AND_CHORD
            self.chords.append(index)
            self.reveal(index)
            for near in (index + step for step in around):
                if truth[near] == MINE and not self.done[near]:
                    self.clicks += 1
                    self.done[near] = True
                    for step in around:
                        self.adjust(near + step, 1)
                elif truth[near] != RIM:
                    self.reveal(near)

    def reveal(self, index: int) -> None:
        if self.done[index]:
            return
        if index in self.opening_of:
            for cell in self.opening_of[index]:
                if self.done[cell]:
                    self.adjust(cell, -1)
                self.done[cell] = True
            return
        self.done[index] = True
        if self.board.isolated_numbers[index]:
            for step in self.board.grid.around:
                self.adjust(index + step, -1)
        else:
            self.adjust(index, 1)
