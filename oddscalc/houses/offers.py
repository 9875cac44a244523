"""The bets that a house offers, as its file writes them."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal

from oddscalc import limits
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.prices import Price, read_price, read_return
from oddscalc.errors import Refusal
from oddscalc.houses.rules import read_share
from oddscalc.houses.section import (
    Section,
    ValueReader,
    flag,
    list_of,
    one_of,
    table,
    text,
    text_or_number,
    text_up_to,
    whole,
)
from oddscalc.words import UNITS, capitalised, cleaned, listed, quoted

Pay = Price | Side
"""A line of a pay table has a price, or pushes, or loses. A price below 0 loses only in part."""
Pays = Price | Mapping[str, Pay]

_NUMBER_WORDS = {word: str(value) for value, word in enumerate(UNITS)} | {"roll": "throw"}


def members_name(family: str, numbers: Iterable[object] = ("N",)) -> str:
    """`Place 6, 8`, for the family `Place {n}`."""
    return " ".join(family.replace("{n}", ", ".join(map(str, numbers))).split())


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The form in which names are compared: `The Don't-Pass bet` is `dont pass`."""
    key = cleaned(name).replace("'", "").replace("&", " and ")
    key = re.sub(r"[a-z]+", lambda word: _NUMBER_WORDS.get(word[0], word[0]), key)
    key = re.sub(
        r"\b(\d) ?- ?(\d)\b", lambda pair: f"{max(pair.groups())}:{min(pair.groups())}", key
    )
    key = " ".join(re.sub(r"[-_]", " ", key).split())
    return re.sub(r"^(the|an?) | bet$", "", key)


@dataclass(frozen=True)
class Charge:
    """A bet's commission. What is left as None follows the house's rules."""

    of_win: bool
    rate: Fraction | None
    on_wins_only: bool | None


@dataclass(frozen=True, eq=False)
class Offer:
    name: str
    also: tuple[str, ...] = ()
    about: str = ""
    """The house's own sentence on it. It is never part of the terms."""
    group: str = "house"
    family: str | None = None
    """The name with {n} in it, for one of several alike bets."""
    n: str | None = None
    only_points: bool = False

    wins: str | None = None
    pushes: str | None = None
    counts: str | None = None
    ends: str | None = None
    last_throw_counts: bool | None = None
    parts: tuple[tuple[str, int], ...] = ()
    rides: str | None = None
    pays: Pays | None = None

    commission: Charge | None = None
    taken: tuple[str, ...] = ()
    own_round: bool = False
    come_out: Literal["works", "off", "returned"] = "works"
    odds: Literal["taken", "taken, off on a come-out", "laid"] | None = None
    banked: bool = False

    own: bool = False
    """Written by the house's keeper, and so not one of the standard bets."""
    withdrawn: bool = False
    repriced: bool = False
    """A copy at prices that were asked about, in place of the house's."""

    @property
    def numbers(self) -> tuple[int, ...]:
        """Of `n`, the highest first: a total, a face or several faces."""
        found = re.fullmatch(r"\d{1,4}(-\d{1,4})*", self.n or "")
        return tuple(sorted(map(int, found[0].split("-")), reverse=True)) if found else ()

    @property
    def made_of(self) -> list[str]:
        """The names of the bet that it rides, or of its parts."""
        return [self.rides] if self.rides else [name for name, _ in self.parts]

    @property
    def any_member(self) -> str:
        """`Place N`. A bet of no family has just its name."""
        return members_name(self.family or self.name)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.also)


def read_pay(value: Any) -> Pay:
    written = text_or_number(value)
    word = cleaned(written)
    if word in ("push", "pushes", "lose", "loses"):
        return Side(word[:4])
    if re.fullmatch(r"((lose|return)s? )?half( the stake)?( back)?", word):
        return Price(Fraction(-1, 2))
    price = read_return(written)
    if price.gain is not None and price.gain <= -1:
        return Side.LOSE
    return Side.PUSH if price.gain == 0 else price


def worth(pay: Pay) -> Fraction:
    """What a stake of 1 gains. True odds are not known yet, and rank as 0."""
    return pay.gain or Fraction(0) if isinstance(pay, Price) else Fraction(-(pay is Side.LOSE))


def pay_table(lines: Iterable[tuple[str, Pay]]) -> dict[str, Pay]:
    found: dict[str, Pay] = {}
    for written, pay in lines:
        if (key := cleaned(written)) in found:
            raise Refusal(f"The line {quoted(key)} has two prices. Keep one.")
        found[key] = pay
    if not any(isinstance(pay, Price) and worth(pay) >= 0 for pay in found.values()):
        raise Refusal('A pay table needs a line that wins, such as 4 = "24 to 1".')
    return found


