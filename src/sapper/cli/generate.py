"""`sapper generate`: deal boards and print them."""

import click

from sapper.cli import options
from sapper.cli.output import print_json
from sapper.dealing.dealer import deal_level
from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Difficulty, Mode
from sapper.rules.levels import LEVELS


@click.command()
@options.board_options
@click.option("--count", type=click.IntRange(1), default=1, metavar="N", help="How many boards.")
@options.first_option
@options.json_flag
def generate(
    level: str | None,
    size: str | None,
    mines: int | None,
    seed: int | None,
    first_click: FirstClick | None,
    mode: Mode | None,
    difficulty: Difficulty | None,
    count: int,
    first: str | None,
    as_json: bool,
) -> None:
    """Deal boards and print them.

    The default is one Beginner board with a safe first click in the centre. With --seed N, the
    boards come from the seeds N, N+1 and so on.
    """
    chosen = options.chosen_level(level, size, mines) or LEVELS["beginner"]
    cell = options.chosen_cell(first, chosen, chosen.grid.centre)
    rule = first_click or FirstClick.SAFE
    mode = options.chosen_mode(mode, difficulty) or Mode.CLASSIC
    for number in range(count):
        own_seed = None if seed is None else seed + number
        board = deal_level(chosen, cell, rule, mode, own_seed, difficulty).board
        if as_json:
            print_json({"rows": board.rows(), "first": cell, "bbbv": board.bbbv})
        else:
            gap = "\n" if number else ""
            print(f"{gap}# first click {cell[0]},{cell[1]}; 3BV {board.bbbv}\n{board}")
