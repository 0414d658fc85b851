"""Editing a position or a board, with no window."""

import pytest

from sapper import Position
from sapper.app.studying.editor import Editor
from sapper.rules.grid import HIDDEN
from sapper.rules.levels import Level
from tests.support.windowless import WindowlessServices

WALL = Position.from_rows(["HHHHH", "11211", "00000"], 2)


@pytest.fixture
def services(home):
    return WindowlessServices(home)


@pytest.fixture
def looked_at():
    return []


@pytest.fixture
def editor(services, looked_at):
    return Editor(services.jobs, WALL, looked_at.append)


def top_row_odds(editor, services):
    services.finish_jobs()
    grid = editor.draft.position.grid
    return [editor.chance(grid.index(x, 0)) for x in range(grid.width)]


def test_the_odds_follow_each_change_and_undo_goes_back(editor, services, looked_at):
    assert top_row_odds(editor, services) == [0, 1, 0, 1, 0]
    editor.put((2, 1), ord("1"))
    assert top_row_odds(editor, services) == [0.5, 0.5, 0, 0.5, 0.5]
    editor.undo()
    assert (editor.document, editor.undone) == (WALL, [])
    assert [position.rows()[1] for position in looked_at] == ["11211", "11111", "11211"]


def test_a_number_that_cannot_be_right_is_named_and_gives_no_odds(editor, services):
    editor.put((0, 2), ord("3"))
    services.finish_jobs()
    assert (editor.chance, editor.impossible.numbers) == (None, {(0, 2)})


def test_a_second_click_takes_the_brush_off_and_a_flag_spares_a_number(editor):
    editor.click((1, 0))
    editor.click((1, 1))
    assert editor.document.rows()[:2] == ["HFHHH", "11211"]
    editor.click((1, 0))
    assert editor.document == WALL


def test_a_change_that_changes_nothing_is_no_step_to_undo(editor):
    editor.put((0, 0), HIDDEN)
    editor.put((9, 9), HIDDEN)
    assert editor.undone == []


def test_mines_are_laid_and_lifted_and_one_cell_stays_free(editor):
    editor.set_laying(True)
    for y in range(3):
        for x in range(5):
            editor.click((x, y))
    editor.click((0, 0))
    assert editor.document.rows() == [".****", "*****", "****."]


def test_resizing_keeps_what_fits(editor):
    editor.resize(Level(3, 4, 1))
    assert editor.document == Position.from_rows(["HHH", "112", "000", "HHH"], 1)
