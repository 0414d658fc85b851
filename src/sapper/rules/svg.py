"""A grid as a small SVG picture, so that boards and positions draw themselves in a notebook."""

from collections.abc import Sequence

_CELL = 24
_MOST_CELLS = 20_000
_TEXT_COLOURS = {
    "1": "blue",
    "2": "green",
    "3": "red",
    "4": "navy",
    "5": "maroon",
    "6": "teal",
    "7": "black",
    "8": "gray",
    "F": "red",
}
_SIGNS = {"0": "", "H": "", "F": "⚑", "*": "✹", "ok": "✓", "M": "✹", "Fok": "⚑✕", "FM": "⚑"}
_OPEN_COLOUR = "#e4e4e4"
_HIDDEN_COLOUR = "#bbb"
_PROVEN_COLOURS = {"ok": "#8ce4aa", "Fok": "#8ce4aa", "M": "#ffa08c", "FM": "#ffa08c"}


def svg(rows: Sequence[Sequence[str]]) -> str | None:
    """Draw rows of labels. A huge grid gives None, so that the notebook shows text instead."""
    width = len(rows[0])
    height = len(rows)
    if width * height > _MOST_CELLS:
        return None
    parts = []
    for y, row in enumerate(rows):
        for x, label in enumerate(row):
            parts.append(_square(x, y, label))
            parts.append(_text(x, y, label))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * _CELL}" '
        f'height="{height * _CELL}" font-family="sans-serif" font-weight="bold" '
        f'text-anchor="middle">{"".join(parts)}</svg>'
    )


def _square(x: int, y: int, label: str) -> str:
    is_open = label.isdigit() or label == "*"
    colour = _OPEN_COLOUR if is_open else _PROVEN_COLOURS.get(label, _HIDDEN_COLOUR)
    return (
        f'<rect x="{x * _CELL}" y="{y * _CELL}" width="{_CELL}" height="{_CELL}" '
        f'fill="{colour}" stroke="gray"/>'
    )


def _text(x: int, y: int, label: str) -> str:
    text = _SIGNS.get(label, label)
    if not text:
        return ""
    size = 16 if len(text) == 1 else 9
    colour = _TEXT_COLOURS.get(label, "black")
    return (
        f'<text x="{(x + 0.5) * _CELL}" y="{(y + 0.5) * _CELL}" dy=".35em" '
        f'font-size="{size}" fill="{colour}">{text}</text>'
    )
