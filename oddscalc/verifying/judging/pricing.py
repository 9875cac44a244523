"""A bet at the prices that a row states, and under the standard ways in which casinos differ."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from oddscalc.betting.automata.layers import innermost
from oddscalc.betting.automata.patterns import Pattern, any_of
from oddscalc.betting.automata.watchers import BestLine, Race, Side, Tally
from oddscalc.betting.bet import Line, Part
from oddscalc.betting.language.canonical import canonical
from oddscalc.betting.language.phrase import throws
from oddscalc.betting.language.prices import Price, read_price
from oddscalc.errors import Refusal
from oddscalc.figures import exact, short_ratio
from oddscalc.games.throw_marks import Showing, Total
from oddscalc.houses.offers import Offer
from oddscalc.houses.pays import Pay, pay_table, worth
from oddscalc.houses.solve import solve_offer
from oddscalc.houses.solved import Solved
from oddscalc.text.lines import tier_runs
from oddscalc.verifying.conventions import OTHER_PAYS, house_for_totals
from oddscalc.verifying.lookup import BetLookup
from oddscalc.words import listed, sentences

Prices: TypeAlias = Mapping[int | None, Pay]
"""By the total or the count that is paid. None is the bet's one price, or that of its usual win."""


def _numbers(pattern: Pattern) -> list[int]:
    """The totals, or the number of dice, that bring a line. Empty if it is more than that."""
    marks = any_of(pattern)
    numbers = [mark.number for mark in marks if isinstance(mark, Total)]
    numbers += [mark.least for mark in marks if isinstance(mark, Showing) and mark.least]
    return numbers if len(numbers) == len(marks) else []


def pay_of(line: Line) -> Pay:
    return line.price or (Price(line.gain) if line.returned else line.side)


def group_of(solved: Solved) -> str | None:
    return solved.offer.group if solved.offer else None


def one_gain(solved: Solved) -> Fraction | None:
    """What a stake of 1 wins. None for a bet with several prices, or with none."""
    return solved.bet.parts[0].lines[Side.WIN].gain if solved.has_one_price else None


def winning_totals(solved: Solved) -> list[int]:
    """Empty unless the bet is a plain race of totals."""
    watcher = innermost(solved.bet.parts[0].watcher)
    return _numbers(watcher.wins) if isinstance(watcher, Race) else []


def is_counted(solved: Solved) -> bool:
    """Whether it pays by tiers of a count."""
    return isinstance(innermost(solved.bet.parts[0].watcher), Tally) and not solved.has_one_price


@lru_cache(maxsize=1024)
def lines_of(solved: Solved) -> list[tuple[list[int], Pay]]:
    """The totals or the count, and the pay, of each line. Empty unless numbers bring them all."""
    part, *others = solved.bet.parts
    watcher, found = innermost(part.watcher), []
    if others:
        for each in solved.bet.parts:
            if not isinstance(race := innermost(each.watcher), Race):
                return []
            found.append((_numbers(race.wins), pay_of(each.lines[Side.WIN])))
    elif is_counted(solved):
        found = [([first.number], pay_of(line)) for first, _, line in tier_runs(part)]
    elif isinstance(watcher, BestLine) and watcher.ends == throws(1):
        found = [(_numbers(each), pay_of(part.lines[n])) for n, each in enumerate(watcher.lines, 1)]
    return found if all(numbers for numbers, _ in found) else []


def line_pays(solved: Solved) -> dict[int, Pay]:
    """The pay for each total or count, of a bet that has several."""
    return {number: pay for numbers, pay in lines_of(solved) for number in numbers}


def priced(lookup: BetLookup, bet: str, prices: Prices) -> tuple[Solved, str]:
    """The bet at these prices, and a remark on any that was taken from the house."""
    usual = lookup.find(bet)
    lines, pays, only = lines_of(usual), line_pays(usual), prices.get(None)
    if not prices:
        return usual, ""
    if not lines:
        if len(prices) > 1 or not isinstance(only, Price):
            raise Refusal(f'{usual.bet.name or "This bet"} has one price, such as "7 to 6".')
        return lookup.find(bet, only), ""
    if len(usual.bet.parts) > 1:
        return _split(usual, prices)
    given = dict.fromkeys(lines[0][0], only) if only else {}
    given |= {number: pay for number, pay in prices.items() if number is not None}
    if is_counted(usual) and len(given) >= len(pays):
        pays = {}  # a whole table of its own, which may begin at another count
    return lookup.find(bet, _table(usual, pays | given)), _kept(pays.keys() - given.keys())


def _kept(numbers: set[int]) -> str:
    return f"The house's price is used for {listed(sorted(numbers), 'and')}." if numbers else ""


def _table(usual: Solved, pays: dict[int, Pay]) -> dict[str, Pay]:
    """The pays, keyed as a house file would key them for this bet."""
    watcher = innermost(usual.bet.parts[0].watcher)
    if not isinstance(watcher, BestLine):
        return {str(count): pay for count, pay in pays.items()}
    if isinstance(any_of(watcher.lines[0])[0], Total):
        return _by_totals(pays)
    names = {_numbers(line)[0]: canonical(line) for line in watcher.lines}
    if not pays.keys() <= names.keys():
        raise Refusal(f"{usual.bet.name} pays on {listed(names)} dice, and on no other number.")
    return {names[count]: pay for count, pay in pays.items()}


