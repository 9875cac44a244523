"""What the titles and the prose round a table say of it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from oddscalc.houses.names import name_key
from oddscalc.verifying.conventions import house_in_titles
from oddscalc.verifying.judging.pricing import is_counted
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.named import Topic
from oddscalc.verifying.naming.titles import topics
from oddscalc.verifying.readers.headings import Role, basis_named
from oddscalc.verifying.readers.sheet import SheetRow
from oddscalc.words import cleaned

_NEAR = 6
"""How many lines above a table may be about it."""
_SHORT = 60


class Surroundings(NamedTuple):
    lines: tuple[str, ...]
    """The cleaned lines above the table: titles first, and then the nearest prose."""
    dice: int

    @staticmethod
    def of(above: Sequence[SheetRow], dice: int) -> "Surroundings":
        near: list[SheetRow] = []
        for line in reversed(above[-_NEAR:]):
            near.append(line)
            if line.kind == "title":
                break
        near.sort(key=lambda line: line.kind != "title" and len(line.text) > _SHORT)
        return Surroundings(tuple(cleaned(line.text[:1000]) for line in near), dice)

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    @property
    def topic(self) -> Topic:
        """The first line to speak of any family decides. It, or its lead-in, must have only one."""
        texts = (text for line in self.lines for text in (_lead_in(line), line))
        found = next(filter(None, map(topics, texts)), []) if self.dice == 2 else []
        house = house_in_titles(self.titles)
        return Topic(self.dice, found[0] if len(found) == 1 else "", self.titles, house)

    @property
    def odds_role(self) -> Role | None:
        """What "odds" are here, if the nearest words that bear on it are all on one side."""
        for line in self.lines:
            paid = re.search(r"\b(pay\w*|paid|prices?|house odds)\b", line)
            true = re.search(
                r"\b(true|fair|real|actual) odds|odds (against|of|on \w+ing)|probabilit", line
            )
            if paid or true:
                return None if paid and true else Role.PAYS if paid else Role.TRUE_ODDS
        return None

    @property
    def titles(self) -> tuple[str, ...]:
        return tuple(line for line in self.lines if len(line) <= _SHORT)

    @property
    def basis(self) -> str | None:
        """The basis of the edges, from a title such as "House edge per roll"."""
        of_edges = (title for title in self.titles if re.search(r"\b(edge|advantage)", title))
        return basis_named(next(of_edges, ""))

    def side_bet(self, lookup: BetLookup) -> str | None:
        """The longest name of a bet in the first line that has any."""
        for line in self.lines:
            words = re.sub(r"[^\w&'-]+", " ", line)
            key = f" {name_key(words)} "
            names = [name for name in lookup.names if f" {name} " in key and not name.isdecimal()]
            if names := [*filter(lookup.is_phrase, names)]:
                return max(names, key=len)
        return None

    def counting_bet(self, lookup: BetLookup) -> str | None:
        """The bet that the lines name, if it pays by a count, as the Fire Bet does."""
        bet = self.side_bet(lookup)
        return bet if bet and is_counted(lookup.find(bet)) else None


NO_SURROUNDINGS = Surroundings((), 2)


def _lead_in(line: str) -> str:
    return found[0] if (found := re.match(r"[^:.]{1,40}:", line)) else ""
