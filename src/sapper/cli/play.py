"""`sapper play`: open the window. This is the only command that loads pygame."""

import click

from sapper.cli import options
from sapper.dealing.dealer import Mode
from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.sharing import from_code
from sapper.rules.errors import SapperError
from sapper.rules.game import Win


@click.command()
@click.argument("file", required=False)
@options.board_options
@click.option("--win", type=options.Word(Win), help="What ends the game.")
@click.option("--daily", is_flag=True, help="Play today's no-guess board.")
@click.option("--code", metavar="SAP-...", help="Play a board that a friend has shared.")
def play(
    file: str | None,
    level: str | None,
    size: str | None,
    mines: int | None,
    seed: int | None,
    first_click: FirstClick | None,
    mode: Mode | None,
    win: Win | None,
    daily: bool,
    code: str | None,
) -> None:
    """Open the window.

    If FILE is a board it is played, a position is studied, and a replay is watched.
    """
    chosen = options.chosen_level(level, size, mines)
    if sum([file is not None, daily, code is not None, bool(chosen) or seed is not None]) > 1:
        raise SapperError("give just one of FILE, --daily, --code, or a level and seed to deal")
    document = None if file is None else options.read_source(file)
    shared = None if code is None else from_code(code)

    from sapper.ui.launch import Request, launch

    launch(Request(document, shared, daily, chosen, seed, first_click, mode, win))
