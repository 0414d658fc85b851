"""Fit the look-ahead's weights, and compare two sets of them, on paired positions.

    python -m benchmarks.fitting fit GAMES [FIRST_SEED [JOBS]]
    python -m benchmarks.fitting compare GAMES FIRST_SEED JOBS RISK RISK RISK ZERO NEXT_ZERO THREAT

Both play Expert games from a corner. At a guess, two cells are each played out on the same mines,
so that most of the luck cancels. A playout survives its guesses as in fair mode and scores the
product of their safeties, which has the mean of a win and far less noise.
"""

import multiprocessing
import sys
from collections.abc import Iterator
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

import numpy as np

from sapper.dealing.fair import arbitrate
from sapper.dealing.mine_laying import FirstClick, classic
from sapper.rules.game import Game
from sapper.rules.grid import find_all
from sapper.rules.levels import LEVELS
from sapper.solver.counting.analysis import Odds
from sapper.solver.counting.singles import settle
from sapper.solver.counting.survey import Survey
from sapper.solver.effort import Effort
from sapper.solver.guessing.best_move import Method, best_guess
from sapper.solver.guessing.coin_toss import likely_coin_tosses
from sapper.solver.guessing.lookahead import FITTED, Weights, candidates_of, outlook
from sapper.solver.guessing.prospects import Prospects

NAMES = ("lowest risk", "second risk", "third risk", "zero", "next zero", "threat")
TERMS = len(NAMES)


def weights_of(terms: list[float]) -> Weights:
    """Gather six numbers, in the order of `NAMES`."""
    return Weights(tuple(terms[:3]), *terms[3:])


def next_guess(game: Game) -> Survey | None:
    """Open safe cells until a guess is needed, or the game is won."""
    while not game.over:
        settled = settle(game.position)
        if not (cells := list(find_all(settled.safe))):
            survey = Survey(game.position, settled)
            if not (cells := survey.safe):
                return survey
        for cell in cells:
            game.open(*game.grid.cell(cell))
    return None


def survive(game: Game, survey: Survey, cell: int, random: Random) -> float:
    """Open a cell, laying the mines again if it holds one, and return how safe it was."""
    game.replace_board(arbitrate(game.board, survey.position, [cell], random, strict=False))
    game.open(*game.grid.cell(cell))
    return 1 - Odds(survey).at(cell)


def playout(game: Game, survey: Survey, cell: int, seed: int) -> float:
    """Estimate the chance of winning by opening `cell`, and playing as usual from there."""
    game = game.copy()
    random = Random(seed)
    chance = survive(game, survey, cell, random)
    while later := next_guess(game):
        guess = best_guess(later)
        if guess.win_chance is not None:  # the endgame's search knows the rest exactly
            return chance * guess.win_chance
        chance *= survive(game, later, guess.cell, random)
    return chance


def choices(seed: int) -> Iterator[tuple[Game, Survey, int, float]]:
    """Yield each position that the look-ahead decides, its cell, and the chance of reaching it."""
    game = Game(classic(LEVELS["expert"], (0, 0), FirstClick.SAFE, seed))
    reached = 1.0
    game.open(0, 0)
    random = Random(seed)
    while (survey := next_guess(game)) and (guess := best_guess(survey)).win_chance is None:
        if guess.method is Method.LOOKAHEAD:
            yield game, survey, guess.cell, reached
        reached *= survive(game, survey, guess.cell, random)


def pairs(seed: int) -> list[list[float]]:
    """Play out the best cell and a rival. A row is the gap in value, in safety and in each term."""
    rows = []
    for game, survey, best, _ in choices(seed):
        prospects = Prospects(survey, Effort(10**9))
        threats = likely_coin_tosses(prospects)[0]
        rivals = [c for c in candidates_of(prospects, threats, FITTED.cut_off)[:8] if c != best]
        if not rivals:
            continue
        sides = []
        for cell in (best, Random(seed).choice(rivals)):
            score = partial(outlook, prospects, cell, threats.get(cell, 0.0), 0.0)
            safety = prospects.safety(cell)
            terms = [score(weights_of(list(unit))).score - safety for unit in np.eye(TERMS)]
            sides.append([playout(game, survey, cell, seed), safety, *terms])
        rows.append(list(np.subtract(*sides)))
    return rows


def gain(weights: Weights, seed: int) -> float:
    """Add up what other weights would win or lose, wherever they choose another cell."""
    total = 0.0
    for game, survey, usual, reached in choices(seed):
        if (other := best_guess(survey, weights).cell) != usual:
            values = [playout(game, survey, cell, seed) for cell in (other, usual)]
            total += reached * (values[0] - values[1])
    return total


def fit(rows: np.ndarray) -> None:
    """Print the least-squares weights, on the scale where safety counts 1, with their errors."""

    def solve(sample: np.ndarray) -> np.ndarray:
        found = np.linalg.lstsq(sample[:, 1:], sample[:, 0], rcond=None)[0]
        return found[1:] / found[0]

    random = np.random.default_rng(0)
    errors = np.std([solve(random.choice(rows, len(rows))) for _ in range(200)], axis=0)
    in_use = [*FITTED.next_risks, FITTED.zero, FITTED.next_zero, FITTED.threat]
    print(f"{len(rows):,} pairs\n| Weight | In use | Fitted | Standard error |\n|---|---|---|---|")
    for name, used, found, error in zip(NAMES, in_use, solve(rows), errors, strict=True):
        print(f"| {name} | {used} | {found:.3f} | {error:.3f} |")


def main(task: str, games: str, first: str = "0", jobs: str = "0", *terms: str) -> None:
    """Run one of the two tasks."""
    seeds = range(int(first), int(first) + int(games))
    with multiprocessing.Pool(int(jobs) or None) as pool:
        if task == "fit":
            fit(np.array([row for rows in pool.imap(pairs, seeds, 20) for row in rows]))
            return
        gains = pool.map(partial(gain, weights_of(list(map(float, terms)))), seeds, 20)
    reach = 1.96 * stdev(gains) / sqrt(len(gains))
    print(f"{100 * fmean(gains):+.3f} ± {100 * reach:.3f} points of win rate (95%)")


if __name__ == "__main__":
    main(*sys.argv[1:])
