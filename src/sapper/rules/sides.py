"""The four sides of a position. Past one that is cut, the board goes on unseen."""

from collections.abc import Iterable
from enum import StrEnum

from sapper.errors import SapperError, choose


class Side(StrEnum):
    """One side of a rectangle of cells."""

    TOP = "top"
    RIGHT = "right"
    BOTTOM = "bottom"
    LEFT = "left"


ALL_SIDES = frozenset(Side)


def sides_named(names: Iterable[str]) -> frozenset[Side]:
    """Read some sides, from a list of their names or from text such as `left, top` or `none`."""
    if isinstance(names, str):
        names = names.lower().replace(",", " ").split()
        if names == ["none"]:
            return frozenset()
    if not isinstance(names, Iterable):
        raise SapperError(f"the cut sides must be a list of names, not {names!r}")
    return frozenset(choose(Side, name, "a cut side") for name in names)


def in_order(sides: frozenset[Side]) -> list[Side]:
    """List some sides clockwise from the top."""
    return [side for side in Side if side in sides]
