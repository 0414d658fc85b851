"""`sapper review`: the coach's verdict on each move of a replay."""

import click

from sapper.cli import options
from sapper.cli.output import print_json, print_table
from sapper.cli.solve import step_line, step_record
from sapper.coach.moves import Move
from sapper.coach.review import Review
from sapper.coach.review import review as review_replay
from sapper.coach.summary import assessment, results
from sapper.formats.codec import kind_of
from sapper.play.figures import seconds
from sapper.play.replay import Replay
from sapper.rules.errors import SapperError
from sapper.solver.guessing.risk import Verdict
from sapper.store.files import shown


@click.command()
@click.argument("file")
@click.option("--all", "everything", is_flag=True, help="List the proven moves too.")
@options.json_flag
def review(file: str, everything: bool, as_json: bool) -> None:
    """Judge each move of a replay by what was on the screen."""
    replay = options.read_source(file)
    if not isinstance(replay, Replay):
        raise SapperError(f"{shown(file)}: it is a {kind_of(replay)}; review needs a replay")
    result = review_replay(replay)
    if as_json:
        print_json(_record(result))
        return
    ending = "Won." if replay.won else "Unfinished."
    print(f"{replay.title}. {result.loss.headline if result.loss else ending}\n")
    print_table(None, results(replay.figures) + assessment(result))
    if everything:
        listed, heading = list(result.moves), "Moves"
    else:
        listed = [m for m in result.moves if m.verdict not in (Verdict.FIRST, Verdict.PROVEN)]
        heading = "Guesses and mistakes" if listed else "Every move was proven."
    print(f"\n{heading}")
    for move in listed:
        outcome = " It hit a mine." if move.fatal else ""
        _print_move(move, f"{move.verdict:<8}  {move.action} {move.cell}: {move.comment}{outcome}")
    if result.loss and result.moves[-1].action == "chord":
        flag = result.loss.moment
        placed = max(0, result.timeline.clicks[flag.click].time - result.timeline.start)
        print(f"{seconds(placed, 2):>9}  flag {flag.cell}: {flag.comment}")
    if result.hesitations:
        print("\nLongest hesitations")
    for move in result.hesitations:
        _print_move(move, move.comment)


def _print_move(move: Move, text: str) -> None:
    print(f"{seconds(move.time_ms, 2):>9}  {text}")
    for step in move.steps:
        print(f"{'':13}{step_line(step)}")


def _move_record(move: Move) -> dict[str, object]:
    return {
        "cell": move.cell,
        "action": move.action,
        "time_ms": move.time_ms,
        "risk": move.risk,
        "verdict": move.verdict,
        "comment": move.comment,
        "better": move.better,
        "pattern": move.pattern,
        "pause_ms": move.pause_ms,
        "hint": [step_record(step) for step in move.steps],
    }


def _record(result: Review) -> dict[str, object]:
    names = (
        "luck",
        "accuracy",
        "exact",
        "wasted_clicks",
        "wasted_flags",
        "zini",
        "zini_efficiency",
    )
    return {name: getattr(result, name) for name in names} | {
        "loss": result.loss.headline if result.loss else None,
        "moves": list(map(_move_record, result.moves)),
        "hesitations": list(map(_move_record, result.hesitations)),
    }
