"""A review's summary, with each mistake and hesitation a click from its position."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from sapper.coach.moves import Move
from sapper.coach.review import Review
from sapper.coach.summary import assessment, results
from sapper.play.figures import seconds
from sapper.solver.guessing.risk import Verdict
from sapper.ui.rows import Item, Row, Words
from sapper.ui.screens.page import Message

if TYPE_CHECKING:
    from sapper.ui.app import App


def summary_page(app: "App", review: Review, show: Callable[[Move, str], object]) -> Message:
    """Build the page. `show` takes the viewer to a move."""

    def visit(move: Move, headline: str, _: int) -> None:
        app.back()
        show(move, headline)

    def item(move: Move, name: str, headline: str = "") -> Item:
        return Item(
            f"At {seconds(move.time_ms, 1)}", name, move.comment, partial(visit, move, headline)
        )

    rows: list[Row] = [Item(*fact) for fact in assessment(review)]
    notable = [move for move in review.moves if move.verdict not in (Verdict.FIRST, Verdict.PROVEN)]
    rows.append(Words("Guesses and mistakes" if notable else "Every move was proven.", bold=True))
    rows += [item(move, f"{move.verdict}{', fatal' if move.fatal else ''}") for move in notable]
    if review.hesitations:
        rows.append(Words("Longest hesitations", bold=True))
        rows += [item(move, move.pattern or "a guess", "Hesitation") for move in review.hesitations]
    rows.append(Words("Results", bold=True))
    rows += [Item(*fact) for fact in results(review.timeline.replay.figures)]
    return Message(app, "Summary", rows)
