"""The menu bar, for the mouse and for the keyboard (F10, or Alt and a menu's letter)."""

from collections.abc import Callable

from pygame import Rect

from sapper.ui.actions import MENUS, Action, Commands, Keymap, Menu, Scope
from sapper.ui.system.events import Key, Phase, Pointer
from sapper.ui.widgets.canvas import Canvas, PlacedWidget, Widget
from sapper.words import say

BAR_HEIGHT = 24


class _Titles(Widget):
    """The bar itself."""

    titles: list[tuple[Rect, str, bool]]  # each with whether its menu is open

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        theme = canvas.theme
        canvas.fill(theme.paper, rect)
        for place, title, lit in self.titles:
            canvas.fill(theme.accent if lit else theme.paper, place)
            canvas.text(title, place, theme.on_accent if lit else None, anchor="center")


class MenuBar:
    """While a menu is open, it takes every key and click."""

    def __init__(self, run: Callable[[Action], object]) -> None:
        self._run = run
        self.open: Menu | None = None
        self._chosen: Action | None = None
        self._titles: dict[Menu, Rect] = {}
        self._items: dict[Action, Rect] = {}  # only the ones that can be chosen now
        self._box = Rect()
        self._bar: tuple[object, PlacedWidget] | None = None

    def bar(self, canvas: Canvas, scope: Scope) -> PlacedWidget:
        """Lay the titles out."""
        width, height = canvas.surface.get_width(), canvas.px(BAR_HEIGHT)
        setting = (width, height, scope, self.open, say(MENUS[0].title))
        if not self._bar or self._bar[0] != setting:
            menus = [menu for menu in MENUS if menu.scope & scope]
            widths = [canvas.width_of(say(menu.title)) + canvas.px(16) for menu in menus]
            squeeze = min(1.0, width / sum(widths))
            left = 0
            self._titles = {}
            for menu, wanted in zip(menus, widths, strict=True):
                self._titles[menu] = Rect(left, 0, wanted * squeeze, height)
                left = self._titles[menu].right
            titles = [(rect, say(m.title), m is self.open) for m, rect in self._titles.items()]
            self._bar = setting, (Rect(0, 0, width, height), _Titles(titles))
        return self._bar[1]

    def menu(self, canvas: Canvas, menu: Menu, commands: Commands, keymap: Keymap) -> PlacedWidget:
        """Hang a menu from its title."""
        from sapper.ui.frame.menu import drop_down  # the first frame has no menu open

        corner = self._titles.get(menu, Rect()).bottomleft
        self._box, shown = drop_down(canvas, corner, menu, commands, keymap, self._chosen)
        self._items = {item.action: item.rect for item in shown.items if item.enabled}
        return self._box, shown

    def show(self, menu: Menu | None, chosen: Action | None = None) -> None:
        """Open a menu, or close the open one."""
        if menu is not self.open:
            self._items = {}
        self.open = menu
        self._chosen = chosen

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
        key = event.name
        menus = list(self._titles)
        items = list(self._items)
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
