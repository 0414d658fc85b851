"""A position from a screenshot of any Minesweeper. Pillow and NumPy load only when one is read."""

from sapper.rules.position import Position

__all__ = ["looks_like", "read"]


def looks_like(data: bytes) -> bool:
    """Tell a picture by its signature."""
    is_bitmap = data.startswith(b"BM") and data[6:10] == bytes(4)
    return is_bitmap or data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF"))


def read(data: bytes, mines: int | None) -> list[Position]:
    """Find the board in a picture, and read it."""
    from sapper.formats.picture.reading import position_in

    return [position_in(data).with_mines(mines)]
