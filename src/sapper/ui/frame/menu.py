"""One open menu: its items, their keys and their ticks."""

from typing import NamedTuple

from pygame import Rect

from sapper.ui.actions import Action, Commands, Keymap, Menu, Switch
from sapper.ui.art.icons import Icon
from sapper.ui.widgets.canvas import Canvas, Widget
from sapper.words import say

_ITEM_HEIGHT = 23
_GAP = 7
_TICK_ROOM = 24
_MARGIN = 8


class Item(NamedTuple):
    """A line of a menu."""

    action: Action
    rect: Rect
    key: str
    enabled: bool
    ticked: bool


class DropDown(Widget):
    """A gap between two items gets a line across it."""

    items: list[Item]
    chosen: Action | None

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        """Draw the box and each item."""
        canvas.bevel(rect, canvas.theme.paper)
        canvas.outline(rect, canvas.tint(0.55))
        above = self.items[0].rect.top
        for item in self.items:
            if item.rect.top > above:
                line = item.rect.move_to(top=(above + item.rect.top) // 2, height=canvas.px(1))
                canvas.fill(canvas.tint(0.25), line)
            self._draw_item(canvas, item)
            above = item.rect.bottom

    def _draw_item(self, canvas: Canvas, item: Item) -> None:
        theme = canvas.theme
        row = item.rect
        ground = theme.paper
        ink = theme.text if item.enabled else canvas.tint(0.42)
        if item.action is self.chosen:
            ground = theme.accent
            ink = theme.on_accent
        canvas.fill(ground, row)
        if item.ticked:
            canvas.icon(Icon.TICK, (row.left + canvas.px(_TICK_ROOM / 2), row.centery), ink)
        words = canvas.indent(row, _TICK_ROOM)
        words.width -= canvas.px(_MARGIN)
        words.width -= canvas.text(item.key, words, ink, anchor="midright").width + canvas.px(6)
        canvas.text(say(item.action.label), words, ink)


def drop_down(
    canvas: Canvas,
    corner: tuple[int, int],
    menu: Menu,
    commands: Commands,
    keymap: Keymap,
    chosen: Action | None,
) -> tuple[Rect, DropDown]:
    """Lay a menu out, closer or further left if need be to stay inside the window."""
    window = canvas.surface.get_rect()
    gap = canvas.px(_GAP)
    actions = menu.actions
    longest = max(canvas.width_of(say(action.label) + keymap.shown(action)) for action in actions)
    width = min(longest + canvas.px(60), window.width)
    gaps = len(menu.groups) * gap
    height = min(canvas.px(_ITEM_HEIGHT), (window.height - corner[1] - gaps) // len(actions))
    box = Rect(corner, (width, len(actions) * height + gaps)).clamp(window)
    row = Rect(box.left + gap // 2, box.top + gap // 2, width - gap, height)
    items = []
    for group in menu.groups:
        for action in group:
            command = commands.get(action)
            ticked = isinstance(command, Switch) and command.on
            items.append(Item(action, row, keymap.shown(action), bool(command), ticked))
            row = row.move(0, height)
        row = row.move(0, gap)
    return box, DropDown(items, chosen)
