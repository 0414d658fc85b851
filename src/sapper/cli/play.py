"""`sapper play`: open the window. This is the only command that loads pygame."""

from typing import Annotated

import typer

from sapper.cli import options
from sapper.dealing.sharing import from_code
from sapper.rules.errors import SapperError
from sapper.rules.game import Win


def play(
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="A board, position or replay.")
    ] = None,
    level: options.LevelOption = None,
    size: options.SizeOption = None,
    mines: options.MinesOption = None,
    seed: options.SeedOption = None,
    first_click: options.FirstClickOption = None,
    mode: options.ModeOption = None,
    win: Annotated[
        Win | None, typer.Option(case_sensitive=False, help="What ends the game.")
    ] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Play today's no-guess board.")] = False,
    code: Annotated[
        str | None, typer.Option(metavar="SAP-...", help="Play a shared board.")
    ] = None,
) -> None:
    """Open the window: play a board, study a position or watch a replay."""
    chosen = options.chosen_level(level, size, mines)
    if sum([file is not None, daily, code is not None, bool(chosen) or seed is not None]) > 1:
        raise SapperError("give just one of FILE, --daily, --code, or a level and seed to deal")
    document = None if file is None else options.read_source(file)
    shared = None if code is None else from_code(code)

    from sapper.ui.launch import Request, launch

    launch(Request(document, shared, daily, chosen, seed, first_click, mode, win))
