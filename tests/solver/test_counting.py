import json
from collections import Counter
from math import comb
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sapper
from sapper import Position, SapperError
from sapper.cancelling import CURRENT_TOKEN, Cancelled, CancelToken
from sapper.solver.counting import survey as survey_module
from sapper.solver.counting.binomial import binomial, binomial_ratio
from sapper.solver.counting.survey import Survey
from tests.support import plain
from tests.support.samples import SHARED, lattice, needs_shared, positions


@given(positions())
def test_analysis_matches_brute_force(position):
    every = plain.layouts(position.rows(), position.mines)
    analysis = sapper.analyze(position)
    odds = {
        c: sum(c in layout for layout in every) / len(every) for c in plain.read(position.rows())[0]
    }
    assert (analysis.exact, analysis.layouts, dict(analysis.probability)) == (
        True,
        len(every),
        odds,
    )
    assert analysis.safe == {cell for cell, chance in odds.items() if chance == 0}
    assert analysis.mines == {cell for cell, chance in odds.items() if chance == 1}


@given(
    st.lists(st.text("HHHH01234", min_size=4, max_size=4), min_size=3, max_size=3),
    st.integers(0, 7),
)
def test_a_position_is_refused_exactly_when_nothing_fits(rows, mines):
    if every := plain.layouts(rows, mines):
        assert sapper.analyze(Position.from_rows(rows, mines)).layouts == len(every)
    else:
        with pytest.raises(SapperError, match="impossible position"):
            sapper.analyze(Position.from_rows(rows, mines))


@pytest.mark.parametrize(
    ("rows", "mines", "message"),
    [
        (["H3", "11"], 1, r"the 3 at \(1, 0\) touches only 1 hidden cell"),
        (["HH", "12"], 2, r"the 1 at \(0, 1\) and the 2 at \(1, 1\) clash"),
        (["HHHHH", "11211", "00000"], 1, "total is 1 mine, but the numbers need at least 2"),
        (["HHHHH", "11211", "00000"], 4, "total is 4 mines, but .* at most 2"),
    ],
)
def test_a_refusal_names_the_culprits(rows, mines, message):
    position = Position.from_rows(rows, mines)
    with pytest.raises(SapperError, match=message):
        sapper.analyze(position)


@needs_shared
def test_every_reference_position():
    for line in (SHARED / "positions.jsonl").read_text().splitlines():
        known = json.loads(line)
        analysis = sapper.analyze(Position.from_rows(known["rows"], known["mines"]))
        assert analysis.layouts == int(known["layouts"])
        for (x, y), chance in analysis.probability.items():
            assert abs(chance - known["probability"][y][x]) < 1e-11


def test_a_lattice_is_not_exact_but_is_never_wrong():
    board, position = lattice(100)
    analysis = sapper.analyze(position)
    assert (analysis.exact, analysis.layouts) == (False, None)
    assert analysis.safe and not analysis.safe & board.mines and analysis.mines <= board.mines
    assert {cell for cell, chance in analysis.probability.items() if chance == 0} == analysis.safe


def test_the_cache_does_not_change_what_is_too_hard(monkeypatch):
    _, position = lattice(9)
    assert sapper.analyze(position).exact
    monkeypatch.setattr(survey_module, "EFFORT", 10)
    assert not sapper.analyze(position).exact


def test_work_stops_when_it_is_cancelled():
    token = CURRENT_TOKEN.set(CancelToken(cancelled=True))
    with pytest.raises(Cancelled):
        sapper.analyze(lattice(30)[1])
    CURRENT_TOKEN.reset(token)


def test_layouts_are_listed_in_full_and_drawn_evenly():
    rows = ["HHHHH", "H1H2H", "HHHHH", "HHHHH"]
    survey = Survey(Position.from_rows(rows, 3))
    every = plain.layouts(rows, 3)
    free = survey.free_cells(survey.layouts)
    cells = survey.position.grid.cells
    random = Random(1)
    assert Counter(map(cells, survey.layouts.each(free))) == Counter(every)
    drawn = Counter(cells(survey.layouts.draw(free, random)) for _ in range(60 * len(every)))
    assert drawn.keys() == set(every)
    assert sum((count - 60) ** 2 / 60 for count in drawn.values()) < 1.4 * len(every)


def test_large_binomials():
    assert binomial(30_000, 7_000) == comb(30_000, 7_000)
    up, down = binomial_ratio((90, 17), (100, 20))
    assert up * comb(100, 20) == down * comb(90, 17)
