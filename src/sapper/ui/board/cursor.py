"""Where on the board the player is aiming: with the pointer, or with the arrow keys' cursor."""

from sapper.rules.grid import Cell
from sapper.store.settings import Settings
from sapper.ui.board.camera import Camera
from sapper.ui.system.events import Phase, Pointer


class BoardCursor:
    """The pointer's place and the keyboard's cursor, and which cell a key is meant for.

    `cell` is None while it is hidden. It appears at `home`, or else in the middle.
    """

    def __init__(self, camera: Camera, settings: Settings, pointer: tuple[int, int]) -> None:
        self._camera = camera
        self._settings = settings
        self.pointer = pointer
        self.cell: Cell | None = None
        self.home: Cell | None = None

    @property
    def under_pointer(self) -> Cell:
        """The cell under the pointer, which may be off the board."""
        return self._camera.cell_at(self.pointer)

    @property
    def _pointed_at(self) -> Cell | None:
        cell = self.under_pointer
        return cell if self._camera.grid.holds(*cell) else None

    @property
    def looking_at(self) -> Cell | None:
        """Where the player's eyes most likely are."""
        return self.cell or self._pointed_at or self.home

    def follow(self, event: Pointer) -> None:
        """Follow the pointer. Using it hides the cursor."""
        self.pointer = event.pos
        if event.phase is Phase.DOWN or self._settings.keys_at_pointer:
            self.cell = None
            self.home = self._pointed_at

    def move(self, dx: int, dy: int) -> None:
        """Move the cursor, or make it appear."""
        camera = self._camera
        if self.cell:
            x, y = self.cell
            if camera.grid.holds(x + dx, y + dy):
                self.cell = (x + dx, y + dy)
        else:
            self.cell = self.home or camera.cell_at(camera.view.center)
        camera.reveal(self.cell)

    def key_target(self) -> Cell | None:
        """Find the cell that a key is meant for. A hidden cursor only appears, and gives none."""
        if self._settings.keys_at_pointer and not self.cell:
            return self._pointed_at
        target = self.cell
        self.move(0, 0)
        return target
