"""What lies over a made-up board: pop-ups, buttons, pointers, windows and scribbles."""

from collections.abc import Sequence
from random import Random

from PIL import Image, ImageDraw

from scripts.pictures import glyphs
from scripts.pictures.pages import MARGIN, WORDS, page_colour
from scripts.pictures.paint import BLACK, WHITE, any_colour, shaded, stamp, unlike
from scripts.pictures.skins import SIDE, Skin


def cover(
    random: Random, fonts: Sequence[glyphs.Font], skin: Skin, page: Image.Image, hidden: Image.Image
) -> None:
    """Put a pop-up, a button, a pointer or another window on the page, and note it in `hidden`."""
    edge = MARGIN * SIDE
    x = random.uniform(edge, page.width - edge)
    y = random.uniform(edge, page.height - edge)
    kind = random.choice(["pop-up", "pop-up", "button", "pointer", "dot", "window", "window"])
    if kind == "dot":  # somebody has marked a cell
        x = (x // SIDE + 0.5) * SIDE
        y = (y // SIDE + 0.5) * SIDE
        radius = random.randint(3, 12)
        colour = random.choice([(255, 0, 0), any_colour(random)])
        ImageDraw.Draw(page).circle((x, y), radius, colour)
        ImageDraw.Draw(hidden).circle((x, y), SIDE / 3, WHITE)
        return
    if kind == "pointer":
        arrow = glyphs.sign("pointer", random)
        height = SIDE * random.uniform(0.5, 1.2)
        colours = random.sample([BLACK, WHITE], 2)
        stamp(page, arrow, colours[0], (x, y), height)
        stamp(page, arrow, colours[1], (x - 1, y), height * 0.75)
        stamp(hidden, arrow, WHITE, (x, y), height)
        return
    radius = random.choice([0, 0, 10])
    if kind == "pop-up":
        corners = (x, y, x + SIDE * random.uniform(1.5, 6), y + SIDE * random.uniform(0.8, 3.5))
    elif kind == "button":
        radius = round(SIDE * random.uniform(0.5, 1.1))
        corners = (x - radius, y - radius, x + radius, y + radius)
    else:
        if random.random() < 0.35:
            x = round(x / SIDE) * SIDE
            y = round(y / SIDE) * SIDE
        right, bottom = page.size
        corners = random.choice(
            [(x, 0, right, bottom), (-9, y, right, bottom), (-9, -9, x, bottom), (0, -9, right, y)]
        )
    colour = random.choice(
        [WHITE, any_colour(random), any_colour(random), shaded(skin.opened.colour, 20)]
    )
    border = random.choice([None, unlike(random, colour, 50)])
    ImageDraw.Draw(page).rounded_rectangle(corners, radius, colour, border, 2)
    ImageDraw.Draw(hidden).rounded_rectangle(corners, radius, WHITE)
    words = glyphs.typed(random.choice(WORDS), random.choice(fonts))
    left, top, right, bottom = corners
    height = min(SIDE * random.uniform(0.3, 0.6), 0.8 * (right - left) * words.height / words.width)
    stamp(page, words, unlike(random, colour, 80), ((left + right) / 2, (top + bottom) / 2), height)


def scroll(random: Random, skin: Skin, page: Image.Image, hidden: Image.Image) -> None:
    """Show the board through a smaller opening in the page, as a phone does when it is zoomed."""
    cuts = [
        MARGIN * SIDE + random.choice([0, 1, 1]) * random.randint(5, SIDE - 5) for _ in range(4)
    ]
    opening = (cuts[0], cuts[1], page.width - cuts[2], page.height - cuts[3])
    around = Image.new("L", page.size, 255)
    around.paste(0, opening)
    page.paste(page_colour(random, skin), around)
    hidden.paste(WHITE, around)


def scribble(random: Random, page: Image.Image) -> None:
    """Point a cell out with a box or a line, as people do. The cells can still be read."""
    colour = random.choice([(255, 0, 0), (230, 40, 40), any_colour(random)])
    x = SIDE * random.randrange(MARGIN, page.width // SIDE - MARGIN)
    y = SIDE * random.randrange(MARGIN, page.height // SIDE - MARGIN)
    pen = ImageDraw.Draw(page)
    if random.random() < 0.6:
        corners = (x - 2, y - 2, x + SIDE * random.choice([1, 1, 2, 3]) + 2, y + SIDE + 2)
        pen.rounded_rectangle(corners, random.choice([0, 20]), None, colour, random.randint(2, 5))
    else:
        end = (x + random.uniform(-5, 5) * SIDE, y + random.uniform(-5, 5) * SIDE)
        pen.line([(x, y), end], colour, random.randint(1, 4))
