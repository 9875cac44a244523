"""The prices and the figures in one cell, with the numbers that each is stated for."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.numbers import NUMBER
from oddscalc.betting.language.prices import EVENS, TRUE_ODDS, BareMeaning, Price
from oddscalc.errors import Ambiguous, Refusal
from oddscalc.houses.pays import Pay
from oddscalc.verifying.readers.headings import Column, Role, basis_named
from oddscalc.verifying.readers.sheet import SheetCell
from oddscalc.verifying.readers.spans import PERCENT, PRICE, Span, price_spans, share_spans
from oddscalc.verifying.readers.stated import ABOUT, SheetNotation, Stated, cell_text, is_blank
from oddscalc.words import cleaned, quoted

ANY_NUMBER = range(100)
COMMISSION = r"(?:comm(?:ission|\.)?|vig(?:orish)?|juice|fee)\b"
_LESS_COMMISSION = re.compile(
    rf"(?:[-+,(]|less|minus|plus|with)? ?(?:a )?(?:(?<![\d.])5 ?%|{COMMISSION})[^;)]*\)?"
)
_FIGURE = re.compile(
    r"\d|\b(evens?|evs|true|none|zero|nil|double|triple|per ?cent)\b"
    rf"|^{NUMBER}[ -](to|for)[ -]{NUMBER}$"
    r"|^#"  # a formula that failed, as #REF! has
)
_BOUND = re.compile(r"[<>≤≥]|(under|over|below|above|(less|more) than|up to|at (least|most))\b")
_WHOLE = r"([1-9]\d{0,2}(?:,\d{3}){1,2}|[1-9]\d{0,5})"
_RATIO = re.compile(rf"(?<![\d:.]){_WHOLE} ?: ?{_WHOLE}(?![\d:]|\.\d)")
_SHORTEST = 6
"""No bet on dice is at shorter odds than 1 to this."""


class StatedPrice(NamedTuple):
    pay: Pay
    numbers: tuple[int, ...] = ()
    """The totals or counts that it is paid on. Empty for all, or for all the rest."""
    text: str = ""


class FigureClaim(NamedTuple):
    """A figure that is stated of a bet, other than its price."""

    role: Role
    stated: Stated
    basis: str | None = None
    """What an edge is a share of, such as "per_throw", where some words say."""
    numbers: tuple[int, ...] = ()
    among_several: bool = False
    """Whether its cell has other figures too, as a range has. It need then hold for one bet."""
    event: str | None = None
    """A phrase, where the figure's heading makes it that of another event than the row's."""
    on_wins: bool | None = None
    """Whether commission is due on wins only, where the words at this one figure say."""
    is_conditional: bool = False
    """Whether those words put some other "if" on it."""
    column: int | None = None
    """Where it stands in its row."""


def has_no_figure(cell: SheetCell) -> bool:
    """Whether it is blank, or only words such as "varies"."""
    return is_blank(cell) or not (cell.fault or _FIGURE.search(cleaned(cell.text[:500])))


def commission_on_wins(words: str) -> bool | None:
    """What some words say of when commission is due. None if they say nothing of it."""
    if re.search(r"\b(always|up ?front|every|all bets|before|prepaid|win or lose)\b", words):
        return False
    of_wins = re.search(r"\b(wins?|winning|winners?|after)\b", words)
    if of_wins and re.search(rf"{COMMISSION}|only", words):
        return None if re.search(r"\bof (the )?win", words) else True
    return None


def says_no_commission(words: str) -> bool:
    """Whether some words waive it altogether, which "no vig on a loss" does not."""
    return bool(re.search(rf"\bno {COMMISSION} ?($|[;)])|{COMMISSION}[ -]free", words))


def _numbers(span: Span, known: Collection[int], cell: SheetCell) -> tuple[int, ...]:
    """Numbers that are none of the bet's own are a remark in brackets, or else not understood."""
    if all(number in known for number in span.numbers):
        return span.numbers
    if span.in_brackets:
        return ()
    raise Refusal(
        f"Cannot tell what the numbers in {quoted(cell.text)} are for. Give each bet a row."
    )


def prices_in(
    cell: SheetCell, notation: SheetNotation, bare: BareMeaning | None, known: Collection[int]
) -> list[StatedPrice]:
    """`known` are the totals or counts that a price may be for."""
    text = _LESS_COMMISSION.sub("", cell_text(cell)).strip()
    if re.match(r"(true|fair|even) odds\b", text) and not re.search(r"\d", text):
        return [StatedPrice(EVENS if text.startswith("even") else TRUE_ODDS)]
    try:
        if isinstance(whole := notation.pays(SheetCell(text), bare), Price):
            return [StatedPrice(whole, text=text)]
    except Refusal as refusal:
        has_words = re.search(r"[a-z(,;/ ]", re.sub(PRICE, "", text))
        if isinstance(refusal, Ambiguous) or "$" in text or not has_words:
            raise
    prices = []
    for span in price_spans(re.sub(PERCENT, "", text)):
        if span.figure.startswith("push"):
            prices.append(StatedPrice(Side.PUSH, span.numbers, span.figure))
        else:
            pay = notation.pays(SheetCell(span.figure), bare)
            assert isinstance(pay, Price)
            prices.append(StatedPrice(pay, _numbers(span, known, cell), span.figure))
    if not prices:
        raise Refusal(f'Cannot read the price {quoted(cell.text)}. Write it as "7 to 6".')
    return prices


