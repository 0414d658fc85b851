"""Review a whole game: every move's verdict, and what the game adds up to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from statistics import median

from sapper.coach.loss import Loss, explain_loss
from sapper.coach.moves import Move, first, judge, nearest_safe, unjudged
from sapper.play.figures import seconds
from sapper.play.mouse import Gesture
from sapper.play.replay import Replay
from sapper.play.session import new_game, perform
from sapper.play.timeline import Timeline
from sapper.rules.game import State
from sapper.rules.grid import FLAG, ZERO, Cell
from sapper.rules.zini import zini
from sapper.solver.counting.singles import settle
from sapper.solver.counting.survey import Survey
from sapper.solver.effort import checkpoint
from sapper.solver.explaining.hints import explain
from sapper.solver.guessing.risk import Verdict

_HESITATIONS = 3
_LONG_MS, _LONG_MEDIANS = 1000, 3  # a hesitation is over a second, and thrice the usual pause


@dataclass(frozen=True)
class Review:
    """The verdicts on a replay. `progress` is the 3BV solved after each move."""

    timeline: Timeline
    moves: list[Move]
    progress: list[int]
    hesitations: list[Move]
    wasted_flags: int  # put down, and never used by a chord
    zini: int

    @property
    def mistakes(self) -> list[Move]:
        """The needless guesses and the blunders."""
        return [move for move in self.moves if move.is_mistake]

    @property
    def exact(self) -> bool:
        """Whether the solver could settle every position."""
        return all(move.verdict is not Verdict.UNKNOWN for move in self.moves)

    @property
    def luck(self) -> float:
        """The chance of surviving all the risks that were survived."""
        return prod((1 - move.risk for move in self.moves if not move.fatal), start=1.0)

    @property
    def accuracy(self) -> float:
        """The share of judged moves that were proven or forced."""
        judged = sum(move.verdict not in (Verdict.FIRST, Verdict.UNKNOWN) for move in self.moves)
        return 1 - len(self.mistakes) / judged if judged else 1.0

    @property
    def wasted_clicks(self) -> int:
        """The clicks that changed nothing."""
        return len(self.timeline.clicks) - len(self.timeline.moves)

    @property
    def zini_efficiency(self) -> float:
        """ZiNi's clicks for the part that was solved, over the clicks that were used."""
        figures = self.timeline.replay.figures
        return self.zini * figures.share_solved / figures.clicks if figures.clicks else 0.0

    @cached_property
    def loss(self) -> Loss | None:
        """Why the game was lost, if it was."""
        return explain_loss(self.timeline) if self.moves and self.moves[-1].fatal else None

    def survey_before(self, move: Move) -> Survey:
        """Rebuild what could be known before a move."""
        return Survey(self.timeline.game_after(move.click).position)


def review(replay: Replay) -> Review:
    """Replay a game and judge each move that opened something."""
    timeline = Timeline(replay)
    game = new_game(replay.board, replay.rules)
    board = replay.board
    moves: list[Move] = []
    progress: list[int] = []
    changed = set(timeline.moves)
    safe = bytes(game.grid.size)  # a proven cell stays proven, so most moves need no solver
    unused: set[Cell] = set()
    wasted_flags = previous = 0
    for number, click in enumerate(timeline.clicks):
        checkpoint(number / len(timeline.clicks))
        move = unjudged(number, click, timeline.start, previous) if click.targets else None
        if move and game.state is State.READY:
            move = first(move)
        elif move and not all(safe[cell] for cell in click.targets):
            position = game.position
            settled = settle(position)
            safe = settled.safe
            if not all(safe[cell] for cell in click.targets):
                move = judge(move, Survey(position, settled), click.targets)
        perform(game, click)
        if number in changed:
            previous = click.time
        if move:
            moves.append(replace(move, fatal=True) if game.state is State.LOST else move)
            if any(board.truth[cell] == ZERO for cell in click.targets):
                progress.append(board.bbbv_solved(game.visible))
            else:
                progress.append(sum(progress[-1:]) + sum(board.lonely[c] for c in click.targets))
        if move and click.gesture is Gesture.CHORD:
            used = unused.intersection(game.grid.block(*click.cell))
            wasted_flags, unused = wasted_flags - len(used), unused - used
        elif click.gesture is Gesture.RIGHT and number in changed:
            placed = game.visible[game.grid.index(*click.cell)] == FLAG
            wasted_flags += placed
            unused = unused | {click.cell} if placed else unused - {click.cell}
    result = Review(timeline, moves, progress, [], wasted_flags, zini(replay.board))
    return replace(result, hesitations=list(_hesitations(result)))


def _hesitations(result: Review) -> Iterator[Move]:
    """Yield the longest pauses, each with the reasoning that was there to be found."""
    usual = median([move.pause_ms for move in result.moves] or [0])
    for move in sorted(result.moves, key=lambda move: -move.pause_ms)[:_HESITATIONS]:
        if move.pause_ms < max(_LONG_MS, _LONG_MEDIANS * usual):
            return
        survey = result.survey_before(move)
        proven = move.verdict is Verdict.PROVEN
        targets = result.timeline.clicks[move.click].targets
        steps = explain(survey, targets if proven else nearest_safe(survey, move.cell))
        move = replace(move, steps=steps)
        if move.pattern:
            found = f"{'It took' if proven else 'A safe cell was there, by'} {move.pattern.phrase}."
        else:
            found = "Nothing was safe." if survey.layouts else "It was too hard to settle."
        remark = f"{seconds(move.pause_ms, 1)} of thought before {{}}. {found}"
        yield replace(move, remark=remark, about=move.cell)
