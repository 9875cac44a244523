"""Reading the weights of a die's faces. The text is parsed, and never evaluated."""

import operator
import re
from fractions import Fraction
from functools import cache
from itertools import accumulate
from pathlib import Path

from flint import fmpq
from lark import Lark, Token, UnexpectedInput

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.figures import to_flint
from oddscalc.grammars import Node, grammar
from oddscalc.markov.chain import Number
from oddscalc.markov.rational_function import SYMBOL, RationalFunction
from oddscalc.words import cleaned, quoted

_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_HINT = "Write the dice as 3d6, or one weight a face: 1,1,1,1,1,2 or 1/6-e,1/6,1/6,1/6,1/6,1/6+e."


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
    weights = [_Weight(part.strip()) for part in text.split(",")]
    return [weight.read() for weight in weights], {s for each in weights for s in each.symbols}


@cache
def _grammar() -> Lark:
    return grammar(Path(__file__).with_name("weights.lark"), lexer="basic")


class _Weight:
    """The reader of one face's weight. It notes the symbols that it meets."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.symbols: set[str] = set()

    def refusal(self, cause: str) -> Refusal:
        return Refusal(f"Cannot read the weight {quoted(self.text)}: {cause}. {_HINT}")

    def read(self) -> Number:
        depths = list(accumulate(({"(": 1, ")": -1}.get(c, 0) for c in self.text), initial=0))
        if max(depths) > limits.NESTING:
            raise self.refusal(f"brackets are nested more than {limits.NESTING} deep")
        try:
            value = self.value(_grammar().parse(self.text).children[0])
        except UnexpectedInput as error:
            stray = getattr(error, "char", None) or getattr(error, "token", "")
            unfinished = "a bracket is not closed" if depths[-1] > 0 else "a number is missing"
            raise self.refusal(
                f"{quoted(stray)} is out of place" if stray else unfinished
            ) from None
        except ZeroDivisionError:
            raise self.refusal("it divides by zero") from None
        if isinstance(value, RationalFunction) and value.degree < 1:
            return value.at(fmpq(0))
        return value

    def value(self, tree: Node) -> Number:
        match tree.data, tree.children:
            case "number", [digits]:
                return self.bounded(to_flint(Fraction(digits)))
            case "symbol", [name]:
                self.symbols.add(str(name))
                return SYMBOL
            case "signed" | "exponent", [*signs, operand]:
                return (-1) ** signs.count("-") * self.value(operand)
            case "power" | "unwritten", [base, *exponents]:
                return self.power(self.value(base), exponents)
        return self.chained(tree.children)

    def chained(self, children: list[Node]) -> Number:
        """The value of a sum or a product."""
        value, sign = self.value(children[0]), "*"
        for child in children[1:]:
            if isinstance(child, Token):
                sign = child
                continue
            if child.data == "unwritten" and sign == "/":
                raise self.refusal("it is unclear how much is divided; add * or brackets")
            value = self.bounded(_OPERATIONS[sign](value, self.value(child)))
        return value

    def power(self, base: Number, exponents: list[Node]) -> Number:
        if not exponents:
            return base
        exponent = self.value(exponents[0])
        if len(exponents) > 1 or not any(exponent == n for n in range(limits.POWER + 1)):
            raise self.refusal(f"a power is one whole number up to {limits.POWER}")
        value = fmpq(1)
        for _ in range(int(RationalFunction.of(exponent).at(fmpq(0)))):
            value = self.bounded(value * base)
        return value

    def bounded(self, value: Number) -> Number:
        """The value, unless it is past the limit on powers or on digits."""
        function = RationalFunction.of(value)
        if function.degree > limits.POWER:
            raise self.refusal(f"the symbol is raised past the power {limits.POWER}")
        if any(abs(c) >= 10**limits.DIGITS for c in (*function.top, *function.bottom)):
            raise self.refusal(f"it has more than {limits.DIGITS} digits")
        return value
