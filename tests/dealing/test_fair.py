from collections import Counter
from random import Random

import sapper
from sapper import Board, Game
from sapper.dealing.fair import arbitrate
from tests.support import plain
from tests.support.evenness import is_even
from tests.support.samples import WALL, lattice


def after(rows, *cells):
    game = Game(Board.from_rows(rows))
    for cell in cells:
        game.open(*cell)
    return game


def ruling(game, cell, seed=0, strict=False):
    return arbitrate(
        game.board, game.position, [game.grid.index(*cell)], Random(seed), strict=strict
    )


def test_a_forced_guess_survives_on_an_evenly_chosen_layout():
    game = after([".*..", "...*", "..*."], (0, 0))
    fitting = {layout for layout in plain.layouts(game.position.rows(), 3) if (1, 0) not in layout}
    relaid = Counter(ruling(game, (1, 0), seed).mines for seed in range(25 * len(fitting)))
    assert relaid.keys() == fitting and is_even(relaid, len(fitting))


def test_a_needless_guess_gets_no_mercy_and_under_strict_always_loses():
    game = after(["*...", "...*"], (0, 1), (1, 1))
    assert sapper.analyze(game.position).safe
    assert ruling(game, (0, 0)) == ruling(game, (1, 0)) == game.board
    assert (1, 0) in ruling(game, (1, 0), strict=True).mines
    assert ruling(game, (2, 0), strict=True) == game.board


def test_a_provable_mine_gets_no_mercy():
    game = after(WALL, (0, 3))
    assert ruling(game, (1, 0)) == game.board


def test_a_position_too_hard_to_settle_gets_the_benefit_of_the_doubt():
    board, position = lattice(40)
    analysis = sapper.analyze(position)
    cell = min(board.mines - analysis.mines, key=lambda c: (analysis.probability[c], c))
    relaid = arbitrate(board, position, [board.grid.index(*cell)], Random(1), strict=True)
    assert not analysis.exact and cell not in relaid.mines and relaid.mine_count == board.mine_count
    assert all(
        len(cells & relaid.mines) == need for cells, need in plain.read(position.rows())[1].values()
    )
