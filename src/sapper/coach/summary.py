"""A game's figures in words, the same in the window and in a terminal."""

from typing import TYPE_CHECKING, NamedTuple

from sapper.play.figures import Figures, seconds
from sapper.solver.explaining.advice import percent

if TYPE_CHECKING:
    from sapper.coach.review import Review


class Fact(NamedTuple):
    """A figure, and what it means in a few words."""

    name: str
    value: str
    meaning: str


def results(figures: Figures) -> list[Fact]:
    """List what the end of a game shows."""
    facts = [
        Fact("Time", seconds(figures.time_ms), "from the first click"),
        Fact("3BV", f"{figures.bbbv:,}", "fewest left clicks"),
        Fact("3BV/s", f"{figures.bbbv_per_s:.2f}", "your speed"),
        Fact("Clicks", f"{figures.clicks:,}", "left, right and chords"),
        Fact("IOE", f"{figures.ioe:.2f}", "3BV per click"),
    ]
    if not figures.won:
        facts.append(Fact("Solved", f"{figures.share_solved:.0%}", "share of the 3BV"))
        if figures.projected_ms is not None:
            facts.append(Fact("Projected", seconds(figures.projected_ms, 1), "time at this speed"))
    return facts


def assessment(review: "Review") -> list[Fact]:
    """List what a review adds."""
    facts = [
        Fact("Accuracy", percent(review.accuracy), "moves proven or forced"),
        Fact("Luck", percent(review.luck), "chance of getting this far"),
        Fact("Wasted clicks", f"{review.wasted_clicks:,}", "changed nothing"),
        Fact("Wasted flags", f"{review.wasted_flags:,}", "never used by a chord"),
        Fact(
            "Against ZiNi",
            f"{review.zini_efficiency:.0%}",
            f"a good flagger needs {review.zini:,} clicks",
        ),
    ]
    if not review.exact:
        facts.append(Fact("Not exact", "", "some positions were too hard to judge"))
    return facts
