"""A game being played now: its mines are laid at the first click, and fair mode may move them."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from sapper.dealing.dealer import Deal, deal_level, fresh_seed
from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Mode
from sapper.play.inputs import Input, InputKind
from sapper.play.replay import Origin, Replay
from sapper.play.session import Click, Rules, Session
from sapper.rules.board import Board
from sapper.rules.grid import MINE, Cell
from sapper.rules.levels import Level
from sapper.version import __version__


class Setup(NamedTuple):
    """What to play. With a `board`, nothing is dealt; with `first`, the game must start there."""

    level: Level
    rules: Rules
    mode: Mode = Mode.CLASSIC
    first_click: FirstClick = FirstClick.SAFE
    strict: bool = False
    seed: int | None = None
    board: Board | None = None
    first: Cell | None = None
    origin: Origin = Origin.FRESH


class LiveGame:
    """Feeds a session, and holds a click back while the mines under it are being decided.

    That can be slow, so `feed` hands the work to its caller, who returns the answer to `play_held`.
    """

    def __init__(self, setup: Setup, preflags: tuple[Cell, ...] = ()) -> None:
        self.setup = setup
        self.session = Session(setup.board or _stand_in(setup.level), setup.rules, preflags)
        self.preflags = preflags
        self.deal: Deal | None = None
        self.assisted = False
        self.played_at: int | None = None
        self.held: tuple[Input, Click] | None = None
        self._missed_input = False

    @classmethod
    def resume(cls, replay: Replay, stop: int | None = None) -> "LiveGame":
        """Carry on from a replay's last input, or from its first `stop`."""
        setup = Setup(replay.level, replay.rules, replay.mode, strict=replay.strict)
        live = cls(setup._replace(board=replay.board, origin=replay.origin))
        live.session = replay.run(stop)
        live.preflags = replay.preflags
        live.assisted = replay.assisted
        live.played_at = replay.played_at
        if live.session.inputs:
            live.feed(live.session.inputs[-1]._replace(kind=InputKind.CANCEL))
        return live

    def before_fatal_move(self) -> "LiveGame":
        """Make a game that goes on from just before the loss, with the clock as it stood."""
        fatal_input = self.session.clicks[-1].inputs_before
        twin = LiveGame.resume(self.replay(), fatal_input)
        twin.feed(self.session.inputs[fatal_input]._replace(kind=InputKind.CANCEL))
        twin.deal = self.deal
        return twin

    def under(self, setup: Setup) -> "LiveGame":
        """Set a game that has not begun up anew. Its flags, its code and any help carry over."""
        flags = () if setup.rules.no_flags else tuple(sorted(self.session.game.position.flags))
        twin = LiveGame(setup, flags)
        twin.deal = self.deal
        twin.assisted = self.assisted
        return twin

    def feed(self, event: Input) -> Callable[[], Deal] | None:
        """Take one input, or return the work that has to be done before it can be taken."""
        game = self.session.game
        if self.held:  # nothing is played blind, and no button may be left down for good
            self._missed_input |= event.kind is not InputKind.MOVE
        if self.held or game.over:
            return None
        click = self.session.interpret(len(self.session.inputs), *event)
        if click and click.targets:
            if not self.session.first and self.setup.first not in (None, click.cell):
                self.session.feed(event._replace(kind=InputKind.CANCEL))
                return None
            if work := self._work_for(click):
                self.held = event, click
                return work
        self.session.commit(event, click)
        return None

    def _work_for(self, click: Click) -> Callable[[], Deal] | None:
        setup = self.setup
        if not self.session.first and not setup.board:
            rule = setup.first_click
            return partial(deal_level, setup.level, click.cell, rule, setup.mode, setup.seed)
        return self._judging(click) if setup.mode is Mode.FAIR else None

    def _judging(self, click: Click) -> Callable[[], Deal] | None:
        setup = self.setup
        game = self.session.game
        if not (setup.strict or any(game.board.truth[index] == MINE for index in click.targets)):
            return None
        from sapper.dealing.fair import arbitrate  # the solver is not needed for a classic game

        board = game.board
        position = game.position
        first = self.first_cell or click.cell
        random = Random(f"{fresh_seed() if setup.seed is None else setup.seed} {game.opened}")
        return lambda: Deal(
            arbitrate(board, position, click.targets, random, strict=setup.strict), first
        )

    def play_held(self, deal: Deal) -> None:
        """Play the held click on the board that its work produced."""
        if self.held:
            if deal.board is not self.session.game.board:
                self.deal = deal
                self.session.game.replace_board(deal.board)
            self.session.commit(*self.held)
            if self._missed_input:
                self.drop_held()
            self.held = None

    def drop_held(self) -> None:
        """Forget the held click, and let go of every button."""
        if self.held:
            self.session.feed(self.held[0]._replace(kind=InputKind.CANCEL))
        self.held = None
        self._missed_input = False

    @property
    def first_cell(self) -> Cell | None:
        """Where the game began, or has to begin."""
        return self.session.first.cell if self.session.first else self.setup.first

    def shareable(self) -> Deal | None:
        """The board and first cell, once both are settled."""
        first = self.first_cell
        return self.deal or (Deal(self.session.game.board, first) if first else None)

    def replay(self, player: str = "", *, inputs: bool = True) -> Replay:
        """Take a snapshot of the game so far."""
        return Replay(
            self.session.game.board,
            self.session.inputs[:] if inputs else (),
            self.setup.rules,
            self.preflags,
            player,
            f"Sapper {__version__}",
            self.played_at,
            self.setup.mode,
            self.setup.strict,
            self.assisted,
            self.setup.origin,
        )


def _stand_in(level: Level) -> Board:
    """Make any board with the right mine count, to hold flags until the real one is dealt."""
    cells = (b"\1" * level.mines).ljust(level.grid.area, b"\0")
    rows = (cells[at : at + level.width] for at in range(0, len(cells), level.width))
    return Board.from_plane(level.grid, level.grid.frame(rows, rim=b"\0"))
