"""The real roots of a long polynomial in an interval, by Descartes' rule of signs and halving.

flint and sympy both find every root first, which takes over a minute for the Fire Bet's edge:
its complex roots lie in tight clusters, far from any value that real dice allow.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from flint import fmpq, fmpq_poly, fmpz_poly

BITS = 120


def root_bound(polynomial: fmpz_poly) -> fmpq:
    """A power of two that no root reaches in size (Fujiwara)."""
    *lower, leading = (coefficient.bit_length() for coefficient in polynomial.coeffs())
    powers = ((bits - leading + 1) // (len(lower) - i) + 1 for i, bits in enumerate(lower))
    return fmpq(2) ** (max([0, *powers]) + 1)


def roots_between(polynomial: fmpz_poly, low: fmpq, high: fmpq) -> Iterator[fmpq]:
    """Each root, in order, to `BITS` bits. The polynomial is irreducible, and not linear."""
    waiting = [(low, high)]
    while waiting:
        low, high = waiting.pop()
        most = _sign_changes(polynomial, low, high)
        if most == 1:
            yield _narrowed(polynomial, low, high)
        elif most:
            waiting += [((low + high) / 2, high), (low, (low + high) / 2)]


def clear_of_roots(polynomials: Iterable[fmpz_poly]) -> list[fmpq]:
    """One value from each stretch in which none of these changes its sign."""
    roots = {fmpq(0)}
    for factor in (factor for each in polynomials for factor, _ in each.factor()[1]):
        if factor.degree() == 1:
            roots.add(fmpq(-factor[0], factor[1]))
        else:
            roots.update(roots_between(factor, -root_bound(factor), root_bound(factor)))
    cuts = sorted(roots)
    return [(low + high) / 2 for low, high in pairwise([2 * cuts[0] - 1, *cuts, 2 * cuts[-1] + 1])]


def _sign_changes(polynomial: fmpz_poly, low: fmpq, high: fmpq) -> int:
    """At least the number of roots in the interval, and exactly that if it is 0 or 1."""
    on_unit = fmpq_poly(polynomial)(fmpq_poly([low, high - low])).numer()
    on_positives = fmpz_poly(on_unit.coeffs()[::-1])(fmpz_poly([1, 1]))
    signs = [coefficient > 0 for coefficient in on_positives.coeffs() if coefficient]
    return sum(first != second for first, second in pairwise(signs))


def _narrowed(polynomial: fmpz_poly, low: fmpq, high: fmpq) -> fmpq:
    rises = polynomial(high) > 0
    while (high - low) * 2**BITS > min(abs(low), abs(high)):
        middle = (low + high) / 2
        low, high = (low, middle) if (polynomial(middle) > 0) == rises else (middle, high)
    return low
