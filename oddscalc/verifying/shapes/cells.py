"""The prices and the figures in a row's cells, with the numbers that each is stated for."""

import re
from collections.abc import Collection
from dataclasses import replace

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.numbers import NUMBER
from oddscalc.betting.language.prices import EVENS, TRUE_ODDS, Bare, Price
from oddscalc.errors import Ambiguous, Refusal
from oddscalc.verifying.judge import Claim
from oddscalc.verifying.readers.headings import Column, Role
from oddscalc.verifying.readers.sheet import Cell
from oddscalc.verifying.readers.spans import PERCENT, PRICE, Span, price_spans, share_spans
from oddscalc.verifying.readers.stated import SheetNotation, basis_named, checked, is_blank
from oddscalc.verifying.statement import Claimed, Priced
from oddscalc.verifying.variants import commission_on_wins, without_commission_words
from oddscalc.words import cleaned, quoted

ANY_KEY = range(100)
_FIGURE = re.compile(
    r"\d|\b(evens?|evs|true|none|zero|nil|double|triple|per ?cent)\b"
    rf"|^{NUMBER}[ -](to|for)[ -]{NUMBER}$"
    r"|^#"  # a formula that failed, as #REF! has
)
_BOUND = re.compile(r"[<>≤≥]|(under|over|below|above|(less|more) than|up to|at (least|most))\b")


def is_words(cell: Cell) -> bool:
    """Whether it states no figure, as "varies" does."""
    return is_blank(cell) or not (cell.fault or _FIGURE.search(cleaned(cell.text[:500])))


def _keys(span: Span, known: Collection[int], cell: Cell) -> tuple[int, ...]:
    """Numbers that are none of the bet's own are a remark in brackets, or else not understood."""
    if all(key in known for key in span.keys):
        return span.keys
    if span.aside:
        return ()
    raise Refusal(
        f"Cannot tell what the numbers in {quoted(cell.text)} are for. Give each bet a row."
    )


def prices_in(
    cell: Cell, notation: SheetNotation, bare: Bare | None, known: Collection[int]
) -> list[Priced]:
    text = without_commission_words(checked(cell))
    if re.match(r"(true|fair|even) odds\b", text) and not re.search(r"\d", text):
        return [Priced(EVENS if text.startswith("even") else TRUE_ODDS)]
    try:
        if isinstance(whole := notation.pays(Cell(text), bare), Price):
            return [Priced(whole, text=text)]
    except Ambiguous:
        raise
    except Refusal:
        if "$" in text or not re.search(r"[a-z(,;/ ]", re.sub(PRICE, "", text)):
            raise
    spans = price_spans(re.sub(PERCENT, "", text))
    if not spans:
        raise Refusal(f'Cannot read the price {quoted(cell.text)}. Write it as "7 to 6".')
    prices = []
    for span in spans:
        pay = (
            Side.PUSH if span.figure.startswith("push") else notation.pays(Cell(span.figure), bare)
        )
        assert isinstance(pay, Price | Side)
        keys = span.keys if pay is Side.PUSH else _keys(span, known, cell)
        prices.append(Priced(pay, keys, span.figure))
    return prices


def is_whole_table(cell: Cell) -> bool:
    """`4=24 to 1; 5=249 to 1`."""
    return bool(re.search(r"=|\S pays ", cell.text))


def _claim(cell: Cell, column: Column, notation: SheetNotation) -> Claim:
    """Under "odds" people put probabilities too, and odds under "chance". The form tells which."""
    text = checked(cell)
    if column.role is Role.WAYS:
        return Role.WAYS, notation.ways(cell, column.heading)
    if column.role is Role.TRUE_ODDS and re.search(r"%|\d (in|out of) \d", text):
        if not notation.share(cell).value:
            raise Refusal(f'{quoted(cell.text)} is no odds. Write them as "6 to 5".')
        return Role.WIN, notation.share(cell)
    if column.role is Role.TRUE_ODDS or (column.role is Role.WIN and re.search(PRICE, text)):
        return Role.TRUE_ODDS, notation.odds(cell, column.bare)
    stated = notation.share(cell, column.scale)
    may_be_payback = "%" in stated.text or "return" in cleaned(column.heading)
    is_payback = column.role is Role.RETURN and may_be_payback and 2 * stated.value > 1
    return Role.PAYBACK if is_payback else column.role, stated


def claims_in(
    cell: Cell, column: Column, notation: SheetNotation, known: Collection[int]
) -> list[Claimed]:
    text = checked(cell)
    if _BOUND.match(text):
        raise Refusal(f"{quoted(cell.text)} is only a bound. Give the figure itself.")
    try:
        read = [(_claim(cell, column, notation), Span(text, clause=text))]
    except Ambiguous:
        raise
    except Refusal:
        spans = _figures_in(text, column.role)
        if not spans:
            raise
        read = [(_claim(Cell(span.figure), column, notation), span) for span in spans]
    claimed = []
    for (role, stated), span in read:
        keys = _keys(span, known, cell)
        several = sum(other.keys == span.keys or not keys for _, other in read) > 1
        words = span.clause if len(read) > 1 else text
        basis = basis_named(words) or column.basis
        on_wins = commission_on_wins(f"{cleaned(column.heading)} {words}")
        has_an_if = on_wins is None and bool(re.search(r"\b(if|when|where|unless|with)\b", words))
        claim = role, replace(stated, basis=basis)
        claimed.append(Claimed(claim, keys, several, on_wins=on_wins, is_conditional=has_an_if))
    return claimed


def _figures_in(text: str, role: Role) -> list[Span]:
    """For a cell that holds more than one figure alone."""
    if role is Role.WAYS:
        found = re.match(r"\d+( ways?)?(?= ?[(:=])", text)
        return [Span(found[0])] if found else []
    has_ratio = role in (Role.TRUE_ODDS, Role.WIN) and re.search(PRICE, text)
    if not has_ratio and (role is not Role.TRUE_ODDS or re.search(r"%| in ", text)):
        return share_spans(re.sub(rf"\(?(?:{PRICE})\)?", "", text))
    about = "about " if re.match(r"about|approx|[~≈]", text) else ""
    spans = price_spans(re.sub(PERCENT, "", text))
    return [span._replace(figure=about + span.figure) for span in spans]
