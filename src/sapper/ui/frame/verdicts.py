"""How each verdict looks, wherever it is shown. Each has a shape as well as a colour."""

from sapper.coach.moves import Move
from sapper.solver.guessing.risk import Verdict
from sapper.ui.art.icons import Icon
from sapper.ui.widgets.canvas import Tone

LOOKS = {
    Verdict.FIRST: (Icon.DOT, Tone.MUTED),
    Verdict.PROVEN: (Icon.TICK, Tone.GOOD),
    Verdict.FORCED: (Icon.DIAMOND, Tone.ACCENT),
    Verdict.NEEDLESS: (Icon.TRIANGLE, Tone.WARNING),
    Verdict.BLUNDER: (Icon.CROSS, Tone.BAD),
    Verdict.UNKNOWN: (Icon.SQUARE, Tone.MUTED),
}


def look_of(move: Move) -> tuple[Icon, Tone]:
    """Give a move's look. The search for a first opening is no more than a first click."""
    return LOOKS[Verdict.FIRST if move.starting else move.verdict]


def stands_out(move: Move) -> bool:
    """Tell whether a timeline marks a move."""
    return move.fatal or not (move.verdict in (Verdict.FIRST, Verdict.PROVEN) or move.starting)
