"""Answers as functions of the symbol in the dice's weights.

The solving is done in flint's polynomials. sympy is met only at the end, and only for those
figures that are asked for.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import chain, pairwise
from typing import Any, TypeAlias

from flint import fmpq, fmpq_poly, fmpz_poly

from oddscalc.games.dice import Dice
from oddscalc.markov.chain import Number
from oddscalc.markov.rational_function import RationalFunction
from oddscalc.markov.real_roots import root_bound, roots_between

Expr: TypeAlias = Any
"""A sympy expression."""

FACTORED_UP_TO = 24
"""Past this degree, factors and exact roots cost more than they tell."""
ROOT_DIGITS = 30


def symbol_of(dice: Dice) -> Expr:
    from sympy import Symbol

    return Symbol(dice.symbol or "e")


def _polynomial(polynomial: fmpz_poly, symbol: Expr) -> Expr:
    from sympy import Add, Integer

    terms = enumerate(polynomial.coeffs())
    return Add(*(Integer(int(coefficient)) * symbol**power for power, coefficient in terms))


def expression(number: Number, dice: Dice) -> Expr:
    from sympy import Integer, Mul

    function, symbol = RationalFunction.of(number), symbol_of(dice)
    if function.degree > FACTORED_UP_TO:
        return _polynomial(function.top, symbol) / _polynomial(function.bottom, symbol)
    factors = []
    for polynomial, sign in ((function.top, 1), (function.bottom, -1)):
        content, parts = polynomial.factor()
        factors.append(Integer(int(content)) ** sign)
        factors += [_polynomial(part, symbol) ** (sign * power) for part, power in parts]
    return Mul(*factors)


def unbiased(dice: Dice) -> fmpq | None:
    """The value of the symbol that makes the dice fair, if there is one."""
    tilts = [RationalFunction.of(p - die[0]) for die in dice.each for p in die]
    shared = reduce(fmpz_poly.gcd, (tilt.top for tilt in tilts))
    values = (fmpq(-part[0], part[1]) for part, _ in shared.factor()[1] if part.degree() == 1)
    return next((value for value in values if makes_dice(dice, value)), None)


def near(number: Number, value: fmpq, terms: int = 3) -> list[fmpq]:
    """The first coefficients of the function's series about a value; none at a pole."""
    function, shift = RationalFunction.of(number), fmpq_poly([value, 1])
    top, bottom = fmpq_poly(function.top)(shift), fmpq_poly(function.bottom)(shift)
    series: list[fmpq] = []
    for power in range(terms if bottom[0] else 0):
        known = sum((series[i] * bottom[power - i] for i in range(power)), fmpq(0))
        series.append((top[power] - known) / bottom[0])
    return series


def roots(number: Number, dice: Dice) -> list[tuple[fmpq, Expr]]:
    """Where the function is zero and the dice are real, in order: near enough, and exactly."""
    return sorted(_roots_by_factor(number, dice), key=lambda each: each[0])


def _roots_by_factor(number: Number, dice: Dice) -> Iterator[tuple[fmpq, Expr]]:
    from sympy import CRootOf, Float, Rational

    symbol = symbol_of(dice)
    for factor, _ in RationalFunction.of(number).top.factor()[1]:
        if factor.degree() == 1:
            value = fmpq(-factor[0], factor[1])
            if makes_dice(dice, value):
                yield value, Rational(int(value.p), int(value.q))
            continue
        if factor.degree() > FACTORED_UP_TO:
            found = roots_between(factor, *_span(dice, root_bound(factor)))
            for value in (value for value in found if makes_dice(dice, value)):
                yield value, Float(Rational(int(value.p), int(value.q)), ROOT_DIGITS)
            continue
        for index, value in enumerate(
            roots_between(factor, -root_bound(factor), root_bound(factor))
        ):
            if makes_dice(dice, value):
                yield value, CRootOf(_polynomial(factor, symbol), index, radicals=True)


def _span(dice: Dice, reach: fmpq) -> tuple[fmpq, fmpq]:
    """An interval within `reach` of zero that holds every value which makes real dice."""
    cuts = {-reach, reach}
    for face in map(RationalFunction.of, chain(*dice.each)):
        for factor, _ in (face.top * face.bottom).factor()[1]:
            if factor.degree() > 1:
                return -reach, reach
            cuts.add(max(-reach, min(reach, fmpq(-factor[0], factor[1]))))
    # No face changes sign between two cuts.
    spans = [span for span in pairwise(sorted(cuts)) if makes_dice(dice, (span[0] + span[1]) / 2)]
    return (spans[0][0], spans[-1][1]) if spans else (-reach, reach)


def makes_dice(dice: Dice, value: fmpq) -> bool:
    """Whether this value of the symbol leaves no face with a negative probability."""
    try:
        return all(RationalFunction.of(p).at(value) >= 0 for p in chain(*dice.each))
    except ZeroDivisionError:
        return False
