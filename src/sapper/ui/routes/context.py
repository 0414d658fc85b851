"""What a route has to work with."""

from typing import NamedTuple

from sapper.app.playing.switcher import GameSwitcher
from sapper.app.services.services import Services
from sapper.play.live import LiveGame
from sapper.store.settings import Settings
from sapper.ui.stack import ScreenStack


class RouteContext(NamedTuple):
    """The parts of the application. A route hands each screen just those that it needs."""

    services: Services
    switcher: GameSwitcher
    stack: ScreenStack

    @property
    def settings(self) -> Settings:
        """The settings in use."""
        return self.services.preferences.settings

    def tell(self, notice: str) -> None:
        """Show a notice."""
        self.services.notices.post(notice)

    def play(self, live: LiveGame) -> None:
        """Start a game, and go to it."""
        self.stack.router.cancel_press()
        self.switcher.start(live)
        self.stack.home()
