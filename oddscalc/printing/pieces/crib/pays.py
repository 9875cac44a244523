"""A ready reckoner: what each of a house's prices comes to in whole chips."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from oddscalc import limits
from oddscalc.analysis.tables.hazard import HazardTable
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.chips import Rounding, commission_in_chips, whole_stake, win_in_chips
from oddscalc.figures import short_ratio
from oddscalc.printing.bet_rows import family_name, grouped
from oddscalc.printing.facts import Facts, Posted
from oddscalc.text.positions import phases_words

STAKES = range(1, 21)
CHARGES = range(6)


class Paid(NamedTuple):
    chips: int | None
    """None when the whole stake is handed back."""
    exact: bool


@dataclass(frozen=True)
class PayColumn:
    heading: str
    cells: tuple[Paid, ...]
    """One for each of `STAKES`."""

    @property
    def is_rounded(self) -> bool:
        return not all(cell.exact for cell in self.cells)


class Rate(NamedTuple):
    """A share of the stake, paid or charged."""

    share: Fraction
    unit: int
    """Only multiples of this are in play. It is 1 unless the house hands the excess back."""

    def of(self, stake: int) -> Fraction:
        return self.share * (stake - stake % self.unit)


class CommissionRow(NamedTuple):
    bets: str
    stakes: dict[int, range]
    """The stakes on which each number of chips is due."""


def _column(heading: str, rate: Rate, rounding: Rounding) -> PayColumn:
    cells = []
    for stake in STAKES:
        chips = win_in_chips(rate.of(stake), rounding)
        cells.append(Paid(chips if stake >= rate.unit else None, chips == rate.share * stake))
    return PayColumn(heading, tuple(cells))


def _unit(bet: Posted, rounding: Rounding) -> int:
    return whole_stake(bet.solved.bet, with_commission=False) if rounding == "hand back" else 1


def _simple(facts: Facts) -> list[Posted]:
    """A split bet is paid part by part, at the prices of other bets."""
    return [bet for bet in facts.bets if bet.solved.bet.priced and len(bet.solved.bet.parts) == 1]


def _at_the_table(facts: Facts) -> Iterator[Fraction]:
    """Hazard's prices that belong to no listed bet: each side of a Chance, and the short rides."""
    if isinstance(facts.table, HazardTable):
        for main in facts.table.mains.values():
            for chance in main.chances.values():
                yield from ((1 - chance.win) / chance.win, chance.win / (1 - chance.win))
        yield from (ride.pays.value for ride in facts.table.rides)


def wins(facts: Facts) -> list[PayColumn]:
    """A column for each price but evens, from the shortest to the longest."""
    rounding = facts.house.chips.rounding
    rates: dict[Rate, list[str]] = {
        Rate(gain, gain.denominator if rounding == "hand back" else 1): []
        for gain in _at_the_table(facts)
    }
    for bet in _simple(facts):
        for _, line in (each for solved in bet.offered.everywhere for each in solved.bet.lines()):
            if line.side is Side.WIN and line.gain:
                rates.setdefault(Rate(line.gain, _unit(bet, rounding)), []).append(bet.offer.name)
    columns = []
    for rate in sorted(rates.keys() - {Rate(Fraction(1), 1)}):
        heading = short_ratio(rate.share)
        # A pay table's other lines can force more to be handed back than this price would.
        if rate.unit not in (1, rate.share.denominator):
            heading += f" ({', '.join(dict.fromkeys(rates[rate]))})"
        columns.append(_column(heading, rate, rounding))
    return columns


def commissions(facts: Facts) -> list[CommissionRow]:
    rounding = facts.house.chips.rounding
    rates: dict[Rate, list[Posted]] = {}
    for bet in _simple(facts):
        if charge := bet.solved.bet.parts[0].charge:
            rates.setdefault(Rate(charge, _unit(bet, rounding)), []).append(bet)
    return [
        CommissionRow(_names(bets, facts), _steps(rate, rounding)) for rate, bets in rates.items()
    ]


def _steps(rate: Rate, rounding: Rounding) -> dict[int, range]:
    def due(stake: int) -> int:
        return commission_in_chips(rate.of(stake), rounding)

    stakes = range(rate.unit, limits.STAKE + 1)
    steps = {
        chips: stakes[bisect_left(stakes, chips, key=due) : bisect_right(stakes, chips, key=due)]
        for chips in CHARGES
    }
    return {chips: step for chips, step in steps.items() if step}


def _names(bets: list[Posted], facts: Facts) -> str:
    """A whole family goes by its one name."""
    names = []
    for row in grouped(bets):
        family = row.bet.offer.family
        whole = family and all(bet in bets for bet in facts.bets if bet.offer.family == family)
        names.append(family_name(family) if family and whole else row.names)
    return "; ".join(dict.fromkeys(names))


def whole_stakes(facts: Facts) -> dict[int, str]:
    """For each least stake above one chip, the bets that pay whole on its multiples."""
    bets: dict[int, list[Posted]] = {}
    by_position: dict[int, list[str]] = {}
    for bet in facts.bets:
        groups = bet.offered.alike()
        units = {whole_stake(solved.bet) for _, solved in groups if solved.bet.priced}
        if len(units) == 1:
            bets.setdefault(units.pop(), []).append(bet)
        for phases, solved in groups if units else ():
            where = f"{bet.offer.name}, {phases_words(solved.bet.game, phases)}"
            by_position.setdefault(whole_stake(solved.bet), []).append(where)
    return {
        unit: "; ".join(
            filter(None, [_names(bets.get(unit, []), facts), *by_position.get(unit, [])])
        )
        for unit in sorted({*bets, *by_position} - {1})
    }
