"""A bet at the prices that a row states, which may be those of only some of its lines."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from oddscalc.betting.automata.layers import core
from oddscalc.betting.automata.patterns import Pattern, any_of
from oddscalc.betting.automata.watchers import Best, Race, Side, Tally
from oddscalc.betting.bet import Line, Part
from oddscalc.betting.language.canonical import canonical
from oddscalc.betting.language.phrase import throws
from oddscalc.betting.language.prices import Price
from oddscalc.errors import Refusal
from oddscalc.figures import exact, short_ratio
from oddscalc.games.throw_marks import Showing, Total
from oddscalc.games.two_dice import TWO_DICE
from oddscalc.houses.load import load
from oddscalc.houses.offers import Offer
from oddscalc.houses.pays import Pay, pay_table, worth
from oddscalc.houses.solve import solve_offer
from oddscalc.houses.solved import Solved
from oddscalc.text.terms import tier_runs
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.naming import three_dice
from oddscalc.words import listed

Prices: TypeAlias = Mapping[int | None, Pay]
"""By the total or the count that is paid. None is the bet's one price, or that of its usual win."""


def _keys(pattern: Pattern) -> list[int]:
    """The totals, or the number of dice, that bring a line. Empty if it is more than that."""
    marks = any_of(pattern)
    keys = [mark.number for mark in marks if isinstance(mark, Total)]
    keys += [mark.least for mark in marks if isinstance(mark, Showing) and mark.least]
    return keys if len(keys) == len(marks) else []


def pay_of(line: Line) -> Pay:
    return line.price or (Price(line.gain) if line.returned else line.side)


def one_gain(solved: Solved) -> Fraction | None:
    """None for a bet with several prices, or with none."""
    return solved.bet.parts[0].lines[Side.WIN].gain if solved.has_one_price else None


def winning_totals(solved: Solved) -> list[int]:
    """Empty unless the bet is a plain race of totals."""
    watcher = core(solved.bet.parts[0].watcher)
    return _keys(watcher.wins) if isinstance(watcher, Race) else []


def is_counted(solved: Solved) -> bool:
    """Whether it pays by tiers of a count."""
    return isinstance(core(solved.bet.parts[0].watcher), Tally) and not solved.has_one_price


@lru_cache(maxsize=1024)
def lines_of(solved: Solved) -> list[tuple[list[int], Pay]]:
    """The keys and the pay of each line, from the least up. Empty for a bet with no such lines."""
    part, *others = solved.bet.parts
    watcher = core(part.watcher)
    if others:
        races = [(core(each.watcher), each) for each in solved.bet.parts]
        found = [
            (_keys(r.wins), pay_of(p.lines[Side.WIN])) for r, p in races if isinstance(r, Race)
        ]
        return found if len(found) == len(races) and all(keys for keys, _ in found) else []
    if is_counted(solved):
        return [([first.number], pay_of(line)) for first, _, line in tier_runs(part)]
    if isinstance(watcher, Best) and watcher.ends == throws(1):
        found = [(_keys(each), pay_of(part.lines[n])) for n, each in enumerate(watcher.lines, 1)]
        return found if all(keys for keys, _ in found) else []
    return []


def priced(book: BetLookup, bet: str, prices: Prices) -> tuple[Solved, str]:
    """With a sentence on any price that had to be taken from the house, or read in some way."""
    usual = book.find(bet)
    lines = lines_of(usual)
    if not prices or not lines:
        only = prices.get(None)
        if prices and (prices.keys() != {None} or not isinstance(only, Price)):
            raise Refusal(f'{usual.bet.name or "This bet"} has one price, such as "7 to 6".')
        return book.find(bet, only if isinstance(only, Price) else None), ""
    if len(usual.bet.parts) > 1:
        return _split(usual, lines, prices)
    pays = {key: pay for keys, pay in lines for key in keys}
    given = dict.fromkeys(lines[0][0], prices[None]) if None in prices else {}
    given |= {key: pay for key, pay in prices.items() if key is not None}
    if is_counted(usual) and len(given) >= len(pays):
        pays = {}  # a whole table of its own, which may begin at another count
    kept = sorted(pays.keys() - given.keys())
    said = f"The house's price is used for {listed(kept, 'and')}." if kept else ""
    return book.find(bet, _table(usual, pays | given)), said


