"""Random colours, and painting a mask in one."""

from colorsys import hsv_to_rgb
from random import Random

from PIL import Image

Colour = tuple[int, ...]
WHITE = (255, 255, 255)
BLACK = (0, 0, 0)


def any_colour(random: Random) -> Colour:
    """Pick a colour as games do: greys, pale and dark ones are the commonest."""
    saturation = random.choice([0, 0, random.uniform(0, 0.25), random.random()])
    value = random.choice([random.uniform(0.7, 1), random.uniform(0.05, 0.35), random.random()])
    return tuple(round(255 * part) for part in hsv_to_rgb(random.random(), saturation, value))


def apart(first: Colour, second: Colour) -> int:
    """Measure how much two colours differ."""
    return max(abs(a - b) for a, b in zip(first, second, strict=True))


def unlike(random: Random, other: Colour, least: int) -> Colour:
    """Pick a colour that can be told from another."""
    while True:
        colour = any_colour(random)
        if apart(colour, other) >= least:
            return colour


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    """Move a colour a share of the way to another."""
    return tuple(round(a + (b - a) * share) for a, b in zip(first, second, strict=True))


def shaded(colour: Colour, step: int) -> Colour:
    """Make a colour lighter or darker, or the other way if it can go no further."""
    if not 0 <= sum(colour) / 3 + step <= 255:
        step = -step
    return tuple(min(255, max(0, part + step)) for part in colour)


def stamp(
    image: Image.Image,
    mask: Image.Image,
    colour: Colour,
    middle: tuple[float, float],
    height: float,
) -> None:
    """Paint a mask at some height, round a point."""
    width = max(1, round(mask.width * height / mask.height))
    scaled = mask.resize((width, max(1, round(height))), Image.Resampling.BILINEAR)
    x, y = middle
    image.paste(colour, (round(x - scaled.width / 2), round(y - scaled.height / 2)), scaled)