def read_pays(value: Any) -> Pays:
    if isinstance(value, Section):
        return pay_table(value.entries(lambda key, pay: (key, read_pay(pay))))
    return read_price(text_or_number(value))


def _charge(value: Any) -> Charge:
    written = cleaned(text_or_number(value))
    found = re.fullmatch(
        r"(?:(.+?) )?of (?:the )?(stake|win),?(?: (up front|on wins only))?", written
    )
    if not found or (found[1] and read_share(found[1]) is None):
        raise Refusal(
            f'Cannot read {quoted(written)}. Write "5% of the stake" or "5% of the win", '
            'and add ", on wins only" if it is.'
        )
    rate = read_share(found[1]) if found[1] else None
    return Charge(found[2] == "win", rate, found[3] == "on wins only" if found[3] else None)


def _parts(value: Any) -> tuple[tuple[str, int], ...]:
    if isinstance(value, Section):
        parts = tuple(value.entries(lambda name, shares: (text(name), whole(shares))))
    else:
        parts = tuple((name, 1) for name in list_of(text_or_number)(value))
    if len(parts) < 2 or not all(shares for _, shares in parts):
        raise Refusal("Name two or more bets, each with a share of 1 or more.")
    return parts


def _each(value: Any) -> dict[str, Pays | None]:
    if isinstance(value, Section):
        return dict(value.entries(lambda n, pays: (text(n), read_pays(pays))))
    return dict.fromkeys(list_of(text_or_number)(value))


BET_KEYS: dict[str, ValueReader] = {
    "also": list_of(text_or_number),
    "about": text_up_to(limits.ABOUT_LENGTH),
    "group": lambda value: cleaned(text(value)),
    "each": _each,
    "only_points": flag,
    "wins": text_or_number,
    "pushes": text_or_number,
    "counts": text_or_number,
    "ends": text_or_number,
    "last_throw_counts": flag,
    "parts": _parts,
    "rides": text,
    "pays": read_pays,
    "commission": _charge,
    "taken": list_of(text),
    "own_round": flag,
    "come_out": one_of("works", "off", "returned"),
    "odds": one_of("taken", "taken, off on a come-out", "laid"),
    "banked": flag,
}
_ALWAYS = {"also", "about", "group", "each", "only_points", "taken", "banked"}
_WATCHING = {"pays", "pushes", "commission", "own_round", "come_out"}
# Each kind of bet is known by one key, and has these others.
_KINDS = {
    "wins": _WATCHING | {"odds"},
    "ends": _WATCHING | {"counts", "last_throw_counts"},
    "parts": set(),
    "rides": {"pays"},
}


def read_offers(key: str, value: Any, stages: Collection[str], *, own: bool) -> list[Offer]:
    """The bet under one [bets.NAME] heading, or each member of a family."""
    name = text(key)
    given = table(value).read(BET_KEYS | {"taken": list_of(one_of(*stages))})
    kinds = [kind for kind in _KINDS if kind in given]
    if len(kinds) != 1:
        raise Refusal(
            'Say how the bet is settled, in one way: wins = "4 before 7"; or ends = "7" with '
            "counts or a pay table; or parts; or rides."
        )
    if extra := sorted(given.keys() - _ALWAYS - _KINDS[kinds[0]] - {kinds[0]}):
        raise Refusal(f"A bet with {kinds[0]} takes no {listed(extra)}.")
    each = given.pop("each", None)
    if (each is None) == ("{n}" in name):
        raise Refusal("A family of bets needs both {n} in its name and each = [...].")
    offer = Offer(capitalised(name), own=own, **given)
    return [offer] if each is None else [_member(offer, n, pays) for n, pays in each.items()]


def _member(family: Offer, n: str, pays: Pays | None) -> Offer:
    filled: dict[str, Any] = {
        key: value.replace("{n}", n)
        for key in ("name", "about", "wins", "pushes", "counts", "ends")
        if (value := getattr(family, key))
    }
    also = tuple(name.replace("{n}", n) for name in family.also)
    pays = pays or family.pays
    if isinstance(pays, Mapping):
        pays = pay_table((cleaned(line.replace("{n}", n)), pay) for line, pay in pays.items())
    return replace(family, family=family.name, n=n, also=also, pays=pays, **filled)
