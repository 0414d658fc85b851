"""From the buttons that were really pressed to the ones that the game should see."""

import pygame

from sapper.play.inputs import Act
from sapper.store.settings import Settings

LONG_PRESS_MS = 400
_RELEASES = {
    Act.LEFT_DOWN: Act.LEFT_UP,
    Act.SHIFT_LEFT_DOWN: Act.LEFT_UP,
    Act.RIGHT_DOWN: Act.RIGHT_UP,
    Act.MIDDLE_DOWN: Act.MIDDLE_UP,
}


class Buttons:
    """Applies swapped buttons, Ctrl and Shift, flag mode and long presses."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.flag_mode = False
        self.long_press_at: int | None = None
        self._held: dict[int, Act] = {}  # a release must match its press, whatever has changed

    @property
    def any_held(self) -> bool:
        """Whether a press that began on the board is still going."""
        return bool(self._held)

    def press(self, event: pygame.event.Event, now: int, *, on_open_cell: bool) -> Act | None:
        """Translate a press. The event loop has noted the keys that were down in `event.mod`."""
        touch, mods = getattr(event, "touch", False), event.mod
        swapped = self._settings.swap_buttons and not touch
        primary = event.button == (pygame.BUTTON_RIGHT if swapped else pygame.BUTTON_LEFT)
        tap_chords = self.flag_mode and on_open_cell and not self._held
        if event.button == pygame.BUTTON_MIDDLE:
            act = Act.MIDDLE_DOWN
        elif event.button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            return None
        elif primary and (mods & pygame.KMOD_SHIFT or tap_chords):
            act = Act.SHIFT_LEFT_DOWN
        elif primary and mods & pygame.KMOD_CTRL:
            act = Act.RIGHT_DOWN
        else:
            act = Act.LEFT_DOWN if primary != self.flag_mode else Act.RIGHT_DOWN
        may_be_long = act is Act.LEFT_DOWN and not self._held and not on_open_cell
        self.long_press_at = (
            now + LONG_PRESS_MS if may_be_long and (touch or self._settings.long_press) else None
        )
        self._held[event.button] = act
        return act

    def release(self, button: int) -> Act | None:
        """Translate a release. One whose press was not seen means nothing."""
        self.long_press_at = None
        return _RELEASES[self._held.pop(button)] if button in self._held else None

    def cancel(self) -> None:
        """Forget every press."""
        self._held.clear()
        self.long_press_at = None
