"""What one row states, and which of its prices belongs to which of its bets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from oddscalc.betting.language.prices import Price
from oddscalc.errors import Refusal
from oddscalc.houses.pays import Pay, Pays, worth
from oddscalc.houses.solved import Solved
from oddscalc.verifying.judging import pricing
from oddscalc.verifying.judging.pricing import Prices, Variant, line_pays, lines_of
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming.named import BetInRow, NamedBets
from oddscalc.verifying.readers.cells import (
    FigureClaim,
    StatedPrice,
    commission_on_wins,
    says_no_commission,
)
from oddscalc.verifying.readers.headings import OF_THE_DICE
from oddscalc.words import listed, quoted, sentences


@dataclass(frozen=True)
class StatedRow:
    written: str
    """The name, as the row has it."""
    named: NamedBets
    lookup: BetLookup
    prices: Sequence[StatedPrice] = ()
    table: Pays | None = None
    """A whole pay table in one cell, in place of `prices`."""
    claims: Sequence[FigureClaim] = ()
    note: str = ""
    """All the words in the row and its headings that could choose a variant."""
    unread_price: str = ""
    """What looks like a price, in a column that is not read."""
    is_typed: bool = False
    """Whether it was typed as options, and so is taken at its word."""
    other_lines: Prices = field(default_factory=dict)
    """The prices that other rows give to the same bet."""
    as_one_table: Prices | None = None
    """For a row of bare totals: what all such rows of its table pay."""

    @property
    def usual(self) -> Solved:
        """Its first bet, at the house's price."""
        return self.lookup.find(self.named.members[0].bet)

    @property
    def has_price(self) -> bool:
        return bool(self.prices or self.table)

    @property
    def plain_prices(self) -> list[Pay]:
        """The prices that are stated for no number."""
        return [price.pay for price in self.prices if not price.numbers]

    @property
    def claims_money(self) -> bool:
        """Whether it states an edge or a return, which depend on the price."""
        return any(claim.role not in OF_THE_DICE for claim in self.claims)

    @property
    def is_on_some_lines(self) -> bool:
        """Whether it is one row of several for its bet, as "Field 12" is."""
        return bool(self.named.lines) and not {*self.named.lines} >= line_pays(self.usual).keys()

    @property
    def line_prices(self) -> Prices:
        """For a bet with several lines, the price of each that the row speaks of."""
        plain, found = self.plain_prices, dict[int | None, Pay]()
        if plain and self.is_on_some_lines:
            found = dict.fromkeys(self.named.lines, plain[0])
        elif plain:
            found = _by_rank(self.usual, plain) if len(plain) > 1 else {None: plain[0]}
        return found | {number: price.pay for price in self.prices for number in price.numbers}


def _by_rank(usual: Solved, plain: Sequence[Pay]) -> dict[int | None, Pay]:
    """Prices without numbers rise as the house's do. Two may be the ends of a range."""
    lines = sorted(lines_of(usual), key=lambda line: worth(line[1]))
    paid = [numbers for numbers, _ in lines]
    if len(plain) != len(lines):
        if len(plain) != 2:
            raise Refusal('Say which line each price is for: "2 to 1 on 12".')
        paid = [[n for ns, pay in lines if pay == lines[end][1] for n in ns] for end in (0, -1)]
        if len(usual.bet.parts) == 1:
            paid[1] = paid[1][-1:]  # a Field "from 1 to 3" need not pay 3 on both its ends
    rising = zip(paid, sorted(plain, key=worth), strict=True)
    return {number: pay for numbers, pay in rising for number in numbers}


class PricedBet(NamedTuple):
    member: BetInRow
    solved: Solved
    remark: str = ""
    variants: Sequence[Variant] = ()
    """The other standard forms of the bet, against which the row says nothing."""


