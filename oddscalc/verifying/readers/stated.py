"""The figures that a sheet states, each with the precision at which it was printed."""

import re
from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction
from functools import cached_property

from flint import fmpq

from oddscalc import limits
from oddscalc.betting.language.prices import Bare, read_price
from oddscalc.errors import Refusal
from oddscalc.figures import decimal, exact, fast, is_readable, percent, significant
from oddscalc.houses.pays import Pays, pay_table, read_pay
from oddscalc.verifying.readers.headings import OUT_OF
from oddscalc.verifying.readers.sheet import A_DATE, Cell, Sheet
from oddscalc.words import cleaned, quoted

_MONTH = (
    r"(?:jan|f[eé][bv]|m[aä]r|a[bpv]r|ma[iy]|ju[inl]|aug|sep|o[ck]t|nov|d[eéi][cz]|ene|ago|ao[uû])"
    r"[a-zéû]*\.?"
)
_DATE = re.compile(
    rf"\d{{1,4}}\.?[-/ ]?{_MONTH}([-/ ,]+\d{{2,4}})?|{_MONTH}[-/ ]?\d{{1,4}}(,? \d{{4}})?"
    r"|\d{1,4}([-/.])\d{1,2}\3\d{1,4}([ t]\d.*)?"  # 9/5/2026
    r"|\d+:\d\d:\d\d.*|\d+:\d\d ?[ap]m"  # 7:06:00
    r"|0\d[-/:]\d+|\d+[-/:]0\d"  # no price is written with a leading zero
)
_ABOUT = re.compile(r"^(?:about|approx(?:\.|imately)?|c\.|[~≈]) ?")
_DECIMAL = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,3})?"
BASES = {
    "per_bet": "per bet",
    "per_resolved": "per bet resolved, leaving out pushes",
    "per_staked": "on all that is staked, odds included",
    "per_throw": "per throw",
}
PER = r"(?:\bper[ -]|(?<=[a-z%)]) ?/ ?)"
_BASIS_WORDS = {
    "per_throw": rf"{PER}(roll|throw|toss)|\b(each|every) (roll|throw|toss)\b",
    "per_resolved": r"resol|(excl\w*|ignoring|without|not counting)\.? (tie|push)",
    "per_staked": r"combined|total (bet|wager)|all.* staked",
    "per_bet": rf"{PER}(bet|wager|decision)\b",
}
_FLOAT_DIGITS = (16, 17)
_SURE_DIGITS = 13
_BLANKS = ("", "-", "--", "---", ".", "·", "x", "n/a", "na", "varies", "?", "–")


def is_blank(cell: Cell) -> bool:
    return not cell.fault and cleaned(cell.text) in _BLANKS


@dataclass(frozen=True)
class Stated:
    text: str
    value: Fraction
    unit: Fraction | None = None
    """One in the last printed place. None for a figure that claims to be exact."""
    inverted: bool = False
    """Whether the figure is the N of "1 in N"."""
    unmarked: bool = False
    """A plain decimal, which may have been meant as a percentage."""
    basis: str | None = None
    """Of an edge, where a heading or a note names it."""
    out_of: int | None = None
    """Of a number of ways, where the cell or its heading says how many there are in all."""

    def holds(self, true: Fraction) -> bool:
        """Whether the true value, rounded or cut to the printed places, gives this figure."""
        if self.inverted:
            if not true:
                return False
            true = 1 / true
        if self.unit is None:
            return true == self.value
        least, most = self._reach
        if not least < fast(true) < most:  # as most are not, of the many that are tried
            return False
        cut = true * self.value >= 0 and 0 <= abs(true) - abs(self.value) < self.unit
        return cut or 2 * abs(true - self.value) <= self.unit

    @cached_property
    def _reach(self) -> tuple[fmpq, fmpq]:
        value, unit = fast(self.value), fast(self.unit or 0)
        return value - unit, value + unit

    @property
    def telling(self) -> bool:
        """Whether it has figures enough that a match with another number means something."""
        return self.unit is None or abs(self.value) >= 10 * self.unit

    def as_percentage(self) -> "Stated":
        return Stated(self.text + "%", self.value / 100, self.unit and self.unit / 100)

    def like(self, true: Fraction) -> str:
        """The right figure, written as this one was, with a place or two more."""
        if self.inverted and true:
            return f"1 in {significant(1 / true, 4)}"
        if self.unit is None:
            return str(exact(true)) if is_readable(true, 20) else percent(true, 4)
        places = len(str(self.unit.denominator)) - 1
        return (
            percent(true, max(places - 2, 2)) if "%" in self.text else decimal(true, max(places, 4))
        )


