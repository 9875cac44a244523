"""A bet's terms in few words: what wins it, and what it pays."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from oddscalc.figures import percent, short_odds, short_price
from oddscalc.press.facts import Posted
from oddscalc.press.lettering import NO_BREAK, typeset_text
from oddscalc.words import capitalised, listed, spelt

NO_PRICE = "as agreed"

# Where the phrase in the built-in house is exact but clumsy. These hold no total and no pay.
_PLAINER = {
    "Caster wins": "a Nick to end the round",
    "Caster loses": "an Out to end the round",
    "Main is {n}": "N thrown as the Main",
    "First-throw Nick": "a Nick on the first throw",
    "First-throw Out": "an Out on the first throw",
    "Pass Line": "a natural, or the point made",
    "Don't Pass": "craps, or a seven-out",
    "Come": "as Pass, from its own first throw",
    "Don't Come": "as Don't Pass, from its own first throw",
    "Field": "one of its totals, next throw",
    "Ride the Line": "Pass Line wins before seven-out",
    "Replay": "one point made again and again before seven-out",
}
_REPLAYED = r"(\w+) point (\d+)s made or \1 point (\d+)s made"
_WITHOUT_N = (
    ("hard N", "the hard way"),
    ("easy N", "an easy way"),
    ("Ns", "of that total"),
    ("N", "that total"),
)


@dataclass(frozen=True)
class Terms:
    """One bet, or several that differ only in their number."""

    name: str
    wins: str
    pays: tuple[str, ...]
    """A price, or each line of a pay table."""
    probability: Fraction
    true_odds: str
    edge: Fraction | None
    bet: Posted

    @property
    def table(self) -> list[tuple[str, str]]:
        """Empty unless the pay depends on how the bet is won."""
        return [(name, price) for name, price in pay_table(self.bet) if name]

    @property
    def is_split(self) -> bool:
        """A standard bet that is put down, and paid, as several others."""
        return self.bet.usual and bool(self.bet.offer.parts)


def pay_table(bet: Posted) -> list[tuple[str, str]]:
    """Each line's name and price. A bet with one way to win has one line, with no name."""
    lines = []
    for line in bet.figures.pays:
        name, price = line.name, typeset_text(short_price(line.pays))
        if bet.usual:
            name = re.sub(_REPLAYED, r"\2 or \3 \1 times", name)
        lines.append((name, price))
    return lines


def pays(bet: Posted) -> tuple[str, ...]:
    lines = (f"{name}:{NO_BREAK}{price}" if name else price for name, price in pay_table(bet))
    return tuple(lines) or (NO_PRICE,)


def price(bet: Posted) -> str:
    return "; ".join(pays(bet))


def wins(bet: Posted) -> str:
    """With N for the number of a standard bet that is one of a family."""
    offer = bet.offer
    reading = bet.figures.reading.removeprefix(f"{offer.name}. ")
    if not bet.usual:
        return reading
    if offer.rides:
        return f"a Nick in each of {re.findall(r'[0-9]+ rounds?', reading)[0]}"
    if offer.parts:
        shares = (
            f"{name} twice" if n == 2 else f"{name} × {n}" if n > 1 else name
            for name, n in offer.parts
        )
        return f"{spelt(sum(n for _, n in offer.parts))} parts: {', '.join(shares)}"
    words = _PLAINER.get(offer.family or offer.name) or offer.wins
    words = words or f"{offer.counts} before {offer.ends}"
    if number := _number(bet):
        words = re.sub(rf"\b{number}(?=s?\b)", "N", words)
    return re.sub(r"\bnick", "Nick", words)


def brief(bet: Posted) -> str:
    """What wins one bet, as a sentence that needs no key."""
    return capitalised(_wins_with_number(bet))


def _wins_with_number(bet: Posted) -> str:
    return re.sub(r"\bN(?=s?\b)", _number(bet), wins(bet)) if bet.usual else wins(bet)


def _number(bet: Posted) -> str:
    return bet.offer.n or "".join(re.findall(r"(?<=^Repeater )\d+", bet.offer.name))


def terms(bets: Iterable[Posted]) -> list[Terms]:
    families: dict[object, dict[object, list[Posted]]] = {}
    for bet in bets:
        figures = bet.figures
        family = bet.offer.name.replace(_number(bet), "{n}") if bet.usual and _number(bet) else bet
        same = wins(bet), figures.pays, figures.win, figures.edge
        families.setdefault(family, {}).setdefault(same, []).append(bet)
    return [
        _row(alike, whole_family=len(rows) == 1)
        for rows in families.values()
        for alike in rows.values()
    ]


def _row(alike: list[Posted], *, whole_family: bool) -> Terms:
    bet, figures = alike[0], alike[0].figures
    name, words, number = bet.offer.name, wins(bet), _number(bet)
    if len(alike) == 1:
        words = _wins_with_number(bet)
    elif number.isdecimal():
        name = name.replace(number, listed(map(_number, alike)))
        for letter, plain in _WITHOUT_N:
            words = re.sub(rf"\b{letter}\b", plain, words)
    elif whole_family:
        name = name.removesuffix(f" {number}")
        words = words.replace("N", f"named faces, such as {_number(alike[1])},")
    else:
        name = name.replace(number, listed(map(_number, alike)))
        words = words.replace("N", "those faces,")
    odds = short_odds(figures.win, figures.lose)
    edge = figures.edge.per_bet if figures.edge else None
    return Terms(name, words, pays(bet), figures.win, odds, edge, bet)


def chips(true_odds: str) -> tuple[str, str]:
    """What each side puts up at true odds: first whoever backs the dice, then the other."""
    against, _, backing = true_odds.partition(" to ")
    return backing, against


def signed_percent(share: Fraction, plus: str = "") -> str:
    """With a printer's minus sign. An exact nought is not dressed up as a rounded figure."""
    if not share:
        return "none"
    return f"{'−' if share < 0 else plus}{percent(abs(share))}"


def edge_text(edge: Fraction | None) -> str:
    return "–" if edge is None else signed_percent(edge)
