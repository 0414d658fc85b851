"""`sapper bot`: the solver plays by itself."""

import time
from contextlib import closing
from typing import Annotated

import typer

from sapper.cli import options
from sapper.cli.output import print_json, with_progress
from sapper.dealing.classic import FirstClick
from sapper.dealing.dealer import Mode, fresh_seed
from sapper.play.bot import Bot, opening_cell
from sapper.rules.levels import LEVELS

_INTERRUPTED = 130


def bot(
    level: options.LevelOption = None,
    size: options.SizeOption = None,
    mines: options.MinesOption = None,
    seed: options.SeedOption = None,
    first_click: options.FirstClickOption = None,
    mode: options.ModeOption = None,
    games: Annotated[
        int, typer.Option(min=1, max=10**9, metavar="N", help="How many games.")
    ] = 1000,
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=256, metavar="N", help="Processes; one a core by default."),
    ] = None,
    first: options.FirstOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Let the solver play, and report its win rate.

    The default is Beginner with a safe first click in a corner. With --seed N, the games come
    from the seeds N, N+1 and so on, whatever --jobs is. Ctrl+C reports the games so far.
    """
    from sapper.play.tournament import Score, cores, play_all  # multiprocessing is slow to load

    chosen = options.chosen_level(level, size, mines) or LEVELS["beginner"]
    rule, mode = first_click or FirstClick.SAFE, mode or Mode.CLASSIC
    player = Bot(
        chosen, rule, mode, options.chosen_cell(first, chosen, opening_cell(chosen, rule, mode))
    )
    seed = fresh_seed() if seed is None else seed
    score, began = Score(), time.perf_counter()
    try:
        with closing(play_all(player, range(seed, seed + games), jobs or cores())) as played:
            for outcome in with_progress(played, games, "Playing"):
                score.add(*outcome)
    except KeyboardInterrupt:
        pass  # what was played is reported below
    elapsed, guesses = time.perf_counter() - began, score.guesses / (score.games or 1)
    if as_json:
        names = ("games", "won", "win_rate", "interval")
        record = {name: getattr(score, name) for name in names}
        print_json(record | {"guesses_per_game": guesses, "seconds": elapsed, "seed": seed})
    else:
        low, high = score.interval
        print(f"Won {score.won:,} of {score.games:,} {chosen.name} games: {score.win_rate:.2%}")
        print(
            f"95% interval {low:.2%} to {high:.2%}; "
            f"{guesses:.2f} guesses a game; {elapsed:.1f} s; seed {seed}"
        )
    if score.games < games:
        raise typer.Exit(_INTERRUPTED)
