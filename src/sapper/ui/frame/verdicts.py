"""How each verdict looks, wherever it is shown. Each has a shape as well as a colour."""

from sapper.app.reviewing.highlights import shown_verdict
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
    """Give the icon and the colour of a move's verdict."""
    return LOOKS[shown_verdict(move)]


def stands_out(move: Move) -> bool:
    """Tell whether a timeline marks a move."""
    is_routine = shown_verdict(move) in (Verdict.FIRST, Verdict.PROVEN)
    return move.fatal or not is_routine
