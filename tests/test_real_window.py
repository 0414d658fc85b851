import os
import time

import pytest

from sapper.store.history import stored_replay
from tests.foreign import ROWS
from tests.xvfb import MISSING, RealWindow, x_server

pytestmark = pytest.mark.skipif(
    bool(MISSING) and not os.environ.get("CI"), reason=f"it needs {' and '.join(MISSING)}"
)


@pytest.fixture
def real(tmp_path, home):
    (tmp_path / "game.board").write_text("\n".join(ROWS))
    with x_server() as env, RealWindow(env, "play", tmp_path / "game.board") as window:
        yield window


def test_a_win_with_real_clicks(real, home):
    for cell, button in (((7, 7), 1), ((7, 0), 3), ((7, 1), 2)):
        real.click(cell, button)
    assert real.wait_for("won").startswith("Sapper")
    real.process.terminate()
    assert real.process.wait(30) == 0
    figures = stored_replay(home.history, None).figures
    assert (figures.won, figures.left, figures.right, figures.chords) == (True, 1, 1, 1)


def test_a_loss_with_real_clicks_after_a_kill_and_a_resume(real):
    real.click((7, 7))
    time.sleep(1)
    real.process.kill()
    real.process.wait()
    with RealWindow(real.env) as again:
        again.wait_for("paused")
        again.click((4, 4))
        again.click((7, 0))
        assert again.wait_for("lost").startswith("Sapper")
