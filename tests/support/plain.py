"""Slow, obvious versions of the fast paths. They share no code with the package."""

from functools import cache
from itertools import combinations


def around(x, y, width, height):
    near = [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
    return [(a, b) for a, b in near if 0 <= a < width and 0 <= b < height]


class PlainGame:
    def __init__(self, rows, win="open", marks=False):
        self.size = len(rows[0]), len(rows)
        self.cells = {(x, y) for y in range(len(rows)) for x in range(len(rows[0]))}
        self.mines = {(x, y) for x, y in self.cells if rows[y][x] == "*"}
        self.win = win
        self.marks = marks
        self.state = "ready"
        self.opened = set()
        self.flags = set()
        self.questions = set()

    def near(self, cell):
        return around(*cell, *self.size)

    def number(self, cell):
        return sum(other in self.mines for other in self.near(cell))

    def open(self, *cell):
        self._open([cell])

    def chord(self, *cell):
        if cell in self.opened and self.number(cell) == len(
            self.flags.intersection(self.near(cell))
        ):
            self._open(self.near(cell))

    def flag(self, *cell):
        if self.state in ("won", "lost") or cell in self.opened:
            return
        if cell in self.flags:
            self.flags.remove(cell)
            self.questions |= {cell} if self.marks else set()
        elif cell in self.questions:
            self.questions.remove(cell)
        elif self.win == "open" or len(self.flags) < len(self.mines):
            self.flags.add(cell)
        self._check()

    def _open(self, cells):
        queue = [cell for cell in cells if cell not in self.opened | self.flags]
        if self.state in ("won", "lost") or not queue:
            return
        self.state = "lost" if self.mines.intersection(queue) else "playing"
        for cell in queue:
            if cell not in self.opened and cell not in self.flags and cell not in self.mines:
                self.opened.add(cell)
                queue += self.near(cell) if self.number(cell) == 0 else []
        self._check()

    def _check(self):
        settled = self.opened | (self.mines if self.win == "open" else self.flags)
        if self.state == "playing" and settled == self.cells:
            self.state, self.flags = "won", set(self.mines)

    def rows(self):
        def letter(cell):
            return (
                str(self.number(cell))
                if cell in self.opened
                else "F"
                if cell in self.flags
                else "H"
            )

        return ["".join(letter((x, y)) for x in range(self.size[0])) for y in range(self.size[1])]


def read(rows):
    """Split a position into its hidden cells, and each number's (hidden neighbours, value)."""
    size = len(rows[0]), len(rows)
    letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    hidden = [cell for cell, letter in letters.items() if letter in "HF"]
    clues = {
        cell: (set(around(*cell, *size)).intersection(hidden), int(letter))
        for cell, letter in letters.items()
        if letter.isdigit()
    }
    return hidden, clues


def layouts(rows, mines):
    hidden, clues = read(rows)
    every = map(frozenset, combinations(hidden, mines))
    return [m for m in every if all(len(m & cells) == need for cells, need in clues.values())]


def satisfiable(clues, fixed):
    """Search depth first for any layout of some clues, given cells fixed as True or False."""
    fixed = dict(fixed)
    while True:
        left = [
            ([c for c in cells if c not in fixed], need - sum(fixed.get(c, False) for c in cells))
            for cells, need in clues
        ]
        if any(not 0 <= need <= len(cells) for cells, need in left):
            return False
        clues = left = [clue for clue in left if clue[0]]
        forced = next((clue for clue in left if clue[1] in (0, len(clue[0]))), None)
        if not forced:
            break
        fixed = dict.fromkeys(forced[0], forced[1] > 0)
    if not left:
        return True
    cell = min(left, key=lambda clue: len(clue[0]))[0][0]
    return satisfiable(left, {cell: False}) or satisfiable(left, {cell: True})


def _linked(clues, cell):
    cells = {cell}
    group = []
    while more := [clue for clue in clues if clue not in group and cells & clue[0]]:
        group += more
        cells = cells.union(*(clue[0] for clue in more))
    return group


def solvable(rows, first):
    """Play with single numbers, then pairs, then search, and last the mine total."""
    game = PlainGame(rows)
    mines = set()
    game.open(*first)
    while game.state == "playing":
        unknown = game.cells - game.opened - mines
        numbers = {n for cell in unknown for n in game.near(cell)} & game.opened
        clues = [
            (
                unknown.intersection(game.near(n)),
                game.number(n) - len(mines.intersection(game.near(n))),
            )
            for n in sorted(numbers)
        ]
        found = _by_rule(clues) or _by_search(clues, game.mines, unknown, len(game.mines - mines))
        if not found:
            return False
        mines |= {cell for cell, is_mine in found.items() if is_mine}
        game._open([cell for cell, is_mine in found.items() if not is_mine])
    return game.state == "won"


def _by_rule(clues):
    found = {cell: need > 0 for cells, need in clues if need in (0, len(cells)) for cell in cells}
    for a, a_need in () if found else clues:
        for b, b_need in clues:
            if a & b and a_need - b_need == len(a - b):
                found |= dict.fromkeys(a - b, True) | dict.fromkeys(b - a, False)
    return found


def _by_search(clues, truth, unknown, left):
    """The truth only chooses which of the two answers to try to refute."""
    if not left:
        return dict.fromkeys(unknown, False)
    edge = sorted(set().union(*(cells for cells, _ in clues)))
    for cell in edge:
        if not satisfiable(_linked(clues, cell), {cell: cell not in truth}):
            return {cell: cell in truth}
    for cell in edge + sorted(unknown.difference(edge))[:1]:
        if not satisfiable([*clues, (unknown, left)], {cell: cell not in truth}):
            return {cell: cell in truth}
    return {}


def win_counts(rows, mines):
    """For each hidden cell, how many layouts are won by opening it and then playing perfectly."""
    hidden, _ = read(rows)
    near = {cell: set(around(*cell, len(rows[0]), len(rows))) for cell in hidden}

    def after(group, unopened, cell):
        split = {}
        for layout in group:
            if cell not in layout:
                split.setdefault(len(layout & near[cell]), set()).add(layout)
        return sum(wins(frozenset(part), unopened - {cell}) for part in split.values())

    @cache
    def wins(group, unopened):
        return 1 if len(group) == 1 else max(after(group, unopened, cell) for cell in unopened)

    every = layouts(rows, mines)
    return {cell: after(every, frozenset(hidden), cell) for cell in hidden}
