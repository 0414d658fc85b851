"""The game in hand: its clock, its deal, its pause, its saving and its result."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from sapper.app import standing
from sapper.app.playing.saving import GameSaver, SavedGame
from sapper.app.services.jobs import Job
from sapper.app.services.services import NEVER_MS, Services
from sapper.dealing.dealer import Deal
from sapper.dealing.mode import Mode
from sapper.play.clock import Clock
from sapper.play.inputs import Input, InputKind
from sapper.play.mouse import Gesture, Press
from sapper.play.replay import Replay
from sapper.play.session import Click
from sapper.rules.game import State
from sapper.rules.grid import QUESTION, Cell
from sapper.rules.numbers import mines_to_flag
from sapper.store.history import FilingResult
from sapper.words import say

if TYPE_CHECKING:
    from sapper.app.reviewing.analysis import GameAnalysis
    from sapper.coach.loss import Loss
    from sapper.play.measuring import ReplayFigures

_SAVE_EVERY_MS = 400
_SAVE_AT_LATEST_MS = 800
_QUICK_DEAL_CELLS = 2500  # a random deal this small is quicker than starting a thread for it
_PATH_EVERY_MS = 8
_LONGEST_PATH = 1_000_000  # inputs; after that only clicks are kept, so any game can be exported


class CurrentGame:
    """Feeds inputs to a live game, and sees to everything that follows from them.

    `no_board` is told the reason and the first cell if no no-guess board can be found.
    """

    def __init__(
        self, services: Services, saved: SavedGame, no_board: Callable[[str, Cell], object]
    ) -> None:
        self._services = services
        self._saver = GameSaver(services.writer)
        self.saved = saved
        self._no_board = no_board
        self.live = saved.live
        self.session = saved.live.session
        self.game = self.session.game
        self.paused = self.resumed = False
        self.follows_a_slip = False  # it took the place of an unfinished game, perhaps by mistake
        self.taken_back = False  # it goes on from a loss
        self.replay: Replay | None = None  # these four arrive after the end, when they are ready
        self.figures: ReplayFigures | None = None
        self.loss: Loss | None = None
        self.filed: FilingResult | None = None
        self._clock = Clock(saved.clock_ms)
        self._analysis: GameAnalysis | None = None
        self._job: Job | None = None
        self._showing = False
        self._saved_at = 0

    @property
    def elapsed(self) -> int:
        """The game's time. It stands still while the board is hidden or being dealt."""
        return self.session.elapsed(self._clock.read(self._services.now()))

    @property
    def hides_time(self) -> bool:
        """Whether the player has asked not to see the time yet."""
        return self._services.preferences.settings.hide_clock and not self.game.over

    @property
    def running(self) -> bool:
        """Whether the player can see the board."""
        return self._showing and not self.paused

    def set_showing(self, showing: bool) -> None:
        """Learn that the board has been covered or minimised, or has come back."""
        self._showing = showing
        self._set_clock()

    def set_paused(self, paused: bool, *, resumed: bool = False) -> None:
        """Stop the clock and hide the board, or carry on."""
        self.paused = paused
        self.resumed = resumed
        self._set_clock()

    def _set_clock(self) -> None:
        self._clock.set_running(self.running and not self.live.held, self._services.now())
        if not self.running:
            self.save()

    def feed(self, kind: InputKind, place: tuple[int, int]) -> None:
        """Play an act at a place in input units."""
        event = Input(self._clock.read(self._services.now()), kind, *place)
        if self.game.over or (kind is InputKind.MOVE and not self._worth_recording(event)):
            return
        clicks_before = len(self.session.clicks)
        if work := self.live.feed(event):
            self._start_deal(work, event.cell)
        elif len(self.session.clicks) > clicks_before:
            self._flag_around(self.session.clicks[-1])

    def _flag_around(self, click: Click) -> None:
        """With that option on, flag the mines that a clicked number proves.

        Each flag is recorded as a key's would be, so a replay needs to know nothing of the option.
        """
        is_wanted = (
            self._services.preferences.settings.click_flags and not self.session.rules.no_flags
        )
        if not is_wanted or click.targets or click.gesture not in (Gesture.LEFT, Gesture.CHORD):
            return
        grid = self.game.grid
        visible = self.game.visible
        for index in mines_to_flag(grid, visible, grid.index(*click.cell)):
            standing.note_help(self.live)
            if visible[index] == QUESTION:  # the first press only takes the mark off
                self.feed_on(InputKind.KEY_FLAG, grid.cell(index))
            self.feed_on(InputKind.KEY_FLAG, grid.cell(index))

    def feed_on(self, kind: InputKind, cell: Cell) -> None:
        """Play an act in the middle of a cell."""
        self.feed(kind, Input.on(0, kind, cell)[2:])

    def _worth_recording(self, event: Input) -> bool:
        inputs = self.session.inputs
        if self.game.state is State.READY or len(inputs) > _LONGEST_PATH:
            return False
        last = inputs[-1]
        is_due = event.time - last.time >= _PATH_EVERY_MS
        return event[2:] != last[2:] and (is_due or event.cell != last.cell)

    def _start_deal(self, work: Callable[[], Deal], cell: Cell) -> None:
        """Decide the mines, off the event loop if it may be slow. That time is not the player's."""
        self._set_clock()
        setup = self.live.setup
        is_first = self.game.state is State.READY and not setup.board
        is_quick = setup.mode is not Mode.NO_GUESS and self.game.grid.area <= _QUICK_DEAL_CELLS
        if is_first and is_quick:
            self._dealt(work())
            return

        def refused(reason: str) -> None:
            self._drop_held()
            self._no_board(reason, cell)

        label = say("Dealing") if is_first else say("Judging that guess")
        start = self._services.jobs.start
        self._job = start(label, work, self._dealt, refused=refused, dropped=self._drop_held)

    def _dealt(self, deal: Deal) -> None:
        self.live.play_held(deal)
        self._set_clock()

    def _drop_held(self) -> None:
        self.live.drop_held()
        self._set_clock()

    def _date(self) -> None:
        if self.live.played_at is None:
            self.live.played_at = int(time.time() - self.elapsed / 1000)

    def snapshot(self) -> Replay:
        """Give the game so far."""
        return self.replay or self.live.replay(self._services.preferences.settings.player)

    def save(self) -> None:
        """Queue the game's latest moves and its clock for the journal."""
        if self.game.state is State.PLAYING:
            self._date()
            self._saved_at = now = self._services.now()
            player = self._services.preferences.settings.player
            self._saver.save(self.saved, player, self._clock.read(now))

    def wake_in(self) -> int:
        """Give the time until the clock shows its next second, or a save is due."""
        if self.game.state is not State.PLAYING or not self.running:
            return NEVER_MS
        return max(1, min(self._save_in(), 1000 - self.elapsed % 1000))

    def _save_in(self) -> int:
        """Give the time until the next save. It waits for a press to end, so as not to slow it."""
        interval = _SAVE_EVERY_MS if self.session.press is Press.NOTHING else _SAVE_AT_LATEST_MS
        return self._saved_at + interval - self._services.now()

    def after_frame(self) -> None:
        """Save now and then, and wind the game up once the player has seen its end."""
        if self.game.over and not self.replay:
            self._explain(self._wind_up())
        elif self.running and self._save_in() <= 0:
            self.save()

    def _wind_up(self) -> Replay:
        self._date()
        self.replay = self.snapshot()

        def stored(filed: FilingResult) -> None:
            self._services.jobs.post(lambda: setattr(self, "filed", filed))

        with suppress(TimeoutError):  # the title is about to say it is over: have it on disk first
            self._saver.finish(self.saved, self.replay, stored).result(timeout=0.03)
        return self.replay

    def _explain(self, replay: Replay) -> None:
        def work() -> "tuple[ReplayFigures, Loss | None]":
            from sapper.coach.loss import explain_loss
            from sapper.play.timeline import Timeline

            # The loss goes first: on a huge board it needs much memory, and the figures keep some.
            loss = explain_loss(Timeline(replay)) if self.game.state is State.LOST else None
            return replay.figures, loss

        def done(result: "tuple[ReplayFigures, Loss | None]") -> None:
            self.figures, self.loss = result

        self._job = self._services.jobs.start(
            say("Looking at the last move"), work, done, wait=False
        )

    @property
    def analysis(self) -> "GameAnalysis":
        """All that is worked out about the finished game. Every page about it shares this one."""
        from sapper.app.reviewing.analysis import GameAnalysis

        self._analysis = self._analysis or GameAnalysis(self._services, self.snapshot())
        return self._analysis

    def explain_again(self) -> None:
        """Drop the coach's words, which are in the language of the moment that it spoke."""
        if self.replay:
            self._stop_work()
            self._explain(self.replay)

    def _stop_work(self) -> None:
        if self._job:
            self._job.cancel()
        if self._analysis:
            self._analysis.stop()
        self._analysis = None

    def leave(self) -> None:
        """Stop, and see that a finished game is filed."""
        self._stop_work()
        self.live.drop_held()
        if self.game.over and not self.replay:
            self._wind_up()
