"""The bot at the player's table, at a pace that the eye can follow."""

from functools import partial

from sapper.play.bot import next_input, opening_cell
from sapper.play.inputs import Act, Input
from sapper.rules.game import State
from sapper.rules.grid import FLAG, Cell
from sapper.ui.jobs import Job
from sapper.ui.table import Table

MOVE_EVERY_MS = 220


class Autoplay:
    """Makes one move at a time. `cell` is where it last played."""

    def __init__(self, table: Table) -> None:
        self.table = table
        setup = table.live.setup
        self.cell = setup.first or opening_cell(setup.level, setup.first_click, setup.mode)
        self.stopped = False
        self._job: Job | None = None
        self._due = 0

    def tick(self) -> None:
        """Start thinking about the next move, once it is time."""
        table, game = self.table, self.table.game
        if self._job or table.live.held or table.app.now() < self._due:
            return
        if game.state is State.READY:
            flagged = game.visible[game.grid.index(*self.cell)] == FLAG
            self._play((Act.KEY_FLAG if flagged else Act.KEY_OPEN, self.cell))
        else:
            work = partial(next_input, game.position, self.cell)
            self._job = table.app.jobs.start(
                "The bot is thinking", work, self._play, dropped=self.stop, wait=False
            )

    def _play(self, move: tuple[Act, Cell]) -> None:
        act, self.cell = move
        self._job, self._due = None, self.table.app.now() + MOVE_EVERY_MS
        self.table.feed(act, Input.on(0, act, self.cell)[2:])

    def stop(self) -> None:
        """Hand the game back."""
        self.stopped = True
        if self._job:
            self._job.cancel()
