"""Binomial coefficients for boards of any size."""

from functools import lru_cache
from math import comb, isqrt, perm, prod

from sapper.rules.grid import find_all

_LARGE = 20_000  # below this, `math.comb` is quick enough


@lru_cache(maxsize=512)
def binomial(n: int, k: int) -> int:
    """Return `comb(n, k)`. From its prime factors, a million cells take a moment, not a minute."""
    if n < _LARGE:
        return comb(n, k)
    factors = []
    for prime in _primes_up_to(n):
        power = prime
        while power <= n:
            # Legendre's formula: whether n! has this power more often than k! and (n - k)! do.
            if n // power > k // power + (n - k) // power:
                factors.append(prime)
            power *= prime
    while len(factors) > 1:  # multiply like sizes together, which is far cheaper
        factors = [prod(factors[at : at + 2]) for at in range(0, len(factors), 2)]
    return prod(factors)


def _primes_up_to(n: int) -> list[int]:
    """List the primes, by the sieve of Eratosthenes."""
    is_prime = bytearray(b"\0\0" + b"\1" * (n - 1))
    for factor in range(2, isqrt(n) + 1):
        multiples = range(factor * factor, n + 1, factor)
        is_prime[multiples.start :: factor] = bytes(len(multiples))
    return list(find_all(is_prime))


def binomial_ratio(top: tuple[int, int], bottom: tuple[int, int]) -> tuple[int, int]:
    """Return `comb(*top) / comb(*bottom)` as a fraction, cancelling the factorials first."""
    n, k = top
    m, j = bottom
    numerator = 1
    denominator = 1
    for above, below in ((n, m), (j, k), (m - j, n - k)):
        if above >= below:
            numerator *= perm(above, above - below)
        else:
            denominator *= perm(below, below - above)
    return numerator, denominator
