"""ZiNi: a greedy estimate of the fewest clicks that clear a board with flags and chords.

Each cell has a *premium*: the 3BV that chording on it would clear, less the clicks that it takes
to open it, flag its mines and chord. The player chords wherever the premium is highest, and
clicks plainly when no chord pays. Ties go to the leftmost cell, then the topmost, as they do in
the community's programs, whose figures this one has to match.
"""

import heapq

from sapper.rules.board import Board
from sapper.rules.fast_neighbours import count_around
from sapper.rules.grid import MINE, NUMBERS, RIM, ZERO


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
        if not player.done[index] and (board.lonely[index] or board.truth[index] == ZERO):
            player.reveal(index)
            player.clicks += 1
    return player


class _GreedyPlayer:
    def __init__(self, board: Board) -> None:
        grid = board.grid
        truth = board.truth
        self.board = board
        self.clicks = 0
        self.chords: list[int] = []
        self.done = bytearray(grid.size)  # opened, or flagged
        self.by_columns = [
            index
            for x in range(1, grid.stride)
            for index in range(grid.stride + x, grid.size - grid.stride, grid.stride)
            if truth[index] in NUMBERS
        ]
        lonely_near = count_around(grid, board.lonely)
        self.premium = [
            gain - (letter - ZERO) - 2 for gain, letter in zip(lonely_near, truth, strict=True)
        ]
        self.opening_of: dict[int, set[int]] = {}
        for runs in board.zero_areas:
            cells: set[int] = set()
            for start, stop in runs:
                self.opening_of.update(dict.fromkeys(range(start, stop), cells))
                for row in (-grid.stride, 0, grid.stride):
                    cells.update(range(start + row - 1, stop + row + 1))
            for index in cells:
                self.premium[index] += 1
        self.queue: list[tuple[int, int, int]] = []
        for index in self.by_columns:
            self.adjust(index, 0)

    def adjust(self, index: int, change: int) -> None:
        self.premium[index] = premium = self.premium[index] + change
        if premium >= 0 and self.board.truth[index] in NUMBERS:
            heapq.heappush(self.queue, (-premium, index % self.board.grid.stride, index))

    def chord_while_it_pays(self) -> None:
        truth = self.board.truth
        around = self.board.grid.around
        while self.queue:
            negated, _, index = heapq.heappop(self.queue)
            if -negated != self.premium[index]:
                continue  # the premium has changed since it was queued
            self.clicks += 1 if self.done[index] else 2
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
        if self.board.lonely[index]:
            for step in self.board.grid.around:
                self.adjust(index + step, -1)
        else:
            self.adjust(index, 1)