@dataclass(frozen=True)
class SheetNotation:
    """How one sheet writes its numbers."""

    decimal_comma: bool | None = False
    """None where the sheet comes from a land of semicolons and gives no sign either way."""

    @staticmethod
    def of(sheet: Sheet) -> "SheetNotation":
        commas = points = 0
        for line in sheet.lines:
            for text in (cell.text for cell in line.cells if len(cell.text) < 40):
                found = re.fullmatch(r"\W?(\d+)([.,])(\d+) ?(%|(?:to|for|:) ?1)?", text)
                if found and (len(found[3]) != 3 or found[1] == "0" or found[4] == "%"):
                    commas += found[2] == ","
                    points += found[2] == "."
        if commas and not points:
            return SheetNotation(True)
        return SheetNotation(None if commas or (not points and sheet.delimiter == ";") else False)

    def _grouped(self, text: str) -> str:
        """Numbers that may pass a thousand, with a decimal point and no group marks."""
        text = re.sub(r"(?<=\d)[ '](?=\d{3}\b(?!/))", "", text)

        def plain(found: re.Match[str]) -> str:
            number = found[0]
            groups = re.fullmatch(
                r"[1-9]\d{0,2}([.,])\d{3}((?:\1\d{3})*(?:(?!\1)[.,]\d+)?)", number
            )
            if not groups:
                return number.replace(",", ".")
            mark, certain = groups[1], bool(groups[2])
            round_thousands = mark == "," and number.endswith(",000")
            if not certain and (
                self.decimal_comma is round_thousands is True
                or (self.decimal_comma is None and not round_thousands)
            ):
                raise Refusal(
                    f"{quoted(number)} could be a decimal or have thousands marked. "
                    "Write it without a thousands mark, or with another number of places."
                )
            if certain or (mark == ",") != bool(self.decimal_comma):
                number = number.replace(mark, "")
            return number.replace(",", ".")

        return re.sub(r"\d[\d.,]*\d", plain, text)

    def pays(self, cell: Cell, bare: Bare | None) -> Pays:
        """One price, or tiers such as `4=24 to 1; 5=249 to 1` or `2 pushes; 3 pays 1 to 1`."""
        text = re.sub(r" pays | (?=pushes\b)", "=", checked(cell))
        if mixed := re.fullmatch(
            r"(\d{1,6}) (\d)/(\d{1,2})", text
        ):  # a cell that is formatted as a fraction
            text = f"{int(mixed[1]) * int(mixed[3]) + int(mixed[2])} to {mixed[3]}"
        if "=" not in text:
            return read_price(self._grouped(text), bare)
        between = r"; ?" if ";" in text else r", (?=[^,=]+=)"
        lines = (line.partition("=") for line in re.split(between, text) if line)
        return pay_table((key, read_pay(self._grouped(pay))) for key, _, pay in lines)

    def number(self, cell: Cell) -> Fraction | None:
        """A cell that is one plain number."""
        text = self._grouped(_unbracketed(checked(cell)))
        return Fraction(text) if re.fullmatch(_DECIMAL, text) else None

    def ways(self, cell: Cell, heading: str) -> Stated:
        out_of = re.search(OUT_OF, checked(cell)) or re.search(OUT_OF, cleaned(heading))
        text = re.sub(rf" ways?$|{OUT_OF}$", "", checked(cell))
        ways = self.number(Cell(text))
        if ways is None:
            raise Refusal(f"Cannot read {quoted(cell.text)} as a number of ways.")
        return Stated(cell.text, ways, out_of=int(out_of[1]) if out_of else None)

    def odds(self, cell: Cell, bare: Bare | None) -> Stated:
        """True odds: exact, unless written with a decimal or marked as about right."""
        written = checked(cell)
        text = self._grouped(_ABOUT.sub("", written))
        gain = read_price(text, bare).gain
        if gain is None:
            raise Refusal(f"{quoted(cell.text)} gives no figure. Write the odds, such as 6 to 5.")
        rough = "." in text or _ABOUT.match(written)
        numbers = re.findall(r"[\d.]+", text)
        if rough and numbers[1:] in ([], ["1"]) and not re.search(r"^[-+]| on$", text):
            return Stated(cell.text, gain, _unit(numbers[0]))
        if rough and numbers[0] == "1" and len(numbers) == 2 and not re.search("for| on", text):
            return Stated(cell.text, 1 / gain, _unit(numbers[1]), inverted=True)
        return Stated(cell.text, gain)

    def share(self, cell: Cell, heading: str = "") -> Stated:
        """A probability, an edge or a return. `heading` is "%" or "1 in" if the column says so."""
        text = _unbracketed(_ABOUT.sub("", checked(cell)).replace("...", ""))
        text = re.sub(r"^([-+]) ", r"\1", re.sub(r" ?(%|per ?cent)$", "%", text))
        if text in ("none", "zero", "nil"):
            return Stated(cell.text, Fraction(0))
        if found := re.fullmatch(r"(\d{1,9}) ?[*x] ?\(?(\d{1,9})/([1-9]\d{0,8})\)?", text):
            text = f"{int(found[1]) * int(found[2])}/{found[3]}"
        if found := re.fullmatch(r"([-+]?\d[\d,]*) ?(?:/|out of) ?([1-9][\d,]*)", text):
            top, bottom = (int(number.replace(",", "")) for number in found.groups())
            return Stated(cell.text, Fraction(top, bottom))
        if heading == "1 in" and " in " not in text:
            text = f"1 in {text}"
        if found := re.fullmatch(r"(\d+) in (.+)", text):
            number = self._grouped(found[2])
            if re.fullmatch(_DECIMAL, number) and Fraction(number) > 0:
                if found[1] != "1":
                    return Stated(cell.text, int(found[1]) / Fraction(number))
                return Stated(cell.text, Fraction(number), _unit(number), inverted=True)
        # No share runs to thousands, so a comma here is a decimal comma.
        number = text.removesuffix("%").replace(",", ".")
        if not re.fullmatch(_DECIMAL, number):
            raise Refusal(
                f'Cannot read {quoted(cell.text)} as a figure. Write it as "1.41%", "0.0141", '
                '"7/495" or "1 in 71".'
            )
        # A plain 0 or 1 says "none" or "all", and not "less than a half".
        whole = Fraction(number) in (0, int(not text.endswith("%"))) and "." not in number
        stated = Stated(cell.text, Fraction(number), None if whole else _unit(number))
        if text.endswith("%") or heading == "%":
            scaled = stated.as_percentage()
            return Stated(
                cell.text if "%" in cell.text else f"{cell.text}%", scaled.value, scaled.unit
            )
        return Stated(cell.text, stated.value, stated.unit, unmarked=True)


