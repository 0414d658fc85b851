"""Read every board and position in a text, and write them as `.board` and `.mine`."""

import json

from sapper.errors import SapperError
from sapper.formats.document import TotalMissing
from sapper.formats.text import text_of
from sapper.formats.text_grid.blocks import Block, blocks
from sapper.formats.text_grid.cells import check_neighbours, cuts, misfit, without_labels
from sapper.formats.text_grid.meaning import Unsettled, interpret, wrong_total
from sapper.rules.board import Board
from sapper.rules.grid import Grid
from sapper.rules.position import Position
from sapper.words import say


def read(
    data: bytes, mines: int | None = None, *, named_board: bool = False
) -> list[Board | Position]:
    """Read each grid. `mines` is the total for a position that has no header."""
    text = text_of(data)
    if text.lstrip().startswith('{"'):
        text = _from_json(text)
    return [_read(block, mines, named_board) for block in blocks(text)]


def _from_json(text: str) -> str:
    """Restate what `generate --json` and `solve --json` print as plain rows."""
    parts = []
    try:
        for record in map(json.loads, filter(str.strip, text.splitlines())):
            total = f"Mines: {record['total']}" if "total" in record else ""
            rows = list(map(list, record["rows"]))
            for x, y in record.get("doubtful", ()):
                rows[y][x] = "H"
            parts += ["Next grid", total, *map("".join, rows)]
        return "\n".join(parts)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise SapperError(say("it is JSON, but not one object a line with rows")) from None


def _read(block: Block, mines: int | None, named_board: bool) -> Board | Position:
    if block.size:
        Grid(*block.size)
    if block.mines is not None and mines not in (None, block.mines):
        raise wrong_total(mines, block.mines)
    lines = without_labels(block)
    refusal = None
    for rows in cuts(block, lines):
        Grid(len(rows[0].text), len(rows))
        check_neighbours(block, len(rows[0].text))
        try:
            return interpret(rows, block.mines if mines is None else mines, named_board=named_board)
        except (Unsettled, TotalMissing):
            raise
        except SapperError as error:
            refusal = None if any(" " in row.text for row in rows) else error
    raise refusal or misfit(block, lines)


def write(document: Board | Position) -> bytes:
    """Write a board, or a position as JSMinesweeper does, under `WIDTHxHEIGHTxMINES`."""
    return f"{document}\n".encode()
