"""Watch a replay, with the coach's review laid along it."""

from bisect import bisect_left, bisect_right
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame

from sapper.coach.loss import Loss, explain_loss, moment_of
from sapper.coach.mistakes import puzzle_for
from sapper.coach.moves import Move
from sapper.coach.puzzle import Puzzle
from sapper.coach.review import Review, review
from sapper.formats.codec import Document
from sapper.play.live import LiveGame
from sapper.play.mouse import Press
from sapper.play.replay import Origin, Replay
from sapper.play.session import pressed_cells
from sapper.play.timeline import Timeline
from sapper.rules.game import State
from sapper.rules.position import Position
from sapper.solver.guessing.risk import Verdict
from sapper.ui import transport
from sapper.ui.actions import Scope
from sapper.ui.art.face import Face
from sapper.ui.art.marks import Mark
from sapper.ui.board_view import Scene, add_marks
from sapper.ui.canvas import Canvas
from sapper.ui.footer import Footer
from sapper.ui.panel import Readout
from sapper.ui.screens.board_screen import BoardScreen
from sapper.ui.screens.drill import drill_now
from sapper.ui.screens.play import FACES
from sapper.ui.screens.screen import A_LONG_TIME_MS, Commands
from sapper.ui.screens.summary import summary_page
from sapper.ui.slides import moment_slides
from sapper.ui.trail import draw_trail

if TYPE_CHECKING:
    from sapper.ui.app import App

_SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_TRAIL_MS = 700
_VERDICTS = {
    Verdict.FORCED: "Forced guess",
    Verdict.NEEDLESS: "Needless guess",
    Verdict.BLUNDER: "Blunder",
}


