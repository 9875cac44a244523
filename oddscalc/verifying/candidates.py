"""The bets that a row stands for, each at each price that the row offers for it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from oddscalc.betting.language.prices import Price
from oddscalc.errors import Refusal
from oddscalc.houses.pays import Pay, worth
from oddscalc.houses.solved import Solved
from oddscalc.verifying.naming.named import Member
from oddscalc.verifying.pricing import Prices, house_price, lines_of, priced
from oddscalc.verifying.statement import Statement
from oddscalc.verifying.variants import (
    Variant,
    after_commission,
    charging,
    commission_on_wins,
    variants,
)
from oddscalc.words import listed, quoted, sentences


class Candidate(NamedTuple):
    member: Member
    solved: Solved
    remark: str = ""
    variants: tuple[Variant, ...] = ()


def candidates(statement: Statement, other_lines: Prices) -> Iterator[Candidate]:
    """`other_lines` are the prices that other rows give to the same bet."""
    book, members = statement.book, _members(statement)
    unused = {price.pay: price.text for price in statement.prices}
    for member in members:
        if statement.table:
            yield Candidate(member, book.find(member.bet, statement.table))
            continue
        for prices in _prices_of(statement, member, members, other_lines):
            unused = {pay: text for pay, text in unused.items() if pay not in prices.values()}
            solved, remark = priced(book, member.bet, prices)
            solved, commission = _with_commission(solved, statement, prices)
            if statement.claims_money and not prices and statement.is_a_row and solved.bet.priced:
                remark = house_price(solved)
            loose = statement.plain_prices if len(statement.plain_prices) > 2 else ()
            others = variants(book, solved, prices, loose, statement.note)
            remark = sentences(remark, commission)
            yield Candidate(member, solved, remark, tuple(others if statement.claims_money else ()))
    if members and unused:
        raise Refusal(
            f"Cannot tell what {listed(map(quoted, unused.values()))} is paid on. "
            'Say so, as in "9 to 5 on 4", or give it a row.'
        )


def _members(statement: Statement) -> tuple[Member, ...]:
    named = statement.named
    if named.whole_family and statement.keys and not statement.plain_prices:
        return tuple(member for member in named.members if member.number in statement.keys)
    if statement.claims or len(statement.prices) > 1 or named.lines:
        return named.members
    # A figure is stated for one position, but a price alone must hold at all.
    return tuple(
        member._replace(bet=bet)
        for member in named.members
        for bet in statement.book.wherever_taken(member.bet, has_price=statement.has_price)
    )


def _prices_of(
    statement: Statement, member: Member, members: Sequence[Member], other_lines: Prices
) -> list[Prices]:
    plain = statement.plain_prices
    if lines_of(statement.book.find(member.bet)) and (statement.prices or other_lines):
        if statement.is_on_some_lines and len(plain) > 1:
            return [{**other_lines, **dict.fromkeys(statement.named.lines, pay)} for pay in plain]
        return [{**other_lines, **statement.line_prices}]
    own = [price.pay for price in statement.prices if member.number in price.keys]
    if own:
        return [{None: pay} for pay in own]
    if not plain:
        return [] if statement.prices and not statement.claims else [{}]
    return [{None: pay} for pay in _share_of(statement, member, members)]


def _share_of(statement: Statement, member: Member, members: Sequence[Member]) -> list[Pay]:
    """Which prices are this bet's, of those that a row gives to several without saying how."""
    book, whole_family = statement.book, statement.named.whole_family
    prices = [*dict.fromkeys(statement.plain_prices)]
    wins = sorted({book.win_of(each.bet) for each in members}, reverse=True)
    if len(wins) == 1 or (len(prices) == 1 and not whole_family):
        return prices
    if len(prices) == len(members) and not whole_family:
        return [prices[members.index(member)]]
    rank, rising = wins.index(book.win_of(member.bet)), sorted(prices, key=worth)
    if len(prices) == len(wins):
        return [rising[rank]]
    if len(prices) == 2:  # a range, from the likeliest bet to the least likely
        return {0: rising[:1], len(wins) - 1: rising[1:]}.get(rank, [])
    if len(prices) == 1 and isinstance(prices[0], Price) and prices[0].gain in (None, 1):
        return prices  # true odds, or evens, may be paid on each
    raise Refusal(
        'These bets differ in their odds. Say which number each price is for: "9 to 5 on 4".'
    )


def _with_commission(solved: Solved, statement: Statement, prices: Prices) -> tuple[Solved, str]:
    if not solved.bet.has_commission:
        return solved, ""
    if statement.is_a_row and (net := after_commission(solved, prices.get(None))):
        return net
    on_wins = commission_on_wins(statement.note)
    return (solved if on_wins is None else charging(solved, on_wins_only=on_wins)), ""
