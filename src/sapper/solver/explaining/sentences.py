"""Put a deduction into plain words. The words never lean on a colour."""

from sapper.rules.position import Position
from sapper.solver.counting.clues import without
from sapper.solver.counting.minimal import clue_at
from sapper.solver.explaining.patterns import Pattern
from sapper.solver.explaining.proof import Deduction

_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_SHORTCUTS = {
    Pattern.ONE_TWO_ONE: ": its mines face the 1s",
    Pattern.ONE_TWO_TWO_ONE: ": its mines face the 2s",
}


def sentence(position: Position, link: Deduction, pattern: Pattern, reduced: bool) -> str:
    """Explain one link of a proof."""
    if link.counted is not None:
        return _count(position, link)
    if len(link.numbers) == 1:
        return _single(position, link)
    if len(link.numbers) > 2:
        return (
            f"Take these {_spell(len(link.numbers))} numbers together: however their mines lie, "
            f"{_verdict(link)}."
        )
    if pattern is Pattern.PAIR:
        label = "Leave out the known mines. " if reduced else ""
    else:
        opening = "Less the known mines, a" if reduced else "The"
        label = f"{opening} {pattern} pattern{'' if reduced else _SHORTCUTS.get(pattern, '')}. "
    return label + _pair(position, link, reduced)


def _spell(count: int) -> str:
    return _WORDS[count] if count < len(_WORDS) else f"{count:,}"


def _some(count: int, noun: str) -> str:
    """Say "cell" or "two cells", for use after "the" or "its"."""
    return noun if count == 1 else f"{_spell(count)} {noun}s"


def _are(count: int, is_mine: bool) -> str:
    if is_mine:
        return "is a mine" if count == 1 else "are mines"
    return "is safe" if count == 1 else "are safe"


def _verdict(link: Deduction) -> str:
    new = [is_mine for cell, is_mine in link.found.items() if cell not in link.known]
    parts = [
        f"the {_some(count, 'crossed cell' if is_mine else 'ticked cell')} {_are(count, is_mine)}"
        for is_mine in (False, True)
        if (count := new.count(is_mine))
    ]
    return " and ".join(parts)


def _single(position: Position, link: Deduction) -> str:
    all_cells, shown = clue_at(position, link.numbers[0])
    cells, need = without((all_cells, shown), link.known)
    others = _some(len(cells), "other neighbour")
    if shown == 0:
        return f"An empty cell has no mine beside it, so {_verdict(link)}."
    if need == 0:
        has = f"This {shown} already has its {_some(shown, 'mine')}"
        return f"{has}, so its {others} {_are(len(cells), False)}."
    room = sum(link.known.get(cell, True) for cell in all_cells)
    which = "hidden" if room == len(all_cells) else "possible"
    if shown == 1:
        return f"This 1 touches only one {which} cell, so that cell is a mine."
    every = "both" if room == 2 else "all"
    return f"This {shown} touches only {_spell(room)} {which} cells, so {every} are mines."


def _names(position: Position, first: int, second: int) -> tuple[str, str]:
    """Call two numbers by their digits, and by their places too if the digits are the same."""
    one, other = chr(position.visible[first]), chr(position.visible[second])
    if one != other:
        return f"the {one}", f"the {other}"
    same_row = position.grid.cell(first)[1] == position.grid.cell(second)[1]
    places = ("left", "right") if same_row else ("upper", "lower")
    return f"the {places[first > second]} {one}", f"the {places[first < second]} {other}"


def _pair(position: Position, link: Deduction, reduced: bool) -> str:
    clues = {number: without(clue_at(position, number), link.known) for number in link.numbers}
    low, high = sorted(clues, key=lambda number: (clues[number][1], -len(clues[number][0])))
    (low_cells, need), high_cells = clues[low], clues[high][0]
    low_name, high_name = _names(position, low, high)
    shared = len(set(low_cells).intersection(high_cells))
    safe, mines = len(low_cells) - shared, len(high_cells) - shared
    its_mines = _some(need, "last mine" if reduced and need == 1 else "mine")
    in_shared = f"in the {_some(shared, 'shared cell')}"
    rest_safe = f"its {_some(safe, 'other cell')} {_are(safe, False)}"
    if not mines:
        text = f"{high_name} has its {its_mines} {in_shared}."
        text += f" That fills {low_name} too, so {rest_safe}."
    else:
        needs = f"so {high_name} needs its {_some(mines, 'other cell')}."
        if safe:
            allowed = f"{_spell(need)} mine{'s' * (need > 1)}"
            text = f"{low_name} allows only {allowed} {in_shared}, {needs}"
            text += f" That fills {low_name}, so {rest_safe}."
        else:
            text = f"{low_name} has its {its_mines} {in_shared}, {needs}"
    return text[0].upper() + text[1:]


def _count(position: Position, link: Deduction) -> str:
    certain = sum(link.known.values())
    left = position.mines - certain
    if not left:
        return f"Count the mines: all {position.mines:,} are placed, so {_verdict(link)}."
    stock = f"{left:,} {'is' if left == 1 else 'are'} left"
    opening = f"Count the mines: {f'beyond the {certain:,} known, ' if certain else ''}{stock}."
    touched = {cell for number in link.counted or () for cell in position.hidden_around(number)}
    new = link.found.keys() - link.known.keys()
    if touched.isdisjoint(new) and not any(link.found[cell] for cell in new):
        takers = "This number needs" if len(link.counted or ()) == 1 else "These numbers need"
        return f"{opening} {takers} {'it' if left == 1 else 'them all'}, so {_verdict(link)}."
    return f"{opening} In every way to place exactly that many, {_verdict(link)}."
