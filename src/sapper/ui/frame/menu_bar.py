"""The menu bar, for the mouse and for the keyboard (F10, or Alt and a menu's letter)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from sapper.ui.actions import MENUS, Action, Commands, Keymap, Menu, Scope, Switch
from sapper.ui.art.icons import Icon
from sapper.ui.system.events import Key, Phase, Pointer
from sapper.ui.widgets.canvas import Canvas, Part, Widget
from sapper.words import say

BAR_HEIGHT = 24
_ITEM_HEIGHT, _GAP = 23, 7


class _Item(NamedTuple):
    rect: Rect
    label: str
    key: str = ""
    enabled: bool = True
    ticked: bool = False
    lit: bool = False


@dataclass
class _Titles(Widget):
    items: list[_Item]

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        theme = canvas.theme
        canvas.fill(theme.paper, rect)
        for item in self.items:
            canvas.fill(theme.accent if item.lit else theme.paper, item.rect)
            canvas.text(
                item.label, item.rect, theme.on_accent if item.lit else None, anchor="center"
            )


@dataclass
class _Items(Widget):
    items: list[_Item]

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        theme, above = canvas.theme, self.items[0].rect.top
        canvas.bevel(rect, theme.paper)
        canvas.outline(rect, canvas.tint(0.55))
        for row, label, key, enabled, ticked, lit in self.items:
            if row.top > above:
                canvas.fill(
                    canvas.tint(0.25),
                    Rect(row.left, (above + row.top) // 2, row.width, canvas.px(1)),
                )
            ink = theme.on_accent if lit else theme.text if enabled else canvas.tint(0.42)
            canvas.fill(theme.accent if lit else theme.paper, row)
            if ticked:
                canvas.icon(Icon.TICK, (row.left + canvas.px(12), row.centery), ink)
            words, above = (
                Rect(row.left + canvas.px(24), row.top, row.width - canvas.px(32), row.height),
                row.bottom,
            )
            words.width -= canvas.text(key, words, ink, anchor="midright").width + canvas.px(6)
            canvas.text(label, words, ink)


class MenuBar:
    """While a menu is open, it takes every key and click."""

    def __init__(self, run: Callable[[Action], object]) -> None:
        self._run = run
        self.open: Menu | None = None
        self._chosen: Action | None = None
        self._titles: dict[Menu, Rect] = {}
        self._items: dict[Action, Rect] = {}  # only the ones that can be chosen now
        self._box = Rect()
        self._bar: tuple[object, Part] | None = None

    def bar(self, canvas: Canvas, scope: Scope) -> Part:
        """Lay the titles out."""
        width, height = canvas.surface.get_width(), canvas.px(BAR_HEIGHT)
        setting = (width, height, scope, self.open, say(MENUS[0].title))
        if not self._bar or self._bar[0] != setting:
            menus = [menu for menu in MENUS if menu.scope & scope]
            widths = [canvas.width_of(say(menu.title)) + canvas.px(16) for menu in menus]
            squeeze, left, self._titles = min(1.0, width / sum(widths)), 0, {}
            for menu, wanted in zip(menus, widths, strict=True):
                self._titles[menu] = Rect(left, 0, wanted * squeeze, height)
                left = self._titles[menu].right
            items = [
                _Item(rect, say(m.title), lit=m is self.open) for m, rect in self._titles.items()
            ]
            self._bar = setting, (Rect(0, 0, width, height), _Titles(items))
        return self._bar[1]

    def menu(self, canvas: Canvas, menu: Menu, commands: Commands, keymap: Keymap) -> Part:
        """Lay a menu out, closer or further left if need be to stay inside the window."""
        window, gap, title = (
            canvas.surface.get_rect(),
            canvas.px(_GAP),
            self._titles.get(menu, Rect()),
        )
        labels = {action: (say(action.label), keymap.shown(action)) for action in menu.actions}
        width = max(canvas.width_of("".join(label)) for label in labels.values()) + canvas.px(60)
        gaps = len(menu.groups) * gap
        height = min(canvas.px(_ITEM_HEIGHT), (window.height - title.bottom - gaps) // len(labels))
        size = min(width, window.width), len(labels) * height + gaps
        self._box = Rect(title.bottomleft, size).clamp(window)
        row, items = (
            Rect(self._box.left + gap // 2, self._box.top + gap // 2, size[0] - gap, height),
            [],
        )
        self._items = {}
        for group in menu.groups:
            for action in group:
                if command := commands.get(action):
                    self._items[action] = row
                ticked = isinstance(command, Switch) and command.on
                items.append(
                    _Item(row, *labels[action], bool(command), ticked, action is self._chosen)
                )
                row = row.move(0, height)
            row = row.move(0, gap)
        return self._box, _Items(items)

    def show(self, menu: Menu | None, chosen: Action | None = None) -> None:
        """Open a menu, or close the open one."""
        if menu is not self.open:
            self._items = {}
        self.open, self._chosen = menu, chosen

    def point(self, event: Pointer) -> bool:
        """Take a pointer event, and tell whether it was for the menus."""
        if not self.open and event.phase is not Phase.DOWN:
            return False
        title = next((m for m, rect in self._titles.items() if rect.collidepoint(event.pos)), None)
        item = next((a for a, rect in self._items.items() if rect.collidepoint(event.pos)), None)
        was_open = bool(self.open)
        if event.phase is Phase.MOVE:
            self.show(title or self.open, item)
        elif event.phase is Phase.UP and item:
            self._choose(item)
        elif event.phase is Phase.DOWN and not (was_open and self._box.collidepoint(event.pos)):
            self.show(None if title is self.open else title)
        return was_open or bool(title)

    def key(self, event: Key, keymap: Keymap) -> bool:
        """Take a key, and tell whether it was for the menus."""
        key, menus, items = event.name, list(self._titles), list(self._items)
        if shortcut := next((menu for menu in menus if key == f"alt+{menu.letter}"), None):
            self.show(shortcut)
        elif self.open not in menus:
            self.show(menus[0] if key == "f10" and menus else None)
            return bool(self.open)
        elif key in ("escape", "f10"):
            self.show(None)
        elif key in ("left", "right"):
            self.show(menus[(menus.index(self.open) + (1 if key == "right" else -1)) % len(menus)])
        elif key in ("up", "down") and items:
            order = items if key == "down" else items[::-1]
            after = order.index(self._chosen) + 1 if self._chosen in order else 0
            self.show(self.open, order[after % len(order)])
        elif key in ("return", "space") and self._chosen:
            self._choose(self._chosen)
        elif named := [item for item in items if keymap.key(item) == key]:
            self._choose(named[0])
        return True

    def _choose(self, action: Action) -> None:
        self.show(None)
        self._run(action)
