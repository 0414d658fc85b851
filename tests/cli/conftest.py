import json
import sys

import pytest

from sapper import cli
from sapper.store.files import save
from tests.support.samples import WALL, lost


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "wall.board").write_text("\n".join(WALL))
    (tmp_path / "wall.mine").write_text("5x3x2\nHHHHH\n11211\n00000\n")
    (tmp_path / "clash.mine").write_text("2x2x2\nHH\n12\n")
    save(lost(), tmp_path / "lost.evf")

    def command(line, status=0):
        monkeypatch.setattr(sys, "argv", ["sapper", *line.split()])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        out, err = capsys.readouterr()
        assert stop.value.code == status, err
        return [json.loads(row) for row in out.splitlines()] if "--json" in line else out + err

    return command
