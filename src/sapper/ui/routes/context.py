"""What a route has to work with."""

from collections.abc import Callable
from typing import NamedTuple

from sapper.app.playing.switcher import GameSwitcher
from sapper.app.services.services import Services
from sapper.play.live import LiveGame
from sapper.ui.actions import Action
from sapper.ui.stack import ScreenStack


class RouteContext(NamedTuple):
    """Routes get this. Screens never do: a route hands each screen just what it needs."""

    services: Services
    switcher: GameSwitcher
    stack: ScreenStack

    def tell(self, notice: str) -> None:
        """Show a notice."""
        self.services.notices.post(notice)

    def play(self, live: LiveGame) -> None:
        """Start a game, and go to it."""
        self.stack.router.let_go()
        self.switcher.start(live)
        self.stack.home()


Routes = dict[Action, Callable[[RouteContext], object]]