def _table(usual: Solved, pays: dict[int, Pay]) -> dict[str, Pay]:
    watcher = core(usual.bet.parts[0].watcher)
    if not isinstance(watcher, Best):
        return {str(count): pay for count, pay in pays.items()}
    if not isinstance(any_of(watcher.lines[0])[0], Total):
        names = {_keys(line)[0]: canonical(line) for line in watcher.lines}
        if not pays.keys() <= names.keys():
            raise Refusal(f"{usual.bet.name} pays on {listed(names)} dice, and on no other number.")
        return {names[key]: pay for key, pay in pays.items()}
    return _by_totals(pays)


def defined_by(book: BetLookup, pays: Prices) -> Solved:
    """A bet on the total of one throw that no house has. Any total without a pay loses."""
    paid = {total: pay for total, pay in pays.items() if total and pay is not Side.LOSE}
    house = book.house if book.house and book.house.game.dice.sides != TWO_DICE.sides else None
    house = house or load(three_dice.HOUSE if max(filter(None, pays), default=0) > 12 else "craps")
    offer = Offer(
        "The table's bet", ends="next throw", pays=pay_table(_by_totals(paid).items()), own=True
    )
    return solve_offer(offer, house, dice=book.dice.for_game(house.game))


def _by_totals(pays: Mapping[int, Pay]) -> dict[str, Pay]:
    alike: dict[Pay, list[int]] = {}
    for total, pay in sorted(pays.items()):
        alike.setdefault(pay, []).append(total)
    return {listed(totals): pay for pay, totals in alike.items()}


def _split(usual: Solved, lines: list[tuple[list[int], Pay]], prices: Prices) -> tuple[Solved, str]:
    """Such a bet is published with what the whole stake wins, or with what the one part does."""
    known = [key for keys, _ in lines for key in keys]
    if prices.keys() == {None} and len({pay for _, pay in lines}) == 1:
        prices = dict.fromkeys(known, prices[None])
    if not {*prices} <= {*known}:
        raise Refusal(
            f"{usual.bet.name} is split, and pays by the total. Say which of "
            f'{listed(sorted(known))} each price is for: "27 to 4 on 2 or 12".'
        )
    parts: list[Part] = []
    kept: list[int] = []
    of_part = False
    for part, (keys, _) in zip(usual.bet.parts, lines, strict=True):
        stated = {worth(prices[key]) for key in keys if key in prices}
        if len(stated) > 1:
            raise Refusal(f"{part.name} has one price, for {listed(keys)}.")
        if not stated:
            parts.append(part)
            kept += keys
            continue
        gain: Fraction = stated.pop()
        returned = (gain + 1) * exact(sum(usual.dice.totals.get(key, 0) for key in keys))
        # A fair part returns 1, and a fair whole its share: the price is the one that it is nearer.
        is_of_part = returned**2 > part.share
        price = Price(gain if is_of_part else (gain + 1) / part.share - 1)
        parts.append(replace(part, lines={**part.lines, Side.WIN: Line(Side.WIN, price)}))
        of_part |= is_of_part
    said = ["Each price is taken to be paid on its own part of the stake."] if of_part else []
    said += [f"The house's price is used for {listed(sorted(kept), 'and')}."] if kept else []
    return replace(usual, bet=replace(usual.bet, parts=tuple(parts))), " ".join(said)


def house_price(solved: Solved) -> str:
    """For a row that states none."""
    gain = one_gain(solved)
    price = short_ratio(gain) if gain else "pay table"
    return f"The row gives no price, so the house's {price} is used."
