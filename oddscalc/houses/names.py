"""Finding a bet by its name. Every command, `verify`, the studio and the page come through here.

To add a nickname, put it in the bet's `nicknames` in its house file, such as builtin/craps.toml.
"""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

from oddscalc.betting.language.names import names_in
from oddscalc.betting.language.syntax import is_phrase
from oddscalc.games.game import Game
from oddscalc.houses.offers import Offer
from oddscalc.words import UNITS, cleaned

SAME_WORDS = {word: str(value) for value, word in enumerate(UNITS)} | {"roll": "throw"}
_NUMBERED = re.compile(r"(\D+) [\d:]+")


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The form in which names are compared: `The Don't-Pass bet` is `dont pass`."""
    key = cleaned(name).replace("'", "").replace("&", " and ")
    key = re.sub(r"[a-z]+", lambda word: SAME_WORDS.get(word[0], word[0]), key)
    key = re.sub(
        r"\b(\d) ?- ?(\d)\b", lambda pair: f"{max(pair.groups())}:{min(pair.groups())}", key
    )
    key = " ".join(re.sub(r"[-_]", " ", key).split())
    return re.sub(r"^(the|an?) | bet$", "", key)


class NameIndex:
    """The names and nicknames of all the bets that are written for a house.

    A nickname gives way to any name and to any phrase, and no key of a house file reads it. So a
    new one never changes the meaning of a file or a phrase that worked before.
    """

    def __init__(self, offers: Sequence[Offer], game: Game) -> None:
        self._offers, self._names = offers, names_in(game)
        self.by_name = {name_key(name): offer for offer in offers for name in offer.names}

    def find(self, text: str) -> Offer | None:
        """The bet that the text names, even if the house does not take it."""
        key = name_key(text)
        if key in self.by_name:
            return self.by_name[key]
        offers = self._by_nickname.get(key, set())
        # A house's own nickname comes before a built-in one. One that bets share names none.
        offers = {offer for offer in offers if offer.own} or offers
        if len(offers) != 1 or is_phrase(cleaned(text), self._names):
            return None
        return next(iter(offers))

    def family(self, text: str) -> list[Offer]:
        """The bets that the text would name with a number after it, as "place" would."""
        return self._by_family.get(name_key(text), [])

    def of(self, offer: Offer) -> list[str]:
        """Every name and nickname by which this bet is found."""
        return [*offer.names, *(each for each in offer.nicknames if self.find(each) is offer)]

    @cached_property
    def _by_family(self) -> dict[str, list[Offer]]:
        found: dict[str, list[Offer]] = {}
        for offer in self._offers:
            keys = map(name_key, (*offer.names, *offer.nicknames))
            for stem in {match[1] for key in keys if (match := _NUMBERED.fullmatch(key))}:
                found.setdefault(stem, []).append(offer)
        return found

    @cached_property
    def _by_nickname(self) -> dict[str, set[Offer]]:
        found: dict[str, set[Offer]] = {}
        for offer in self._offers:
            for nickname in offer.nicknames:
                found.setdefault(name_key(nickname), set()).add(offer)
        return found
