import sapper
from sapper import Position


def test_a_total_that_was_given_is_not_marked_as_assumed():
    assert not Position.from_rows(["1H"], 1).total_assumed


def test_a_position_is_the_same_whether_its_total_was_given_or_assumed():
    rows = ["1HHHHHHHH"] + ["HHHHHHHHH"] * 8
    assumed = sapper.parse("\n".join(rows))
    assert assumed.total_assumed
    assert assumed == Position.from_rows(rows, 10)


def test_a_view_of_a_position_forgets_the_numbers_outside_it():
    position = Position.from_rows(["HHHHH", "11211"], 2)
    assert position.within(range(1, 3), range(2)).rows() == ["HHHHH", "_12__"]
