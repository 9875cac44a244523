"""The figures that a sheet states, each with the precision at which it was printed."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Context, Decimal
from fractions import Fraction
from functools import cache
from math import prod
from pathlib import Path

from lark import Lark, UnexpectedInput

from oddscalc import limits
from oddscalc.betting.language.prices import BareMeaning, read_price
from oddscalc.errors import Refusal
from oddscalc.figures import decimal, exact, is_readable, percent, significant
from oddscalc.grammars import Node, grammar
from oddscalc.houses.pays import Pays, pay_table, read_pay
from oddscalc.verifying.readers.headings import OUT_OF
from oddscalc.verifying.readers.sheet import A_DATE, Sheet, SheetCell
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
ABOUT = re.compile(r"^(?:about|approx(?:\.|imately)?|c\.|[~≈]) ?")
_FLOAT_DIGITS = (16, 17)
_SURE_DIGITS = 13
_BLANKS = ("", "-", "--", "---", ".", "·", "x", "n/a", "na", "varies", "?", "–")


def is_blank(cell: SheetCell) -> bool:
    return not cell.fault and cleaned(cell.text) in _BLANKS


@dataclass(frozen=True)
class Stated:
    """One figure, as it was printed."""

    text: str
    value: Fraction
    unit: Fraction | None = None
    """One in the last printed place. None for a figure that claims to be exact."""
    inverted: bool = False
    """Whether the figure is the N of "1 in N"."""
    unmarked: bool = False
    """A plain decimal, which may have been meant as a percentage."""
    out_of: int | None = None
    """How many ways there are in all, where a number of ways or its heading says so."""
    leeway: Fraction = Fraction(0)
    """For a total that is the sum of rounded figures: how far their rounding may have taken it."""

    def holds(self, true: Fraction) -> bool:
        """Whether the true value, rounded or cut to the printed places, gives this figure."""
        if self.inverted:
            if not true:
                return False
            true = 1 / true
        if self.unit is None:
            return true == self.value
        off = abs(true - self.value)
        if off < self.leeway:
            return True
        if off >= self.unit:
            return False
        return 2 * off <= self.unit or (true * self.value >= 0 and abs(true) > abs(self.value))

    @property
    def is_precise(self) -> bool:
        """Whether it has figures enough that a match with another number means something."""
        return self.unit is None or abs(self.value) >= 10 * self.unit

    def as_percentage(self) -> "Stated":
        text = self.text if "%" in self.text else f"{self.text}%"
        return Stated(text, self.value / 100, self.unit and self.unit / 100)

    def like(self, true: Fraction) -> str:
        """The right figure, written as this one was, with a place or two more."""
        if self.inverted and true:
            return f"1 in {significant(1 / true, 4)}"
        if self.unit is None:
            return str(exact(true)) if is_readable(true, 20) else percent(true, 4)
        places = len(str(self.unit.denominator)) - 1
        if "%" in self.text:
            return percent(true, max(places - 2, 2))
        return decimal(true, max(places, 4))


@dataclass(frozen=True)
class SheetNotation:
    """How one sheet writes its numbers."""

    decimal_comma: bool | None = False
    """None where it uses both marks, or has semicolons and gives no sign either way."""

    bare: BareMeaning | None = None
    """What a price of one number means, where its heading does not say."""

    @staticmethod
    def of(sheet: Sheet, bare: BareMeaning | None) -> "SheetNotation":
        marks = set()
        for text in (text for row in sheet.rows for text in row.texts if len(text) < 40):
            found = re.fullmatch(r"\W?(\d+)([.,])(\d+) ?(%|(?:to|for|:) ?1)?", text)
            if found and (len(found[3]) != 3 or found[1] == "0" or found[4] == "%"):
                marks.add(found[2])
        is_unclear = len(marks) > 1 or (not marks and sheet.delimiter == ";")
        return SheetNotation(None if is_unclear else marks == {","}, bare)

    def _plain(self, text: str) -> str:
        """The text with a decimal point in each number, and no thousands marks."""
        text = re.sub(r"(?<=\d)[ '](?=\d{3}\b(?!/))", "", text)
        return re.sub(r"\d[\d.,]*\d", lambda found: self._plain_number(found[0]), text)

    def _plain_number(self, number: str) -> str:
        groups = re.fullmatch(r"[1-9]\d{0,2}([.,])\d{3}((?:\1\d{3})*(?:(?!\1)[.,]\d+)?)", number)
        if not groups:
            return number.replace(",", ".")
        mark, has_more_marks = groups[1], bool(groups[2])
        # Nobody writes one as 1,000, so that is unclear only among decimal commas.
        is_unclear = self.decimal_comma if number.endswith(",000") else self.decimal_comma is None
        if is_unclear and not has_more_marks:
            raise Refusal(
                f"{quoted(number)} could be a decimal or have thousands marked. "
                "Write it without a thousands mark, or with another number of places."
            )
        if has_more_marks or (mark == ",") != bool(self.decimal_comma):
            number = number.replace(mark, "")
        return number.replace(",", ".")

    def pays(self, cell: SheetCell, bare: BareMeaning | None) -> Pays:
        """One price, or tiers such as `4=24 to 1; 5=249 to 1` or `2 pushes; 3 pays 1 to 1`."""
        text = re.sub(r" pays | (?=pushes\b)", "=", cell_text(cell))
        # A spreadsheet's format for fractions shows 9/5 as 1 4/5.
        if mixed := re.fullmatch(r"(\d{1,6}) (\d)/(\d{1,2})", text):
            text = f"{int(mixed[1]) * int(mixed[3]) + int(mixed[2])} to {mixed[3]}"
        if "=" not in text:
            return read_price(self._plain(text), bare or self.bare)
        between = r"; ?" if ";" in text else r", (?=[^,=]+=)"
        lines = (line.partition("=") for line in re.split(between, text) if line)
        return pay_table((key, read_pay(self._plain(pay))) for key, _, pay in lines)

    def number(self, cell: SheetCell) -> Fraction | None:
        """The value of a cell that is one plain number."""
        text = self._plain(cell_text(cell))
        with suppress(UnexpectedInput, ValueError):
            tree = _grammar().parse(text)
            if tree.data in ("decimal", "negative") and not _tokens(tree, "PERCENT"):
                return _sign(tree) * Fraction(_tokens(tree, "NUMBER")[0])
        return None

    def ways(self, cell: SheetCell, heading: str) -> Stated:
        out_of = re.search(OUT_OF, cell_text(cell)) or re.search(OUT_OF, cleaned(heading))
        ways = self.number(SheetCell(re.sub(rf" ways?$|{OUT_OF}$", "", cell_text(cell))))
        if ways is None:
            raise Refusal(f"Cannot read {quoted(cell.text)} as a number of ways.")
        return Stated(cell.text, ways, out_of=int(out_of[1]) if out_of else None)

    def odds(self, cell: SheetCell, bare: BareMeaning | None) -> Stated:
        """True odds: exact, unless written with a decimal or marked as about right."""
        written = cell_text(cell)
        text = self._plain(ABOUT.sub("", written))
        gain = read_price(text, bare or self.bare).gain
        if gain is None:
            raise Refusal(f"{quoted(cell.text)} gives no figure. Write the odds, such as 6 to 5.")
        numbers = re.findall(r"[\d.]+", text)
        if numbers and ("." in text or ABOUT.match(written)):
            if numbers[1:] in ([], ["1"]) and not re.search(r"^[-+]| on$", text):
                return Stated(cell.text, gain, _unit(numbers[0]))
            if numbers[0] == "1" and len(numbers) == 2 and not re.search("for| on", text):
                return Stated(cell.text, 1 / gain, _unit(numbers[1]), inverted=True)
        return Stated(cell.text, gain)

    def total(self, stated: Stated, above: Sequence[SheetCell], scale: str) -> Stated:
        """A total of probabilities, which may be 1.0001 if that is the sum of the cells above."""
        try:
            rows = [self.share(cell, scale) for cell in above if not is_blank(cell)]
        except Refusal:
            return stated  # the row's own judging reports it
        if any(row.inverted for row in rows) or sum(row.value for row in rows) != stated.value:
            return stated
        return replace(stated, leeway=sum((row.unit for row in rows if row.unit), Fraction(0)))

    def share(self, cell: SheetCell, scale: str = "") -> Stated:
        """A probability, an edge or a return. `scale` is "%" or "1 in" if the column says so."""
        text = ABOUT.sub("", cell_text(cell)).replace("...", "")
        if scale == "1 in" and not re.search(r"/|[a-z]{2}", text):
            text = f"1 in {text}"
        try:
            return self._share(_grammar().parse(text), cell.text, scale)
        except Refusal:
            raise
        except (UnexpectedInput, ValueError, ZeroDivisionError):
            raise Refusal(
                f'Cannot read {quoted(cell.text)} as a figure. Write it as "1.41%", "0.0141", '
                '"7/495" or "1 in 71".'
            ) from None

    def _share(self, tree: Node, written: str, scale: str) -> Stated:
        numbers = _tokens(tree, "NUMBER")
        match tree.data:
            case "zero":
                return Stated(written, Fraction(0))
            case "fraction":
                *top, bottom = (int(number.replace(",", "")) for number in numbers)
                return Stated(written, Fraction(_sign(tree) * prod(top), bottom))
            case "chance_in":
                among = self._plain(tree.children[1])
                share = int(numbers[0]) / Fraction(among)
                if numbers[0] == "1":
                    return Stated(written, 1 / share, _unit(among), inverted=True)
                return Stated(written, share)
        number = numbers[0].replace(",", ".")  # no share runs to thousands
        value, is_marked = _sign(tree) * Fraction(number), bool(_tokens(tree, "PERCENT"))
        # A plain 0 or 1 says "none" or "all", and not "less than a half".
        is_exact = value in (0, int(not is_marked)) and "." not in number
        stated = Stated(written, value, None if is_exact else _unit(number))
        return (
            stated.as_percentage() if is_marked or scale == "%" else replace(stated, unmarked=True)
        )


@cache
def _grammar() -> Lark:
    return grammar(Path(__file__).with_name("shares.lark"))


def _tokens(tree: Node, kind: str) -> Sequence[str]:
    return [token for token in tree.children if token.type == kind]


def _sign(tree: Node) -> int:
    return -1 if tree.data == "negative" or "-" in tree.children else 1


def _unit(number: str) -> Fraction:
    """One in the last place. A float that a program wrote out in full ends in noise."""
    if len(Decimal(number).as_tuple().digits) in _FLOAT_DIGITS and not number.endswith("0"):
        number = f"{Context(prec=_SURE_DIGITS).normalize(Decimal(number)):f}"
    digits, _, power = number.partition("e")
    return Fraction(10) ** (int(power or 0) - len(digits.partition(".")[2]))


def cell_text(cell: SheetCell) -> str:
    """The cell's text, cleaned, or a refusal if a spreadsheet has spoilt it."""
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
