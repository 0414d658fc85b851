"""`sapper play`: open the window. This is the only command that loads pygame."""

import click

from sapper.app.request import LaunchRequest
from sapper.cli import options
from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Mode
from sapper.errors import SapperError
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

    If FILE is a board it is played, a position or a screenshot is studied, and a replay is watched.
    """
    total = mines if file is not None and size is None else None
    chosen = options.chosen_level(level, size, mines if total is None else None)
    if sum([file is not None, daily, code is not None, bool(chosen) or seed is not None]) > 1:
        raise SapperError("give just one of FILE, --daily, --code, or a level and seed to deal")
    document = shared = None
    if file is not None:
        from sapper.cli.reading import read_one

        document = read_one(file, total)
    if code is not None:
        from sapper.dealing.sharing import from_code

        shared = from_code(code)

    from sapper.ui.launch import launch

    launch(LaunchRequest(document, shared, daily, chosen, seed, first_click, mode, win))
