"""A position from a screenshot of any Minesweeper. `reading.py` joins the steps."""

from sapper.rules.position import Position

_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0", b"MM\0*")


def looks_like(data: bytes) -> bool:
    """Tell a picture by its signature, even one of a kind that cannot be decoded."""
    is_bitmap = data.startswith(b"BM") and data[6:10] == bytes(4)
    is_avif_or_heic = data[4:8] == b"ftyp"
    return is_bitmap or is_avif_or_heic or data.startswith(_SIGNATURES)


def read(data: bytes, mines: int | None) -> list[Position]:
    """Find the boards in a picture, and read them."""
    from sapper.formats.picture.reading import positions_in  # it loads Pillow and NumPy

    return positions_in(data, mines)
