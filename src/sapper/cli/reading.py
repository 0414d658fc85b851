"""Read what a FILE argument names: a file, standard input, or a game in the history."""

import re
import sys
from collections.abc import Sequence

from sapper.errors import SapperError
from sapper.formats import codec
from sapper.formats.document import Document
from sapper.store.files import errors_named_for, load_all, read_limited
from sapper.store.history import stored_replay
from sapper.store.home import Home


def read_all(name: str, mines: int | None = None) -> Sequence[Document]:
    """Read everything that is there."""
    if match := re.fullmatch(r"game:(last|\d{1,18})", name):
        game_id = None if match[1] == "last" else int(match[1])
        return [stored_replay(Home.find().history, game_id)]
    if name != "-":
        return load_all(name, mines)
    with errors_named_for("standard input"):
        if sys.stdin is None:
            raise SapperError("there is none")
        return codec.read_all(read_limited(sys.stdin.buffer), "", mines)


def read_one(name: str, mines: int | None = None) -> Document:
    """Read the one thing that a command needs."""
    documents = read_all(name, mines)
    with errors_named_for("standard input" if name == "-" else name):
        return codec.only(documents)