class ViewerScreen(BoardScreen):
    """Shows the game after `clicks` clicks. While paused, the coach speaks of the move to come."""

    scope = Scope.VIEWER
    controls_height = transport.HEIGHT
    extra_lines = 1

    def __init__(self, app: "App", replay: Replay, *, at_loss: bool = False) -> None:
        super().__init__(app, replay.board.grid)
        self.replay, self.timeline = replay, Timeline(replay)
        self.review: Review | None = None
        self.transport = transport.Transport()
        self.playing, self.speed = not at_loss, 1.0
        self.time, self.clicks = float(self.timeline.start), -1
        self._ticked_at = app.now()
        self._scrubbing = False
        self._headline = ""
        self._shown: object = None
        self.seek(self.time)
        self._jobs = [
            app.jobs.start(
                "Reviewing the game", partial(review, replay), self._reviewed, wait=False
            )
        ]
        if at_loss:
            self._why()

    @property
    def title(self) -> str:
        """Say that this is a replay, and how it ends once it has."""
        return f"Sapper - replay{f' - {self.game.state}' if self.game.over else ''}"

    def position(self) -> Position:
        """Give the screen at this moment."""
        return self.game.position

    def document(self) -> Document:
        """Give the whole replay."""
        return self.replay

    def _reviewed(self, result: Review) -> None:
        self.review = result

    def seek(self, time: float, clicks: int | None = None) -> None:
        """Go to a time. Several clicks can share one, so their number may be given too."""
        self.time = max(self.timeline.start, min(time, self.timeline.end))
        clicks = self.timeline.clicks_by(int(self.time)) if clicks is None else clicks
        if clicks != self.clicks:
            self.clicks, self.game = clicks, self.timeline.game_after(clicks)
            self._solved = self.replay.board.bbbv_solved(self.game.visible)
            self._headline = ""
            self.helper.present([])
            if clicks and not self.camera.shows_all:
                self.camera.reveal(self.timeline.clicks[clicks - 1].cell)

    def _stop_before(self, click: int) -> None:
        self.playing, clicks = False, self.timeline.clicks
        self.seek(clicks[click].time if click < len(clicks) else self.timeline.end, click)

    def show_move(self, move: Move, headline: str = "") -> None:
        """Stop just before a move, with the coach's comment and its proof."""
        self._stop_before(move.click)
        self._headline = headline or _VERDICTS.get(move.verdict, "")
        self.helper.present(moment_slides(moment_of(move)))

    def _why(self) -> None:
        def show(loss: Loss) -> None:
            self._stop_before(loss.moment.click)
            self._headline = loss.headline
            self.helper.present(moment_slides(loss.moment))

        self._jobs.append(
            self.app.jobs.start(
                "Looking at the last move", partial(explain_loss, self.timeline), show
            )
        )

    def _next_move(self) -> Move | None:
        moves = self.review.moves if self.review else []
        at = bisect_left(moves, self.clicks, key=lambda move: move.click)
        return moves[at] if at < len(moves) else None

    def _step(self, way: int) -> None:
        stops = [*self.timeline.moves, len(self.timeline.clicks)]
        at = bisect_left(stops, self.clicks) + way
        self._stop_before(stops[max(0, min(at, len(stops) - 1))])
        if (move := self._next_move()) and move.click == self.clicks:
            self.show_move(move)

    def _jump(self, way: int) -> None:
        """Visit the mistakes, and the forced guesses that had a better choice."""
        moves = [m for m in self.review.moves if m.is_mistake or m.better] if self.review else []
        if not moves:
            self.app.notify("This game has no mistakes.")
            return
        places = [move.click for move in moves]
        if way < 0:
            at = bisect_left(places, self.clicks) - 1
        elif self._headline:  # a move is on show here, so go past it
            at = bisect_right(places, self.clicks)
        else:
            at = bisect_left(places, self.clicks)
        self.show_move(moves[at % len(moves)])

    def _play_or_pause(self) -> None:
        if not self.playing and self.clicks == len(self.timeline.clicks):
            self.seek(0)
        self.playing, self._ticked_at, self._headline = not self.playing, self.app.now(), ""
        self.helper.present([])

    def _change_speed(self, step: int) -> None:
        self.speed = _SPEEDS[max(0, min(_SPEEDS.index(self.speed) + step, len(_SPEEDS) - 1))]

    def _play_on(self) -> None:
        """Take the game over. It is no longer the recorded player's, nor a first attempt."""
        replay = replace(self.replay, origin=Origin.REPEATED, played_at=None)
        stop = self.timeline.inputs_for(self.clicks)
        own = replace(replay, rules=replace(replay.rules, left_chord=self.app.settings.left_chord))
        unchanged = own.run(stop).game.visible == self.game.visible
        self.app.shell.begin(LiveGame.resume(own if unchanged else replay, stop))

    def _drill(self, result: Review, move: Move) -> None:
        def done(puzzle: Puzzle | None) -> None:
            if puzzle:
                drill_now(self.app, puzzle)
            else:
                self.app.notify(
                    "This move makes no small puzzle: a drill needs a safe cell to find."
                )

        self.playing = False
        self._jobs.append(
            self.app.jobs.start("Making a drill", partial(puzzle_for, result, move), done)
        )

    def commands(self) -> Commands:
        """Offer the transport, and the review's keys once it is ready."""
        commands = super().commands()
        commands |= {
            "play_pause": self._play_or_pause,
            "slower": partial(self._change_speed, -1),
            "faster": partial(self._change_speed, 1),
            "speed": lambda: self._change_speed(-len(_SPEEDS) if self.speed == _SPEEDS[-1] else 1),
            "step_back": partial(self._step, -1),
            "step_on": partial(self._step, 1),
            "to_start": partial(self.seek, 0),
            "to_end": partial(self.seek, self.timeline.end),
            "odds": self.helper.toggle_odds,
        }
        if not self.game.over:
            commands |= {"hint": self._hint, "play_on": self._play_on}
        if self.replay.finished.game.state is State.LOST:
            commands["why"] = self._why
        if result := self.review:
            commands["results"] = lambda: self.app.show(
                summary_page(self.app, result, self.show_move)
            )
            commands |= {
                "mistake_back": partial(self._jump, -1),
                "mistake_on": partial(self._jump, 1),
            }
            if move := self._next_move():
                commands["drill_this"] = partial(self._drill, result, move)
        return commands

    def _hint(self) -> None:
        self.playing = False
        self.help_commands()["hint"]()

    def on_board(self, event: pygame.event.Event) -> None:
        """Scrub, or press a button."""
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._scrubbing = self.transport.chart.collidepoint(event.pos)
            if name := self.transport.button_at(event.pos):
                self.app.run(name)
            elif self.panel.face.collidepoint(event.pos):
                self.app.run("new")
        if self._scrubbing:
            timeline = self.timeline
            self.seek(
                timeline.start
                + self.transport.share_at(event.pos) * (timeline.end - timeline.start)
            )
            self._scrubbing = event.type != pygame.MOUSEBUTTONUP

    def let_go(self) -> None:
        """Stop scrubbing."""
        super().let_go()
        self._scrubbing = False

    def set_showing(self, showing: bool) -> None:
        """Do not run on unseen."""
        self.playing &= showing

    def tick(self) -> None:
        """Play on."""
        now = self.app.now()
        if self.playing and not self._scrubbing:
            self.seek(self.time + (now - self._ticked_at) * self.speed)
            self.playing = self.time < self.timeline.end
        self._ticked_at = now
        if not self.game.over:
            self.helper.refresh_odds(self.game.opened)

    def wake_in(self) -> int:
        """Animate only while playing."""
        return 14 if self.playing else A_LONG_TIME_MS

    def close(self) -> None:
        """Stop reviewing."""
        super().close()
        for job in self._jobs:
            job.cancel()

    def _press(self) -> Press:
        if self.game.over or self.helper.slide:
            return Press.NOTHING
        return self.timeline.press_at(int(self.time))

    def scene(self) -> Scene:
        """Show the game, pressed as the player had it."""
        marks = self.marks()
        for event in self.timeline.trail(int(self.time), 0)[-1:]:
            add_marks(
                marks,
                pressed_cells(self.game, self.replay.rules, self._press(), event.cell),
                Mark.PRESSED,
            )
        return Scene.of(self.game, marks, self.helper.odds)

    def paint_board(self, canvas: Canvas, *, full: bool) -> list[pygame.Rect]:
        """Draw it all again whenever time moves, since the trail crosses the tiles."""
        timeline, camera = self.timeline, self.camera
        playhead = transport.Playhead(
            int(self.time) - timeline.start, timeline.end - timeline.start, self.speed, self.playing
        )
        shown = (
            playhead,
            self.clicks,
            self.helper.slide,
            id(self.helper.odds),
            self.review is None,
            camera.corner,
            camera.tile,
        )
        if not full and shown == self._shown:
            return []
        self._shown = shown
        super().paint_board(canvas, full=True)
        if not self.helper.slide:
            draw_trail(canvas, camera, timeline.trail(int(self.time), _TRAIL_MS))
        self.transport.paint(canvas, self.controls, self.review, playhead)
        return [camera.view, self.controls]

    def readout(self) -> Readout:
        """Give the counters as they stood."""
        face = FACES.get(
            self.game.state, Face.SMILING if self._press() is Press.NOTHING else Face.ANXIOUS
        )
        return Readout(
            self.game.board.mine_count - self.game.flags,
            face,
            int(self.time - self.timeline.start) // 1000,
        )

    def footer(self) -> Footer:
        """Show the coach's words, or the live figures."""
        label, elapsed = self.app.keymap.label, (self.time - self.timeline.start) / 1000
        if slide := self.helper.slide:
            more = (label("Explain", "hint"),) if self.helper.has_more else ()
            return Footer(self._headline, slide.text, buttons=(*more, ("Close (Esc)", "back")))
        speed = f"{self._solved / elapsed:.2f}" if elapsed >= 0.5 else "-"
        solved = f"{self._solved:,} of {self.replay.board.bbbv:,}"
        text = f"3BV {solved}   3BV/s {speed}   Clicks {self.clicks:,}"
        play_on = () if self.game.over else (label("Play on", "play_on"),)
        return Footer(
            self.replay.title,
            text,
            buttons=(label("Summary", "results"), *play_on, ("Close (Esc)", "back")),
        )
