"""`sapper solve`: a position's safe cells, odds and explained next step."""

from collections.abc import Iterable
from decimal import Decimal

import click

from sapper.cli import options
from sapper.cli.output import print_json
from sapper.formats.codec import position_of
from sapper.rules.board import Board
from sapper.rules.errors import SapperError, plural
from sapper.rules.grid import Cell
from sapper.solver.counting.analysis import Analysis, analyze
from sapper.solver.explaining.advice import Advice, advise
from sapper.solver.explaining.hints import Step
from sapper.store.files import shown

_NUMBER_STYLES = (
    "dim",
    "bright_blue",
    "green",
    "bright_red",
    "blue",
    "red",
    "cyan",
    "magenta",
    "white",
)
_MOST_LISTED = 12


@click.command()
@click.argument("file")
@options.json_flag
def solve(file: str, as_json: bool) -> None:
    """Find a position's safe cells, odds and best move.

    FILE is a .mine position, or a replay, whose last position is used.
    """
    document = options.read_source(file)
    if isinstance(document, Board):
        raise SapperError(
            f"{shown(file)}: it is a board; solve needs a position, such as a .mine file"
        )
    analysis = analyze(position_of(document))
    advice = advise(analysis.survey)
    if as_json:
        print_json(_record(analysis, advice))
    else:
        _draw(analysis, advice)
        _describe(analysis, advice)


def in_order(cells: Iterable[Cell]) -> list[Cell]:
    """Sort cells as they are read: by row, then by column."""
    return sorted(cells, key=lambda cell: cell[::-1])


def step_record(step: Step) -> dict[str, object]:
    """Turn a hint's step into JSON."""
    cells = {name: in_order(getattr(step, name)) for name in ("numbers", "safe", "mines")}
    return {"kind": step.kind, **cells, "text": step.text}


def step_line(step: Step) -> str:
    """Write a step with its cells named, since a terminal cannot light them up."""
    parts = {"numbers": step.lit, "safe": step.safe, "mines": step.mines}
    named = "; ".join(f"{name} {_listed(cells)}" for name, cells in parts.items() if cells)
    return f"{step.text.replace('ticked ', '').replace('crossed ', '')} [{named}]"


def _listed(cells: Iterable[Cell]) -> str:
    names = [f"({x}, {y})" for x, y in in_order(cells)]
    more = f" and {len(names) - _MOST_LISTED:,} more" if len(names) > _MOST_LISTED else ""
    return " ".join(names[:_MOST_LISTED]) + more


def _chances(analysis: Analysis) -> list[list[float | None]]:
    position, odds = analysis.survey.position, analysis.probability
    return [
        [
            odds.at(index) if letter in "HF" else None
            for index, letter in enumerate(row, position.grid.index(0, y))
        ]
        for y, row in enumerate(position.rows())
    ]


def _record(analysis: Analysis, advice: Advice) -> dict[str, object]:
    return {
        "safe": in_order(analysis.safe),
        "mines": in_order(analysis.mines),
        "probability": _chances(analysis),
        # `str` refuses an integer of over 4,300 digits, which a large board's count can be.
        "layouts": None if analysis.layouts is None else str(Decimal(analysis.layouts)),
        "exact": analysis.exact,
        "hint": [step_record(step) for step in advice.steps],
        "best": advice.best,
        "reason": advice.reason,
        "win_chance": advice.win_chance,
    }


def _draw(analysis: Analysis, advice: Advice) -> None:
    from rich.console import Console
    from rich.text import Text

    position, console = analysis.survey.position, Console(soft_wrap=True)
    console.print(Text("    " + "".join(f"{x:>4}" for x in range(position.width)), "dim"))
    for y, (row, chances) in enumerate(zip(position.rows(), _chances(analysis), strict=True)):
        pieces = [(f"{y:>4}", "dim")]
        for x, (letter, chance) in enumerate(zip(row, chances, strict=True)):
            if chance is None:
                label, style = letter.replace("0", "."), _NUMBER_STYLES[int(letter)]
            elif (x, y) in analysis.safe:
                label, style = "ok", "bold black on green"
            elif (x, y) in analysis.mines:
                label, style = "*", "bold white on red"
            else:
                label = f"{min(99, max(1, round(100 * chance)))}%"
                style = "bold black on yellow" if (x, y) == advice.best else "white on grey23"
            pieces.append((f"{label:>4}", style))
        if console.is_terminal:
            console.print(Text.assemble(*pieces))
        else:
            print("".join(label for label, _ in pieces))


def _count_in_words(layouts: int | None) -> str:
    if layouts is None:
        return "Too hard to count exactly: the odds are estimates."
    count = f"{layouts:,}" if layouts < 10**12 else f"{Decimal(layouts):.2e}"
    return f"Layouts that fit: {count}."


def _describe(analysis: Analysis, advice: Advice) -> None:
    safe, mines = plural(len(analysis.safe), "safe cell"), plural(len(analysis.mines), "mine")
    print(f"\n{safe} (ok), {mines} (*). {_count_in_words(analysis.layouts)}")
    if advice.wrong_flags:
        print(f"Wrong flags: {_listed(advice.wrong_flags)}.")
    for number, step in enumerate(advice.steps, 1):
        print(f"{number}. {step_line(step)}")
    if not advice.steps:
        guess = f"Best guess: {_listed([advice.best])}. " if advice.best else ""
        print(guess + advice.reason)
