"""Rational functions of one symbol: the field in which closed forms are solved."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from flint import fmpq, fmpz, fmpz_poly

from oddscalc import limits
from oddscalc.markov.chain import TooLarge

_UNIT = fmpz_poly([1])
_bits_left: ContextVar[int | None] = ContextVar("bits_left", default=None)


@contextmanager
def limited_arithmetic() -> Iterator[None]:
    """Limit the arithmetic on rational functions in a block. It is counted as it is done."""
    token = _bits_left.set(limits.SYMBOLIC_BITS)
    try:
        yield
    finally:
        _bits_left.reset(token)


def _count_work(top: fmpz_poly, bottom: fmpz_poly) -> None:
    if max(top.degree(), bottom.degree()) > limits.DEGREE:
        raise _too_large(f"degree {limits.DEGREE:,}")
    if (left := _bits_left.get()) is not None:
        _bits_left.set(left - sum(len(part) * part.height_bits() for part in (top, bottom)))
        if left < 0:
            raise _too_large(f"{limits.SYMBOLIC_BITS:,} bits of working")


def _too_large(limit: str) -> TooLarge:
    return TooLarge(
        f"The closed form passes {limit}, which is the limit. "
        "Give the symbol a value, or use smaller numbers."
    )


class RationalFunction:
    """A quotient of whole-number polynomials in lowest terms. Mixes with `fmpq` and `int`."""

    __slots__ = ("bottom", "top")

    def __init__(self, top: fmpz_poly, bottom: fmpz_poly = _UNIT) -> None:
        """The two must have no common factor; arithmetic keeps them so."""
        _count_work(top, bottom)
        flip = bottom.leading_coefficient() < 0
        self.top: fmpz_poly = -top if flip else top
        self.bottom: fmpz_poly = -bottom if flip else bottom

    @staticmethod
    def of(value: Operand) -> RationalFunction:
        if isinstance(value, RationalFunction):
            return value
        return RationalFunction(fmpz_poly([value.numerator]), fmpz_poly([value.denominator]))

    def __add__(self, value: Operand) -> RationalFunction:
        other = self.of(value)
        # Only the factor that the denominators share can cancel (Knuth, TAOCP 4.5.1).
        shared = self.bottom.gcd(other.bottom)
        mine, theirs = self.bottom // shared, other.bottom // shared
        top = self.top * theirs + other.top * mine
        cancels = top.gcd(shared)
        return RationalFunction(top // cancels, mine * (other.bottom // cancels))

    def __mul__(self, value: Operand) -> RationalFunction:
        other = self.of(value)
        first, second = self.top.gcd(other.bottom), other.top.gcd(self.bottom)
        return RationalFunction(
            (self.top // first) * (other.top // second),
            (self.bottom // second) * (other.bottom // first),
        )

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> RationalFunction:
        return RationalFunction(-self.top, self.bottom)

    def __sub__(self, value: Operand) -> RationalFunction:
        return self + -value

    def __rsub__(self, value: Operand) -> RationalFunction:
        return -self + value

    def __truediv__(self, value: Operand) -> RationalFunction:
        other = self.of(value)
        if not other:
            raise ZeroDivisionError
        return self * RationalFunction(other.bottom, other.top)

    def __rtruediv__(self, value: Operand) -> RationalFunction:
        return self.of(value) / self

    def __bool__(self) -> bool:
        return not self.top.is_zero()

    def __eq__(self, value: object) -> bool:
        if not isinstance(value, RationalFunction | fmpq | int):
            return NotImplemented
        other = self.of(value)
        return self.top == other.top and self.bottom == other.bottom

    def __reduce__(self) -> tuple[object, ...]:
        """flint's polynomials cannot be pickled."""
        return _from_coefficients, (self.top.coeffs(), self.bottom.coeffs())

    def __repr__(self) -> str:
        return f"({self.top})" if self.bottom == _UNIT else f"({self.top})/({self.bottom})"

    @property
    def degree(self) -> int:
        return max(self.top.degree(), self.bottom.degree())

    def at(self, value: fmpq) -> fmpq:
        return fmpq(self.top(value)) / self.bottom(value)


def _from_coefficients(top: list[fmpz], bottom: list[fmpz]) -> RationalFunction:
    return RationalFunction(fmpz_poly(top), fmpz_poly(bottom))


Operand = RationalFunction | fmpq | int
SYMBOL = RationalFunction(fmpz_poly([0, 1]))
