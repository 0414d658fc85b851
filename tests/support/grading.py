"""A board's difficulty, by searching layouts. It shares no code or rule with the package."""

from itertools import combinations

from tests.support import plain


def referee(rows, first):
    """Give "easy", "medium" or "hard", or None if the board needs a guess."""
    game = plain.PlainGame(rows)
    game.open(*first)
    known_mines = set()
    difficulty = "easy"
    while game.state == "playing":
        clues = _clues(game, known_mines)
        found = _forced(game, ([clue] for clue in clues))
        if not found:
            difficulty = "medium"
            found = _forced(game, ([a, b] for a, b in combinations(clues, 2) if a[0] & b[0]))
        if not found:
            return "hard" if plain.solvable(rows, first) else None
        known_mines |= found & game.mines
        for cell in found - game.mines:
            game.open(*cell)
    return difficulty


def _clues(game, known_mines):
    unknown = game.cells - game.opened - known_mines
    numbers = {near for cell in unknown for near in game.near(cell)} & game.opened
    groups = [unknown.intersection(game.near(number)) for number in numbers]
    return [(cells, len(cells & game.mines)) for cells in groups]


def _forced(game, groups):
    """Find the cells that some group of numbers allows to be nothing but what they are."""
    return {
        cell
        for group in groups
        for cells, _ in group
        for cell in cells
        if not plain.satisfiable(group, {cell: cell not in game.mines})
    }
