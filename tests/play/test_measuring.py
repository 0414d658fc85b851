import json
import subprocess
import sys
from importlib.util import find_spec

import pytest

import sapper
from tests.support.samples import CHORD, SHARED, WALL, L, R, needs_shared, recorded


def test_a_fatal_click_is_not_effective_but_a_fatal_chord_is():
    start = (L, (0, 3)), (R, (0, 0))
    assert recorded(WALL, *start, (CHORD, (4, 1)), (L, (1, 0))).figures.corr == 1 / 4
    assert recorded(WALL, *start, (CHORD, (1, 1))).figures.corr == 2 / 3


@needs_shared
@pytest.mark.skipif(not find_spec("ms_toollib"), reason="the peer, ms-toollib, is not installed")
def test_the_figures_agree_with_ms_toollib(tmp_path):
    script = """if True:
        import json, sys, ms_toollib
        v = getattr(ms_toollib, sys.argv[1][-3:].title() + "Video")(sys.argv[1])
        v.parse(); v.analyse(); v.current_time = 1e9
        print(json.dumps([v.ioe, v.corr, v.thrp, v.rqp, v.stnb, v.path]))
    """
    compared = same_path = 0
    for path in sorted((SHARED / "replays").glob("*-*.*")):
        peer = subprocess.run(
            [sys.executable, "-c", script, path], capture_output=True, cwd=tmp_path
        )
        if not peer.returncode:
            (*rates, distance) = json.loads(peer.stdout)
            ours = sapper.load(path).figures
            assert [ours.ioe, ours.corr, ours.thrp, ours.rqp, ours.stnb or 0] == pytest.approx(
                rates
            )
            assert ours.path == pytest.approx(distance, rel=0.04), path
            same_path += ours.path == pytest.approx(distance)
            compared += 1
    assert compared >= 30 and same_path >= 20


def test_the_figures_of_a_small_game():
    clicks = (L, (0, 3)), (L, (0, 3)), (R, (1, 0)), (R, (3, 0)), (CHORD, (1, 1)), (L, (4, 0))
    figures = recorded(WALL, *clicks).figures
    assert (figures.ioe, figures.corr, figures.thrp, figures.stnb) == (4 / 6, 5 / 6, 4 / 5, None)
    assert figures.rqp == 0.5**2 / 4
    assert figures.path == pytest.approx(16 * (10**0.5 + 2 + 5**0.5 + 10**0.5))
