"""A grid as a small SVG picture, so that boards and positions draw themselves in a notebook."""

from collections.abc import Sequence

_CELL = 24
_MOST_CELLS = 20_000
_COLOURS = ("blue", "green", "red", "navy", "maroon", "teal", "black", "gray", "red")
_INKS = dict(zip("12345678F", _COLOURS, strict=True))
_SIGNS = {"0": "", "H": "", "F": "⚑", "*": "✹", "ok": "✓", "M": "✹", "Fok": "⚑✕", "FM": "⚑"}
_GROUNDS = {"ok": "#8ce4aa", "Fok": "#8ce4aa", "M": "#ffa08c", "FM": "#ffa08c"}


def svg(rows: Sequence[Sequence[str]]) -> str | None:
    """Draw rows of labels. A huge grid gives None, so that the notebook shows text instead."""
    if len(rows) * len(rows[0]) > _MOST_CELLS:
        return None
    parts = []
    for y, row in enumerate(rows):
        for x, label in enumerate(row):
            ground = "#e4e4e4" if label.isdigit() or label == "*" else _GROUNDS.get(label, "#bbb")
            parts.append(
                f'<rect x="{x * _CELL}" y="{y * _CELL}" width="{_CELL}" height="{_CELL}" '
                f'fill="{ground}" stroke="gray"/>'
            )
            if text := _SIGNS.get(label, label):
                parts.append(
                    f'<text x="{(x + 0.5) * _CELL}" y="{(y + 0.5) * _CELL}" dy=".35em" '
                    f'font-size="{16 if len(text) == 1 else 9}" fill="{_INKS.get(label, "black")}">'
                    f"{text}</text>"
                )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{len(rows[0]) * _CELL}" '
        f'height="{len(rows) * _CELL}" font-family="sans-serif" font-weight="bold" '
        f'text-anchor="middle">{"".join(parts)}</svg>'
    )
