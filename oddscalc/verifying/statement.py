"""What one row of a table, or one line of text, states about the bets that it names."""

from dataclasses import dataclass
from typing import NamedTuple

from oddscalc.errors import Refusal
from oddscalc.houses.pays import Pay, Pays, worth
from oddscalc.houses.solved import Solved
from oddscalc.verifying.judge import Claim
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.named import Named
from oddscalc.verifying.pricing import Prices, lines_of
from oddscalc.verifying.readers.headings import OF_THE_DICE


class Priced(NamedTuple):
    pay: Pay
    keys: tuple[int, ...] = ()
    text: str = ""


class Claimed(NamedTuple):
    claim: Claim
    keys: tuple[int, ...] = ()
    among_several: bool = False
    """Whether its cell has other figures too, as a range has. It need then hold for one bet."""
    of: str | None = None
    """A phrase, where the figure's heading makes it that of another event than the row's."""
    on_wins: bool | None = None
    """Whether commission is due on wins only, where the words at this one figure say."""
    is_conditional: bool = False
    """Whether those words put some other "if" on it."""


@dataclass(frozen=True)
class Statement:
    written: str
    place: str | None
    named: Named
    book: BetLookup
    prices: tuple[Priced, ...] = ()
    table: Pays | None = None
    """A whole pay table in one cell, in place of `prices`."""
    claims: tuple[Claimed, ...] = ()
    note: str = ""
    """All the words in the row and its headings that could choose a variant."""
    unread_price: str = ""
    """What looks like a price, in a column that is not read."""
    is_a_row: bool = True
    """If not, it was typed as options, and is taken at its word."""
    as_one_table: Prices | None = None
    """For a row of bare totals: what all such rows of its table pay."""

    @property
    def has_price(self) -> bool:
        return bool(self.prices or self.table)

    @property
    def plain_prices(self) -> list[Pay]:
        """Those that are stated for no number."""
        return [price.pay for price in self.prices if not price.keys]

    @property
    def keys(self) -> set[int]:
        """All the numbers that any price or figure is stated for."""
        prices = {key for price in self.prices for key in price.keys}
        return prices | {key for claimed in self.claims for key in claimed.keys}

    @property
    def claims_money(self) -> bool:
        """Whether it states an edge or a return, which hang on the price."""
        return any(claimed.claim[0] not in OF_THE_DICE for claimed in self.claims)

    @property
    def is_on_some_lines(self) -> bool:
        """Whether it is one row of several for its bet, as "Field 12" is."""
        every = {key for keys, _ in lines_of(self.usual) for key in keys}
        return bool(self.named.lines) and not {*self.named.lines} >= every

    @property
    def line_prices(self) -> dict[int | None, Pay]:
        """For a bet with several lines, the price of each that the row speaks of."""
        plain = self.plain_prices
        found: dict[int | None, Pay] = {}
        if plain and self.is_on_some_lines:
            found = dict.fromkeys(self.named.lines, plain[0])
        elif len(plain) == 1:
            found = {None: plain[0]}
        elif plain:
            found = self._by_rank(sorted(plain, key=worth))
        return found | {key: price.pay for price in self.prices for key in price.keys}

    @property
    def usual(self) -> Solved:
        """Its first bet, at the house's price."""
        return self.book.find(self.named.members[0].bet)

    def _by_rank(self, rising: list[Pay]) -> dict[int | None, Pay]:
        """Prices without numbers rise as the house's do. Two may be the ends of a range."""
        lines = sorted(lines_of(self.usual), key=lambda line: worth(line[1]))
        if len(rising) == len(lines):
            return {key: pay for (keys, _), pay in zip(lines, rising, strict=True) for key in keys}
        if len(rising) != 2:
            raise Refusal('Say which line each price is for: "2 to 1 on 12".')
        lowest, highest = (
            [key for keys, pay in lines if pay == lines[end][1] for key in keys] for end in (0, -1)
        )
        if len(self.usual.bet.parts) <= 1:
            highest = highest[-1:]  # a Field "from 1 to 3" need not pay 3 on both its ends
        return {
            key: pay for keys, pay in zip((lowest, highest), rising, strict=True) for key in keys
        }
