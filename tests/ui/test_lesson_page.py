"""What a lesson's page draws beside its boards."""

import pytest

from sapper.ui.widgets.board_parts import CounterPicture, MousePicture


def drawn(monkeypatch, kind):
    """List every widget of a kind that is drawn from here on, once for each place."""
    seen = {}
    monkeypatch.setattr(kind, "draw", lambda self, _, rect: seen.update({rect.topleft: self}))
    return seen.values()


def open_lesson(window, name):
    game = window()
    game.keys("f7")
    game.resize((1000, 900))
    game.press(name)


@pytest.mark.parametrize(("name", "values"), [("Mine counting", {2}), ("1-2-1", set())])
def test_the_counter_is_shown_where_the_lesson_needs_it(window, monkeypatch, name, values):
    counters = drawn(monkeypatch, CounterPicture)
    open_lesson(window, name)
    assert {counter.value for counter in counters} == values


def test_the_one_and_a_half_click_shows_the_buttons_of_each_step(window, monkeypatch):
    mice = drawn(monkeypatch, MousePicture)
    open_lesson(window, "The 1.5 click")
    held = [(mouse.left, mouse.right) for mouse in mice]
    assert held[-3:] == [(False, True), (True, True), (False, False)]
