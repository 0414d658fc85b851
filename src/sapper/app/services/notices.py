"""A line for the player, shown for as long as it takes to read."""

from collections.abc import Callable


def as_sentence(message: str) -> str:
    """Give a refusal a capital and a full stop, unless it starts with a file's name."""
    opening = message[:1].upper() if message.split(" ")[0].isalpha() else message[:1]
    needs_stop = message[-1:].isascii() and not message.endswith((".", "!", "?"))
    return f"{opening}{message[1:]}{'.' * needs_stop}"


class Notices:
    """Holds the latest notice. `until` is when it goes."""

    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._text = ""
        self.until = 0

    def post(self, text: str) -> None:
        """Show a notice."""
        self._text, self.until = as_sentence(text), self._now() + 3000 + 60 * len(text)

    def dismiss(self) -> None:
        """Take the notice away."""
        self._text = ""

    @property
    def text(self) -> str:
        """What is to be shown now, if anything."""
        return self._text if self._text and self._now() < self.until else ""
