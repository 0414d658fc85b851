"""Watching a replay: where in it we are, and what the coach has to say there."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial

from sapper.app.reviewing.analysis import GameAnalysis
from sapper.app.services.jobs import Job, Jobs
from sapper.app.studying.hints_and_odds import HintsAndOdds
from sapper.app.studying.slides import moment_slides
from sapper.coach.loss import Loss, explain_loss, moment_of
from sapper.coach.moves import Move
from sapper.play.measuring import ReplayFigures, measure
from sapper.solver.guessing.risk import Verdict
from sapper.words import phrase, say

OnMove = Callable[[Move], object]

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
VERDICTS = {
    Verdict.FIRST: phrase("First click"),
    Verdict.PROVEN: phrase("Proven"),
    Verdict.FORCED: phrase("Forced guess"),
    Verdict.NEEDLESS: phrase("Needless guess"),
    Verdict.BLUNDER: phrase("Blunder"),
    Verdict.UNKNOWN: phrase("Not judged"),
}


def heading_of(move: Move) -> str:
    """Name what a move was."""
    return say("Looking for an opening") if move.starting else say(VERDICTS[move.verdict])


class Playback:
    """Shows the game after `clicks` clicks. While paused, the coach speaks of the move to come."""

    def __init__(self, jobs: Jobs, analysis: GameAnalysis) -> None:
        self._jobs = jobs
        self.analysis = analysis
        self.replay = analysis.replay
        self.timeline = analysis.timeline
        self.hints = HintsAndOdds(jobs, lambda: self.game.position)
        self.playing = True
        self.speed = 1.0
        self.time = float(self.timeline.start)
        self.clicks = -1
        self._ticked_at = jobs.now()
        self._why: Job | None = None
        self.seek(self.time)

    @property
    def elapsed(self) -> int:
        """The game's time here."""
        return int(self.time) - self.timeline.start

    def figures(self) -> ReplayFigures:
        """Count the game up to here."""
        inputs = self.timeline.inputs
        first = self.replay.finished.first
        stop = bisect_right(inputs.times, self.time)
        path = inputs.path(self.game.grid, first.inputs_before, stop) if first else 0.0
        return measure(self.game, self.timeline.clicks[: self.clicks], self.elapsed, path)

    def tick(self) -> None:
        """Play on."""
        now = self._jobs.now()
        if self.playing:
            self.seek(self.time + (now - self._ticked_at) * self.speed)
            self.playing = self.time < self.timeline.end
        self._ticked_at = now

    def seek(self, time: float, clicks: int | None = None) -> None:
        """Go to a time. Several clicks can share one, so their number may be given too."""
        self.time = max(self.timeline.start, min(time, self.timeline.end))
        clicks = self.timeline.clicks_by(int(self.time)) if clicks is None else clicks
        if clicks != self.clicks:
            self.clicks, self.game = clicks, self.timeline.game_after(clicks)
            self.solved = self.replay.board.bbbv_solved(self.game.visible)
            self.hints.present()

    def _stop_before(self, click: int) -> None:
        self.playing, clicks = False, self.timeline.clicks
        self.seek(clicks[click].time if click < len(clicks) else self.timeline.end, click)

    def show_move(self, move: Move) -> None:
        """Stop just before a move, with the coach's words and its proof."""
        self._stop_before(move.click)
        self.hints.present(moment_slides(moment_of(move), heading_of(move)))

    def show_loss(self) -> None:
        """Stop where the game was lost."""

        def show(loss: Loss) -> None:
            self._stop_before(loss.moment.click)
            self.hints.present(moment_slides(loss.moment, loss.headline))

        self.playing, work = False, partial(explain_loss, self.timeline)
        self._why = self._jobs.start(say("Looking at the last move"), work, show)

    @property
    def next_move(self) -> Move | None:
        """The reviewed move that comes next."""
        moves = review.moves if (review := self.analysis.review) else []
        at = bisect_left(moves, self.clicks, key=lambda move: move.click)
        return moves[at] if at < len(moves) else None

    def step(self, direction: int) -> None:
        """Go to the next move, or the one before."""
        stops = [*self.timeline.moves, len(self.timeline.clicks)]
        at = bisect_left(stops, self.clicks) + direction
        self._stop_before(stops[max(0, min(at, len(stops) - 1))])
        if (move := self.next_move) and move.click == self.clicks:
            self.show_move(move)

    def jump(self, moves: list[Move], direction: int) -> None:
        """Go to the next of some moves, or the one before, round and round."""
        places = [move.click for move in moves]
        past_this = direction > 0 and self.hints.slide
        at = (bisect_right if past_this else bisect_left)(places, self.clicks) - (direction < 0)
        self.show_move(moves[at % len(moves)])

    def play_or_pause(self) -> None:
        """Play, from the start if it is at the end; or pause."""
        if not self.playing and self.clicks == len(self.timeline.clicks):
            self.seek(0)
        self.playing, self._ticked_at = not self.playing, self._jobs.now()
        self.hints.present()

    def scrub(self, elapsed: float) -> None:
        """Stop at a time of the game."""
        self.playing = False
        self.seek(self.timeline.start + elapsed)

    def change_speed(self, step: int) -> None:
        """Go a speed up or down."""
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + step, len(SPEEDS) - 1))]

    def cycle_speed(self) -> None:
        """Go a speed up, or from the fastest to the slowest."""
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def stop(self) -> None:
        """Pause, and stop all work."""
        self.playing = False
        self.analysis.stop()
        if self._why:
            self._why.cancel()
