"""A number as a spreadsheet's format shows it, since that is how it will be printed and read."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

# Excel saves the space after the whole part with a backslash, and LibreOffice in quotes.
_FRACTION = r'(?:[#0?][#0?,]*(?: |\\ |" ")+)?[#0?]+/[#0?\d]+'
_PIECE = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|(?P<unseen>\[[^\]]*\]|[_*].)'
    rf"|(?P<number>General|{_FRACTION}|[#0?.][#0?,.]*(?:E[-+]0+)?)|(?P<plain>.)",
    re.IGNORECASE,
)


def shown(value: float, number_format: str) -> str | None:
    """None for a format that scales the number, chooses by a condition or splits its digits."""
    sections = re.findall(r'(?:"[^"]*"|\\.|[^;])*', number_format)[::2]
    chosen = 1 if value < 0 else 2 if value == 0 else 0
    section = sections[chosen] if chosen < len(sections) else sections[0]
    has_own_sign = value < 0 and len(sections) > 1
    pieces = [(piece.lastgroup, piece[piece.lastindex or 0]) for piece in _PIECE.finditer(section)]
    codes = [text for kind, text in pieces if kind == "number"]
    has_condition = re.search(r"\[[<>=]", number_format)
    if has_condition or len(codes) > 1 or any(code.endswith(",") for code in codes):
        return None
    if section == "@":
        return _digits(value, "General", percent=False)
    percent = ("plain", "%") in pieces
    number = abs(value) if has_own_sign else value
    text = "".join(
        _digits(number, text, percent=percent) if kind == "number" else text
        for kind, text in pieces
        if kind != "unseen"
    )
    # Red alone may mark a loss, and colour is not read.
    lacks_sign = has_own_sign and codes and not re.search(r"[-(−]", text)
    return " ".join(f"{'-' if lacks_sign else ''}{text}".split())


def _digits(value: float, code: str, *, percent: bool) -> str:
    if "/" in code:
        digits = code.partition("/")[2]
        fixed = int(digits) if digits.isdecimal() else 0
        ratio = Fraction(value).limit_denominator(10 ** len(digits) - 1)
        ratio = Fraction(round(value * fixed), fixed) if fixed else ratio
        return f"{ratio.numerator}/{ratio.denominator}"
    number = Decimal(f"{value:.15g}").scaleb(2 * percent)
    if code.lower() == "general":
        return f"{Context(prec=10).plus(number).normalize():f}"
    decimals = re.sub(r"E.*", "", code.upper()).partition(".")[2]
    places = len(decimals)
    if "E" in code.upper():
        return f"{number:.{places}E}"
    text = f"{number.quantize(Decimal(10) ** -places, ROUND_HALF_UP, Context(prec=400)):f}"
    optional = places - decimals.count("0")
    return re.sub(rf"0{{0,{optional}}}$", "", text, count=1).rstrip(".") if optional else text