def claims_in(
    cell: SheetCell, column: Column, notation: SheetNotation, known: Collection[int]
) -> list[FigureClaim]:
    text = cell_text(cell)
    if _BOUND.match(text):
        raise Refusal(f"{quoted(cell.text)} is only a bound. Give the figure itself.")
    try:
        read = [(_figure(cell, column, notation), Span(text))]
    except Refusal as refusal:
        if isinstance(refusal, Ambiguous) or not (spans := _spans(text, column.role)):
            raise
        read = [(_figure(SheetCell(span.figure), column, notation), span) for span in spans]
    claims = []
    for (role, stated), span in read:
        numbers = _numbers(span, known, cell)
        several = sum(other.numbers == span.numbers or not numbers for _, other in read) > 1
        words = span.clause if len(read) > 1 else text
        basis = basis_named(words) or column.basis
        on_wins = commission_on_wins(f"{cleaned(column.heading)} {words}")
        has_if = on_wins is None and bool(re.search(r"\b(if|when|where|unless|with)\b", words))
        claims.append(
            FigureClaim(role, stated, basis, numbers, several, column.event, on_wins, has_if)
        )
    return claims


def _figure(cell: SheetCell, column: Column, notation: SheetNotation) -> tuple[Role, Stated]:
    """Under "odds" people put probabilities too, and odds under "chance". The form tells which."""
    text = cell_text(cell)
    if column.role is Role.WAYS:
        return Role.WAYS, notation.ways(cell, column.heading)
    if column.role is Role.TRUE_ODDS and re.search(r"%|\d (in|out of) \d", text):
        if not notation.share(cell).value:
            raise Refusal(f'{quoted(cell.text)} is no odds. Write them as "6 to 5".')
        return Role.WIN, notation.share(cell)
    if column.role is Role.TRUE_ODDS or (column.role is Role.WIN and re.search(PRICE, text)):
        return Role.TRUE_ODDS, notation.odds(cell, column.bare)
    stated = notation.share(cell, column.scale)
    if column.role is Role.WIN and column.adds_up:
        return Role.WIN, notation.total(stated, column.adds_up, column.scale)
    may_be_payback = "%" in stated.text or "return" in cleaned(column.heading)
    is_payback = column.role is Role.RETURN and may_be_payback and 2 * stated.value > 1
    return Role.PAYBACK if is_payback else column.role, stated


def _spans(text: str, role: Role) -> list[Span]:
    """The figures of a cell that holds more than one figure alone."""
    if role is Role.WAYS:
        found = re.match(r"\d+( ways?)?(?= ?[(:=])", text)
        return [Span(found[0])] if found else []
    has_ratio = role in (Role.TRUE_ODDS, Role.WIN) and re.search(PRICE, text)
    if not has_ratio and (role is not Role.TRUE_ODDS or re.search(r"%| in ", text)):
        return share_spans(re.sub(rf"\(?(?:{PRICE})\)?", "", text))
    about = "about " if ABOUT.match(text) else ""
    spans = price_spans(re.sub(PERCENT, "", text))
    return [span._replace(figure=about + span.figure) for span in spans]


def win_first(
    column: Column, cells: Sequence[SheetCell], odds_on: Iterable[bool], notes: list[str]
) -> Sequence[SheetCell]:
    """A column's prices, turned round if they put the stake first, as some countries' 1:8 does.

    `odds_on` says which of the bets win most times.
    """
    texts = [cell.text[:500] for cell in cells]
    ratios = [ratio for text in texts for ratio in _ratios(text)]
    others = "".join(price for text in texts for price in re.findall(PRICE, _RATIO.sub("", text)))
    all_begin_with_1 = all(a == 1 for a, _ in ratios) and not re.search(r"\d", others)
    too_short = all(a <= b for a, b in ratios) and sum(b > _SHORTEST * a for a, b in ratios) > 1
    long_shots = (text for text, is_odds_on in zip(texts, odds_on, strict=False) if not is_odds_on)
    has_a_long_shot = (a != b for text in long_shots for a, b in _ratios(text))
    if not ((all_begin_with_1 or too_short) and any(has_a_long_shot)):
        return cells
    where = f"Under {quoted(column.heading)}" if column.heading else "In these prices"
    notes.append(f"{where} the stake stands first: 1:8 is 8 to 1.")
    return [cell._replace(text=_RATIO.sub(r"\2:\1", cell.text)) for cell in cells]


def _ratios(text: str) -> list[tuple[int, int]]:
    return [(int(a.replace(",", "")), int(b.replace(",", ""))) for a, b in _RATIO.findall(text)]
