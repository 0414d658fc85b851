"""Binomial coefficients for boards of any size."""

from functools import lru_cache
from math import comb, isqrt, perm, prod

from sapper.rules.grid import find_all


@lru_cache(maxsize=512)
def binomial(n: int, k: int) -> int:
    """Return `comb(n, k)`. From its prime factors, a million cells take a moment, not a minute."""
    if n < 20_000:
        return comb(n, k)
    is_prime = bytearray(b"\0\0" + b"\1" * (n - 1))
    for factor in range(2, isqrt(n) + 1):
        is_prime[factor * factor :: factor] = bytes(len(range(factor * factor, n + 1, factor)))
    factors = []
    for prime in find_all(is_prime):
        power = prime
        while power <= n:
            if n // power - k // power - (n - k) // power:
                factors.append(prime)
            power *= prime
    while len(factors) > 1:  # multiply like sizes together, which is far cheaper
        factors = [prod(factors[at : at + 2]) for at in range(0, len(factors), 2)]
    return prod(factors)


def binomial_ratio(top: tuple[int, int], bottom: tuple[int, int]) -> tuple[int, int]:
    """Return `comb(*top) / comb(*bottom)` as a fraction, cancelling the factorials first."""
    (n, k) = top
    (m, j) = bottom
    up = down = 1
    for above, below in ((n, m), (j, k), (m - j, n - k)):
        if above >= below:
            up *= perm(above, above - below)
        else:
            down *= perm(below, below - above)
    return up, down
