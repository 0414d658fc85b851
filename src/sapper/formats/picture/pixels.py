"""Decode a picture within limits, and cut it into tiles of one size."""

import warnings
from io import BytesIO
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sapper.errors import SapperError
from sapper.words import say

Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]

MOST_PIXELS = 40_000_000  # an 8K screen has 33 million
TILE = 24  # every cell is scaled to this many pixels a side
_FORMATS = ("PNG", "JPEG", "BMP", "GIF", "WEBP")


class Lattice(NamedTuple):
    """Where the cells are, in the picture's pixels. It may hang over the picture's edge."""

    left: float
    top: float
    cell_width: float
    cell_height: float
    columns: int
    rows: int

    def part(self, columns: range, rows: range) -> "Lattice":
        """Give the lattice of some columns and rows, which may reach past this one's."""
        left, top, width, height, _, _ = self
        corner = left + columns.start * width, top + rows.start * height
        return Lattice(*corner, width, height, len(columns), len(rows))


def decode(data: bytes) -> Image.Image:
    """Open a picture as RGB. Its size is checked before any of it is unpacked."""
    too_large = say("it has over {most:,} pixels, which is the limit", most=MOST_PIXELS)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise SapperError(too_large)
            return image.convert("RGB")
    except Image.DecompressionBombError:
        raise SapperError(too_large) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise SapperError(say("it is damaged or cut off")) from None


def tiles(image: Image.Image, lattice: Lattice, size: int = TILE) -> Floats:
    """Give the cells as an array of row, column, y, x and colour."""
    left, top, width, height, columns, rows = lattice
    right, bottom = left + width * columns, top + height * rows
    x, y = int(np.floor(left)), int(np.floor(top))
    frame = (x, y, int(right) + 1, int(bottom) + 1)
    inside = (max(0, x), max(0, y), min(image.width, frame[2]), min(image.height, frame[3]))
    part = image.crop(inside)
    if inside != frame:  # repeat the edge, so that it makes no line of its own
        spare = [(inside[n] - frame[n], frame[n + 2] - inside[n + 2]) for n in (1, 0)]
        colours = [(0, 0)] if part.mode == "RGB" else []
        part = Image.fromarray(np.pad(np.asarray(part), spare + colours, mode="edge"))
    box = (left - x, top - y, right - x, bottom - y)
    scaled = part.resize((columns * size, rows * size), Image.Resampling.BICUBIC, box)
    cut = np.asarray(scaled).reshape(rows, size, columns, size, -1)
    return cut.transpose(0, 2, 1, 3, 4).astype(np.float32)
