"""Looking up the bets that a sheet names, each solved only once."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from oddscalc.betting.language.position import given_clause
from oddscalc.betting.language.prices import TRUE_ODDS, Price
from oddscalc.errors import Refusal
from oddscalc.games.dice_choice import DiceChoice
from oddscalc.houses.build import starts
from oddscalc.houses.house import House
from oddscalc.houses.load import houses_to_search, load
from oddscalc.houses.names import name_key
from oddscalc.houses.offers import Offer
from oddscalc.houses.pays import Pays
from oddscalc.houses.solved import Solved
from oddscalc.reading.asked import asked_bet, has_everyday_words, in_the_language
from oddscalc.reading.find import find
from oddscalc.verifying.conventions import THREE_DICE_HOUSE
from oddscalc.verifying.naming.named import NO_TOPIC, NamedBets, Topic, one_bet
from oddscalc.verifying.naming.names import read_name
from oddscalc.verifying.naming.standard import standard_bets
from oddscalc.words import cleaned, nearest

_FEWEST_WORDS = 4
"""A shorter text is likelier to be the name of some bet that we do not know."""
SMALL = 200
"""The most states in a bet whose neighbours are worth solving to explain a wrong figure."""


@dataclass
class BetLookup:
    """Finds bets at one house. With none, each bet's words choose a built-in house."""

    house: House | None
    dice: DiceChoice
    typed: str | None = None
    """The one bet that was asked for, which alone may be a whole question."""
    _solved: dict[tuple[str, str], Solved | Refusal] = field(default_factory=dict)
    _neighbours: dict[str, list[Solved]] = field(default_factory=dict)
    _names: dict[tuple[str, Topic], NamedBets] = field(default_factory=dict)
    _others: dict[str, "BetLookup"] = field(default_factory=dict)

    def find(self, text: str, pays: Pays | None = None) -> Solved:
        key = cleaned(text), repr(pays)
        if key not in self._solved:
            try:
                if isinstance(pays, Price) and pays.gain and self.find(text).has_one_price:
                    self._solved[key] = self.find(text).paying(pays.gain)
                else:
                    solve = asked_bet if text == self.typed else find
                    self._solved[key] = solve(text, self.house, self.dice, pays)
            except Refusal as refusal:
                self._solved[key] = refusal
        found = self._solved[key]
        if isinstance(found, Refusal):
            raise found.with_traceback(None)
        return found

    def wherever_taken(self, text: str, *, has_price: bool) -> list[str]:
        """The bet at each position at which the house takes it at one price."""
        for house in houses_to_search(self.house):
            if offer := house.bet(text):
                givens = [given_clause(start, house.game) for start in starts(offer, house)]
                if len(givens) > 1 and not (has_price and offer.pays == TRUE_ODDS):
                    return [offer.name + given for given in givens]
        return [text]

    def offer(self, name: str) -> Offer | None:
        return next(filter(None, (house.bet(name) for house in houses_to_search(self.house))), None)

    @property
    def names(self) -> list[str]:
        """What to look for in a title. Only the nicknames of bets with pay tables are of use."""
        return [
            name_key(name)
            for house in houses_to_search(self.house)
            for offer in house.offers
            for name in (house.names.of(offer) if offer.ends else offer.names)
        ]

    @property
    def is_built_in(self) -> bool:
        """Whether the bets are those of the game as commonly played, and not of one table."""
        return self.house is None or self.house.written is None

    def at(self, house: str | None) -> "BetLookup":
        """The bets of another built-in house, unless the user has given their own."""
        if house is None or not self.is_built_in:
            return self
        if house not in self._others:
            self._others[house] = BetLookup(load(house), self.dice)
        return self._others[house]

    def of_topic(self, topic: Topic) -> "BetLookup":
        return self.at(THREE_DICE_HOUSE) if topic.dice == 3 else self.at(topic.house)

    def named(self, written: str, topic: Topic = NO_TOPIC) -> NamedBets:
        """The bets in one cell: `Place 6 or 8` is two, and so is `Pass / Come`."""
        if (written, topic) not in self._names:
            self._names[written, topic] = read_name(written, topic, self.offer) or one_bet(written)
        return self._names[written, topic]

    def in_everyday_words(self, written: str) -> NamedBets | None:
        """The bet that a row spells out, as in "both dice are even next roll"."""
        if len(written.split()) < _FEWEST_WORDS or not has_everyday_words(written):
            return None
        phrase = in_the_language(written, self.house, self.dice)
        return one_bet(phrase) if phrase != written else None

    def is_bet(self, written: str, topic: Topic = NO_TOPIC) -> bool:
        """Whether the text names a bet, as a house or a published table would."""
        try:
            return read_name(written, topic, self.offer) is not None
        except Refusal:
            return True

    def is_family(self, written: str) -> bool:
        """Whether it names bets and gives no number, as the heading "Hardways" does."""
        try:
            return self.named(written).whole_family
        except Refusal:
            return False

    def is_phrase(self, text: str) -> bool:
        try:
            return bool(self.find(text))
        except Refusal:
            return False

    def may_be_a_bet(self, text: str) -> bool:
        """Whether text that was not understood is a slip for a bet, and no heading or footnote."""
        has_a_total = re.search(r"(?<![\w./-])\d\d?s?(?![\w./-])", text)
        return bool(has_a_total or nearest(name_key(text[:100]), self.names, 0.85))

    def neighbours(self, solved: Solved) -> list[Solved]:
        """Bets whose figures are easily copied in place of this one's, the nearest first."""
        phrase = solved.bet.phrase
        if phrase not in self._neighbours:
            found = self._neighbours[phrase] = []
            for text in dict.fromkeys(self._nearby(solved)):
                try:
                    other = self.find(text)
                except Refusal:
                    continue  # a number changed at random need not make a bet
                if other.bet.phrase != phrase:
                    found.append(other)
        return self._neighbours[phrase]

    def _nearby(self, solved: Solved) -> Iterator[str]:
        text = name_key(solved.bet.phrase) if solved.offer else solved.bet.phrase
        numbers = list(re.finditer(r"\d+", text))
        if solved.solution.states > SMALL or len(numbers) > 3:
            return
        for step in (1, -1, 2, -2):
            for found in reversed(numbers):
                yield f"{text[: found.start()]}{int(found[0]) + step}{text[found.end() :]}"
        group = [o for o in solved.house.bets if solved.offer and o.group == solved.offer.group]
        # Bets with no group, and groups of pay tables, have too little in common.
        if any(offer.group != Offer.group and not offer.ends for offer in group):
            yield from (offer.name for offer in group)
        if solved.solution.throws == 1:
            standard = standard_bets()
            groups = {offer.group for offer in standard.on_a_total.values()}
            yield from (o.name for o in (self.house or standard.house).bets if o.group in groups)
