"""Arithmetic as it is shown: fractions stay as they were counted, in any notation."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeAlias

from oddscalc import limits
from oddscalc.figures import digits, significant


@dataclass(frozen=True)
class Constant:
    """A fraction that is not reduced, so that 6/36 shows where it came from."""

    top: int
    bottom: int = 1

    @staticmethod
    def of(number: Fraction | int) -> "Constant":
        return Constant(number.numerator, number.denominator)

    @property
    def value(self) -> Fraction:
        return Fraction(self.top, self.bottom)

    def __mul__(self, other: "Constant") -> "Constant":
        return Constant(self.top * other.top, self.bottom * other.bottom)


@dataclass(frozen=True)
class Unknown:
    """A named quantity: `win(A)`, or a bare name such as `edge`."""

    name: str
    state: str = ""


@dataclass(frozen=True)
class Sum:
    added: tuple["Term", ...]
    taken: tuple["Term", ...] = ()


@dataclass(frozen=True)
class Product:
    factors: tuple["Term", ...]


@dataclass(frozen=True)
class Over:
    top: "Term"
    bottom: "Term"


Term: TypeAlias = Constant | Unknown | Sum | Product | Over
ONE = Constant(1)


def plus(terms: Iterable[Term]) -> Term:
    added = tuple(terms) or (Constant(0),)
    return added[0] if len(added) == 1 else Sum(added)


def times(*factors: Term) -> Term:
    kept = tuple(factor for factor in factors if factor != ONE) or (ONE,)
    return kept[0] if len(kept) == 1 else Product(kept)


def less(whole: Term, *parts: Term) -> Term:
    return Sum((whole,), parts) if parts else whole


@dataclass(frozen=True)
class Working:
    """A line of working: terms that are all equal, and a sentence that leads up to them."""

    sides: tuple[Term, ...]
    about: str = ""
    follows: bool = False
    """Whether it only finishes the working before it, and may share that one's line."""


def equal(*sides: Term, about: str = "", follows: bool = False) -> Working:
    """The working in which these sides are equal. A side that only repeats another is left out."""
    return Working(tuple(dict.fromkeys(sides)), about, follows)


@dataclass(frozen=True)
class Matrix:
    name: str
    rows: Sequence[str]
    columns: Sequence[str]
    cells: Sequence[Sequence[Fraction]]
    out_of: int = 1
    """What every cell is multiplied by to show it, so that the cells read as ways."""

    @property
    def title(self) -> str:
        return self.name if self.out_of == 1 else f"{self.name}, in ways out of {self.out_of}"

    def shown(self, row: int, column: int) -> Constant:
        return Constant.of(self.cells[row][column] * self.out_of)

    def slices(self, room: float, width: Callable[[Constant], float], gap: float) -> list[range]:
        """The columns, in as few runs as will each fit the room."""
        runs, first, used = [], 0, 0.0
        for column, name in enumerate(self.columns):
            cells = (width(self.shown(row, column)) for row in range(len(self.rows)))
            needed = max(len(name), *cells) + gap
            if used + needed > room and column > first:
                runs.append(range(first, column))
                first, used = column, 0
            used += needed
        return [*runs, range(first, len(self.columns))]


@dataclass(frozen=True)
class Notation:
    """How each part of a term is written, as strings for `str.format`."""

    fraction: str = "{}/{}"
    over: str | None = None
    """A quotient with one term over the other. None sets it on one line, with brackets."""
    divide: str = " / "
    """The sign between two fractions, which would be hard to read one over the other."""
    brackets: str = "({})"
    name: str = "{}"
    times: str = " x "
    minus: str = "-"
    rounded: str = "~{}"
    most_digits: int | None = limits.SHOWN_DIGITS

    def whole(self) -> "Notation":
        return replace(self, most_digits=None)

    def rounds(self, figure: Constant) -> bool:
        length = len(digits(abs(figure.top))) + len(digits(figure.bottom))
        return self.most_digits is not None and length > self.most_digits

    def stacked_width(self, figure: Constant) -> int:
        """The width of a fraction in digits, when its top is set over its bottom."""
        if self.rounds(figure):
            return len(TEXT.write(figure))
        return max(len(digits(figure.top)), len(digits(figure.bottom)))

    def write(self, term: Term) -> str:
        match term:
            case Constant():
                return self._figure(term)
            case Unknown(name, state):
                return self.name.format(name) + (f"({state})" if state else "")
            case Sum():
                return " ".join(self.pieces(term))
            case Product((first, *rest)):
                lead = self.write(first) if isinstance(first, Constant) else self._factor(first)
                return self.times.join([lead, *map(self._factor, rest)])
            case Over(Constant() as top, Constant() as bottom) if self.over:
                return f"{self.write(top)}{self.divide}{self._factor(bottom)}"
            case Over(top, bottom) if self.over:
                return self.over.format(self.write(top), self.write(bottom))
            case Over(top, bottom):
                return f"{self._atom(top)}{self.divide}{self._atom(bottom)}"
        raise AssertionError(term)

    def pieces(self, term: Term) -> Iterator[str]:
        """The term in the parts between which a line may break."""
        if not isinstance(term, Sum):
            yield self.write(term)
            return
        yield self.write(term.added[0])
        for sign, parts in (("+", term.added[1:]), (self.minus, term.taken)):
            yield from (f"{sign} {self._factor(part)}" for part in parts)

    def line(self, working: Working) -> str:
        return " = ".join(map(self.write, working.sides))

    def _figure(self, figure: Constant) -> str:
        top = abs(figure.top)
        sign = self.minus if figure.top < 0 else ""
        if self.rounds(figure):
            return self.rounded.format(sign + significant(abs(figure.value), 6).replace(",", ""))
        size = digits(top)
        if figure.bottom != 1:
            size = self.fraction.format(size, digits(figure.bottom))
        return sign + size

    def _factor(self, term: Term) -> str:
        loose = isinstance(term, Sum) or (isinstance(term, Constant) and term.top < 0)
        return self.brackets.format(self.write(term)) if loose else self.write(term)

    def _atom(self, term: Term) -> str:
        whole = isinstance(term, Constant) and term.bottom == 1 and term.top >= 0
        plain = whole or isinstance(term, Unknown)
        return self.write(term) if plain else self.brackets.format(self.write(term))


TEXT = Notation()


def in_lines(working: Working, notation: Notation, room: int) -> list[list[str]]:
    """All but the first side of a working, in lines of about `room` characters of plain text."""
    ruler = replace(TEXT, most_digits=notation.most_digits)
    lines: list[list[str]] = [[]]
    used = 0
    for side in working.sides[1:]:
        sizes = [len(piece) + 1 for piece in ruler.pieces(side)]
        for place, (piece, size) in enumerate(zip(notation.pieces(side), sizes, strict=True)):
            # A side starts on a fresh line unless all of it fits this one.
            needed = size if place else sum(sizes) + 2
            if lines[-1] and (used + needed > room or (not place and lines[-1][0][0] != "=")):
                lines.append([])
                used = 2 if place else 0
            lines[-1].append(piece if place else f"= {piece}")
            used += size if place else size + 2
    return lines
