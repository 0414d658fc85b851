from sapper.play.inputs import InputKind


def test_each_kind_keeps_the_number_that_it_is_stored_under():
    assert [kind.value for kind in InputKind] == list(range(1, 13))
