"""A position from a file, to look at with hints and odds. There are no mines to open."""

from typing import TYPE_CHECKING

import pygame

from sapper.rules.grid import FLAG, HIDDEN, Cell
from sapper.rules.position import Position
from sapper.ui.art.face import Face
from sapper.ui.board_view import Scene
from sapper.ui.footer import Footer
from sapper.ui.panel import Readout
from sapper.ui.screens.board_screen import BoardScreen
from sapper.ui.screens.screen import Commands

if TYPE_CHECKING:
    from sapper.ui.app import App


class StudyScreen(BoardScreen):
    """Flags can be moved, to try ideas out."""

    def __init__(self, app: "App", position: Position) -> None:
        super().__init__(app, position.grid)
        self._position = position

    @property
    def title(self) -> str:
        """Say that this is a study."""
        return "Sapper - study"

    def position(self) -> Position:
        """Give the position with the flags as they are now."""
        return self._position

    def commands(self) -> Commands:
        """Offer help and flags."""
        flag = {"flag": lambda: self._flag(self.key_target())}
        return super().commands() | self.help_commands() | self.cursor_commands() | flag

    def _flag(self, cell: Cell | None) -> None:
        position = self._position
        if cell and position.grid.holds(*cell):
            index = position.grid.index(*cell)
            if position.visible[index] in (HIDDEN, FLAG):
                self._position = position.marked(
                    [index], FLAG if position.visible[index] == HIDDEN else HIDDEN
                )
                self.helper.present([])

    def on_board(self, event: pygame.event.Event) -> None:
        """Flag with any button, and start a game from the face."""
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._flag(self.camera.cell_at(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and self.panel.face.collidepoint(event.pos):
            self.app.run("new")

    def tick(self) -> None:
        """Keep the odds in step with the view."""
        self.helper.refresh_odds(0)

    def scene(self) -> Scene:
        """Show the position."""
        return Scene(self._position.visible, self.marks(), self.helper.odds)

    def readout(self) -> Readout:
        """Count the mines that have no flag. No clock runs."""
        return Readout(
            self._position.mines - self._position.visible.count(FLAG), Face.SMILING, None
        )

    def footer(self) -> Footer:
        """Show the hint, or what can be done here."""
        if slide := self.helper.slide:
            return Footer(text=slide.text)
        label = self.app.keymap.label
        buttons = (label("Hint", "hint"), label("Odds", "odds"), ("Close (Esc)", "back"))
        return Footer(
            text="A position to study. A click places or lifts a flag.", buttons=buttons, quiet=True
        )
