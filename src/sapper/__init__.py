"""Minesweeper's rules, an exact solver, and the community's file formats.

The names exported here are the public interface; `docs/api.md` describes them. Everything in the
subpackages is private.
"""

from sapper.dealing.dealer import deal
from sapper.play.replay import Replay
from sapper.rules.board import Board
from sapper.rules.errors import SapperError
from sapper.rules.game import Game
from sapper.rules.position import Position
from sapper.solver.counting.analysis import Analysis, analyze
from sapper.solver.explaining.hints import Step, hint
from sapper.solver.guessing.best_move import best_move
from sapper.store.files import load
from sapper.version import __version__

__all__ = [
    "Analysis",
    "Board",
    "Game",
    "Position",
    "Replay",
    "SapperError",
    "Step",
    "__version__",
    "analyze",
    "best_move",
    "deal",
    "hint",
    "load",
]
