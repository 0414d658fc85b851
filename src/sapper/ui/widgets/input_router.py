"""The player's hand: the spots that widgets offer it, and which of them gets each event.

A press belongs to the spot that it began on until every button is up, so a press on one thing
can never end as a click on another.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from sapper.ui.actions import Action
from sapper.ui.system.events import Key, Phase, Pointer, Text, Wheel

OnPress = Action | Callable[[], object]

_FOCUS_STEPS = {"tab": 1, "down": 1, "right": 1, "shift+tab": -1, "up": -1, "left": -1}
_SCROLLS = {"page down": -6, "page up": 6, "end": -(10**4), "home": 10**4}


class HitArea(NamedTuple):
    """A part of the window that answers."""

    rect: pygame.Rect
    press: OnPress | None = None  # a whole click, or Enter or Space when it has the focus
    point: Callable[[Pointer], object] | None = None  # every pointer event, as it comes
    drag: Callable[[Pointer], object] | None = None  # only those from a press on it to the release
    wheel: Callable[[Wheel], object] | None = None
    key: Callable[[Key | Text], bool] | None = None  # it tells whether it used the key
    stop: int | None = None  # its place among those that the Tab key visits
    takes_text: bool = False
    enter: Callable[[], object] | None = None  # Enter alone, where a click means something else
    visit: Callable[[], object] | None = None  # the pointer or the focus has come to it

    @property
    def takes_pointer(self) -> bool:
        """Whether it hides the spots under it from the pointer."""
        return bool(self.press or self.point or self.drag or self.visit)


class InputRouter:
    """One screen's pointer and focus. `focus` is None where the keys are all shortcuts."""

    def __init__(self, run: Callable[[Action], object], focus: int | None = None) -> None:
        self._run = run
        self.focus = focus
        self.pointer = (-1, -1)
        self.held: HitArea | None = None
        self.cursor = 0  # within the focused spot: a table's row, or a chart's point
        self.by_keyboard = False
        self.must_reveal = True  # the focus has moved, and may be out of view
        self.revision = 0  # it grows whenever a widget may look different because of the hand
        self._buttons: set[int] = set()
        self._over: HitArea | None = None

    def _do(self, press: OnPress) -> None:
        if isinstance(press, Action):
            self._run(press)
        else:
            press()

    def _at(self, hit_areas: Sequence[HitArea]) -> HitArea | None:
        for area in reversed(hit_areas):
            if area.rect.collidepoint(self.pointer) and area.takes_pointer:
                return area
        return None

    def point(self, event: Pointer, hit_areas: Sequence[HitArea]) -> None:
        """Take a pointer event."""
        self.pointer = event.pos
        self.by_keyboard = False
        self.revision += 1
        left = self._over
        self._over = self._at(hit_areas)
        if left and left.point and not self.held and not left.rect.collidepoint(event.pos):
            left.point(event._replace(phase=Phase.MOVE))  # so that it knows the pointer has gone
        if event.phase is Phase.DOWN:
            self._take_hold(event.button)
        if target := self.held or (self._over if event.phase is Phase.MOVE else None):
            if target.visit:
                target.visit()
            if target.point:
                target.point(event)
            if target.drag and self.held:
                target.drag(event)
        if event.phase is Phase.UP:
            self._release(event.button)

    def _take_hold(self, button: int) -> None:
        self._buttons.add(button)
        self.held = self.held or self._over or HitArea(pygame.Rect())
        if self.held.stop is not None:
            self.focus = self.held.stop

    def _release(self, button: int) -> None:
        self._buttons.discard(button)
        if self.held and not self._buttons:
            began_on = self.held.rect
            self.held = None
            if self._over and self._over.press and self._over.rect == began_on:
                self._do(self._over.press)

    def withdraw(self) -> None:
        """Learn that the pointer is no longer on this screen, but on a menu or on another."""
        self.pointer = (-1, -1)
        self.revision += 1

    def let_go(self) -> None:
        """Cancel any press, because its release will not come here."""
        held = self.held
        self.held = None
        self._buttons = set()
        self.revision += 1
        if held and held.point:
            held.point(Pointer(Phase.CANCEL, self.pointer))

    def wheel(self, event: Wheel, hit_areas: Sequence[HitArea]) -> None:
        """Turn the wheel of whatever has one."""
        self.revision += 1
        if turn := next((area.wheel for area in reversed(hit_areas) if area.wheel), None):
            turn(event)

    def focused(self, hit_areas: Sequence[HitArea]) -> HitArea | None:
        """Find the spot that gets the keys."""
        if self.focus is None:
            return next((area for area in hit_areas if area.key), None)
        return next((area for area in hit_areas if area.stop == self.focus), None)

    def key(self, event: Key | Text, hit_areas: Sequence[HitArea]) -> bool:
        """Take a key, and tell whether it was used. A page swallows plain letters."""
        self.revision += 1
        area = self.focused(hit_areas)
        if area and area.key and area.key(event):
            self.by_keyboard = self.must_reveal = True
            return True
        if self.focus is None or isinstance(event, Text):
            return False
        stops = sum(each.stop is not None for each in hit_areas)
        if event.name in _FOCUS_STEPS and stops:
            self.focus = (self.focus + _FOCUS_STEPS[event.name]) % stops
            self.cursor = 0
            self.by_keyboard = self.must_reveal = True
            if (area := self.focused(hit_areas)) and area.visit:
                area.visit()
        elif event.name == "return" and area and area.enter and not event.repeated:
            area.enter()
        elif event.name in _SCROLLS:
            self.wheel(Wheel(0, _SCROLLS[event.name]), hit_areas)
        elif event.name in ("return", "space") and area and area.press and not event.repeated:
            self._do(area.press)
        else:
            return len(event.name) == 1
        return True
