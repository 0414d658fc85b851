"""Small games and plain players that the tests of `play` share."""

import sapper
from sapper import Board, Position, Replay
from sapper.play.inputs import Input, InputKind
from sapper.rules.levels import Level
from tests.support import plain
from tests.support.samples import WALL

BEGINNER = Level(9, 9, 10)


def on_the_wall(*inputs, **fields):
    return Replay(Board.from_rows(WALL), inputs, **fields)


def opening(cell, time=0):
    return Input.on(time, InputKind.KEY_OPEN, cell)


def first_hidden(position):
    hidden, _ = plain.read(position.rows())
    return hidden[0]


def plain_outcome(player, seed):
    """Play a small deal by the plain rules, and count the moves that might have hit a mine."""
    game = plain.PlainGame(sapper.deal(4, 3, 3, first=(0, 0), seed=seed).rows())
    game.open(0, 0)
    guesses = 0
    while game.state == "playing":
        cell = player(Position.from_rows(game.rows(), 3))
        guesses += any(cell in layout for layout in plain.layouts(game.rows(), 3))
        game.open(*cell)
    return game.state == "won", guesses
