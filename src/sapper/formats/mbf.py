"""MBF and ABF: a board as its width, height, mine count, and each mine's x and y."""

import struct

from sapper.formats.binary import Reader, board_with, check_byte_sides
from sapper.rules.board import Board
from sapper.rules.grid import Grid, in_reading_order

_HEADER_SIZE = 4


def looks_like(data: bytes) -> bool:
    """Tell a board by its length, which follows from its mine count."""
    mines = int.from_bytes(data[2:4])
    return len(data) == _HEADER_SIZE + 2 * mines


def read(data: bytes) -> Board:
    """Read a board."""
    reader = Reader(data)
    width, height, mines = reader.fields("BBH")
    board = board_with(Grid(width, height), reader.pairs(mines))
    reader.data = data.rstrip(b"\0")  # some files are padded with zeros
    reader.finish()
    return board


def write(board: Board) -> bytes:
    """Write a board."""
    check_byte_sides(board.grid, "MBF")
    mines = in_reading_order(board.mines)
    header = struct.pack(">BBH", board.width, board.height, len(mines))
    return header + b"".join(bytes([x, y]) for x, y in mines)
