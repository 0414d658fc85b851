"""Read every board and position in a text, and write them as `.board` and `.mine`."""

import json
from dataclasses import replace

from sapper.errors import SapperError
from sapper.formats.text import text_of
from sapper.formats.text_grid.blocks import Block, blocks
from sapper.formats.text_grid.cells import cut_up, is_rectangle, misfit, without_blanks
from sapper.formats.text_grid.header import ASSUMED
from sapper.formats.text_grid.labels import without_labels
from sapper.formats.text_grid.meaning import Meaningless, interpret, wrong_total
from sapper.formats.text_grid.remarks import check_remarks, stray_in
from sapper.formats.text_grid.symbols import MINES, SYMBOLS, squeezed
from sapper.rules.board import Board
from sapper.rules.grid import Grid
from sapper.rules.position import Position
from sapper.words import say


def read(
    data: bytes, mines: int | None = None, *, named_board: bool = False
) -> list[Board | Position]:
    """Read each grid. `mines` is the total for a position that states none."""
    text = text_of(data)
    if text.lstrip().startswith('{"'):
        text = _from_json(text)
    return [_read(block, mines, named_board) for block in blocks(text)]


def _from_json(text: str) -> str:
    """Restate what `generate --json` and `solve --json` print as plain rows."""
    parts = []
    try:
        for record in map(json.loads, filter(str.strip, text.splitlines())):
            parts.append("// Next grid")
            if "total" in record:
                total = record["total"]
                parts.append("Mines: unknown" if total is None else f"Mines: {total:d}")
            if "cut" in record:
                parts.append(f"Cut: {', '.join(record['cut']) or 'none'}")
            rows = list(map(list, record["rows"]))
            for x, y in record.get("doubtful", ()):
                rows[y][x] = "H"
            parts.append(f"{len(rows[0])}x{len(rows)}")
            parts += map("".join, rows)
            if record.get("total_assumed"):
                parts.append(ASSUMED)
        return "\n".join(parts)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise SapperError(say("it is JSON, but not one object a line with rows")) from None


def _read(block: Block, mines: int | None, named_board: bool) -> Board | Position:
    header = block.header
    if header.size:
        Grid(*header.size)
    if mines is not None:
        if header.mines not in (None, mines) and not header.total_assumed:
            raise wrong_total(mines, header.mines)
        header = replace(header, mines=mines, total_assumed=False)
    is_whole = named_board or any(MINES in row.text for row in block.rows)
    has_walls = not header.cut and (is_whole or header.mines is not None or header.cut is not None)
    lines = without_labels(block, has_walls=has_walls)
    for line in lines:
        if squeezed(line.text).strip(SYMBOLS):
            raise stray_in(line)
    rows = cut_up(lines, header.size)
    plain = without_blanks(rows, lines, header.size)
    if not is_rectangle(rows, header.size):
        rows = plain or rows
    if rows:
        check_remarks(block.remarks, block.rows, plain or rows)
    if not is_rectangle(rows, header.size):
        raise misfit(rows, header)
    try:
        return interpret(rows, header, named_board=named_board)
    except Meaningless:
        if not plain:
            raise
        return interpret(plain, header, named_board=named_board)


def write(document: Board | Position) -> bytes:
    """Write a board, or a position as JSMinesweeper does, under `WIDTHxHEIGHTxMINES`."""
    if isinstance(document, Position) and document.total_assumed:
        return f"{document}\n{ASSUMED}\n".encode()
    return f"{document}\n".encode()