def basis_named(words: str) -> str | None:
    """None where the words name none, or a basis per throw as well as another."""
    words = words.replace("_", " ")
    named = [basis for basis, pattern in _BASIS_WORDS.items() if re.search(pattern, words)]
    return None if not named or (named[0] == "per_throw" and len(named) > 1) else named[0]


def _unit(number: str) -> Fraction:
    """One in the last place. A float that a program wrote out in full ends in noise."""
    if len(Decimal(number).as_tuple().digits) in _FLOAT_DIGITS and not number.endswith("0"):
        number = f"{Context(prec=_SURE_DIGITS).normalize(Decimal(number)):f}"
    digits, _, power = number.partition("e")
    return Fraction(10) ** (int(power or 0) - len(digits.partition(".")[2]))


def _unbracketed(text: str) -> str:
    """Accountants write a minus as brackets, or after the number."""
    return re.sub(r"^\(([\d.,]+ ?%?)\)$|^([\d.,]+ ?%?)-$", r"-\1\2", text)


def checked(cell: Cell) -> str:
    """The cell's text, cleaned, unless a spreadsheet has spoilt it."""
    if len(cell.text) > limits.PHRASE_LENGTH:
        raise Refusal(f"It is longer than {limits.PHRASE_LENGTH:,} characters.")
    text = cleaned(cell.text)
    if cell.fault == A_DATE or _DATE.fullmatch(text):
        raise Refusal(
            f"{quoted(cell.text)} {A_DATE}: a spreadsheet makes one of 9/5 or 7:6. "
            'Type it again with "to", as "9 to 5".'
        )
    if cell.fault:
        raise Refusal(f"It {cell.fault}.")
    return text
