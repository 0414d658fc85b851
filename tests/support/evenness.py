"""Whether random draws came out evenly."""


def is_even(counts, cases):
    """A chi-squared test with a wide margin: about five standard deviations."""
    expected = counts.total() / cases
    spread = sum((count - expected) ** 2 / expected for count in counts.values())
    return len(counts) == cases and spread < cases + 5 * (2 * cases) ** 0.5
