import pytest

from sapper.rules.levels import Level


@pytest.mark.parametrize(
    ("name", "level", "title"),
    [
        ("beginner", Level(9, 9, 10), "Beginner"),
        ("beginner-8x8", Level(8, 8, 10), "Beginner 8×8"),
        ("intermediate", Level(16, 16, 40), "Intermediate"),
        ("expert", Level(30, 16, 99), "Expert"),
        ("20x10x30", Level(20, 10, 30), "20x10 with 30 mines"),
        ("20×10×30", Level(20, 10, 30), "20x10 with 30 mines"),
    ],
)
def test_each_level_has_its_size_and_its_title(name, level, title):
    assert Level.named(name) == level
    assert level.title == title
