"""The screens that are open, with the game always at the bottom."""

from collections.abc import Callable
from typing import TypeVar

from sapper.app.playing.switcher import GameSwitcher
from sapper.app.services.jobs import Job, Jobs
from sapper.formats.document import Document
from sapper.ui.actions import Action, Commands
from sapper.ui.frame.screen import Screen
from sapper.ui.widgets.input_router import InputRouter

Found = TypeVar("Found")


class ScreenStack:
    """`everywhere` gives the commands that apply on every screen."""

    def __init__(self, jobs: Jobs, switcher: GameSwitcher, game: Screen) -> None:
        self._jobs = jobs
        self.switcher = switcher
        self.everywhere: Callable[[], Commands] = dict
        self.screens, self._routers = [game], [InputRouter(self.run)]
        self.minimised = False
        self._leading: Job | None = None
        game.set_showing(True)

    @property
    def top(self) -> Screen:
        """The screen that is showing."""
        return self.screens[-1]

    @property
    def router(self) -> InputRouter:
        """The pointer and the focus on that screen."""
        return self._routers[-1]

    def commands(self) -> Commands:
        """Give all that can be done now. The top screen has the last word."""
        back: Commands = {Action.BACK: self.back} if len(self.screens) > 1 else {}
        return self.everywhere() | back | self.top.commands()

    def run(self, action: Action) -> bool:
        """Do an action, if it applies now."""
        if command := self.commands().get(action):
            command()
        return bool(command)

    def document(self) -> tuple[Document, bool]:
        """Give what the nearest screen would save, and whether that is the game in hand."""
        found = ((screen.document(), screen) for screen in reversed(self.screens))
        return next((it, screen is self.screens[0]) for it, screen in found if it)

    def push(self, screen: Screen) -> None:
        """Put a screen on top, in place of an earlier one of its kind and all above that."""
        kinds = [type(each) for each in self.screens]
        self._go(kinds.index(type(screen)) if type(screen) in kinds else len(kinds), screen)

    def visit(self, screen: Screen) -> None:
        """Put a screen straight on top of the game."""
        self._go(1, screen)

    def back(self) -> None:
        """Close the top screen."""
        self._go(max(1, len(self.screens) - 1))

    def home(self) -> None:
        """Close all but the game."""
        self._go(1)

    def _go(self, keep: int, screen: Screen | None = None) -> None:
        if self._leading:
            self._leading.cancel()
        self.router.let_go()
        if keep == len(self.screens) and not screen:
            return
        self.top.set_showing(False)
        del self.screens[keep:], self._routers[keep:]
        if screen:
            self.screens.append(screen)
            self._routers.append(InputRouter(self.run, screen.focus))
        self.router.withdraw()
        self.switcher.in_sight = len(self.screens) == 1
        self.set_minimised(self.minimised)

    def set_minimised(self, minimised: bool) -> None:
        """Tell the top screen whether it can be seen."""
        self.minimised = minimised
        self.top.set_showing(not minimised)

    def after(
        self,
        label: str,
        work: Callable[[], Found],
        done: Callable[[Found], object],
        refused: Callable[[str], object] | None = None,
    ) -> None:
        """Do the slow work that leads to another screen, unless the player moves on first."""
        if self._leading:
            self._leading.cancel()
        self._leading = self._jobs.start(label, work, done, refused=refused)
