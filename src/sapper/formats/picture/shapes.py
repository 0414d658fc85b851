"""What the digits and a flag look like in general, as strokes to hold a cell's ink against."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from sapper.formats.picture.pixels import Floats

# `?` is anything else that games draw, such as a mine. `f` is the classic's flag on its stand,
# which only its red tells from a 1.
NAMES = "12345678?Ff"
SIDE = 14

# Each style is strokes, split by `/`, of x y pairs from 0 to 10. One that ends in `!` is filled.
_ROUND_TOP = "0.5 1.5 2.5 0.2 6 0 8.7 1 9.3 2.8"
_ROUND_BOTTOM = "9.8 7.2 8.7 9.2 5 10 2 9.8 0 8.8"
_STYLES = {
    "1": [
        "0 2 5 0 5 10/0 10 10 10",
        "1 3 5.5 0 5.5 10/0 10 10 10",
        "0 1 5 0 5 10/0 10 10 10",
        "0 2 10 0 10 10",
        "0 1.3 7 0 10 0 10 10 5 10 5 2.2 0 3!",
    ],
    "2": [
        f"{_ROUND_TOP} 7.5 5 0 10 10 10",
        "0 2.2 1.5 0 8.5 0 10 1.5 9.5 3.8 0.5 7.5 0 10 10 10",
        "0 0 10 0 10 5 0 5 0 10 10 10",
    ],
    "3": [
        f"{_ROUND_TOP} 7.5 4.5 4 4.8 8 5.3 {_ROUND_BOTTOM}",
        "0 0 9 0 10 1.5 10 3.5 8.5 5 3.5 5 8.5 5 10 6.5 10 8.5 9 10 0 10",
    ],
    "4": ["7.5 10 7.5 0 0 7.2 10 7.2", "2.8 0 0 4.8 10 4.8/8 0 8 10", "0 0 0 6 10 6/8.5 0 8.5 10"],
    "5": [
        f"9 0 1.3 0 0.8 4.6 5 3.8 8.7 5 {_ROUND_BOTTOM}",
        "9.3 0 1.8 0 0.7 5.2 3 3.8 6.5 3.7 9.3 5 10 7 8.5 9.3 5 10 1.7 9.3 0 7.5",
        "10 0 0 0 0 5 9 5 10 6.3 10 8.7 9 10 0 10",
    ],
    "6": [
        "8.5 0.3 5 0 1.7 1.5 0 5 0.5 8.3 3 10 7 10 9.6 8.3 9.8 6 7.5 4.2 4 4 0.3 5.7",
        "9 0 1.3 0 0 1.3 0 8.7 1.3 10 8.7 10 10 8.7 10 6.3 8.7 5 0 5",
    ],
    "7": ["0 0 10 0 3.5 10", "0 0 10 0 10 2.5 5.5 10"],
    "8": [
        "5 4.8 1 3.5 0.8 1.5 3 0 7 0 9.2 1.5 9 3.5 1 6 0 8 2.5 10 7.5 10 10 8 9 6 5 4.8",
        "1 0 9 0 10 1.5 10 3.5 8.5 5 10 6.5 10 9 9 10 1 10 0 9 0 6.5 1.5 5 0 3.5 0 1 1 0/1 5 9 5",
    ],
    "f": [
        "6.2 0 0 2.5 6.2 5!/5.6 0 5.6 8/0 10 0 8.2 2.5 7.2 7.5 7.2 10 8.2 10 10!",
        "6 0 0 2.8 6 5.5!/6 0 6 9/1 10 3 8.3 9 8.3 10 10!",
    ],
    "F": [
        "1 0 10 2.7 1 5.5!/1 0 1 10",
        "2 0 10 2.7 2 5.5!/2 0 2 10/0 10 4 10",
        "0 0 10 3.3 0 6.6!/0 0 2 10",
        "0 0 10 5 0 10!",
        "10 0 0 5 10 10!",
        "9 0 0 3 9 6!/9 0 9 10",
    ],
    "?": [
        "5 1 8 2 9 5 8 8 5 9 2 8 1 5 2 2!/5 0 5 10/0 5 10 5",
        "0 0 10 10/0 10 10 0",
        "0 0 10 6.3 5.8 6.3 7.5 9.5 5.8 10 3.3 6.8 0 9!",
        "0 2.5 2 0 8 0 10 2.5 5 5.5 5 7/5 9.7 5 10",
    ],
}
_WEIGHTS = ((6, 4), (9, 6), (12, 8))  # a stroke's width and height, on a square of 40


def comparable(ink: Image.Image) -> Floats:
    """Scale a patch of ink to a vector whose product with another says how alike they are."""
    small = ink.resize((SIDE, SIDE), Image.Resampling.BILINEAR).filter(ImageFilter.SMOOTH)
    values = np.asarray(small, np.float32).ravel()
    level: Floats = values - values.mean()
    level /= np.linalg.norm(level) + 1e-3
    return level


@cache
def _models() -> list[Floats]:
    return [
        np.array([_drawn(style, *weight) for style in _STYLES[name] for weight in _WEIGHTS])
        for name in NAMES
    ]


def _drawn(style: str, wide: int, high: int) -> Floats:
    """Draw with a round pen on a narrow sheet, so that upright strokes come out thicker."""
    width = 40 * high // wide
    draft = Image.new("L", (width, 40))
    pen = ImageDraw.Draw(draft)
    for stroke in style.split("/"):
        values = [float(value) / 10 for value in stroke.rstrip("!").split()]
        filled = stroke.endswith("!")
        size = 0 if filled else high if "!" not in style else high // 2 + 1
        points = [
            (size / 2 + x * (width - 1 - size), size / 2 + y * (39 - size))
            for x, y in zip(values[::2], values[1::2], strict=True)
        ]
        if filled:
            pen.polygon(points, 255)
            continue
        pen.line(points, 255, size)
        for point in points:
            pen.circle(point, size / 2, 255)
    return comparable(draft)


def likeness(shapes: Floats) -> Floats:
    """Say how much each shape is like each of `NAMES`, from -1 to 1."""
    return np.stack([(shapes @ models.T).max(axis=1) for models in _models()], axis=1)