def _by_totals(pays: Mapping[int, Pay]) -> dict[str, Pay]:
    alike: dict[Pay, list[int]] = {}
    for total, pay in sorted(pays.items()):
        alike.setdefault(pay, []).append(total)
    return {listed(totals): pay for pay, totals in alike.items()}


def defined_by(lookup: BetLookup, pays: Prices) -> Solved:
    """A bet on the total of one throw that no house has. Any total without a pay loses."""
    paid = {total: pay for total, pay in pays.items() if total and pay is not Side.LOSE}
    house = house_for_totals(lookup.house, max(filter(None, pays), default=0))
    table = pay_table(_by_totals(paid).items())
    offer = Offer("The table's bet", ends="next throw", pays=table, own=True)
    return solve_offer(offer, house, dice=lookup.dice.for_game(house.game))


def _split(usual: Solved, prices: Prices) -> tuple[Solved, str]:
    """A split bet is published with what the whole stake wins, or with what the one part does."""
    known = line_pays(usual)
    if prices.keys() == {None} and len({*known.values()}) == 1:
        prices = dict.fromkeys(known, prices[None])
    if not prices.keys() <= known.keys():
        raise Refusal(
            f"{usual.bet.name} is split, and pays by the total. Say which of "
            f'{listed(sorted(known))} each price is for: "27 to 4 on 2 or 12".'
        )
    parts, kept, said = [*usual.bet.parts], {*known}, ""
    for place, (part, (totals, _)) in enumerate(zip(usual.bet.parts, lines_of(usual), strict=True)):
        stated = {worth(prices[total]) for total in totals if total in prices}
        if len(stated) > 1:
            raise Refusal(f"{part.name} has one price, for {listed(totals)}.")
        for gain in stated:
            returned = (gain + 1) * exact(sum(usual.dice.totals.get(total, 0) for total in totals))
            # A fair part returns 1, and a fair whole its share. The nearer of the two is meant.
            if returned**2 > part.share:
                price, said = gain, "Each price is taken to be paid on its own part of the stake."
            else:
                price = (gain + 1) / part.share - 1
            win = Line(Side.WIN, Price(price))
            parts[place] = replace(part, lines={**part.lines, Side.WIN: win})
            kept -= {*totals}
    return _with_parts(usual, parts), sentences(said, _kept(kept))


def at_the_houses_price(solved: Solved) -> str:
    """The remark for a row that states no price."""
    gain = one_gain(solved)
    price = short_ratio(gain) if gain else "pay table"
    return f"The row gives no price, so the house's {price} is used."


class Variant(NamedTuple):
    rule: str
    solved: Solved


def _with_parts(solved: Solved, parts: Iterable[Part]) -> Solved:
    """The same watchers at other prices, which need not be solved again."""
    return replace(solved, bet=replace(solved.bet, parts=tuple(parts)))


@lru_cache(maxsize=1024)
def charging(solved: Solved, *, on_wins_only: bool) -> Solved:
    """The bet with its commission due on wins only, or up front."""
    parts = [*solved.bet.parts]
    for place, part in enumerate(parts):
        if part.commission:
            due = replace(part.commission, on_wins_only=on_wins_only)
            parts[place] = replace(part, commission=due)
    return _with_parts(solved, parts)


@lru_cache(maxsize=1024)
def without_commission(solved: Solved) -> Solved:
    return _with_parts(solved, (replace(part, commission=None) for part in solved.bet.parts))


def winning_only_on(solved: Solved, counts: Sequence[int]) -> Solved | None:
    """The bet with every other count losing. None if it has no lines for these."""
    part, *others = solved.bet.parts
    if others or not {*counts} <= part.lines.keys():
        return None
    lines = {
        result: line if result in counts else replace(line, side=Side.LOSE)
        for result, line in part.lines.items()
    }
    return _with_parts(solved, [replace(part, lines=lines)])


def after_commission(solved: Solved, price: Pay | None) -> tuple[Solved, str] | None:
    """The bet with no commission left, if its price is just short of true odds, as 39 to 21 is."""
    is_standard = solved.bet.has_commission and solved.offer and not solved.offer.own
    gain = price.gain if is_standard and isinstance(price, Price) else None
    if gain and solved.lose * 4 / 5 < gain * solved.win < solved.lose:
        return without_commission(solved), "The price is taken to be after commission."
    return None


def other_commission(solved: Solved) -> Iterator[Variant]:
    if commission := solved.bet.parts[0].commission:
        when = "paid up front" if commission.on_wins_only else "taken on wins only"
        other = charging(solved, on_wins_only=not commission.on_wins_only)
        yield Variant(f"commission is {when}", other)


def other_pays(
    lookup: BetLookup, solved: Solved, stated: Prices, loose: Sequence[Pay]
) -> Iterator[Variant]:
    """The pay tables that the stated prices allow. `loose` prices may be those of any line."""
    name = solved.offer.name if solved.offer and not solved.offer.own else ""
    for rule, table in OTHER_PAYS.get(name, {}).items():
        prices: Prices = {number: read_price(price) for number, price in table.items()}
        if all(stated.get(n, price) == price or price in loose for n, price in prices.items()):
            yield Variant(rule, priced(lookup, name, {**stated, **prices})[0])
