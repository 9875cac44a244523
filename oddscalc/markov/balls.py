"""Solving a chain to proved digits, where its fractions would be too long to be of use.

A ball is flint's `arb`: a midpoint and a radius, between which the exact number is sure to lie.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from flint import arb, ctx, fmpq

from oddscalc import limits
from oddscalc.figures import Figure, exact, proved
from oddscalc.markov.chain import Chain, Number, TooLarge

FIRST_PRECISION = 256
ACCURATE_BITS = 80
_TINY = arb(2) ** -ACCURATE_BITS


def exact_or_proved(
    chain: Chain, figures: Callable[[Chain], Sequence[Number]], *, exactly: bool
) -> list[Figure]:
    """The `figures` of a chain: as fractions, or else on balls, at a precision that proves them."""
    if exactly:
        return [*map(exact, figures(chain))]
    precision = FIRST_PRECISION
    while precision <= limits.BALL_BITS:
        # Flint raises this for a matrix that is too wide to be told from a singular one.
        with ctx.workprec(precision), suppress(ZeroDivisionError):
            rows = [{to: arb(p) for to, p in row.items()} for row in chain.rows]
            balls = [arb(each) for each in figures(Chain(chain.states, chain.outcomes, rows))]
            if all(map(_is_narrow, balls)):
                return [proved(_dyadic(ball.lower()), _dyadic(ball.upper())) for ball in balls]
        precision *= 4
    raise TooLarge(f"No digits of this could be proved within {limits.BALL_BITS:,} bits.")


def _is_narrow(ball: arb) -> bool:
    return ball.is_finite() and bool(ball.rad() * 2**ACCURATE_BITS <= abs(ball.mid()).max(_TINY))


def _dyadic(point: arb) -> fmpq:
    """The exact value of a ball that has no radius."""
    mantissa, exponent = point.man_exp()
    return mantissa * fmpq(2) ** int(exponent)
