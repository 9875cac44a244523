"""The words that a title lends to the rows below it, where those give only numbers.

A title speaks of a family of bets by any name or nickname in the house file, less its number.
"""

import re
from functools import cache, lru_cache

from oddscalc.houses.names import name_key
from oddscalc.houses.offers import Offer
from oddscalc.verifying.conventions import LISTED_BY_TOTAL
from oddscalc.verifying.naming.standard import number_of, standard_bets, words_in

# In prose, these everyday words are mostly no bets, so each must stand as its pattern has it.
_EVERYDAY = {
    r"place": r"\b{}(?= (bet|wager|odds|number)|$)",
    r"buy|lay|put": r"\b{}(?= bet|$)",
    r"odds.*": r"^{}(?= bet)",
    r"hard|big|dont place|.* (against|to win)": r"^{}(?= bet|$)",
    r"placing|laying": r"^{}$",
}
_ON_ONE_THROW = re.compile(r"\bprop(osition)?s?\b")
REVERSING_TITLES = {"place lose": (["place"],), "lay odds": (["odds"], ["free", "odds"])}
"""Titles that turn a row's own words round: under "Place to lose", "Place 4" is against the 4."""


@lru_cache(maxsize=256)  # each line of a list asks about the lines above it
def topics(title: str) -> list[str]:
    """The families, and the bets with several lines, that a cleaned title speaks of."""
    rest, by_name = title.replace("'", ""), _topics_by_name()
    found: list[str] = []
    for name in sorted(by_name, key=len, reverse=True):  # "horn high" is not also "horn"
        rest, times = _pattern(name).subn("#", rest)
        found += [by_name[name]] * times
    families = [topic for topic in dict.fromkeys(by_name.values()) if topic in found]
    return [*families, "prop"] if _ON_ONE_THROW.search(title) else families


@cache
def _topics_by_name() -> dict[str, str]:
    """Each name and nickname of such bets, and the words of the shortest name in its group."""
    bets = standard_bets()
    groups: dict[str, list[Offer]] = {}
    for offer in bets.house.bets:
        if offer.name in LISTED_BY_TOTAL:
            groups[offer.name] = [offer]
        elif (number_of(offer) or offer.is_odds) and offer not in bets.on_a_total.values():
            groups.setdefault(offer.group, []).append(offer)
    found: dict[str, str] = {}
    for offers in groups.values():
        names = [_without_number(name) for offer in offers for name in offer.names]
        nicknames = [_without_number(name) for offer in offers for name in offer.nicknames]
        found |= dict.fromkeys([*names, *nicknames], " ".join(words_in(min(names, key=len))))
    return found


def _without_number(name: str) -> str:
    words = re.findall(r"[a-z]+", standard_bets().with_totals(name_key(name)))
    return " ".join(word for word in words if word not in ("the", "on", "bet"))


@cache
def _pattern(name: str) -> re.Pattern[str]:
    """Words may come between, as in "Place bets to lose" and "Taking the odds"."""
    words = name.replace(" to ", r"\b.{0,12}\bto ").replace(" ", "[ -]?(?:the )?")
    fitting = (where for everyday, where in _EVERYDAY.items() if re.fullmatch(everyday, name))
    return re.compile(next(fitting, r"(?<!dont )\b{}s?\b").format(words))
