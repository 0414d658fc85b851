"""What the report and the results single out in a game."""

from collections import Counter

from sapper.coach.moves import Move
from sapper.coach.review import Review
from sapper.coach.summary import Figure
from sapper.solver.guessing.risk import Verdict


def first_move_to_show(review: Review) -> Move:
    """Choose the fatal move, or else the earliest key moment, or else the last move."""
    moments = review.key_moments()
    for move in moments:
        if move.fatal:
            return move
    return moments[0] if moments else review.moves[-1]


def lucky_guesses(review: Review) -> int:
    """Count the moves that might have hit a mine, and did not."""
    return len([move for move in review.moves if move.risk > 0 and not move.fatal])


def shown_verdict(move: Move) -> Verdict:
    """Give a move's verdict, taking the search for a first opening as a first click."""
    return Verdict.FIRST if move.starting else move.verdict


def verdict_counts(review: Review) -> Counter[Verdict]:
    """Count the moves that have each verdict."""
    return Counter(shown_verdict(move) for move in review.moves)


def beats_median(figure: Figure, value: float | None, median: float | None) -> bool:
    """Tell whether a value is better than the player's median. A tie is not."""
    if not figure.best or value is None or median is None:
        return False
    return figure.best([value, median]) != median
