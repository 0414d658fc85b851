"""From the buttons that were really pressed to the ones that the game should see."""

from enum import IntEnum

from sapper.play.inputs import InputKind
from sapper.play.mouse import RELEASES
from sapper.store.settings import Settings

LONG_PRESS_MS = 400


class MouseButton(IntEnum):
    """Numbered as SDL numbers them."""

    LEFT = 1
    MIDDLE = 2
    RIGHT = 3


class ButtonMap:
    """Applies swapped buttons, Ctrl and Shift, flag mode and long presses."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.flag_mode = False
        self.long_press_at: int | None = None
        self.held: dict[int, InputKind] = {}  # a release must match its press, whatever has changed

    def toggle_flag_mode(self) -> None:
        """Make a plain click flag, or open again."""
        self.flag_mode = not self.flag_mode

    def press(
        self, button: int, now: int, *, ctrl: bool, shift: bool, touch: bool, on_open_cell: bool
    ) -> InputKind:
        """Translate a press."""
        swapped = self._settings.swap_buttons and not touch
        primary = button == (MouseButton.RIGHT if swapped else MouseButton.LEFT)
        tap_chords = self.flag_mode and on_open_cell and not self.held
        if button == MouseButton.MIDDLE:
            kind = InputKind.MIDDLE_DOWN
        elif primary and (shift or tap_chords):
            kind = InputKind.SHIFT_LEFT_DOWN
        elif primary and ctrl:
            kind = InputKind.RIGHT_DOWN
        else:
            kind = InputKind.LEFT_DOWN if primary != self.flag_mode else InputKind.RIGHT_DOWN
        may_be_long = kind is InputKind.LEFT_DOWN and not self.held and not on_open_cell
        wanted = touch or self._settings.long_press
        self.long_press_at = now + LONG_PRESS_MS if may_be_long and wanted else None
        self.held[button] = kind
        return kind

    def release(self, button: int) -> InputKind | None:
        """Translate a release. One whose press was not seen means nothing."""
        self.long_press_at = None
        return RELEASES[self.held.pop(button)] if button in self.held else None

    def cancel(self) -> InputKind | None:
        """Forget every press, and give the act that tells the game so, if it needs telling."""
        was_held = self.held
        self.held = {}
        self.long_press_at = None
        return InputKind.CANCEL if was_held else None
