"""`sapper generate` and `sapper info`."""

from dataclasses import asdict

import click

from sapper.cli import options
from sapper.cli.output import complain, print_json, print_table
from sapper.dealing.dealer import Mode, deal_level
from sapper.dealing.mine_laying import FirstClick
from sapper.formats.codec import Document, kind_of
from sapper.play.replay import Replay
from sapper.rules.errors import SapperError
from sapper.rules.levels import LEVELS
from sapper.rules.position import Position
from sapper.rules.zini import zini
from sapper.store.files import shown

_LABELS = {"bbbv": "3BV", "bbbv_solved": "3BV solved", "zini": "ZiNi", "time_ms": "time (ms)"}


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
    for number in range(count):
        own_seed = None if seed is None else seed + number
        board = deal_level(chosen, cell, rule, mode or Mode.CLASSIC, own_seed).board
        if as_json:
            print_json({"rows": board.rows(), "first": cell, "bbbv": board.bbbv})
        else:
            gap = "\n" if number else ""
            print(
                f"{gap}# first click {cell[0]},{cell[1]}; 3BV {board.bbbv}", *board.rows(), sep="\n"
            )


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@options.json_flag
def info(files: tuple[str, ...], as_json: bool) -> None:
    """Show the figures of boards and replays."""
    failed = False
    for name in files:
        try:
            figures = {"file": shown(name), **_figures(options.read_source(name))}
        except SapperError as error:
            complain(str(error))
            failed = True
            continue
        if as_json:
            print_json(figures)
        else:
            print_table(
                None, [(_LABELS.get(key, key), _readable(value)) for key, value in figures.items()]
            )
            print(end="\n" if len(files) > 1 else "")
    if failed:
        raise SystemExit(2)


def _readable(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value


def _figures(document: Document) -> dict[str, object]:
    figures: dict[str, object] = {"kind": kind_of(document)}
    if isinstance(document, Position):
        return figures | {
            "width": document.width,
            "height": document.height,
            "mines": document.mines,
        }
    board = document.board if isinstance(document, Replay) else document
    figures |= {"width": board.width, "height": board.height, "mines": board.mine_count}
    figures |= {
        "bbbv": board.bbbv,
        "openings": board.openings,
        "islands": board.islands,
        "zini": zini(board),
    }
    if isinstance(document, Replay):
        figures |= {
            "player": document.player,
            "program": document.program,
            **asdict(document.figures),
        }
    return figures
