"""A screen that is a title, a scrolling list of rows and some buttons, all usable by keyboard."""

from typing import TYPE_CHECKING

import pygame

from sapper.ui.canvas import TITLE, Button, Canvas
from sapper.ui.rows import Item, Row
from sapper.ui.screens.screen import Screen

if TYPE_CHECKING:
    from sapper.ui.app import App

_COLUMN = 560
_STEPS = {"tab": 1, "shift+tab": -1, "down": 1, "up": -1}
_LEAPS = {"page down": 1, "page up": -1, "end": 10**6, "home": -(10**6)}


class Page(Screen):
    """Subclasses give `rows` and `buttons`. Both are asked for again after anything is used."""

    def __init__(self, app: "App", heading: str) -> None:
        super().__init__(app)
        self.heading = heading
        self.focus = 0  # among the focusable rows, and then the buttons
        self.dirty = True
        self._scroll = 0
        self._follow_focus = False
        self._pressed: int | None = None
        self._dragging = False
        self._stops: list[tuple[Row | Button, pygame.Rect]] = []
        self._window = self._track = pygame.Rect(0, 0, 1, 1)
        self._length = 0

    def rows(self) -> list[Row]:
        """Give the page's content."""
        return []

    def buttons(self) -> list[Button]:
        """Give the buttons along the bottom."""
        return [Button("Close", self.app.back)]

    @property
    def focused(self) -> Row | Button | None:
        """Whatever has the focus."""
        return self._stops[self.focus][0] if self.focus < len(self._stops) else None

    def restart(self) -> None:
        """Go to the top, because the content is new."""
        self.focus, self._scroll, self.dirty = 0, 0, True

    def paint(self, canvas: Canvas, *, full: bool) -> list[pygame.Rect]:
        """Draw the whole page whenever any of it has changed."""
        if not (full or self.dirty):
            return []
        self.dirty = False
        canvas.surface.fill(canvas.theme.paper, self.area)
        canvas.surface.fill(canvas.tint(0.25), (self.area.topleft, (self.area.width, canvas.px(1))))
        column = self.area.inflate(min(-canvas.px(16), canvas.px(_COLUMN) - self.area.width), 0)
        head = pygame.Rect(column.topleft, (column.width, canvas.px(34)))
        canvas.text(self.heading, head.inflate(-canvas.px(12), 0), size=TITLE, bold=True)
        rows, buttons = self.rows(), self.buttons()
        self._window = pygame.Rect(
            head.bottomleft, (column.width, max(1, column.height - canvas.px(76)))
        )
        placed = self._place(canvas, rows, len(buttons))
        bottom = min(self._window.bottom, self._window.top + self._length) + canvas.px(7)
        foot = pygame.Rect(column.left, bottom, column.width - canvas.px(6), canvas.px(28))
        places = canvas.lay_buttons([button.label for button in buttons], foot)
        self._stops = [(row, rect) for row, rect in placed if row.focusable]
        self._stops += zip(buttons, places, strict=True)
        canvas.surface.set_clip(self._window)
        for row, rect in placed:
            if rect.colliderect(self._window):
                row.draw(canvas, rect, row is self.focused)
        canvas.surface.set_clip(None)
        for button, place in zip(buttons, places, strict=True):
            canvas.button(button.label, place, focused=button is self.focused)
        self._paint_scroll_bar(canvas)
        return [self.area]

    def _place(
        self, canvas: Canvas, rows: list[Row], buttons: int
    ) -> list[tuple[Row, pygame.Rect]]:
        placed, top = [], 0
        for row in rows:
            placed.append(
                (
                    row,
                    pygame.Rect(0, top, self._window.width, row.height(canvas, self._window.width)),
                )
            )
            top = placed[-1][1].bottom
        stops = [rect for row, rect in placed if row.focusable]
        self._length, self.focus = top, max(0, min(self.focus, len(stops) + buttons - 1))
        if self._follow_focus and self.focus < len(stops):
            wanted = stops[self.focus].inflate(0, canvas.px(48))
            self._scroll = max(min(self._scroll, wanted.top), wanted.bottom - self._window.height)
        self._follow_focus = False
        self._scroll = max(0, min(self._scroll, top - self._window.height))
        return [
            (row, rect.move(self._window.left, self._window.top - self._scroll))
            for row, rect in placed
        ]

    def _paint_scroll_bar(self, canvas: Canvas) -> None:
        window = self._window
        self._track = pygame.Rect(
            window.right + canvas.px(1), window.top, canvas.px(5), window.height
        )
        if self._length > window.height:
            thumb = self._track.copy()
            thumb.height = max(canvas.px(16), window.height**2 // self._length)
            thumb.top += (
                (window.height - thumb.height) * self._scroll // (self._length - window.height)
            )
            canvas.surface.fill(canvas.tint(0.12), self._track)
            canvas.surface.fill(canvas.tint(0.55), thumb)

    def _refresh(self) -> None:
        """Catch up before taking an event, so that it never lands on rows that have gone."""
        if self.dirty:
            self.paint(self.app.canvas, full=True)
        self.dirty = True

    def key(self, key: str, event: pygame.event.Event) -> bool:
        """Move the focus or use it. A plain letter is swallowed, so it cannot start a new game."""
        self._refresh()
        target = self.focused
        if key in _STEPS:
            self._move(_STEPS[key], wrap="tab" in key)
        elif key in _LEAPS:
            self._scroll += _LEAPS[key] * self._window.height * 4 // 5
            last_row = sum(isinstance(stop, Row) for stop, _ in self._stops) - 1
            if self.focus <= last_row:
                self.focus = max(0, min(self.focus + 8 * _LEAPS[key], last_row))
                self._follow_focus = True
        elif key in ("return", "space"):
            self._use(1)
        elif key in ("left", "right") and isinstance(target, Item) and target.cycles:
            self._use(1 if key == "right" else -1)
        elif key in ("left", "right") and isinstance(target, Button):
            self._move(1 if key == "right" else -1, wrap=True)
        else:
            return super().key(key, event) or len(key) == 1
        return True

    def _move(self, step: int, *, wrap: bool) -> None:
        if not self._stops:
            return
        after = (self.focus + step) % len(self._stops) if wrap else self.focus + step
        leaving_rows = not 0 <= after < len(self._stops) or isinstance(
            self._stops[after][0], Button
        )
        can_scroll = (
            self._scroll > 0 if step < 0 else self._scroll < self._length - self._window.height
        )
        if not wrap and leaving_rows and can_scroll:  # there is text beyond the last stop
            self._scroll += step * self._window.height // 5
        else:
            self.focus, self._follow_focus = max(0, min(after, len(self._stops) - 1)), True

    def _use(self, step: int) -> None:
        target = self.focused
        if isinstance(target, Button):
            target.press()
        elif isinstance(target, Item) and target.use:
            target.use(step)

    def handle(self, event: pygame.event.Event) -> None:
        """Scroll, or use whatever is clicked."""
        if event.type == pygame.MOUSEWHEEL:
            self._refresh()
            self._scroll -= round(event.precise_y * self.app.canvas.px(48))
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._refresh()
            self._dragging = self._track.inflate(2 * self._track.width, 0).collidepoint(event.pos)
            self._pressed = None if self._dragging else self._stop_at(event.pos)
            self.focus = self.focus if self._pressed is None else self._pressed
        elif event.type == pygame.MOUSEBUTTONUP:
            self._refresh()
            pressed = self._pressed
            self.let_go()
            if pressed == self.focus == self._stop_at(event.pos):
                self._use(1)
        if self._dragging and event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            share = (event.pos[1] - self._track.top) / self._track.height
            self._scroll, self.dirty = round(share * self._length - self._window.height / 2), True

    def _stop_at(self, pixel: tuple[int, int]) -> int | None:
        for number, (stop, rect) in enumerate(self._stops):
            in_sight = isinstance(stop, Button) or self._window.collidepoint(pixel)
            if in_sight and rect.collidepoint(pixel):
                return number
        return None

    def let_go(self) -> None:
        """End a press or a drag."""
        self._pressed, self._dragging = None, False


class Message(Page):
    """A page with fixed content, such as a question."""

    def __init__(
        self, app: "App", heading: str, rows: list[Row], buttons: list[Button] | None = None
    ) -> None:
        super().__init__(app, heading)
        self._rows, self._buttons = rows, buttons

    def rows(self) -> list[Row]:
        """Give the fixed rows."""
        return self._rows

    def buttons(self) -> list[Button]:
        """Give the fixed buttons, or just Close."""
        return self._buttons or super().buttons()
