"""The player's seat: which game is in hand, and how one game gives way to the next."""

from collections.abc import Callable, Collection
from dataclasses import replace

from sapper.dealing.dealer import Deal
from sapper.dealing.mode import Mode
from sapper.desk import standing
from sapper.desk.autosave import SavedGame
from sapper.desk.desk import Desk
from sapper.desk.in_hand import GameInHand
from sapper.desk.request import Request
from sapper.formats.document import Document
from sapper.play.inputs import Act
from sapper.play.live import LiveGame, Setup
from sapper.play.replay import Origin, Replay
from sapper.rules.board import Board
from sapper.rules.game import State
from sapper.rules.grid import Cell
from sapper.rules.levels import Level
from sapper.words import say

_RULES = {"mode", "strict", "first_click", "win", "left_chord", "question_marks", "no_flags"}


class Seat:
    """A game that is left while it is in sight is given up. One out of sight is set aside."""

    def __init__(self, desk: Desk, request: Request) -> None:
        self._desk, self._settings = desk, desk.preferences.settings
        self.no_board: Callable[[str, Cell], object] = lambda reason, _: desk.notices.post(reason)
        self.set_aside: SavedGame | None = None
        self.in_sight = True
        saved = desk.autosave.recover(request.fits) or desk.autosave.begin(self._asked_for(request))
        self._take(saved, resumed=True)
        desk.preferences.listeners.append(self._follow_settings)

    def _asked_for(self, request: Request) -> LiveGame:
        if request.daily:
            return self.daily()
        if request.shared:
            return self.shared(request.shared)
        if isinstance(request.document, Board):
            return self.given(request.document, Mode.FAIR if request.mode is Mode.FAIR else None)
        return self.fresh(self._settings.level, request.seed)

    def fresh(self, level: Level | None = None, seed: int | None = None) -> LiveGame:
        """Make a game to be dealt under the player's options; by default, like the one in hand."""
        options, origin = self._settings, Origin.FRESH if seed is None else Origin.SEEDED
        level = level or self.in_hand.live.setup.level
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
        live = self.in_hand.live
        first = live.first_cell if live.setup.mode is Mode.NO_GUESS else None
        setup = live.setup._replace(rules=self._settings.rules, origin=Origin.REPEATED)
        return LiveGame(setup._replace(board=live.session.game.board, first=first))

    def taken_over(self, replay: Replay, inputs: int) -> LiveGame:
        """Make a game that goes on from a point in a replay. It is no first attempt."""
        replay = replace(replay, origin=Origin.REPEATED, played_at=None)
        own = replace(replay, rules=replace(replay.rules, left_chord=self._settings.left_chord))
        unchanged = own.run(inputs).game.visible == replay.run(inputs).game.visible
        return LiveGame.resume(own if unchanged else replay, inputs)

    def play_ordinary(self, first: Cell) -> None:
        """Start on a classic board instead, when no no-guess one could be found."""
        live = self.in_hand.live
        self._take(self._desk.autosave.begin(live.under(live.setup._replace(mode=Mode.CLASSIC))))
        self.in_hand.feed_on(Act.KEY_OPEN, first)

    def start(self, live: LiveGame) -> None:
        """Leave the game in hand for another."""
        self._leave(keep=not self.in_sight)
        self._take(self._desk.autosave.begin(live))

    def resume(self) -> None:
        """Go back to the game that was set aside. The one in hand takes its place there."""
        if saved := self.set_aside:
            self.set_aside = None
            self._leave(keep=True)
            self._take(saved, resumed=True)

    def _take(self, saved: SavedGame, *, resumed: bool = False) -> None:
        self.in_hand = GameInHand(self._desk, saved, lambda *why: self.no_board(*why))
        if resumed and self.in_hand.game.state is State.PLAYING:
            self.in_hand.set_paused(True, resumed=True)

    def _leave(self, *, keep: bool) -> None:
        left, autosave = self.in_hand, self._desk.autosave
        left.leave()
        if left.game.over:
            return
        if standing.is_spoilt(left.live):
            autosave.note_seen(left.game.board)
        if not keep or left.game.state is not State.PLAYING:
            autosave.discard(left.saved)
            return
        left.save()
        if self.set_aside:
            autosave.release(self.set_aside)
        self.set_aside = left.saved
        self._desk.notices.post(say("Your unfinished game is kept. The Game menu resumes it."))

    def _follow_settings(self, changed: Collection[str]) -> None:
        """A game that has not begun takes up new rules at once, and keeps all else."""
        if "language" in changed:
            self.in_hand.explain_again()
        live = self.in_hand.live
        if not _RULES.isdisjoint(changed) and self.in_hand.game.state is State.READY:
            fresh = self.fresh(seed=live.setup.seed).setup
            given = live.setup._replace(rules=fresh.rules, strict=fresh.strict)
            self.in_hand.leave()
            self._take(self._desk.autosave.begin(live.under(given if given.board else fresh)))

    def note_outside(self, document: Document) -> None:
        """Learn that a document is being saved, copied or looked at away from the game."""
        if standing.note_outside(self.in_hand.live, document):
            self.in_hand.save()
            self._desk.notices.post(say("That gives your game away, so it will set no record."))
        if self.set_aside and standing.note_outside(self.set_aside.live, document):
            self._desk.autosave.save(self.set_aside, self._settings.player, self.set_aside.clock_ms)

    def note_export(self, document: Document) -> None:
        """Learn that a document is leaving the window. Whoever watched a replay knows its board."""
        self.note_outside(document)
        if isinstance(document, Replay) and document.board != self.in_hand.game.board:
            self._desk.autosave.note_seen(document.board)

    def close(self) -> None:
        """Save everything for the next start, and wait until it is written."""
        self.in_hand.leave()
        self.in_hand.save()
        if self.in_hand.game.state is State.READY and standing.is_spoilt(self.in_hand.live):
            self._desk.autosave.note_seen(self.in_hand.game.board)
        self._desk.preferences.change()
        self._desk.autosave.wait()
        for saved in filter(None, (self.in_hand.saved, self.set_aside)):
            saved.journal.close()
