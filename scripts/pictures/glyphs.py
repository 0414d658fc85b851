"""Digits, flags and other signs in random styles, each as a mask that is cropped to its ink."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random

import pymupdf_fonts
from PIL import Image, ImageDraw, ImageFont

Font = str | Path  # a name in pymupdf-fonts, or a file
INSTALLED_FONTS = (
    "notos",
    "notosbo",
    "figo",
    "figbo",
    "ubuntu",
    "ubuntubo",
    "cascadia",
    "spacembo",
)
_SIDE = 48

# A drawing is strokes, split by `/`, of x y pairs from 0 to 10. One that ends in `!` is filled.
_ROUND_TOP = "0.5 1.5 2.5 0.2 6 0 8.7 1 9.3 2.8"
_ROUND_BOTTOM = "9.8 7.2 8.7 9.2 5 10 2 9.8 0 8.8"
_STROKES = {
    "0": ["1.5 0 8.5 0 10 1.5 10 8.5 8.5 10 1.5 10 0 8.5 0 1.5 1.5 0"],
    "1": [
        "1 2 5 0 5 10/0 10 10 10",
        "1 3 5.5 0 5.5 10/1 10 10 10",
        "1.5 3.3 5 0 6 0 6 10 4.5 10 4.5 3.3!/5 1 5 10/1 10 9.5 10",
        "3 2 6 0 6 10",
        "3 0 6 0 6 10",
        "5 0 5 10",
    ],
    "2": [
        f"{_ROUND_TOP} 7.5 5 0 10 10 10",
        "0 2.2 1.5 0 8.5 0 10 1.5 9.5 3.8 0.5 7.5 0 10 10 10",
        "0 0 10 0 10 5 0 5 0 10 10 10",
    ],
    "3": [
        f"{_ROUND_TOP} 7.5 4.5 4 4.8 8 5.3 {_ROUND_BOTTOM}",
        "0 0 9 0 10 1.5 10 3.5 8.5 5 3.5 5 8.5 5 10 6.5 10 8.5 9 10 0 10",
        "0 1.5 1 0 9 0 10 1.5 10 3.5 8.5 5 3.5 5 8.5 5 10 6.5 10 8.5 9 10 1 10 0 8.5",
        "0 0 10 0 10 10 0 10/1 5 10 5",
    ],
    "4": ["7.5 10 7.5 0 0 7.2 10 7.2", "2.8 0 0 4.8 10 4.8/8 0 8 10", "0 0 0 6 10 6/9 0 9 10"],
    "5": [f"9 0 1.3 0 0.8 4.6 5 3.8 8.7 5 {_ROUND_BOTTOM}", "10 0 0 0 0 5 9 5 10 6 10 9 9 10 0 10"],
    "6": [
        "8.5 0.3 5 0 1.7 1.5 0 5 0.5 8.3 3 10 7 10 9.6 8.3 9.8 6 7.5 4.2 4 4 0.3 5.7",
        "9 0 1.3 0 0 1.3 0 8.7 1.3 10 8.7 10 10 8.7 10 6.3 8.7 5 0 5",
    ],
    "7": ["0 0 10 0 3.5 10", "0 0 10 0 10 2.5 5.5 10", "0 0 10 0 10 10"],
    "8": [
        "1 0 9 0 10 1.5 10 3.5 8.5 5 10 6.5 10 9 9 10 1 10 0 9 0 6.5 1.5 5 0 3.5 0 1 1 0/1 5 9 5"
    ],
}
# Each flag is its cloth and its pole.
_FLAGS = [
    ("6.2 0 0 2.5 6.2 5!", "5.8 0 5.8 8/0 10 0 8.2 2.5 7.2 7.5 7.2 10 8.2 10 10!"),
    ("6 0 0.5 2.8 6 5.5!", "5.6 5 5.6 9/1 10 1 8.5 3 8.5 3 7.5 8 7.5 8 8.5 10 8.5 10 10!"),
    ("4 0 10 2.8 4 5.5!", "4 0 4 9/0 10 2 8.3 7 8.3 9 10!"),
    ("1 0 10 2.7 1 5.5!", "1 0 1 10"),
    ("2 0 10 2.7 2 5.5!", "2 0 2 10/0 10 4.5 10"),
    ("0 0 10 3.3 1 6.6!", "0 0 2 10"),
    ("9 0 0 3 9 6!", "9 0 9 10"),
    ("0 0 6 0 6.4 1.2 10 1.2 10 7 5.3 7 5 6 0 6!", "0.5 0 0.5 10"),
    ("1 0.7 3.5 0 7 1.2 10 0.3 10 6.3 7 7.2 3.5 6 1 6.8!", "0.5 0 0.5 10"),
    ("1 0 10 0 7.5 3 10 6 1 6!", "1 0 1 10"),
    ("1 0 10 0 10 5.5 1 5.5!", "1 0 1 10"),
    ("0 0.5 6 0.5 6.4 1.7 10 1.7 10 7 5.3 7 5 6 0 6", "0 0.5 0 10"),
    ("3 0 6 2 10 3.5 6 5 1.8 5.5!", "3 0 0.5 10"),
    ("0 0 10 5 0 10!", "0 0 0 10"),
    ("1.5 1 10 4 1.5 7.5!", "1 0 1 10"),
]
_SIGNS = {
    "mine": "5 1 8 2 9 5 8 8 5 9 2 8 1 5 2 2!/5 0 5 10/0 5 10 5/1.5 1.5 8.5 8.5/1.5 8.5 8.5 1.5",
    "pointer": "0 0 10 6.3 5.8 6.3 7.5 9.5 5.8 10 3.3 6.8 0 9!",
}


def _drawn(strokes: str, width: int, pen_width: int) -> Image.Image:
    mask = Image.new("L", (width, _SIDE))
    pen = ImageDraw.Draw(mask)
    edge = pen_width / 2
    for stroke in strokes.split("/"):
        values = [float(value) / 10 for value in stroke.rstrip("!").split()]
        xs = [edge + x * (width - 1 - pen_width) for x in values[::2]]
        ys = [edge + y * (_SIDE - 1 - pen_width) for y in values[1::2]]
        points = list(zip(xs, ys, strict=True))
        if stroke.endswith("!"):
            pen.polygon(points, 255)
            continue
        pen.line(points, 255, pen_width)
        for x, y in points:
            pen.ellipse((x - edge, y - edge, x + edge, y + edge), 255)
    return mask


@cache
def typeface(font: Font, size: int) -> ImageFont.FreeTypeFont:
    """Open a font."""
    source = BytesIO(pymupdf_fonts.myfont(font)) if isinstance(font, str) else font
    return ImageFont.truetype(source, size)


@cache
def typed(text: str, font: Font, outline: int = 0) -> Image.Image:
    """Set some text in a font, made bolder by `outline`."""
    mask = Image.new("L", (2 * _SIDE * len(text) + _SIDE, 3 * _SIDE))
    face = typeface(font, _SIDE * 4 // 3)
    ImageDraw.Draw(mask).text((10, 10), text, 255, face, stroke_width=outline)
    return mask.crop(mask.getbbox())


def _pixelated(mask: Image.Image, height: int) -> Image.Image:
    width = max(2, round(mask.width * height / mask.height))
    small = mask.resize((width, height), Image.Resampling.BOX).point([0] * 110 + [255] * 146)
    return small.resize(mask.size, Image.Resampling.NEAREST)


def digits(random: Random, fonts: Sequence[Font]) -> dict[str, Image.Image]:
    """Make the digits of one typeface: a real one, or blocky strokes as in the classic game."""
    if random.random() < 0.3:
        width = random.randint(30, 52)
        pen_width = random.randint(5, 13)
        made = {n: _drawn(random.choice(ways), width, pen_width) for n, ways in _STROKES.items()}
        is_pixelated = random.random() < 0.5
    else:
        font = random.choice(fonts)
        outline = random.choice([0, 0, 0, 1, 2])
        made = {n: typed(n, font, outline) for n in _STROKES}
        is_pixelated = random.random() < 0.1
    if is_pixelated:
        height = random.randint(9, 14)
        return {n: _pixelated(mask, height) for n, mask in made.items()}
    return made


def flag(random: Random, fonts: Sequence[Font]) -> tuple[Image.Image, Image.Image]:
    """Make a flag's cloth and its pole. A few games write a letter instead."""
    if random.random() < 0.07:
        letter = typed(random.choice("FFF!!PX"), random.choice(fonts))
        return letter, Image.new("L", letter.size)
    width = random.randint(30, 50)
    pen_width = random.randint(3, 7)
    cloth, pole = random.choice(_FLAGS + 2 * _FLAGS[:2])  # the classic's are the commonest
    return _drawn(cloth, width, pen_width), _drawn(pole, width, pen_width)


def sign(name: str, random: Random) -> Image.Image:
    """Make a mine or a pointer."""
    width = _SIDE if name == "mine" else 2 * _SIDE // 3
    return _drawn(_SIGNS[name], width, random.randint(2, 6))