def priced_bets(row: StatedRow) -> Iterator[PricedBet]:
    """Each bet that the row stands for, at each price that the row offers for it."""
    members = _members(row)
    if not members:
        raise Refusal("The numbers in its cells are none of those that the bet is made on.")
    unused = {price.pay: price.text for price in row.prices}
    for member in members:
        if row.table:
            yield PricedBet(member, row.lookup.find(member.bet, row.table))
            continue
        for prices in _prices_of(row, member, members):
            unused = {pay: text for pay, text in unused.items() if pay not in prices.values()}
            yield _priced_bet(row, member, prices)
    if unused:
        raise Refusal(
            f"Cannot tell what {listed(map(quoted, unused.values()))} is paid on. "
            'Say so, as in "9 to 5 on 4", or give it a row.'
        )


def _priced_bet(row: StatedRow, member: BetInRow, prices: Prices) -> PricedBet:
    solved, remark = pricing.priced(row.lookup, member.bet, prices)
    on_wins = commission_on_wins(row.note)
    if on_wins is None and solved.bet.has_commission and says_no_commission(row.note):
        solved = pricing.without_commission(solved)
    elif not row.is_typed and (net := pricing.after_commission(solved, prices.get(None))):
        solved, remark = net[0], sentences(remark, net[1])
    elif solved.bet.has_commission and on_wins is not None:
        solved = pricing.charging(solved, on_wins_only=on_wins)
    if not row.claims_money:
        return PricedBet(member, solved, remark)
    if not prices and not row.is_typed and solved.bet.priced:
        remark = pricing.at_the_houses_price(solved)
    others = [*pricing.other_commission(solved)] if on_wins is None else []
    loose = row.plain_prices if len(row.plain_prices) > 2 else ()
    others += pricing.other_pays(row.lookup, solved, prices, loose)
    return PricedBet(member, solved, remark, others)


def _members(row: StatedRow) -> Sequence[BetInRow]:
    named = row.named
    numbers = {number for price in row.prices for number in price.numbers}
    numbers |= {number for claim in row.claims for number in claim.numbers}
    if named.whole_family and numbers and not row.plain_prices:
        return [member for member in named.members if member.number in numbers]
    if row.claims or len(row.prices) > 1 or named.lines:
        return named.members
    # A figure is stated for one position, but a price alone must hold at all.
    return [
        member._replace(bet=bet)
        for member in named.members
        for bet in row.lookup.wherever_taken(member.bet, has_price=row.has_price)
    ]


def _prices_of(row: StatedRow, member: BetInRow, members: Sequence[BetInRow]) -> list[Prices]:
    plain = row.plain_prices
    if lines_of(row.lookup.find(member.bet)) and (row.prices or row.other_lines):
        if row.is_on_some_lines and len(plain) > 1:
            return [{**row.other_lines, **dict.fromkeys(row.named.lines, pay)} for pay in plain]
        return [{**row.other_lines, **row.line_prices}]
    own = [price.pay for price in row.prices if member.number in price.numbers]
    if own or plain:
        return [{None: pay} for pay in own or _share_of(row, member, members)]
    return [] if row.prices and not row.claims else [{}]


def _share_of(row: StatedRow, member: BetInRow, members: Sequence[BetInRow]) -> list[Pay]:
    """Which prices are this bet's, of those that a row gives to several without saying how."""
    lookup, whole_family = row.lookup, row.named.whole_family
    prices = [*dict.fromkeys(row.plain_prices)]
    wins = sorted({lookup.find(each.bet).win for each in members}, reverse=True)
    if len(wins) == 1 or (len(prices) == 1 and not whole_family):
        return prices
    if len(prices) == len(members) and not whole_family:
        return [prices[members.index(member)]]
    rank, rising = wins.index(lookup.find(member.bet).win), sorted(prices, key=worth)
    if len(prices) == len(wins):
        return [rising[rank]]
    if len(prices) == 2:  # a range, from the likeliest bet to the least likely
        return {0: rising[:1], len(wins) - 1: rising[1:]}.get(rank, [])
    if len(prices) == 1 and isinstance(prices[0], Price) and prices[0].gain in (None, 1):
        return prices  # true odds, or evens, may be paid on each
    raise Refusal(
        'These bets differ in their odds. Say which number each price is for: "9 to 5 on 4".'
    )
