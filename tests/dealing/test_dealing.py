import datetime
from collections import Counter
from itertools import combinations
from random import Random
from statistics import fmean

import pytest

import sapper
from sapper import Board, Game, SapperError
from sapper.dealing import no_guess
from sapper.dealing.bits import Bits
from sapper.dealing.dealer import Deal, deal_level
from sapper.dealing.fair import arbitrate
from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Mode
from sapper.dealing.prover import Prover, coin_tosses
from sapper.dealing.sharing import daily, from_code, to_code
from sapper.rules.levels import Level
from sapper.solver.effort import Effort
from tests.support import plain
from tests.support.samples import WALL, lattice


def is_even(counts, cases):
    """A chi-squared test with a wide margin: about five standard deviations."""
    expected = counts.total() / cases
    spread = sum((count - expected) ** 2 / expected for count in counts.values())
    return len(counts) == cases and spread < cases + 5 * (2 * cases) ** 0.5


@pytest.mark.parametrize("first", [(0, 0), (1, 1), (3, 2), (2, 2), (3, 0)])
@pytest.mark.parametrize("rule", list(FirstClick))
def test_every_allowed_layout_is_equally_likely(first, rule):
    spared = {"any": [], "safe": [first], "opening": [first, *plain.around(*first, 4, 3)]}[rule]
    cases = len(list(combinations(range(12 - len(spared)), 2)))
    deals = Counter(
        sapper.deal(4, 3, 2, first=first, first_click=rule, seed=s).mines for s in range(25 * cases)
    )
    assert is_even(deals, cases) and not any(mines.intersection(spared) for mines in deals)


def test_an_opening_with_no_room_is_only_safe():
    assert sapper.deal(5, 5, 24, first=(2, 2), first_click="opening").rows()[2] == "**.**"
    assert sapper.deal(1, 2, 1, first=(0, 1)).rows() == ["*", "."]


@pytest.mark.parametrize(
    ("size", "count"),
    [
        ((9, 9, 10), 30),
        ((16, 16, 40), 10),
        ((30, 16, 99), 5),
        ((30, 16, 170), 4),
        ((30, 16, 200), 3),
        ((9, 9, 35), 20),
        ((50, 50, 500), 1),
        ((12, 1, 3), 10),
        ((3, 12, 6), 10),
        ((3, 3, 0), 1),
        ((5, 5, 16), 3),
    ],
)
def test_no_guess_boards_pass_a_plain_checker(size, count):
    for seed in range(count):
        first = Random(seed).randrange(size[0]), Random(-seed - 99).randrange(size[1])
        board = sapper.deal(*size, first=first, no_guess=True, seed=seed)
        assert len(board.mines) == size[2]
        assert not board.mines.intersection([first, *plain.around(*first, *size[:2])])
        assert plain.solvable(board.rows(), first)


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


def test_repaired_boards_look_random():
    def traits(no_guess):
        deals = [
            sapper.deal(30, 16, 170, first_click="opening", no_guess=no_guess, seed=s)
            for s in range(30)
        ]
        edge = fmean(sum(x in (0, 29) or y in (0, 15) for x, y in b.mines) for b in deals)
        heaps = fmean(sum((x + 1, y) in b.mines for x, y in b.mines) for b in deals)
        return edge, heaps, fmean(board.bbbv for board in deals)

    assert traits(True) == pytest.approx(traits(False), rel=0.15)


def test_no_guess_refuses_rather_than_hand_over_an_unproven_board(monkeypatch):
    monkeypatch.setattr(no_guess, "EFFORT", 200_000)
    with pytest.raises(SapperError, match="found no 50x50 board with 2,000 mines"):
        sapper.deal(50, 50, 2000, no_guess=True)
    with pytest.raises(SapperError, match="room for 16 mines"):
        sapper.deal(5, 5, 17, no_guess=True)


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


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.NO_GUESS])
@pytest.mark.parametrize("level", [Level(30, 16, 99), Level(9, 9, 30)])
def test_a_code_gives_the_same_board_and_first_cell(level, mode):
    deal = deal_level(level, (4, 2), FirstClick.SAFE, mode, None)
    code = to_code(deal)
    assert len(code) < 36
    for pasted in (code, f"Try this: {code.lower()}, it is hard", f" {code[:12]}\r\n{code[12:]} "):
        assert (from_code(pasted).board, from_code(pasted).first) == (deal.board, (4, 2))


@pytest.mark.parametrize(
    "spoil", [lambda c: c[:-3], lambda c: c[:8] + "Z" + c[9:], lambda c: "hello"]
)
def test_a_spoilt_code_is_refused(spoil):
    with pytest.raises(SapperError, match="code"):
        from_code(spoil(to_code(Deal(Board.from_rows(WALL), (0, 3)))))


def test_the_daily_board_is_solvable_and_changes_daily():
    today, tomorrow = (daily(datetime.date(2027, 3, day)) for day in (1, 2))
    assert plain.solvable(today.board.rows(), today.first) and today.board != tomorrow.board
