"""`sapper generate`, `sapper info` and `sapper clicks`."""

import click

from sapper.cli import options
from sapper.cli.output import complain, print_json, print_table
from sapper.cli.reading import read_all, read_one
from sapper.coach.fewest_clicks import fewest_clicks
from sapper.dealing.dealer import deal_level
from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Difficulty, Mode
from sapper.errors import SapperError
from sapper.formats.document import Document, board_of, kind_of
from sapper.play.replay import Replay
from sapper.rules.levels import LEVELS
from sapper.rules.position import Position
from sapper.rules.zini import zini
from sapper.store.disk import printable_path

_LABELS = {"bbbv": "3BV", "bbbv_solved": "3BV solved", "zini": "ZiNi", "time_ms": "time (ms)"}
_REPLAY_KEYS = (
    "player program won time_ms bbbv_solved left right chords ioe corr thrp rqp stnb path"
)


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


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@options.total_option
@options.json_flag
def info(files: tuple[str, ...], mines: int | None, as_json: bool) -> None:
    """Show the figures of boards and replays."""
    failed = False
    gap = ""
    for name in files:
        try:
            documents = read_all(name, mines)
        except SapperError as error:
            complain(str(error))
            failed = True
            continue
        for document in documents:
            figures = {"file": printable_path(name), **_figures(document)}
            if as_json:
                print_json(figures)
                continue
            print(end=gap)
            rows = [(_LABELS.get(key, key), _readable(value)) for key, value in figures.items()]
            print_table(None, rows)
            gap = "\n"
    if failed:
        raise SystemExit(2)


@click.command()
@click.argument("file")
@options.json_flag
def clicks(file: str, as_json: bool) -> None:
    """Find the fewest clicks that clear a board, or a replay's board."""
    document = read_one(file)
    if isinstance(document, Position):
        raise SapperError(
            f"{printable_path(file)}: it is a position; clicks needs to know the mines"
        )
    board = board_of(document)
    plan = fewest_clicks(board)
    if as_json:
        moves = [move._asdict() for move in plan.moves]
        print_json(
            {"clicks": plan.clicks, "bbbv": board.bbbv, "optimal": plan.optimal, "moves": moves}
        )
        return
    claim = "proven to be the fewest" if plan.optimal else "the fewest found"
    print(f"Clicks: {plan.clicks:,}, {claim}. Without flags: {board.bbbv:,} (the 3BV).")
    for number, move in enumerate(plan.moves, 1):
        print(f"{number:>5}  {move.action:<5} {move.cell}")


def _readable(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.3f}"
    return "-" if value is None else value


def _figures(document: Document) -> dict[str, object]:
    figures: dict[str, object] = {"kind": kind_of(document)}
    if isinstance(document, Position):
        return figures | {key: getattr(document, key) for key in ("width", "height", "mines")}
    board = board_of(document)
    figures |= {"width": board.width, "height": board.height, "mines": board.mine_count}
    figures |= {key: getattr(board, key) for key in ("bbbv", "openings", "islands")}
    figures["zini"] = zini(board)
    if isinstance(document, Replay):
        figures |= {key: getattr(document.figures, key) for key in _REPLAY_KEYS.split()}
    return figures
