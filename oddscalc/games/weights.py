"""Reading the weights of a die's faces. The text is parsed here and never evaluated.

weights = sum {"," sum}          product = power {["*" | "/"] power}
sum     = product {("+" | "-") product}
power   = {"+" | "-"} (number | symbol | "(" sum ")") ["^" whole number]
"""

import re
from fractions import Fraction

from flint import fmpq

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.figures import fast
from oddscalc.markov.chain import Number
from oddscalc.markov.rational_function import SYMBOL, RationalFunction
from oddscalc.words import cleaned, quoted

_TOKEN = re.compile(r"[0-9]+\.?[0-9]*|\.[0-9]+|[^\W\d_]+|\*\*|\S")
_HINT = "Write one weight a face, such as 1,1,1,1,1,2 or 1/6-e,1/6,1/6,1/6,1/6,1/6+e."


def read_weights(text: str) -> tuple[list[Number], set[str]]:
    """The weights, and the symbols that they use."""
    if len(text) > limits.PHRASE_LENGTH:
        raise Refusal(f"The dice weights are longer than {limits.PHRASE_LENGTH:,} characters.")
    # A raised digit would be cleaned into a plain one.
    text = cleaned(text.replace("²", "^2").replace("³", "^3"))
    if found := re.search(r"[0-9.]+e[+-]?[0-9]+", text):
        raise Refusal(
            f"The weight {quoted(found[0])} could be a power of ten or use the symbol e. "
            "Write it as a decimal, or put * before the symbol."
        )
    readers = [_Reader(part) for part in text.split(",")]
    return [reader.weight() for reader in readers], {s for r in readers for s in r.symbols}


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text.strip()
        self.tokens = ["", *reversed(_TOKEN.findall(text))]
        self.symbols: set[str] = set()

    def refusal(self, cause: str) -> Refusal:
        return Refusal(f"Cannot read the weight {quoted(self.text)}: {cause}. {_HINT}")

    def take(self, *wanted: str) -> str:
        return self.tokens.pop() if self.tokens[-1] in wanted else ""

    def weight(self) -> Number:
        try:
            value = self.sum(0)
        except ZeroDivisionError:
            raise self.refusal("it divides by zero") from None
        if self.tokens[-1]:
            raise self.refusal(f"{quoted(self.tokens[-1])} is out of place")
        if isinstance(value, RationalFunction) and value.degree < 1:
            return value.at(fmpq(0))
        return value

    def sum(self, depth: int) -> Number:
        value = self.product(depth)
        while sign := self.take("+", "-"):
            term = self.product(depth)
            value = self.bounded(value + term if sign == "+" else value - term)
        return value

    def product(self, depth: int) -> Number:
        value = self.power(depth)
        sign = ""
        while True:
            unwritten = self.tokens[-1].isalpha() or self.tokens[-1] == "("
            if unwritten and sign == "/":
                raise self.refusal("it is unclear how much is divided; add * or brackets")
            if not (sign := self.take("*", "/") or ("*" if unwritten else "")):
                return value
            factor = self.power(depth)
            value = self.bounded(value * factor if sign == "*" else value / factor)

    def power(self, depth: int) -> Number:
        sign = 1
        while mark := self.take("+", "-"):
            sign = -sign if mark == "-" else sign
        base = self.atom(depth)
        if not self.take("^", "**"):
            return sign * base
        exponent = self.take(*map(str, range(limits.POWER + 1)))
        if not exponent or self.take("^", "**"):
            raise self.refusal(f"a power is one whole number up to {limits.POWER}")
        value = fmpq(sign)
        for _ in range(int(exponent)):
            value = self.bounded(value * base)
        return value

    def atom(self, depth: int) -> Number:
        token = self.tokens.pop()
        if token == "(":
            if depth >= limits.NESTING:
                raise self.refusal(f"brackets are nested more than {limits.NESTING} deep")
            value = self.sum(depth + 1)
            if not self.take(")"):
                raise self.refusal("a bracket is not closed")
            return value
        if token.isalpha():
            self.symbols.add(token)
            return SYMBOL
        if re.search("[0-9]", token):
            return self.bounded(fast(Fraction(token)))
        raise self.refusal(f"{quoted(token)} is out of place" if token else "a number is missing")

    def bounded(self, value: Number) -> Number:
        function = RationalFunction.of(value)
        if function.degree > limits.POWER:
            raise self.refusal(f"the symbol is raised past the power {limits.POWER}")
        if any(abs(c) >= 10**limits.DIGITS for c in (*function.top, *function.bottom)):
            raise self.refusal(f"it has more than {limits.DIGITS} digits")
        return value
