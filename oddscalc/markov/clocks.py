"""Counts that run side by side, solved with no list of their states.

Let the steps of a chain come at random moments, one in a unit of time on average. That changes no
outcome, and the mean time is the mean number of steps. But counts that never share a step now run
on independent clocks, so the probability of where they all stand is a product.

A curve says where one count stands at each time. It is a polynomial in t, x = exp(-t) and z, in
which z**n has the probability that the count is at n, and has not reached its top.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

from flint import fmpq, fmpq_mpoly_ctx

from oddscalc.figures import common_denominator

Curve: TypeAlias = Any
_CURVES = fmpq_mpoly_ctx.get(("z", "x", "t"))
_Z, _X, _T = _CURVES.gens()
NEVER_MOVES = _CURVES.constant(1)
"""The curve of a count that never moves."""
_NOT_Z = NEVER_MOVES - _Z


class Clock:
    """A unit of time: so many `steps` that each rate is whole, as a power of x must be."""

    def __init__(self, rates: Iterable[fmpq]) -> None:
        self.steps = common_denominator(rates)

    def count(self, rate: fmpq, top: int) -> Curve:
        """The curve of a count that rises at this rate: Poisson's distribution, cut at `top`."""
        whole = int(rate * self.steps)
        curve = term = _X**whole
        for n in range(1, top):
            term = term * _Z * _T * fmpq(whole, n)
            curve += term
        return curve

    def mean_steps(self, first: Curve, second: Curve) -> fmpq:
        """The mean number of steps until either count reaches its top."""
        return fmpq(_integral(_unfinished(first) * _unfinished(second))[0, 0, 0]) * self.steps


def finished(curves: Iterable[Curve], top: int) -> Curve:
    """The curve for how many of these counts have reached their tops."""
    product = NEVER_MOVES
    for count, going in enumerate(map(_unfinished, curves), 1):
        product *= going * _NOT_Z + _Z
        if count >= top:
            product %= _Z**top
    return product


def when_ended(curve: Curve, by: Curve) -> dict[int, fmpq]:
    """The probability that one count is at each number when another reaches its top first."""
    going = _unfinished(by)
    area = _integral(curve * (_X * going.derivative("x") - going.derivative("t")))
    return {int(number): p for (number, _, _), p in area.terms()}


def _unfinished(curve: Curve) -> Curve:
    """The probability, at each time, that the count has not reached its top."""
    return curve.subs({"z": 1})


def _integral(curve: Curve) -> Curve:
    """The integral over all time, by parts. What is left is a polynomial in z."""
    area = _CURVES.constant(0)
    while curve:
        curve = (curve / _X).integral("x")
        area += curve.subs({"x": 1, "t": 0})
        curve = curve.derivative("t")
    return area
