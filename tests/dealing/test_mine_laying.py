from collections import Counter
from itertools import combinations

import pytest

import sapper
from sapper.dealing.mine_laying import FirstClick
from tests.support import plain
from tests.support.evenness import is_even


@pytest.mark.parametrize("first", [(0, 0), (1, 1), (3, 2), (2, 2), (3, 0)])
@pytest.mark.parametrize("rule", list(FirstClick))
def test_every_allowed_layout_is_equally_likely(first, rule):
    spared = {"any": [], "safe": [first], "opening": [first, *plain.around(*first, 4, 3)]}[rule]
    cases = len(list(combinations(range(12 - len(spared)), 2)))
    deals = Counter(
        sapper.deal(4, 3, 2, first=first, first_click=rule, seed=s).mines for s in range(25 * cases)
    )
    assert is_even(deals, cases) and not any(mines.intersection(spared) for mines in deals)


def test_an_opening_with_no_room_is_only_safe():
    assert sapper.deal(5, 5, 24, first=(2, 2), first_click="opening").rows()[2] == "**.**"
    assert sapper.deal(1, 2, 1, first=(0, 1)).rows() == ["*", "."]
