"""The player's seat: which game is in hand, and how one game gives way to the next."""

from collections.abc import Callable, Collection
from dataclasses import replace

from sapper.app import standing
from sapper.app.playing.current_game import CurrentGame
from sapper.app.playing.saving import GameSaver, SavedGame
from sapper.app.request import LaunchRequest
from sapper.app.services.services import Services
from sapper.dealing.dealer import Deal
from sapper.dealing.mode import Mode
from sapper.formats.document import Document
from sapper.play.inputs import InputKind
from sapper.play.live import LiveGame, Setup
from sapper.play.replay import Origin, Replay
from sapper.rules.board import Board
from sapper.rules.game import State
from sapper.rules.grid import Cell
from sapper.rules.levels import Level
from sapper.words import say

_RULES = {"mode", "strict", "first_click", "win", "left_chord", "question_marks", "no_flags"}
_MOST_SET_ASIDE = 2  # the game that a slip replaced, and one that a stray click then began


class GameSwitcher:
    """The last games that were left unfinished are `set_aside`, so that a slip costs nothing."""

    def __init__(self, services: Services, request: LaunchRequest) -> None:
        self._services = services
        self._settings = services.preferences.settings
        self.no_board: Callable[[str, Cell], object] = lambda reason, _: services.notices.post(
            reason
        )
        self.in_sight = True
        self._saver = GameSaver(services.writer)
        recovered = self._saver.recover(request.fits)
        unfinished = recovered.unfinished
        self.set_aside = recovered.replaced  # the latest is last
        self._drop_oldest()
        self._take(unfinished or self._begin(self._asked_for(request)), resumed=True)
        services.preferences.listeners.append(self._follow_settings)

    def _asked_for(self, request: LaunchRequest) -> LiveGame:
        if request.daily:
            return self.daily()
        if request.shared:
            return self.shared(request.shared)
        if isinstance(request.document, Board):
            return self.given(request.document, Mode.FAIR if request.mode is Mode.FAIR else None)
        return self.fresh(self._settings.level, request.seed)

    def fresh(self, level: Level | None = None, seed: int | None = None) -> LiveGame:
        """Make a game to be dealt under the player's options; by default, like the one in hand."""
        options = self._settings
        origin = Origin.FRESH if seed is None else Origin.SEEDED
        level = level or self.current.live.setup.level
        dealing = options.mode, options.first_click, options.strict, seed
        return LiveGame(Setup(level, options.rules, *dealing, origin=origin))

    def given(self, board: Board, mode: Mode | None = None, first: Cell | None = None) -> LiveGame:
        """Make a game on a board from a file, a code or a date."""
        options = self._settings
        setup = Setup(Level.of(board), options.rules, mode or Mode.CLASSIC, strict=options.strict)
        return LiveGame(setup._replace(board=board, first=first, origin=Origin.SEEDED))

    def shared(self, deal: Deal, mode: Mode | None = None) -> LiveGame:
        """Make a game that starts on a given cell, and keeps its short code."""
        live = self.given(deal.board, mode, deal.first)
        live.deal = deal
        return live

    def daily(self) -> LiveGame:
        """Make today's game."""
        import datetime

        from sapper.dealing.sharing import daily

        return self.shared(daily(datetime.date.today()), Mode.NO_GUESS)

    def again(self) -> LiveGame:
        """Make another game on the board in hand."""
        live = self.current.live
        first = live.first_cell if live.setup.mode is Mode.NO_GUESS else None
        setup = live.setup._replace(rules=self._settings.rules, origin=Origin.REPEATED)
        return LiveGame(setup._replace(board=live.session.game.board, first=first))

    def continued_from(self, replay: Replay, inputs: int) -> LiveGame:
        """Make a game that goes on from a point in a replay. It is no first attempt."""
        replay = replace(replay, origin=Origin.REPEATED, played_at=None)
        own = replace(replay, rules=replace(replay.rules, left_chord=self._settings.left_chord))
        unchanged = own.run(inputs).game.visible == replay.run(inputs).game.visible
        return LiveGame.resume(own if unchanged else replay, inputs)

    def play_ordinary(self, first: Cell) -> None:
        """Start on a classic board instead, when no no-guess one could be found."""
        live = self.current.live
        self._take(self._saver.begin(live.under(live.setup._replace(mode=Mode.CLASSIC))))
        self.current.feed_on(InputKind.KEY_OPEN, first)

    def start(self, live: LiveGame) -> None:
        """Leave the game in hand for another."""
        was_playing = self.current.game.state is State.PLAYING
        follows_a_slip = self.current.follows_a_slip and self.current.game.state is State.READY
        if left := self._leave():
            self.set_aside.append(left)
            self._drop_oldest()
        self._take(self._begin(live))
        self.current.follows_a_slip = was_playing or follows_a_slip

    def resume(self) -> None:
        """Go back to the last game that was set aside. Doing so again goes round them all."""
        if left := self._leave():
            self.set_aside.insert(0, left)
        saved = self.set_aside.pop()
        self._saver.set_replaced(saved, False)
        self._take(saved, resumed=True)
        if saved.live.setup.origin is Origin.FRESH:  # the slip may have chosen another level
            self._services.preferences.change(level=saved.live.setup.level)

    def take_back_loss(self) -> None:
        """Play on from before the fatal move. The loss is filed, and the rest never counts."""
        live = self.current.live.before_fatal_move()
        standing.note_help(live)
        self.start(live)
        self.current.taken_back = True

    @property
    def undo(self) -> Callable[[], None] | None:
        """What undoing would do now, if anything."""
        if self.current.game.state is State.LOST:
            return self.take_back_loss
        return self.resume if self.set_aside else None

    def after_frame(self) -> None:
        """Do what can wait until the player has seen their move."""
        self.current.after_frame()
        self._note_second_try()

    def _begin(self, live: LiveGame) -> SavedGame:
        if any(standing.is_on_board_of(live, aside.live) for aside in self.set_aside):
            standing.note_repeat(live)
        return self._saver.begin(live)

    def _note_second_try(self) -> None:
        """Whatever a second try at its board shows would help a game that is set aside."""
        live = self.current.live
        if not standing.has_shown_its_board(live):
            return
        for aside in self.set_aside:
            if standing.is_on_board_of(live, aside.live) and standing.note_repeat(aside.live):
                self._saver.save(aside, self._settings.player, aside.clock_ms)

    def _drop_oldest(self) -> None:
        while len(self.set_aside) > _MOST_SET_ASIDE:
            self._saver.give_up(self.set_aside.pop(0))

    def _take(self, saved: SavedGame, *, resumed: bool = False) -> None:
        self.current = CurrentGame(self._services, saved, lambda *why: self.no_board(*why))
        if resumed and self.current.game.state is State.PLAYING:
            self.current.set_paused(True, resumed=True)

    def _leave(self) -> SavedGame | None:
        """Stop the game in hand, and give it if there is anything in it to come back to."""
        left = self.current
        self._note_second_try()
        left.leave()
        if left.game.state is State.READY and standing.has_shown_its_board(left.live):
            self._saver.note_seen(left.game.board)
        if left.game.state is not State.PLAYING:
            return None
        left.save()
        self._saver.set_replaced(left.saved, self.in_sight)
        return left.saved

    def _follow_settings(self, changed: Collection[str]) -> None:
        """A game that has not begun takes up new rules at once, and keeps all else."""
        if "language" in changed:
            self.current.explain_again()
        live = self.current.live
        if not _RULES.isdisjoint(changed) and self.current.game.state is State.READY:
            fresh = self.fresh(seed=live.setup.seed).setup
            given = live.setup._replace(rules=fresh.rules, strict=fresh.strict)
            self.current.leave()
            self._take(self._saver.begin(live.under(given if given.board else fresh)))

    def note_seen_elsewhere(self, document: Document) -> None:
        """Learn that a document is being saved, copied or looked at away from the game."""
        if standing.note_seen_elsewhere(self.current.live, document):
            self.current.save()
            self._services.notices.post(say("That gives your game away, so it will set no record."))
        for aside in self.set_aside:
            if standing.note_seen_elsewhere(aside.live, document):
                self._saver.save(aside, self._settings.player, aside.clock_ms)

    def note_export(self, document: Document) -> None:
        """Learn that a document is leaving the window. Whoever watched a replay knows its board."""
        self.note_seen_elsewhere(document)
        if isinstance(document, Replay) and document.board != self.current.game.board:
            self._saver.note_seen(document.board)

    def close(self) -> None:
        """Save everything for the next start, and wait until it is written."""
        self.current.leave()
        self.current.save()
        if self.current.game.state is State.READY and standing.has_shown_its_board(
            self.current.live
        ):
            self._saver.note_seen(self.current.game.board)
        for aside in self.set_aside:
            if not aside.replaced:  # the next start may pass it over
                self._saver.note_seen(aside.live.session.game.board)
        self._services.preferences.change()
        self._services.writer.wait()
        for saved in [self.current.saved, *self.set_aside]:
            saved.journal.close()
