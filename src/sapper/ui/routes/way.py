"""What a route has to work with."""

from collections.abc import Callable
from typing import NamedTuple

from sapper.app.playing.switcher import Seat
from sapper.app.services.services import Desk
from sapper.play.live import LiveGame
from sapper.ui.actions import Action
from sapper.ui.stack import Stack


class Way(NamedTuple):
    """Routes get this. Screens never do: a route hands each screen just what it needs."""

    desk: Desk
    seat: Seat
    stack: Stack

    def tell(self, notice: str) -> None:
        """Show a notice."""
        self.desk.notices.post(notice)

    def play(self, live: LiveGame) -> None:
        """Start a game, and go to it."""
        self.stack.hand.let_go()
        self.seat.start(live)
        self.stack.home()


Routes = dict[Action, Callable[[Way], object]]
