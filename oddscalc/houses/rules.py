"""Reading a house's [rules] over those of the house that it extends."""

import re
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from typing import Any, Literal

from oddscalc.betting.language.clauses import read_odds_limit
from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.errors import Refusal
from oddscalc.games.craps import CrapsRules
from oddscalc.games.hazard import EVENTS, Fee, FirstThrow, HazardRules, MainRule
from oddscalc.houses.game_file import read_turn
from oddscalc.houses.section import (
    Section,
    ValueReader,
    flag,
    list_of,
    one_of,
    table,
    text,
    text_or_number,
    whole,
)
from oddscalc.words import cleaned, listed, quoted


@dataclass(frozen=True)
class OwnRules:
    """The options of a game that a house file states."""

    banker: Literal["players", "house"] = "house"
    commission_minimum: int = 0


Rules = HazardRules | CrapsRules | OwnRules

_totals = list_of(whole)


def _main(value: Any) -> MainRule:
    word = cleaned(text_or_number(value)).removeprefix("fixed at ")
    if re.fullmatch(NUMBER, word):
        return number(word)
    try:
        rule: MainRule = one_of("thrown or chosen", "thrown", "chosen")(value)
    except Refusal as refusal:
        raise Refusal(f"{refusal} To fix the Main, give its number: main = 7.") from None
    return rule


def read_share(written: str) -> Fraction | None:
    """`5%` as 1/20."""
    found = re.fullmatch(r"([0-9]{1,2}(?:\.[0-9]{1,6})?) ?%", written)
    return Fraction(found[1]) / 100 if found else None


def _fee(value: Any) -> Fee | None:
    written = cleaned(text_or_number(value))
    if written in ("none", "blank"):
        return None
    if found := re.fullmatch(rf"({NUMBER}) chips?", written):
        return Fee(Fraction(number(found[1])), of_stake=False)
    if (share := read_share(written.removesuffix(" of the stake"))) is not None:
        return Fee(share, of_stake=True)
    raise Refusal(f'Cannot read {quoted(written)}. Write "1 chip", "2% of the stake" or "blank".')


def _commission(value: Any) -> Fraction:
    share = read_share(cleaned(text_or_number(value)))
    if share is None:
        raise Refusal(f'Cannot read {quoted(value)}. Write a percentage, such as "5%".')
    return share


def _chips(value: Any) -> int:
    """`2`, or `"2 chips"`."""
    return whole(re.sub(r"(?<=\d) ?chips?$", "", cleaned(value)) if type(value) is str else value)


def _first_throws(section: Section, parent: HazardRules | None) -> dict[int, FirstThrow]:
    known = dict(parent.first_throw) if parent else {}

    def read(key: str, value: Any) -> tuple[int, FirstThrow]:
        main = whole(key)
        given = table(value).read(dict.fromkeys(("nick", "out", "chance"), _totals))
        if not parent:
            return main, FirstThrow(**given)
        if main not in known:
            raise Refusal(f"{main} is not a Main. The Mains are {listed(known, 'and')}.")
        return main, replace(known[main], **given)

    return known | dict(section.entries(read))


HAZARD_KEYS: dict[str, ValueReader] = {
    "main": _main,
    "stray_throw": one_of("throw again", "out"),
    "dice_pass": lambda value: read_turn(text_or_number(value), EVENTS),
    "fee": _fee,
    "banker": one_of("players", "house"),
    "first_throw": table,
    "commission_minimum": _chips,
}
CRAPS_KEYS: dict[str, ValueReader] = {
    "natural": _totals,
    "craps": _totals,
    "points": _totals,
    "bar": lambda value: None if cleaned(text_or_number(value)) == "none" else whole(value),
    "odds": lambda value: read_odds_limit(text_or_number(value)),
    "commission": _commission,
    "commission_on_wins_only": flag,
    "commission_minimum": _chips,
    "off_on_come_out": list_of(lambda value: cleaned(text(value))),
    "field_triples": _totals,
}


OWN_KEYS: dict[str, ValueReader] = {"banker": HAZARD_KEYS["banker"], "commission_minimum": _chips}
_KEYS = {HazardRules: HAZARD_KEYS, CrapsRules: CRAPS_KEYS, OwnRules: OWN_KEYS}


def read_rules(section: Section, kind: type[Rules], parent: Rules | None) -> Rules:
    given = section.read(_KEYS[kind])
    if "dice_pass" in given:
        given["turn"] = given.pop("dice_pass")
    if "first_throw" in given:
        assert parent is None or isinstance(parent, HazardRules)
        given["first_throw"] = _first_throws(given["first_throw"], parent)
    inherited = {f.name: getattr(parent, f.name) for f in fields(parent)} if parent else {}
    rules = kind(**inherited | given)
    if not isinstance(rules, HazardRules):
        return rules
    with section.at("main"):
        if isinstance(rules.main, int) and rules.main not in rules.first_throw:
            raise Refusal(f"{rules.main} cannot be the Main. It is {listed(rules.first_throw)}.")
    return rules
