"""Find the ink on each tile, group the tiles that look alike, and name each group once."""

from colorsys import rgb_to_hsv
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sapper.formats.picture.pixels import TILE, Floats, Mask
from sapper.formats.picture.shapes import NAMES, comparable, likeness

_RIM = 3  # pixels of a tile that a bevel or a gap may take
_DEPTH = np.minimum.outer(*[np.minimum(np.arange(TILE), np.arange(TILE)[::-1])] * 2)
# A glyph's colour is taken from its upper half, where a flag has its cloth.
_TOP_HEAVY = np.where(np.arange(TILE - 2 * _RIM) < TILE / 2 - _RIM, 1, 0.01)[:, None]
_IS_INK = [0] * 120 + [255] * 136
_LEAST_INK = 32  # the faintest glyph's contrast, of 255
_ALIKE = 0.86
_SAME_COLOUR = 55
_SURE = 0.55
_SURE_ALONE = 0.66
_MARGIN = 0.04

# Nearly every game keeps the classic's colours for 1 and 2, and a red flag. Hues are in degrees.
_HUES = {"1": (170, 270), "2": (65, 175), "3": (300, 420), "4": (190, 420), "5": (280, 430)}
_HUES |= {"6": (150, 380), "7": (250, 540), "F": (325, 400), "f": (325, 400)}
_WRONG_HUE = 0.25
_GREY = 30  # the most that red, green and blue differ by in an ink with no hue


@dataclass
class Group:
    """Tiles with one glyph. `names` runs from the likeliest name down."""

    tiles: NDArray[np.intp]
    shape: Floats
    colour: Floats
    names: str
    sure: bool


def backgrounds(tiles: Floats) -> Floats:
    """Give each tile's own colour, from a ring between its bevel and its glyph."""
    ring = np.sort(tiles[:, (_DEPTH == _RIM) | (_DEPTH == _RIM + 1)], axis=1)
    return ring[:, ring.shape[1] // 2]


def groups(tiles: Floats, grounds: Floats) -> list[Group]:
    """Group and name the tiles that have a glyph, the largest group first."""
    inner = tiles[:, _RIM:-_RIM, _RIM:-_RIM]
    away = inner - grounds[:, None, None]
    ink = np.sqrt(np.einsum("nyxc,nyxc->nyx", away, away) / 2)
    middle = np.sort(ink[:, 4:-4, 4:-4].reshape(len(ink), -1), axis=1)[:, -5]
    inked = np.flatnonzero(middle > max(_LEAST_INK, 0.3 * np.sort(middle)[-3]))
    if not len(inked):
        return []
    strength = (ink[inked] / middle[inked, None, None]).clip(0, 1)
    glyph = _joined_to_middle(strength > 0.5)
    shapes = np.array([_shape(*pair) for pair in zip(strength, glyph, strict=True)])
    core = (glyph * strength**4 * _TOP_HEAVY)[..., None]
    colours = (inner[inked] * core).sum(axis=(1, 2)) / core.sum(axis=(1, 2))
    found = []
    left = np.ones(len(inked), bool)
    for leader in np.argsort(-likeness(shapes).max(axis=1)):
        if left[leader]:
            same_colour = np.abs(colours - colours[leader]).max(axis=1) < _SAME_COLOUR
            members = left & same_colour & (shapes @ shapes[leader] > _ALIKE)
            members[leader] = True
            left &= ~members
            found.append(_named(inked[members], shapes[members], colours[members]))
    found.sort(key=lambda group: -len(group.tiles))
    _compare(found)
    return found


def _joined_to_middle(ink: Mask) -> Mask:
    """Leave out the scraps of bevel and shadow round a glyph."""
    edge = _DEPTH[_RIM:-_RIM, _RIM:-_RIM] - _RIM
    solid_rows = ink.mean(axis=2, keepdims=True) > 0.92
    solid_columns = ink.mean(axis=1, keepdims=True) > 0.92
    near = np.minimum(np.arange(len(edge)), np.arange(len(edge))[::-1]) < 2
    ink = ink & ~(solid_rows & near[:, None]) & ~(solid_columns & near)
    kept: Mask = ink & (edge >= 3)
    for _ in range(8):
        wide = np.pad(kept, ((0, 0), (1, 1), (1, 1)))
        beside = wide[:, :-2, 1:-1] | wide[:, 2:, 1:-1] | wide[:, 1:-1, :-2] | wide[:, 1:-1, 2:]
        kept |= ink & beside
    return kept


def _shape(strength: Floats, glyph: Mask) -> Floats:
    """Cut a glyph out to a third of a pixel, since a small one is only five pixels wide."""
    ys = np.flatnonzero(glyph.any(axis=1))
    xs = np.flatnonzero(glyph.any(axis=0))
    patch = strength[max(0, ys[0] - 1) : ys[-1] + 2, max(0, xs[0] - 1) : xs[-1] + 2]
    small = Image.fromarray((patch * 255).astype(np.uint8))
    large = small.resize((3 * small.width, 3 * small.height), Image.Resampling.BILINEAR)
    return comparable(large.crop(large.point(_IS_INK).getbbox()))


def _named(tiles: NDArray[np.intp], shapes: Floats, colours: Floats) -> Group:
    shape = shapes.mean(axis=0)
    colour = colours.mean(axis=0)
    shape /= np.linalg.norm(shape) + 1e-3
    scores = likeness(shape[None])[0]
    hue = rgb_to_hsv(*colour.tolist())[0]
    for name, (low, high) in _HUES.items():
        is_wrong = (hue * 360 - low) % 360 > high - low if np.ptp(colour) > _GREY else name == "f"
        scores[NAMES.index(name)] -= _WRONG_HUE * is_wrong
    scores = np.append(scores[:-2], scores[-2:].max())  # either flag is a flag
    order = np.argsort(-scores)
    best, second = scores[order[:2]]
    sure = best > (_SURE if len(tiles) > 2 else _SURE_ALONE) and best - second > _MARGIN
    return Group(tiles, shape, colour, "".join(NAMES[n] for n in order), bool(sure))


def _compare(found: list[Group]) -> None:
    """In one picture a name has one look. Large groups vouch for the small, or doubt them."""
    has_grey_digits = len(found[0].tiles) > 2 and not any(
        group.sure and np.ptp(group.colour) > 2 * _GREY for group in found[:2]
    )
    for at, group in enumerate(found):
        if not has_grey_digits and np.ptp(group.colour) < _GREY and group.names[0] not in "78":
            group.names, group.sure = "?", False  # most likely the pointer
        name = group.names[0]
        larger = [other for other in found[:at] if other.sure]
        twins = [o for o in larger if np.abs(o.colour - group.colour).max() < _SAME_COLOUR]
        twin = max(twins, key=lambda other: other.shape @ group.shape, default=None)
        alike = twin.shape @ group.shape if twin else 0
        if twin and alike > 0.72 and twin.names[0] in group.names[: 1 if group.sure else 3]:
            group.names = twin.names
            group.sure = True
        elif alike > _ALIKE or any(other.names[0] == name for other in larger):
            group.sure = False
