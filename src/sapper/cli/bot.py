"""`sapper bot`: the solver plays by itself."""

import os
import sys
import time
from contextlib import closing, redirect_stdout
from pkgutil import resolve_name

import click

from sapper.cli import options
from sapper.cli.output import complain, print_json, with_progress
from sapper.dealing.dealer import fresh_seed
from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Difficulty, Mode
from sapper.errors import SapperError, plural
from sapper.play.bot import Bot, Player, opening_cell
from sapper.play.tournament import Score, play_all
from sapper.rules.levels import LEVELS
from sapper.workers import WorkerDied, cores

_INTERRUPTED = 130


@click.command()
@options.board_options
@click.option(
    "--games",
    type=click.IntRange(1, 10**9),
    default=1000,
    metavar="N",
    help="How many games; 1000 by default.",
)
@click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Processes; one a core by default."
)
@click.option(
    "--player",
    metavar="MODULE:FUNCTION",
    help="Your function plays: it takes a Position and returns a cell.",
)
@options.first_option
@options.json_flag
def bot(
    level: str | None,
    size: str | None,
    mines: int | None,
    seed: int | None,
    first_click: FirstClick | None,
    mode: Mode | None,
    difficulty: Difficulty | None,
    games: int,
    jobs: int | None,
    player: str | None,
    first: str | None,
    as_json: bool,
) -> None:
    """Let the solver or your own bot play, and report its win rate.

    The default is Beginner with a safe first click in a corner. With --seed N, the games come
    from the seeds N, N+1 and so on, whatever --jobs is. Ctrl+C reports the games so far.
    """
    chosen = options.chosen_level(level, size, mines) or LEVELS["beginner"]
    rule = first_click or FirstClick.SAFE
    mode = options.chosen_mode(mode, difficulty) or Mode.CLASSIC
    start = options.chosen_cell(first, chosen, opening_cell(chosen, rule, mode))
    seed = fresh_seed() if seed is None else seed
    status = 0
    score = Score()
    began = time.perf_counter()
    try:
        with redirect_stdout(sys.stderr):  # whatever a player prints is not the report
            function = _imported(player) if player else None
            entrant = Bot(chosen, rule, mode, start, player=function, difficulty=difficulty)
            seeds = range(seed, seed + games)
            with closing(play_all(entrant, seeds, jobs or cores())) as played:
                for outcome in with_progress(played, games, "Playing"):
                    score.add(*outcome)
    except KeyboardInterrupt:  # what was played is reported below
        status = _INTERRUPTED
    except WorkerDied as error:
        complain(str(error))
        status = 1
    elapsed = time.perf_counter() - began
    guesses = score.guesses / (score.games or 1)
    if as_json:
        names = ("games", "won", "win_rate", "interval")
        record = {name: getattr(score, name) for name in names}
        print_json(record | {"guesses_per_game": guesses, "seconds": elapsed, "seed": seed})
    else:
        low, high = score.interval
        games_played = plural(score.games, f"{chosen.name} game")
        print(f"Won {score.won:,} of {games_played}: {score.win_rate:.2%}")
        print(
            f"95% interval {low:.2%} to {high:.2%}; "
            f"{guesses:.2f} guesses a game; {elapsed:.1f} s; seed {seed}"
        )
    raise SystemExit(status)


def _imported(name: str) -> Player:
    sys.path.insert(0, os.getcwd())
    try:
        function: Player = resolve_name(name.replace(".py:", ":"))
    except Exception as error:
        raise SapperError(
            f"cannot load the player {name}: {type(error).__name__}: {error}"
        ) from None
    if not callable(function):
        raise SapperError(f"--player takes MODULE:FUNCTION, and {name} is no function")
    return function
