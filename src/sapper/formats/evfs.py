"""EVFS: Metasweeper's file of the games of one sitting, each of them a whole EVF."""

from collections.abc import Iterator

from sapper.errors import SapperError
from sapper.formats import evf
from sapper.formats.binary import Reader, cut_off
from sapper.formats.recording import unknown_version
from sapper.play.replay import Replay
from sapper.words import say

_VERSION = 0
_HEADER_SIZE = 3  # the version, and the size of each game's checksum
_SIZE_BYTES = 4
_LARGEST_GAME = 2**25


def looks_like(data: bytes) -> bool:
    """Tell an EVFS by its version, and a name and a size that lead to an EVF."""
    name_end = data.find(b"\0", _HEADER_SIZE)
    if name_end < 0 or data[0] != _VERSION:
        return False
    start = name_end + 1 + _SIZE_BYTES
    size = int.from_bytes(data[name_end + 1 : start])
    return size <= _LARGEST_GAME and evf.looks_like(data[start : start + size])


def read(data: bytes) -> list[Replay]:
    """Read every game, and refuse the file if any is bad."""
    replays = []
    for game in games(data):
        if isinstance(game, SapperError):
            raise game
        replays.append(game)
    return replays


def games(data: bytes) -> Iterator[Replay | SapperError]:
    """Yield each game or why it cannot be read, so that a bad one need not cost the others."""
    reader = Reader(data)
    version, checksum_size = reader.fields("BH")
    if version != _VERSION:
        raise unknown_version(version)
    if reader.at_end:
        raise SapperError(say("it holds no games"))
    number = 0
    while not reader.at_end:
        number += 1
        try:
            unit = _next_unit(reader, checksum_size)
        except SapperError as error:
            yield _numbered(error, number)
            return  # nothing shows where the next game starts
        try:
            yield evf.read(unit)
        except SapperError as error:
            yield _numbered(error, number)


def _next_unit(reader: Reader, checksum_size: int) -> bytes:
    reader.until()  # the name that the game would have as a file
    unit = reader.counted(_SIZE_BYTES)
    if not unit:  # as in the zeros that a crash leaves
        raise cut_off()
    reader.take(checksum_size)
    return unit


def _numbered(error: SapperError, number: int) -> SapperError:
    return error.reworded(say("game {number}: {problem}", number=number, problem=error))
