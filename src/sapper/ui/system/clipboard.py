"""The clipboard. Where there is none, it is simply empty."""

import io
from contextlib import suppress

import pygame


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
    from PIL import Image, ImageGrab

    with suppress(OSError, NotImplementedError, ValueError, Image.DecompressionBombError):
        if isinstance(picture := ImageGrab.grabclipboard(), Image.Image):
            file = io.BytesIO()
            effort = 0 if max(picture.size) < 2500 else 1  # a large one must fit the size limit
            picture.convert("RGB").save(file, "PNG", compress_level=effort)
            return file.getvalue()
    return None
