"""The mine: a ball with eight spikes and a glint, on a tile of 16 by 16 units."""

from sapper.ui.art.cross import draw_cross
from sapper.ui.art.pen import Pen
from sapper.ui.art.themes import BLACK, WHITE, Theme

_MIDDLE = 8.5  # an open tile has a line along its top and left, which moves its middle


def draw_mine(pen: Pen, theme: Theme) -> None:
    """Draw a mine."""
    pen.stroke(theme.ink, [(2.5, _MIDDLE), (14.5, _MIDDLE)], width=1.1)  # two spikes across
    pen.stroke(theme.ink, [(_MIDDLE, 2.5), (_MIDDLE, 14.5)], width=1.1)  # two up and down
    draw_cross(pen, theme.ink, reach=4, width=1.1, centre=_MIDDLE)  # and four on the slant
    pen.disc(theme.ink, (_MIDDLE, _MIDDLE), radius=4.5)  # the ball
    glint = WHITE if theme.ink == BLACK else theme.opened
    pen.box(glint, left=6, top=6, right=8, bottom=8)
