"""The clipboard. Where there is none, it is simply empty."""

import io
from contextlib import suppress

import pygame

_LARGE_PICTURE = 2500  # pixels along a side; it is compressed, to fit the limit on a file's size


def get_text() -> str:
    """Give the text on the clipboard."""
    with suppress(pygame.error):
        return pygame.scrap.get_text()
    return ""


def put_text(text: str) -> bool:
    """Put text on the clipboard, and tell whether that worked."""
    with suppress(pygame.error):
        pygame.scrap.put_text(text)
        return True
    return False


def get_picture() -> bytes | None:
    """Give the picture on the clipboard as a file's bytes. Linux needs xclip or wl-paste for it."""
    # Imported here because Pillow is slow to load, and a game does not need it.
    from PIL import Image, ImageGrab

    with suppress(OSError, NotImplementedError, ValueError, Image.DecompressionBombError):
        picture = ImageGrab.grabclipboard()
        if isinstance(picture, Image.Image):
            file = io.BytesIO()
            compress_level = 0 if max(picture.size) < _LARGE_PICTURE else 1
            picture.convert("RGB").save(file, "PNG", compress_level=compress_level)
            return file.getvalue()
    return None
