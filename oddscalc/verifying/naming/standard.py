"""The built-in bets as tables spell them: with the words in any order, and several numbers.

Every name and nickname comes from the built-in house files.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache

from oddscalc.houses.house import House
from oddscalc.houses.load import load
from oddscalc.houses.names import name_key
from oddscalc.houses.offers import Offer
from oddscalc.verifying.conventions import TWO_DICE_HOUSE
from oddscalc.verifying.naming.named import BetInRow, NamedBets
from oddscalc.words import UNITS, listed

FILLER = frozenset(
    "bet bets betting wager wagers the a an on of for at in to with and or number numbers point "  # noqa: SIM905
    "points each either rolled thrown".split()
)
ANY = frozenset(("any", "all"))


def joined_counts(text: str) -> str:
    """`3 of a kind` as the one word `3kind`, so that its 3 is not taken for a total."""
    return re.sub(r"\b([123])[ -](?:of a )?(die|dice|kind|number)\b", r"\1\2", text)


def words_in(text: str, without: Collection[str] = ()) -> list[str]:
    """The words that tell one bet from another."""
    # "The hard way" is just "hard", but "3 ways" is no name for the 3.
    found = re.findall(r"\d?[a-z]+", re.sub(r"'|(?<=[a-z])[ -]ways?\b", "", text))
    return [word for word in found if word not in FILLER and word not in without]


def numbers_in(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", text)]


def number_of(offer: Offer) -> int | None:
    """The number in a bet's name: 6 for Place 6, and 12 for Horn High 12."""
    return next(iter(numbers_in(name_key(offer.name))), None)


def is_on_faces(offers: Sequence[Offer]) -> bool:
    """Whether these bets differ only in their faces, so that any one stands for them all."""
    return 1 in offers[0].numbers  # no total is 1


def family(offers: Sequence[Offer], numbers: Sequence[int]) -> NamedBets:
    """The members with these numbers, even those that do not exist. With none, the usual ones."""
    every = numbers or [*filter(None, map(number_of, offers))]
    members = (BetInRow(re.sub(r"\d+", str(n), offers[0].name.lower()), n) for n in every)
    return NamedBets(tuple(members), whole_family=not numbers)


def each_or_together(members: Sequence[BetInRow]) -> NamedBets:
    """Bets on the totals of one throw, which a row may mean one by one or all together."""
    totals = " or ".join(str(member.number) for member in members)
    return NamedBets(tuple(members), together=f"{totals} next throw" if len(members) > 1 else None)


class StandardBets:
    """A built-in house's bets, by the words of their names."""

    def __init__(self, house: House) -> None:
        self.house = house
        self._by_phrase = {offer.wins: offer for offer in house.bets}
        self.on_a_total = {
            total: offer
            for total in house.game.dice.by_total
            if (offer := self.on_totals([total])) and not offer.family
        }
        """The bets whose names are just other words for a total."""
        plain = self._plain_spellings()
        self._respellings = _patterns(plain)
        # "Yo 11" is one name for 11, but in "craps 3 to 1" the 3 may begin a price.
        self._totals = _patterns(
            {k: n for k, n in plain.items() if n.isdecimal() and k.removesuffix(f" {n}") in plain}
        )
        self._names = {
            offer: [self._words(name) for name in (*offer.names, *offer.nicknames)]
            for offer in house.bets
            if offer not in self.on_a_total.values()
        }
        self._vocabulary = {w for names in self._names.values() for name in names for w in name}
        self._by_words = self._index()

    def on_totals(self, totals: Sequence[int]) -> Offer | None:
        """The bet that the next throw is one of these totals."""
        return self._by_phrase.get(f"{listed(totals)} next throw")

    def called(self, words: Sequence[str]) -> list[Offer]:
        """The bet, or the members of the family, that these words name."""
        distinct = self._singular(words)
        # "Big 6, Big 8" names one family, but "Pass and Don't Pass" must not be read as one bet.
        return [] if 1 < len(distinct) < len(words) else self._by_words.get(distinct, [])

    def words_of(self, group: str) -> set[str]:
        """Every word of the names in a group."""
        in_group = (names for offer, names in self._names.items() if offer.group == group)
        return {word for names in in_group for name in names for word in name}

    def with_totals(self, text: str) -> str:
        """The text with `boxcars` as 12."""
        return _substituted(self._totals, text)

    def respelt(self, text: str) -> str:
        """With `craps and 11` as `c and e` too, so that each number left is a total."""
        return _substituted(self._respellings, text)

    def _words(self, name: str) -> list[str]:
        return words_in(joined_counts(self.respelt(name_key(name))))

    def _singular(self, words: Iterable[str]) -> frozenset[str]:
        """Only where some name has the singular: "odds" are not "odd", nor "alls" "all"."""
        known = self._vocabulary - ANY
        return frozenset(w[:-1] if w.endswith("s") and w[:-1] in known else w for w in words)

    def _plain_spellings(self) -> dict[str, str]:
        plain = {}
        for offer in self.house.bets:
            for key in map(name_key, (*offer.also, *offer.nicknames)):
                if offer in self.on_a_total.values():
                    plain[key] = str(number_of(offer))
                elif re.search(r"\d\b", joined_counts(key)) and not number_of(offer):
                    plain[key] = offer.name.lower()
        return plain

    def _index(self) -> dict[frozenset[str], list[Offer]]:
        found: dict[frozenset[str], list[Offer]] = {}
        for offer, names in self._names.items():
            # A row may give two names of one bet, as in "World (Whirl)".
            for words in {self._singular(first + second) for first in names for second in names}:
                found.setdefault(words, []).append(offer)
        for offer, names in self._names.items():
            for first, *rest in filter(None, names):
                if first in ANY:  # "Craps" will do for Any Craps
                    found.setdefault(self._singular(rest), [offer])
        return found


def _patterns(plain: dict[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(_spelling(key), plain[key]) for key in sorted(plain, key=len, reverse=True)]


def _substituted(spellings: Iterable[tuple[re.Pattern[str], str]], text: str) -> str:
    for spelling, plain in spellings:
        text = spelling.sub(plain, text)
    return text


def _spelling(key: str) -> re.Pattern[str]:
    same = {"and": "and|&"} | {str(n): f"{n}|{word}" for n, word in enumerate(UNITS)}
    words = (f"(?:{same.get(word, re.escape(word))})" for word in key.split())
    return re.compile(rf"\b{'[ -]?'.join(words)}\b")


@cache
def standard_bets(house: str = TWO_DICE_HOUSE) -> StandardBets:
    return StandardBets(load(house))
