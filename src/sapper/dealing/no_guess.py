"""Boards that logic alone can finish. Every one has been proved from its first click."""

from contextlib import suppress
from itertools import count
from random import Random

from sapper.dealing.bits import Bits
from sapper.dealing.mine_laying import SEED_BITS, FirstClick, classic, has_room_to_open, lay, seeded
from sapper.dealing.prover import Prover, coin_tosses
from sapper.dealing.repair import Repairer
from sapper.errors import SapperError
from sapper.rules.board import Board
from sapper.rules.grid import Cell
from sapper.rules.levels import LEVELS, Level
from sapper.solver.effort import Effort, TooHard
from sapper.words import say_n

EFFORT = 6_000_000
PASSES = 40  # after this many, a fresh deal is a better bet than more repair
STEPS_PER_DEAL = 50  # and one more for each mine
REPAIR_STEPS_PER_CELL = 10  # a huge board needs several passes even when all goes well
_NARROW = 3  # a board with a side this short is too rarely solvable to sift


def no_guess(level: Level, first: Cell, seed: int) -> tuple[Board, int | None]:
    """Deal a proven board, with the classic seed that also deals it if there is one."""
    check_room(level, first)
    random = seeded(seed)
    if not is_sifted(level):
        effort = Effort(EFFORT + REPAIR_STEPS_PER_CELL * level.grid.area)
        with suppress(TooHard):
            return repair(level, first, random, effort), None
    if level.grid.area <= LEVELS["expert"].grid.area:  # luck may find what repair could not
        with suppress(TooHard):
            found = sift(level, first, random)
            return classic(level, first, FirstClick.OPENING, found), found
    raise SapperError(
        say_n(
            "found no {size} board with {n:,} mine that needs no guess; try fewer mines or a "
            "smaller board",
            "found no {size} board with {n:,} mines that needs no guess; try fewer mines or a "
            "smaller board",
            level.mines,
            size=level.grid,
        )
    )


def check_room(level: Level, first: Cell) -> None:
    """Refuse a level whose mines leave no room for an opening at the first cell."""
    if not has_room_to_open(level, first):
        room = level.grid.area - len(level.grid.block(*first))
        raise SapperError(
            say_n(
                "a no-guess board starts with an opening, which leaves room for {n:,} mine on "
                "{size}, not {mines:,}",
                "a no-guess board starts with an opening, which leaves room for {n:,} mines on "
                "{size}, not {mines:,}",
                room,
                size=level.grid,
                mines=level.mines,
            )
        )


def is_sifted(level: Level) -> bool:
    """Tell whether solvable deals are common enough to wait for, which is the unbiased way."""
    expert = LEVELS["expert"]
    no_denser = level.mines * expert.grid.area <= expert.mines * level.grid.area
    no_larger = level.grid.area <= expert.grid.area
    return no_denser and no_larger and min(level.width, level.height) > _NARROW


def sift(level: Level, first: Cell, random: Random) -> int:
    """Try classic seeds until one deals a solvable board, and return that seed."""
    bits = Bits(level.grid)
    effort = Effort(EFFORT // 4)
    start = 1 << level.grid.index(*first)
    while True:
        seed = int(random.random() * 2**SEED_BITS)
        mines = bits.of(lay(level, first, FirstClick.OPENING, seed))
        effort.spend(STEPS_PER_DEAL + level.mines)
        if not coin_tosses(bits, mines) and Prover(bits, mines, start, effort).advance(exact=True):
            return seed


def repair(level: Level, first: Cell, random: Random, effort: Effort) -> Board:
    """Repair a classic deal, pass after pass, until it can be proved from the start."""
    bits = Bits(level.grid)
    start = 1 << level.grid.index(*first)
    mines = 0
    for attempt in count():
        if attempt % PASSES == 0:
            seed = random.getrandbits(SEED_BITS)
            mines = bits.of(lay(level, first, FirstClick.OPENING, seed))
            effort.spend(STEPS_PER_DEAL + level.mines)
        prover = Prover(bits, mines, start, effort)
        if _finishes_by_pairs(prover):
            break
        Repairer(prover, start, random).finish(_finishes_by_pairs)
        mines = prover.mines
    return Board.from_plane(level.grid, bits.to_plane(mines))


def _finishes_by_pairs(prover: Prover) -> bool:
    return prover.advance(exact=False)
