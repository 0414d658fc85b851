"""Deal again and again, until a board's 3BV is in a range or the effort runs out."""

from collections.abc import Iterator
from contextlib import suppress
from statistics import quantiles

from sapper.dealing.bbbv_range import BbbvRange, RangeNotMet
from sapper.dealing.bits import Bits
from sapper.dealing.dealer import Deal, deal_level
from sapper.dealing.graded import GradedSearch
from sapper.dealing.grading import grade
from sapper.dealing.mine_laying import SEED_BITS, FirstClick, seeded
from sapper.dealing.mode import Difficulty, Mode
from sapper.dealing.no_guess import is_sifted, repair
from sapper.dealing.prover import Prover, coin_tosses
from sapper.rules.grid import MINE, Cell, find_all
from sapper.rules.levels import Level
from sapper.solver.effort import Effort, TooHard
from sapper.words import say, say_n

EFFORT = 1_000_000
_STEPS_PER_BOARD = 40  # to lay it and count its 3BV; and one more for every few cells
_CELLS_PER_STEP = 2
_ENOUGH_TO_TELL = 10  # boards, to say what is usual
_USUAL_PARTS = 20  # what is usual leaves out the lowest of so many parts, and the highest


def pick(
    level: Level,
    first: Cell,
    rule: FirstClick,
    mode: Mode,
    difficulty: Difficulty | None,
    wanted: BbbvRange,
    seed: int,
) -> Deal:
    """Deal as `deal_level` does, but only a board in a range of 3BV, or raise `RangeNotMet`.

    The first board gets all the usual effort, so a level with no such deal is refused as usual.
    """
    wanted.check(level)
    deal = deal_level(level, first, rule, mode, seed, difficulty)
    if deal.board.bbbv in wanted:
        return deal
    search = _Search(level, first, deal.rule, difficulty, seed)
    if mode is not Mode.NO_GUESS:
        candidates = search.classic(Effort(EFFORT))
    elif is_sifted(level):
        with suppress(TooHard):
            return search.sift(wanted, Effort(EFFORT // 2))
        candidates = search.repaired(Effort(EFFORT // 2))
    else:
        candidates = search.repaired(Effort(EFFORT))
    met = [deal.board.bbbv]
    with suppress(TooHard):
        for deal in candidates:
            if deal.board.bbbv in wanted:
                return deal
            met.append(deal.board.bbbv)
    raise RangeNotMet(_refusal(wanted, met))


class _Search:
    """The ways to come by more boards. Each goes on until its effort runs out."""

    def __init__(
        self, level: Level, first: Cell, rule: FirstClick, difficulty: Difficulty | None, seed: int
    ) -> None:
        self._level = level
        self._first = first
        self._rule = rule
        self._difficulty = difficulty
        self._random = seeded(seed)
        self._steps_per_board = _STEPS_PER_BOARD + level.grid.area // _CELLS_PER_STEP

    def classic(self, effort: Effort) -> Iterator[Deal]:
        """Deal classic boards, each from a seed of its own, which keeps its code short."""
        while True:
            effort.spend(self._steps_per_board)
            seed = self._random.getrandbits(SEED_BITS)
            yield deal_level(self._level, self._first, self._rule, Mode.CLASSIC, seed)

    def sift(self, wanted: BbbvRange, effort: Effort) -> Deal:
        """Find a classic board that needs no guess. Only those in the range are worth a proof."""
        in_range = (deal for deal in self.classic(effort) if deal.board.bbbv in wanted)
        return next(deal for deal in in_range if self._is_proven(deal, effort))

    def _is_proven(self, deal: Deal, effort: Effort) -> bool:
        grid = self._level.grid
        bits = Bits(grid)
        mines = bits.of(find_all(deal.board.truth, MINE))
        if coin_tosses(bits, mines):
            return False
        prover = Prover(bits, mines, 1 << grid.index(*self._first), effort)
        if self._difficulty:
            return grade(prover, self._difficulty) is self._difficulty
        return prover.advance(exact=True)

    def repaired(self, effort: Effort) -> Iterator[Deal]:
        """Make no-guess boards by repair, which changes their 3BV."""
        while True:
            effort.spend(self._steps_per_board)
            if self._difficulty:
                seed = self._random.getrandbits(SEED_BITS)
                search = GradedSearch(self._level, self._first, seed, self._difficulty)
                board, _ = search.repair(effort)
            else:
                board = repair(self._level, self._first, self._random, effort)
            yield Deal(board, self._first, self._rule)


def _refusal(wanted: BbbvRange, met: list[int]) -> str:
    """Say what was not found, and what 3BV the boards had instead."""
    if len(met) < _ENOUGH_TO_TELL:
        return say_n(
            "found no board with a 3BV of {wanted}; the {n:,} board tried had {found}",
            "found no board with a 3BV of {wanted}; the {n:,} boards tried had {found}",
            len(met),
            wanted=wanted.title,
            found=BbbvRange(min(met), max(met)).title,
        )
    cuts = quantiles(met, n=_USUAL_PARTS, method="inclusive")
    usual = BbbvRange(round(cuts[0]), round(cuts[-1]))
    return say(
        "found no board with a 3BV of {wanted}; boards like this usually have {usual}",
        wanted=wanted.title,
        usual=usual.title,
    )
