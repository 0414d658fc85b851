from collections import Counter

import sapper
from sapper.dealing.bits import Bits
from sapper.dealing.prover import Prover, coin_tosses
from sapper.solver.effort import Effort
from tests.support import plain


def test_the_sieve_passes_exactly_the_solvable_boards():
    verdicts = Counter()
    for seed in range(400):
        board = sapper.deal(6, 5, 7, first=(1, 1), first_click="opening", seed=seed)
        bits = Bits(board.grid)
        mines = bits.of(board.grid.index(*cell) for cell in board.mines)
        proved = Prover(bits, mines, 1 << board.grid.index(1, 1), Effort(10**6)).advance(exact=True)
        assert proved == plain.solvable(board.rows(), (1, 1))
        assert not (proved and coin_tosses(bits, mines))
        verdicts[proved] += 1
    assert min(verdicts[True], verdicts[False]) > 50
