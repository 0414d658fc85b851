"""Review a whole game: every move's verdict, and what the game adds up to."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from statistics import median

from sapper.cancelling import checkpoint
from sapper.coach.loss import Loss, explain_loss
from sapper.coach.moves import Move, first, judge, unjudged
from sapper.errors import SapperError
from sapper.play.mouse import Gesture
from sapper.play.replay import Replay
from sapper.play.session import new_game, perform
from sapper.play.timeline import Timeline
from sapper.rules.game import State
from sapper.rules.grid import FLAG, ZERO, Cell
from sapper.rules.zini import zini
from sapper.solver.counting.singles import settle
from sapper.solver.counting.survey import Survey
from sapper.solver.explaining.hints import explain
from sapper.solver.guessing.risk import Verdict
from sapper.words import say, seconds

_HESITATIONS = 3
_LONG_MS, _LONG_MEDIANS = 1000, 3  # a hesitation is over a second, and thrice the usual pause


@dataclass(frozen=True, repr=False)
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

    @cached_property
    def teaching(self) -> list[Move]:
        """The moves that the coach dwells on."""
        return [move for move in self.moves if move.teaches]

    def key_moments(self, count: int = 3) -> list[Move]:
        """Choose the moves most worth a look: the fatal one, the worst risks, then long pauses."""
        fatal = [move for move in self.moves[-1:] if move.fatal]
        worst = sorted(self.teaching, key=lambda move: (not move.is_mistake, -move.risk))
        forced = [m for m in self.moves if m.verdict is Verdict.FORCED and not m.starting]
        chosen: dict[int, Move] = {}
        for move in (*fatal, *worst, *self.hesitations, *sorted(forced, key=lambda m: -m.risk)):
            chosen.setdefault(move.click, move)
        return sorted(list(chosen.values())[:count], key=lambda move: move.click)

    def longest_pauses(self, count: int, least_ms: float = 1) -> list[Move]:
        """List the moves after the longest pauses, each with the reasoning that was there."""
        longest = sorted(self.moves, key=lambda move: -move.pause_ms)[:count]
        return [_paused(self, move) for move in longest if move.pause_ms >= least_ms]

    def __hash__(self) -> int:
        return hash(self.timeline)

    def __repr__(self) -> str:
        return f"<Review of {len(self.moves)} moves, {len(self.mistakes)} mistakes>"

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
    if not isinstance(replay, Replay):
        raise SapperError(f"a review needs a Replay, not a {type(replay).__name__}")
    timeline = Timeline(replay)
    game = new_game(replay.board, replay.rules)
    board = replay.board
    moves: list[Move] = []
    progress: list[int] = []
    changed = set(timeline.moves)
    safe = bytes(game.grid.size)  # a proven cell stays proven, so most moves need no solver
    unused: set[Cell] = set()
    told: set[Cell] = set()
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
                move = judge(move, Survey(position, settled), click.targets, told)
                told.update(move.steps[-1].safe if move.steps else ())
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
            wasted_flags = wasted_flags - len(used)
            unused = unused - used
        elif click.gesture is Gesture.RIGHT and number in changed:
            placed = game.visible[game.grid.index(*click.cell)] == FLAG
            wasted_flags += placed
            unused = unused | {click.cell} if placed else unused - {click.cell}
    result = Review(timeline, moves, progress, [], wasted_flags, zini(replay.board))
    usual = median([move.pause_ms for move in moves] or [0])
    long_ms = max(_LONG_MS, _LONG_MEDIANS * usual)
    return replace(result, hesitations=result.longest_pauses(_HESITATIONS, long_ms))


def _paused(result: Review, move: Move) -> Move:
    """Tell a move as the end of a pause. A mistake keeps its own proof."""
    time = seconds(move.pause_ms, 1)
    if move.verdict is Verdict.PROVEN:
        targets = result.timeline.clicks[move.click].targets
        steps = explain(result.survey_before(move), targets)
        words = say(
            "You paused for {time} before <played>this move</played>, and it was right.", time=time
        )
    elif move.is_mistake and not move.starting:
        steps = move.steps
        words = say(
            "You paused for {time} before <played>this move</played>, and still missed what the "
            "numbers showed.",
            time=time,
        )
    else:
        steps = []
        words = say("You paused for {time} before <played>this guess</played>.", time=time)
    return replace(move, steps=steps, words=words)
