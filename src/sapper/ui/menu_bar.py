"""The menu bar, for the mouse and for the keyboard (F10, or Alt and a menu's first letter)."""

from collections.abc import Callable, Collection

import pygame

from sapper.ui.actions import KEY_GROUPS, MENUS, Action, Keymap, key_name
from sapper.ui.canvas import Canvas

BAR_HEIGHT = 24
_ITEM_HEIGHT = 23


class MenuBar:
    """`handle` returns whether it used an event; `changed` says that a redraw is due."""

    def __init__(self, keymap: Keymap, run: Callable[[str], object]) -> None:
        self._keymap, self._run = keymap, run
        self.open: str | None = None
        self.changed = False
        self._chosen: Action | None = None
        self._titles: dict[str, pygame.Rect] = {}
        self._items: dict[Action, pygame.Rect] = {}  # only the ones that can be chosen now
        self._box = pygame.Rect(0, 0, 0, 0)

    def paint_bar(self, canvas: Canvas, titles: list[str]) -> None:
        """Draw the titles."""
        theme = canvas.theme
        rect = pygame.Rect(0, 0, canvas.surface.get_width(), canvas.px(BAR_HEIGHT))
        canvas.surface.fill(theme.paper, rect)
        self._titles = {}
        for title in titles:
            rect.width = canvas.width_of(title) + canvas.px(16)
            self._titles[title] = rect.copy()
            if title == self.open:
                canvas.surface.fill(theme.accent, rect)
            canvas.text(
                title, rect, theme.on_accent if title == self.open else theme.text, anchor="center"
            )
            rect.left = rect.right
        if self.open not in self._titles:
            self.open = None

    def paint_menu(
        self, canvas: Canvas, enabled: Collection[str], ticked: Collection[str]
    ) -> pygame.Rect:
        """Draw the open menu, moved if need be to stay inside the window."""
        theme, groups, title = canvas.theme, MENUS[self.open or ""], self._titles[self.open or ""]
        actions = KEY_GROUPS[self.open or ""]
        width = max(
            canvas.width_of(f"{a.label}{self._keymap.shown(a.name)}") for a in actions
        ) + canvas.px(60)
        row_height, gap = canvas.px(_ITEM_HEIGHT), canvas.px(7)
        self._box = pygame.Rect(
            title.bottomleft, (width, len(actions) * row_height + len(groups) * gap)
        )
        self._box.clamp_ip(canvas.surface.get_rect())
        canvas.surface.fill(theme.paper, self._box)
        pygame.draw.rect(canvas.surface, canvas.tint(0.55), self._box, canvas.px(1))
        row = pygame.Rect(
            self._box.left + gap // 2, self._box.top + gap // 2, width - gap, row_height
        )
        self._items = {}
        for number, group in enumerate(groups):
            if number:
                canvas.surface.fill(
                    canvas.tint(0.25), (row.left, row.top + gap // 2, row.width, canvas.px(1))
                )
                row.top += gap
            for action in group:
                if action.name in enabled:
                    self._items[action] = row.copy()
                self._paint_item(canvas, row, action, action.name in ticked)
                row.top = row.bottom
        return self._box

    def _paint_item(self, canvas: Canvas, row: pygame.Rect, action: Action, ticked: bool) -> None:
        ink = canvas.theme.text if action in self._items else canvas.tint(0.42)
        if action == self._chosen:
            canvas.surface.fill(canvas.theme.accent, row)
            ink = canvas.theme.on_accent
        if ticked:
            canvas.tick(
                pygame.Rect(row.topleft, (row.height, row.height)).inflate(
                    -canvas.px(8), -canvas.px(8)
                ),
                ink,
            )
        words = pygame.Rect(
            row.left + canvas.px(24), row.top, row.width - canvas.px(32), row.height
        )
        canvas.text(action.label, words, ink)
        canvas.text(self._keymap.shown(action.name), words, ink, anchor="midright")

    def show(self, title: str | None, chosen: Action | None = None) -> None:
        """Open a menu, or close the open one."""
        if title != self.open:
            self._items = {}
        self.changed |= (title, chosen) != (self.open, self._chosen)
        self.open, self._chosen = title, chosen

    def handle(self, event: pygame.event.Event) -> bool:
        """Take an event. While a menu is open, it takes every key and click."""
        if event.type == pygame.KEYDOWN:
            return self._key(key_name(event))
        if event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION):
            return False
        if not self.open and event.type != pygame.MOUSEBUTTONDOWN:
            return False
        title = next(
            (name for name, rect in self._titles.items() if rect.collidepoint(event.pos)), None
        )
        item = next(
            (action for action, rect in self._items.items() if rect.collidepoint(event.pos)), None
        )
        was_open = bool(self.open)
        in_menu = was_open and self._box.collidepoint(event.pos)
        if event.type == pygame.MOUSEMOTION:
            self.show(title or self.open, item)
        elif event.type == pygame.MOUSEBUTTONUP and item:
            self._choose(item)
        elif event.type == pygame.MOUSEBUTTONDOWN and not in_menu:
            self.show(None if title == self.open else title)
        return was_open or bool(title)

    def _key(self, key: str) -> bool:
        titles, items = list(self._titles), list(self._items)
        if shortcut := next((title for title in titles if key == f"alt+{title[0].lower()}"), None):
            self.show(shortcut)
        elif not self.open:
            self.show(titles[0] if key == "f10" and titles else None)
            return bool(self.open)
        elif key in ("escape", "f10"):
            self.show(None)
        elif key in ("left", "right"):
            step = 1 if key == "right" else -1
            self.show(titles[(titles.index(self.open) + step) % len(titles)])
        elif key in ("up", "down") and items:
            order = items if key == "down" else items[::-1]
            after = order.index(self._chosen) + 1 if self._chosen in order else 0
            self.show(self.open, order[after % len(order)])
        elif key in ("return", "space") and self._chosen:
            self._choose(self._chosen)
        elif key and (named := [item for item in items if self._keymap.key(item.name) == key]):
            self._choose(named[0])
        return True

    def _choose(self, action: Action) -> None:
        self.show(None)
        self._run(action.name)
