import datetime

import pytest

from sapper import Board, SapperError
from sapper.dealing.dealer import Deal, deal_level
from sapper.dealing.mine_laying import FirstClick
from sapper.dealing.mode import Mode
from sapper.dealing.sharing import daily, from_code, to_code
from sapper.rules.levels import Level
from tests.support import plain
from tests.support.samples import WALL


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.NO_GUESS])
@pytest.mark.parametrize("level", [Level(30, 16, 99), Level(9, 9, 30)])
def test_a_code_gives_the_same_board_and_first_cell(level, mode):
    deal = deal_level(level, (4, 2), FirstClick.SAFE, mode, None)
    code = to_code(deal)
    assert len(code) < 36
    for pasted in (code, f"Try this: {code.lower()}, it is hard", f" {code[:12]}\r\n{code[12:]} "):
        assert (from_code(pasted).board, from_code(pasted).first) == (deal.board, (4, 2))


@pytest.mark.parametrize(
    "spoil", [lambda c: c[:-3], lambda c: c[:8] + "Z" + c[9:], lambda c: "hello"]
)
def test_a_spoilt_code_is_refused(spoil):
    with pytest.raises(SapperError, match="code"):
        from_code(spoil(to_code(Deal(Board.from_rows(WALL), (0, 3)))))


def test_the_daily_board_is_solvable_and_changes_daily():
    today, tomorrow = (daily(datetime.date(2027, 3, day)) for day in (1, 2))
    assert plain.solvable(today.board.rows(), today.first) and today.board != tomorrow.board
