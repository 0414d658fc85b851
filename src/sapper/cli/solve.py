"""`sapper solve`: a position's safe cells, odds and explained next step."""

import sys
from decimal import Decimal

import click

from sapper.cli import options
from sapper.cli.output import print_json
from sapper.cli.reading import read_one
from sapper.cli.steps import caveats, in_order, listed, step_line, step_record
from sapper.errors import SapperError, plural
from sapper.formats.document import position_of
from sapper.rules.board import Board
from sapper.rules.position import Position
from sapper.solver.counting.analysis import Analysis, analyze
from sapper.solver.explaining.advice import Advice, advise
from sapper.store.disk import printable_path

_NUMBER_STYLES = (
    "dim", "bright_blue", "green", "bright_red", "blue", "red", "cyan", "magenta", "white",
)  # fmt: skip


@click.command()
@click.argument("file")
@options.total_option
@options.json_flag
def solve(file: str, mines: int | None, as_json: bool) -> None:
    """Find a position's safe cells, odds and best move.

    FILE is a position, rows of cells, a screenshot of any Minesweeper, or a replay, whose last
    position is used.
    """
    document = read_one(file, mines)
    if isinstance(document, Board):
        raise SapperError(
            f"{printable_path(file)}: it is a board; solve needs a position, such as a .mine file"
        )
    position = position_of(document)
    analysis = analyze(position)
    advice = advise(analysis.survey)
    if as_json:
        print_json(_record(position, analysis, advice))
    else:
        _draw(analysis, advice)
        _describe(position, analysis, advice)


def _record(position: Position, analysis: Analysis, advice: Advice) -> dict[str, object]:
    width = position.width
    height = position.height
    odds = analysis.probability
    return {
        "safe": in_order(analysis.safe),
        "mines": in_order(analysis.mines),
        "probability": [[odds.get((x, y)) for x in range(width)] for y in range(height)],
        # `str` refuses an integer of over 4,300 digits, which a large board's count can be.
        "layouts": None if analysis.layouts is None else str(Decimal(analysis.layouts)),
        "exact": analysis.exact,
        "hint": [step_record(step) for step in advice.steps],
        "best": advice.best,
        "reason": advice.reason,
        "win_chance": advice.win_chance,
        "rows": position.rows(),
        "total": position.mines,
        "total_assumed": position.total_assumed,
        "doubtful": in_order(position.doubtful),
    }


def _draw(analysis: Analysis, advice: Advice) -> None:
    if not sys.stdout.isatty():
        print(analysis)
        return
    from rich.console import Console
    from rich.text import Text

    def style(x: int, y: int, label: str) -> str:
        if label.isdigit():
            return _NUMBER_STYLES[int(label)]
        if (x, y) in analysis.safe | analysis.mines:
            return "bold black on green" if (x, y) in analysis.safe else "bold white on red"
        return "bold black on yellow" if (x, y) == advice.best else "white on grey23"

    console = Console(soft_wrap=True)
    console.print(Text("\n".join(str(analysis).split("\n", 2)[:2]), "dim"))
    for y, row in enumerate(analysis.labels):
        cells = [(f"{label:>5}", style(x, y, label)) for x, label in enumerate(row)]
        console.print(Text.assemble((f"{y:>3}", "dim"), *cells))


def _count_in_words(layouts: int | None) -> str:
    if layouts is None:
        return "Too hard to count exactly: the odds are estimates."
    count = f"{layouts:,}" if layouts < 10**12 else f"{Decimal(layouts):.2e}"
    return f"Layouts that fit: {count}."


def _describe(position: Position, analysis: Analysis, advice: Advice) -> None:
    safe = plural(len(analysis.safe), "safe cell")
    mines = plural(len(analysis.mines), "mine")
    print(f"\n{safe} (ok), {mines} (M). {_count_in_words(analysis.layouts)}")
    for caveat in caveats(position):
        print(caveat)
    if advice.wrong_flags:
        print(f"Wrong flags: {listed(advice.wrong_flags)}.")
    for number, step in enumerate(advice.steps, 1):
        print(f"{number}. {step_line(step)}")
    if not advice.steps:
        guess = f"Best guess: {listed([advice.best])}. " if advice.best else ""
        print(guess + advice.reason)
