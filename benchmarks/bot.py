"""The bot's win rate beside "lowest risk, corners first", on the same deals.

Run: python -m benchmarks.bot [GAMES]
"""

import multiprocessing
import sys
import time
from dataclasses import replace
from functools import partial

from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Mode
from sapper.play.bot import Bot, best_cell
from sapper.play.game_result import GameResult
from sapper.play.tournament import Score
from sapper.rules.levels import LEVELS, Level
from sapper.solver.counting.region import clear_cache
from sapper.solver.counting.survey import Survey
from sapper.solver.guessing.best_move import safest

FIRST_SEED = 1_000_000  # tuning must keep to the seeds below this
ROWS = {
    "Expert, safe first click in a corner": (LEVELS["expert"], FirstClick.SAFE, (0, 0), 40.5),
    "Expert, opening at (3, 3)": (LEVELS["expert"], FirstClick.OPENING, (3, 3), 53.8),
    "Intermediate, safe first click": (LEVELS["intermediate"], FirstClick.SAFE, (0, 0), 78.2),
    "8x8 with 10 mines, safe first click": (Level(8, 8, 10), FirstClick.SAFE, (0, 0), 81.7),
}


def play_both(bot: Bot, seed: int) -> tuple[list[tuple[GameResult, float]], float]:
    """Play one deal each way from a cold cache: both results, both times, the slowest guess."""
    guesses = [0.0]

    def timed_guess(survey: Survey) -> int:
        began = time.process_time()
        cell = best_cell(survey)
        guesses.append(time.process_time() - began)
        return cell

    results = []
    for guess in (timed_guess, safest):
        clear_cache()
        began = time.process_time()
        results.append((replace(bot, guess=guess).play(seed), time.process_time() - began))
    return results, max(guesses)


def main(games: int) -> None:
    """Print a row for each kind of board."""
    print("| Board | Sapper | 95% interval | Target | Baseline | CPU a game | Slowest guess |")
    print("|---" * 7 + "|")
    for name, (level, rule, first, target) in ROWS.items():
        play = partial(play_both, Bot(level, rule, Mode.CLASSIC, first))
        ours = Score()
        plain = Score()
        spent = [0.0, 0.0]
        slowest = 0.0
        with multiprocessing.Pool() as pool:
            for results, guess in pool.imap(play, range(FIRST_SEED, FIRST_SEED + games), 50):
                slowest = max(slowest, guess)
                for side, score in enumerate((ours, plain)):
                    score.count(results[side][0])
                    spent[side] += results[side][1]
        low, high = ours.interval
        cost = f"{1000 * spent[0] / games:.1f} ms, {spent[0] / spent[1]:.1f}×"
        rates = f"{ours.win_rate:.2%} | {low:.2%} to {high:.2%} | {target}% | {plain.win_rate:.2%}"
        print(f"| {name} | {rates} | {cost} | {slowest:.2f} s |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60_000)
