"""Finding the figures and totals in text, such as "evens, but 2 to 1 on 2 or 12"."""

import re
from functools import lru_cache
from typing import NamedTuple

from oddscalc.verifying.naming.standard import standard_bets
from oddscalc.words import UNITS, cleaned

NUMBER = r"(?:\d{1,3}(?:,\d{3})+|\d+ \d/\d(?= ?(?:to|for|:))|\d*\.\d+|\d+)"
PRICE = (
    rf"(?<![\d./]){NUMBER}(?:[ -]?(?:to|for)[ -]?|:| : ){NUMBER}(?![\d%]|\.\d|:\d| ?%)"
    r"|\beven money\b|\bevens\b"
)
PRICE_IN_WORDS = r"\d ?x|double|triple"
SHORT_PRICE = r"(?<![\d./-])\d+ ?[/-] ?\d+(?![\d/%-]|\.\d)"
PERCENT = rf"(?:(?<![\d%])(?<![\d%] )[-+])?(?<![\d.])(?:\d+,\d\d?|{NUMBER}) ?(?:%|per ?cent)"
SHARE = (
    rf"{PERCENT}|(?<![\d.]){NUMBER} (?:in|out of) {NUMBER}"
    r"|(?<![\d.])\d+ ?/ ?\d+(?![\d/])|(?:(?<![\d%])[-+])?\d*\.\d+"
)
_BEFORE_A_TOTAL = r"^(?:rolling |throwing )?(?:an? )?(?:(?:total|sum|roll|point)s?(?: of)? )?"
_NUMBERS = r"\d+(?:(?:, ?|,? (?:or|and) |[/&-]| [/&] )\d+)*"
_CLAUSE_END = r"[();/]|, | or "
_BINDS_FORWARD = re.compile(r"(?: ?\w+)?\)? ?(?:pays?|paying|are|is|at|[:=→-])[ a-z,]*")
_BINDS_BACK = re.compile(r"[ a-z]*(?:\b(?:on|for|against|if|with|when)\b|\()[ a-z]*")


class Span(NamedTuple):
    """One figure of a text, with the words that belong to it."""

    figure: str
    numbers: tuple[int, ...] = ()
    """The totals or counts that it is stated for. Empty for all, or for all the rest."""
    in_brackets: bool = False
    """Whether the numbers stand in brackets, where they may be only a remark."""
    clause: str = ""
    """The words that stand with it, and with no other figure."""


def in_figures(text: str) -> str:
    """The text with figures in place of numbers in words, and of the nicknames of totals."""
    return without_number_words(standard_bets().with_totals(text))


def without_number_words(text: str) -> str:
    return re.sub(r"[a-z]+", lambda w: str(UNITS.index(w[0])) if w[0] in UNITS else w[0], text)


@lru_cache(maxsize=4096)  # each row's name is asked about several times
def totals_in(label: str) -> tuple[int, ...]:
    """The totals in `7`, `2 or 12`, `5 to 9` or `Sum of 8`. Empty if it is anything else."""
    text = in_figures(re.sub(r"\(.*?\)", "", cleaned(label[:80]))).strip(" :")
    text = re.sub(_BEFORE_A_TOTAL, "", text)
    if span := re.fullmatch(r"(\d\d?) ?(?:-|to|through) ?(\d\d?)", text):
        return tuple(range(int(span[1]), int(span[2]) + 1))
    is_a_list = re.fullmatch(r"\d\d?(?:(?:, ?|,? (?:or|and) | ?[/&] ?| )\d\d?)*", text)
    return tuple(map(int, re.findall(r"\d+", text))) if is_a_list else ()


def price_spans(text: str) -> list[Span]:
    text = in_figures(text)
    text = re.sub(r"\b(?:any )?craps\b(?! \d+\b(?![: ]?(?:to|for|:)))", "2, 3, 12", text)
    text = re.sub(r"\b(?:double[ds]?|2 ?x)\b", "2 to 1", text)
    text = re.sub(r"\b(?:triple[ds]?|3 ?x)\b", "3 to 1", text)
    text = re.sub(r"(?<![\d.,])0 ?(?::|to) ?1\b(?: \(?push\)?)?", "push", text)
    if stepped := re.fullmatch(r"(\d+(?: ?/ ?\d+)+|\d+(?:, \d+){2,})( ?(?::|to|for) ?1)", text):
        return [Span(price.strip() + stepped[2]) for price in re.split("[/,]", stepped[1])]
    if re.search(PRICE, text):
        return _spans(text, rf"{PRICE}|\bpush(?:es)?\b")
    # "6/5" and "6-8" are prices only where nothing marks them as totals.
    return _spans(text, rf"(?<!\bon )(?<!against ){SHORT_PRICE}(?! ?(?:pays?|are|:))")


def share_spans(text: str) -> list[Span]:
    if text[:1].isdigit():  # "9.09-11.11%"
        text = re.sub(r"(\d)(?= ?(?:-|to) ?[\d.]+ ?%)", r"\1%", text, count=1)
    # In "6.67% (4/10)", the fraction is a pair of totals.
    is_bound = re.search(r"(?:\b(?:on|for) |\()\d+/\d+|\d+/\d+(?::| are| is)", text)
    are_small = all(int(n) <= 12 for pair in re.findall(r"(\d+)/(\d+)", text) for n in pair)
    has_totals = is_bound and are_small and "%" in text
    return _spans(in_figures(text), PERCENT if has_totals else SHARE)


def _clause(text: str, figure: re.Match[str]) -> str:
    before = re.split(_CLAUSE_END, text[: figure.start()])[-1]
    return before + figure[0] + re.split(_CLAUSE_END, text[figure.end() :])[0]


def _spans(text: str, figure: str) -> list[Span]:
    """Each list of numbers goes with the figure before it or after it, as the words between say."""
    figures = [*re.finditer(figure, text)]
    blanked = re.sub(figure, lambda found: "#" * len(found[0]), text)
    spans = [Span(found[0].strip(), clause=_clause(text, found)) for found in figures]
    lists = [*re.finditer(_NUMBERS, blanked)]
    numbers_lead = bool(lists and figures and lists[0].start() < figures[0].start())
    for listed in lists if figures else ():
        after = next((n for n, found in enumerate(figures) if found.start() >= listed.end()), None)
        before = (len(figures) if after is None else after) - 1
        to_next = text[listed.end() : figures[after].start()] if after is not None else ";"
        from_last = text[figures[before].end() : listed.start()] if before >= 0 else ""
        forward = _BINDS_FORWARD.fullmatch(to_next) or (
            numbers_lead and not _BINDS_BACK.fullmatch(from_last)
        )
        pushes = text.startswith(" pushes", listed.end())  # "evens (12 pushes)"
        place = after if after is not None and (forward or pushes or before < 0) else before
        own = (*spans[place].numbers, *map(int, re.findall(r"\d{1,9}", listed[0])))
        in_brackets = text.count("(", 0, listed.start()) > text.count(")", 0, listed.start())
        spans[place] = spans[place]._replace(numbers=own, in_brackets=in_brackets)
    return spans
