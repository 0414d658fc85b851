"""Which losses are not worth stopping for, if the player has asked to start again at once."""

from sapper.play.live import LiveGame
from sapper.play.replay import Origin
from sapper.rules.game import State

DEALT_AT_RANDOM = (Origin.FRESH, Origin.PICKED)  # any other board is one that the player chose


def is_early_loss(live: LiveGame, percent: int) -> bool:
    """Tell whether a random board was lost, with no help, before a share of its 3BV was solved."""
    game = live.session.game
    if not percent or game.state is not State.LOST:
        return False
    if live.assisted or live.setup.origin not in DEALT_AT_RANDOM:
        return False
    return 100 * game.board.bbbv_solved(game.visible) < percent * game.board.bbbv
