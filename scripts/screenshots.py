"""Make the pictures in docs/pictures by playing the real application off screen.

Run from the project's root: python -m scripts.screenshots
"""

import os
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame

import sapper
from sapper.dealing.mine_laying import FirstClick
from sapper.rules.grid import Cell
from sapper.rules.levels import LEVELS
from sapper.store.home import Home
from tests.window import Window

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"


def play(window: Window, first: Cell, moves: int, careless: tuple[int, ...] = ()) -> None:
    """Play like a person: nearby safe cells, some flags, and a careless guess now and then."""
    random, cell = Random(1), first
    for move in range(moves):
        window.wait(random.choice((150, 250, 400, 700)))
        window.click(cell)
        if window.game.over:
            return
        position, (x, y) = window.game.position, cell
        analysis = sapper.analyze(position)

        def distance(other: Cell, x: int = x, y: int = y) -> tuple[int, Cell]:
            return abs(other[0] - x) + abs(other[1] - y), other

        window.click(*(m for m in analysis.mines - position.flags if distance(m)[0] < 4), button=3)
        lucky = set(analysis.probability) - analysis.safe - window.game.board.mines
        choices = lucky if move in careless and lucky else analysis.safe
        cell = min(choices, key=distance) if choices else sapper.best_move(position)


def lose(window: Window) -> None:
    """Step on a mine that the numbers give away."""
    position = window.game.position
    window.wait(1800)
    window.click(min(sapper.analyze(position).mines - position.flags))


def shoot(window: Window, name: str) -> None:
    """Save the window's picture."""
    pygame.image.save(window.app.display.surface, FOLDER / f"{name}.png")


def main(home: Home) -> None:
    """Take every picture."""
    FOLDER.mkdir(exist_ok=True)
    window = Window(home, level=LEVELS["expert"], seed=12, first_click=FirstClick.OPENING)
    window.resize((816, 598))
    play(window, (8, 7), 95, careless=(20, 61))
    shoot(window, "game")
    lose(window)
    shoot(window, "loss")
    window.keys("r", "n", "n")
    shoot(window, "review")
    window.close()

    fresh = replace(home, config=home.config / "fresh")
    window = Window(fresh, seed=3)
    window.click((4, 4))
    window.wait(4200)
    window.keys("h", "h", "h")
    shoot(window, "hint")
    window.keys("f7", "down", "down", "down", "down", "down", "return", "h")
    shoot(window, "drill")
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Home(Path(scratch), Path(scratch)))
