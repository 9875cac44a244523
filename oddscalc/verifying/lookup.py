"""Looking up the bets that a sheet names, each solved only once."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from oddscalc.analysis.find import find
from oddscalc.analysis.odds import Odds, odds
from oddscalc.analysis.solved import Solved
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.position import given_clause
from oddscalc.betting.language.prices import TRUE_ODDS, Price
from oddscalc.errors import Refusal
from oddscalc.games.dice_choice import DiceChoice
from oddscalc.houses.build import starts
from oddscalc.houses.house import House
from oddscalc.houses.load import SPOKEN_HOUSES, load
from oddscalc.houses.offers import Pays, name_key
from oddscalc.words import cleaned, nearest, quoted

_BETWEEN = r" ?(?:, ?(?:or |and )?|/|\bor\b|\band\b|&) ?"
SMALL = 200
"""The most states in a bet whose neighbours are worth solving to explain a wrong figure."""


@dataclass
class BetLookup:
    house: House | None
    dice: DiceChoice
    _solved: dict[tuple[str, str], Solved | Refusal] = field(default_factory=dict)
    _neighbours: dict[str, list[Odds]] = field(default_factory=dict)

    def find(self, text: str, pays: Pays | None = None) -> Solved:
        if isinstance(pays, Price) and pays.gain and (usual := self.find(text)).has_one_price:
            return usual.paying(pays.gain)
        key = cleaned(text), repr(pays)
        if key not in self._solved:
            try:
                self._solved[key] = find(text, self.house, self.dice, pays)
            except Refusal as refusal:
                self._solved[key] = refusal
        found = self._solved[key]
        if isinstance(found, Refusal):
            raise found.with_traceback(None)
        return found

    def wherever_taken(self, text: str, pays: Pays | None = None) -> list[Solved]:
        """A price is judged at each position at which the house takes the bet at it."""
        for house in self._houses:
            if offer := house.bet(text):
                givens = [given_clause(start, house.game) for start in starts(offer, house)]
                if givens[1:] and (pays is None or offer.pays != TRUE_ODDS):
                    return [self.find(offer.name + given, pays) for given in givens]
        return [self.find(text, pays)]

    def _is_name(self, text: str) -> bool:
        return any(house.bet(text) for house in self._houses)

    def _name_one_bet(self, name: str, other: str) -> bool:
        """As in `Yo (11)`."""
        return any(house.bet(name) is house.bet(other) is not None for house in self._houses)

    @property
    def _houses(self) -> list[House]:
        return [self.house] if self.house else [load(game) for game in SPOKEN_HOUSES]

    def may_be_a_bet(self, text: str) -> bool:
        """Whether text that was not understood is a slip for a bet, and no heading or footnote."""
        names = [name for house in self._houses for name in house.by_name]
        has_a_total = re.search(r"(?<![\w./-])\d\d?s?(?![\w./-])", text)
        return bool(has_a_total or nearest(name_key(text[:100]), names, 0.85))

    def members(self, written: str) -> list[str]:
        """The bets in one cell: `Place 6 or 8` is two, and so is `Pass / Come`."""
        text = cleaned(written)
        if len(text) > 100 or self._is_name(text):
            return [written]
        if (gloss := re.fullmatch(r"(.+?) ?\((.+)\)", text)) and self._name_one_bet(
            *gloss.groups()
        ):
            return [gloss[1]]
        for names in _splits(text):
            if len(names) > 1 and all(map(self._is_name, names)):
                if all(name_key(name).isdecimal() for name in names):
                    self._check_alike(written, names)
                return names
        return [written]

    def _check_alike(self, written: str, totals: list[str]) -> None:
        """Bare totals share a row only as twins, such as 2 and 12; others may be one bet."""
        wins = [self.find(total).probability(Side.WIN) for total in totals]
        if any(win != wins[0] for win in wins):
            raise Refusal(
                f"{quoted(written)} could be one bet or several. Give each a row, or write "
                f'"{" or ".join(totals)} next throw".'
            )

    def neighbours(self, solved: Solved) -> list[Odds]:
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
                    found.append(odds(other))
        return self._neighbours[phrase]

    def _nearby(self, solved: Solved) -> Iterator[str]:
        text = name_key(solved.bet.phrase) if solved.offer else solved.bet.phrase
        numbers = list(re.finditer(r"\d+", text))
        if solved.prospects.states > SMALL or len(numbers) > 3:
            return
        for step in (1, -1, 2, -2):
            for found in reversed(numbers):
                yield f"{text[: found.start()]}{int(found[0]) + step}{text[found.end() :]}"
        if solved.offer and solved.offer.group not in ("shooter", "house"):
            yield from (o.name for o in solved.house.bets if o.group == solved.offer.group)
        if solved.prospects.throws == 1:
            house = self.house or load("craps")
            yield from (offer.name for offer in house.bets if offer.group == "one-throw")


def _splits(text: str) -> Iterator[list[str]]:
    key = re.sub(r"[a-z]+", lambda word: name_key(word[0]) or word[0], re.sub(r"[()]", "", text))
    if found := re.fullmatch(rf"(\D*?)(\d+(?:{_BETWEEN}\d+)+)(\D*)", key):
        yield [f"{found[1]}{n}{found[3]}" for n in re.findall(r"\d+", found[2])]
    yield re.split(_BETWEEN, text)
