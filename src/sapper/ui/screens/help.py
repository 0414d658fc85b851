"""The rules and the chord, on one screen."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from sapper.ui.art.marks import Mark
from sapper.ui.art.tiles import draw_tile
from sapper.ui.canvas import Button, Canvas
from sapper.ui.rows import Picture, Row, Words
from sapper.ui.screens.page import Message

if TYPE_CHECKING:
    from sapper.ui.app import App

_SIZE = 12


def help_page(app: "App") -> Message:
    """Build the page, with the player's own keys."""
    key = app.keymap.shown
    flags, opens = ("Left", "Right") if app.settings.swap_buttons else ("Right", "Left")
    how = "click it" if app.settings.left_chord else "middle-click it"
    numbers = (
        "A number counts the mines in the eight cells around it. "
        "This 1 touches one hidden cell, so that is a mine."
    )
    chord = (
        f"Chord: once a number has all its flags, {how}, or use both buttons, "
        "to open the rest. A wrong flag loses."
    )
    rows: list[Row] = [
        Words("Open every cell that has no mine.", size=_SIZE),
        Picture(76, partial(_example, ("H10", "110", "000"), numbers)),
        Picture(76, partial(_example, ("FHH", "H1H", "HHH"), chord)),
        Words(f"{opens} click opens. {flags} click or Ctrl+click flags.", size=_SIZE),
        Words(f"Arrows move, {key('open')} opens or chords, {key('flag')} flags.", size=_SIZE),
        Words(f"{key('new')} or the face starts again. {key('pause')} pauses.", size=_SIZE),
        Words(
            f"{key('hint')} gives a hint, and {key('odds')} the odds. "
            f"After a loss, {key('why')} shows why. F10 opens the menus.",
            size=_SIZE,
        ),
    ]
    buttons = [
        Button("Close", app.back),
        Button("Course", partial(app.run, "course")),
        Button("All keys", partial(app.run, "keys")),
    ]
    return Message(app, "How to play", rows, buttons)


def _example(rows: tuple[str, ...], words: str, canvas: Canvas, rect: pygame.Rect) -> None:
    tile = rect.height // len(rows)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            mark = Mark.LIT if (x, y) == (1, 1) else Mark.NONE
            canvas.surface.blit(
                draw_tile(ord(letter), tile, canvas.theme, mark), rect.move(x * tile, y * tile)
            )
    taken = len(rows[0]) * tile + canvas.px(10)
    canvas.paragraph(
        words, pygame.Rect(rect.left + taken, rect.top, rect.width - taken, rect.height), size=_SIZE
    )
