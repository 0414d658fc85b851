"""What one open number says at a glance. Nothing here looks at the mines."""

from sapper.rules.game import OPENABLE
from sapper.rules.grid import FLAG, NUMBERS, ZERO, Grid, Plane


def is_finished(grid: Grid, visible: Plane, index: int) -> bool:
    """Tell whether a number has all its flags, and nothing else left around it to open."""
    around = [visible[index + step] for step in grid.around]
    has_its_flags = visible[index] == ZERO + around.count(FLAG)
    return has_its_flags and not any(letter in OPENABLE for letter in around)


def mines_to_flag(grid: Grid, visible: Plane, index: int) -> list[int]:
    """List the unflagged cells around a number, if all its unopened neighbours must be mines."""
    if visible[index] not in NUMBERS:
        return []
    around = [index + step for step in grid.around]
    unflagged = [cell for cell in around if visible[cell] in OPENABLE]
    flags = sum(visible[cell] == FLAG for cell in around)
    return unflagged if len(unflagged) + flags == visible[index] - ZERO else []
