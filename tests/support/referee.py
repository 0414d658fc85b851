"""What the window should show, worked out with only the plain count and the plain flood."""

from sapper.rules.flood import flood
from sapper.rules.neighbours import neighbours, number


class Referee:
    """It follows a game's moves, and gives each cell in the words of `pixels.py`."""

    def __init__(self, board):
        self.grid = board.grid
        self.mines = set(board.mines)
        self.cells = [(x, y) for y in range(board.height) for x in range(board.width)]
        self.numbers = {cell: number(self.grid, self.mines, cell) for cell in self.cells}
        self.opened = set()
        self.flags = set()
        self.hit = set()

    @property
    def won(self):
        return not self.hit and len(self.opened) + len(self.mines) == len(self.cells)

    @property
    def face(self):
        if self.hit:
            return "dead"
        return "cool" if self.won else "smiling"

    @property
    def mines_left(self):
        return f"{len(self.mines) - len(self.flags):03d}"

    def around(self, cell):
        return neighbours(self.grid, cell)

    def is_hidden(self, cell):
        return cell not in self.opened and cell not in self.flags

    def flag(self, cell):
        self.flags ^= {cell}

    def open(self, cell):
        if not self.is_hidden(cell):
            return
        if cell in self.mines:
            self.hit.add(cell)
        else:
            self.opened |= flood(self.grid, self.mines, self.flags | self.opened, cell)
        if self.won:
            self.flags = set(self.mines)

    def chord(self, cell):
        if len(self.flags.intersection(self.around(cell))) == self.numbers[cell]:
            for neighbour in self.around(cell):
                self.open(neighbour)

    def in_play(self, cell):
        """Give a cell's look while the game goes on."""
        if cell in self.opened:
            return str(self.numbers[cell])
        return "flag" if cell in self.flags else "hidden"

    def look(self, cell):
        if not self.hit or cell in self.opened:
            return self.in_play(cell)
        if cell in self.flags:
            return "flag" if cell in self.mines else "wrong flag"
        if cell in self.mines:
            return "red mine" if cell in self.hit else "mine"
        return f"dim {self.numbers[cell]}"

    def looks(self):
        return {cell: self.look(cell) for cell in self.cells}
