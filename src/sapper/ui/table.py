"""One game at the table: its clock, its deal, its saving and its result, apart from any drawing."""

import os
import time
from collections.abc import Callable
from concurrent.futures import wait
from typing import TYPE_CHECKING

from sapper.coach.loss import Loss, explain_loss
from sapper.dealing.dealer import Deal, Mode
from sapper.play.clock import Clock
from sapper.play.figures import Figures
from sapper.play.inputs import Act, Input
from sapper.play.mouse import Press
from sapper.play.replay import Replay
from sapper.play.timeline import Timeline
from sapper.rules.game import State
from sapper.store.history import Added
from sapper.store.keeper import KeptGame
from sapper.ui.jobs import Job
from sapper.ui.sounds import Sound

if TYPE_CHECKING:
    from sapper.ui.app import App

_SAVE_EVERY_MS, _SAVE_AT_LATEST_MS = 400, 800
_QUICK_DEAL_CELLS = 2500  # a random deal this small is quicker than starting a thread for it
_PATH_EVERY_MS = 8
_LONGEST_PATH = 1_000_000  # inputs; after that only clicks are kept, so any game can be exported


class Table:
    """Feeds inputs to a live game, and sees to everything that follows from them."""

    def __init__(self, app: "App", kept: KeptGame, refused: Callable[[str], object]) -> None:
        self.app, self.kept, self.live, self._refused = app, kept, kept.live, refused
        self.session = self.live.session
        self.game = self.session.game
        self.is_first_ever = not os.path.exists(app.home.history)
        self.clock = Clock(kept.clock_ms)
        self.replay: Replay | None = None  # these four arrive after the end, when they are ready
        self.figures: Figures | None = None
        self.loss: Loss | None = None
        self.added: Added | None = None
        self._job: Job | None = None
        self._running = False
        self._saved_at = 0

    @property
    def time(self) -> int:
        """The game clock, which stands still while the game is paused or being dealt."""
        return self.clock.read(self.app.now())

    def set_running(self, running: bool) -> None:
        """Start or stop the clock. Stopping also saves."""
        self._running = running
        self.clock.set_running(running and not self.live.held, self.app.now())
        if not running:
            self.save()

    def feed(self, act: Act, place: tuple[int, int]) -> None:
        """Play an act at a place in input units."""
        event, game = Input(self.time, act, *place), self.game
        if game.over or (act is Act.MOVE and not self._worth_recording(event)):
            return
        before = (game.opened, game.flags)
        if work := self.live.feed(event):
            self._start_deal(work)
        else:
            self._sound(*before)

    def _worth_recording(self, event: Input) -> bool:
        inputs = self.session.inputs
        if self.game.state is State.READY or len(inputs) > _LONGEST_PATH:
            return False
        last = inputs[-1]
        return event[2:] != last[2:] and (
            event.time - last.time >= _PATH_EVERY_MS or event.cell != last.cell
        )

    def _start_deal(self, work: Callable[[], Deal]) -> None:
        """Decide the mines, off the event loop if it may be slow. That time is not the player's."""
        self.clock.set_running(False, self.app.now())
        start, setup = self.app.jobs.start, self.live.setup
        if self.game.state is not State.READY or setup.board:
            self._job = start("Judging that guess", work, self._dealt, dropped=self._take_back)
        elif setup.mode is Mode.NO_GUESS or setup.level.grid.area > _QUICK_DEAL_CELLS:
            give_up = self.app.shell.commands["new"]
            self._job = start("Dealing", work, self._dealt, refused=self._refused, dropped=give_up)
        else:
            self._dealt(work())

    def _dealt(self, deal: Deal) -> None:
        before = (self.game.opened, self.game.flags)
        self.live.play_held(deal)
        self.set_running(self._running)
        self._sound(*before)

    def _take_back(self) -> None:
        self.live.take_back()
        self.set_running(self._running)

    def _sound(self, opened: int, flags: int) -> None:
        game = self.game
        if self.app.settings.sound and (game.over or (opened, flags) != (game.opened, game.flags)):
            ending = {State.WON: Sound.WIN, State.LOST: Sound.LOSS}.get(game.state)
            self.app.speaker.play(ending or (Sound.OPEN if game.opened != opened else Sound.FLAG))

    def _date(self) -> None:
        if self.live.played_at is None:
            self.live.played_at = int(time.time() - self.session.elapsed(self.time) / 1000)

    def save(self) -> None:
        """Queue the game's latest moves and its clock for the journal."""
        if self.game.state is State.PLAYING:
            self._date()
            self._saved_at = self.app.now()
            self.app.keeper.save(self.kept, self.app.settings.player, self.time)

    def after_frame(self) -> None:
        """Save now and then, and wind the game up once its last frame is on the screen."""
        if self.game.over and not self.replay:
            self._wind_up(explain=True)
        elif self._running and self.save_in() <= 0:
            self.save()

    def save_in(self) -> int:
        """Give the time until the next save. It waits for a press to end, so as not to slow it."""
        interval = _SAVE_EVERY_MS if self.session.press is Press.NOTHING else _SAVE_AT_LATEST_MS
        return self._saved_at + interval - self.app.now()

    def _wind_up(self, *, explain: bool) -> None:
        self._date()
        jobs, player = self.app.jobs, self.app.settings.player
        self.replay = replay = self.live.replay(player)

        def stored(added: Added) -> None:
            jobs.post(lambda: setattr(self, "added", added))

        def work() -> tuple[Figures, Loss | None]:
            return replay.figures, None if replay.won else explain_loss(Timeline(replay))

        def done(result: tuple[Figures, Loss | None]) -> None:
            self.figures, self.loss = result

        # The title is about to say that the game is over, and by then it should be on disk.
        wait([self.app.keeper.finish(self.kept, replay, stored)], timeout=0.03)
        if explain:
            self._job = jobs.start("Looking at the last move", work, done, wait=False)

    def leave(self, *, keep: bool) -> None:
        """Stop. An unfinished game is saved for the next start if `keep`, and else forgotten."""
        if self._job:
            self._job.cancel()
        if self.game.over:
            if not self.replay:
                self._wind_up(explain=False)
        elif keep:
            self.save()
        else:
            self.app.keeper.discard(self.kept)
