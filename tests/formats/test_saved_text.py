"""Text formats with the line endings, encodings and separators that people save them with."""

from dataclasses import asdict

import pytest

from sapper import Board, Position
from sapper.formats.codec import parse, serialise
from tests.support import foreign_files
from tests.support.samples import WALL


def spaced(separator):
    return lambda text: "\n".join(
        line if "x" in line else separator.join(line) for line in text.split("\n")
    ).encode()


HABITS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "bare utf-16": lambda text: text.encode("utf-16-be"),
    "blank lines": lambda text: f"\n{text}".replace("\n", "\n \n").encode(),
    "title": lambda text: f"Café game no. 3...\n# *.*\n{text}".encode("cp1252"),
    "other case": lambda text: text.swapcase().encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    **{repr(separator): spaced(separator) for separator in (" ", "\t", ",", ";", ", ")},
}


@pytest.mark.parametrize("habit", HABITS)
def test_text_as_people_save_it(habit):
    for document, extension in (
        (Board.from_rows(WALL), ".board"),
        (Position.from_rows(["HFH", "111"], 1), ".mine"),
    ):
        assert parse(HABITS[habit](serialise(document, extension).decode()), ".TXT") == document


@pytest.mark.parametrize("habit", list(HABITS)[:9])
def test_a_rawvf_as_people_save_it(habit):
    assert (
        asdict(parse(HABITS[habit](foreign_files.rawvf().decode())).figures.counts)
        == foreign_files.FIGURES
    )
