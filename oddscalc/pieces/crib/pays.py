"""What each bet is paid in whole chips, by name, for the likely stakes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from oddscalc.betting.automata.layers import innermost
from oddscalc.betting.automata.watchers import Side, Tally
from oddscalc.betting.bet import Settlement
from oddscalc.figures import short_ratio
from oddscalc.houses.house import Chips
from oddscalc.houses.solved import Solved
from oddscalc.pieces.crib.names import BetAtPosition, members, names
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.families import with_numbers_blanked
from oddscalc.play.chips import commission_kept, net_in_chips, stake_unit
from oddscalc.play.prices import at_the_table
from oddscalc.text.plain import PlainWords
from oddscalc.text.terms import loses_words, named_lines, outcome_name, paid_lines, tier_runs
from oddscalc.words import listed

MOST_STAKES = 20
LEAST_KEPT = 4
"""So many of the least stakes stay in a table that has room for twice as many."""
_SMALL = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 20, 24, 25, 30, 40, 50, 60, 75)
_ROUND = (100, 120, 150, 200, 250, 300, 400, 500, 600, 750)


class Paid(NamedTuple):
    chips: int | None
    """The chips won besides the stake. None when the whole stake is handed back."""
    exact: bool
    commission: int


@dataclass(frozen=True)
class PayRow:
    line: str
    """The line of the pay table. Empty for a bet with one way to win."""
    price: str
    paid: tuple[Paid, ...]
    """What each of the table's stakes is paid."""


@dataclass(frozen=True)
class PayEntry:
    """One bet, or several that pay alike."""

    names: str
    rows: tuple[PayRow, ...]
    commission: str
    """When it is paid, if there is any."""
    counts: str
    """What its tiers count, if it has any."""
    split: bool


@dataclass(frozen=True)
class PayTable:
    heading: str
    stakes: tuple[int, ...]
    entries: tuple[PayEntry, ...]

    @property
    def rows(self) -> list[PayRow]:
        return [row for entry in self.entries for row in entry.rows]

    @property
    def rounded(self) -> list[bool]:
        """For each stake, whether any bet cannot pay it exactly."""
        return [not all(row.paid[n].exact for row in self.rows) for n in range(len(self.stakes))]

    def without_a_stake(self) -> "PayTable":
        """The least likely goes: the greatest of those that fewest bets pay exactly."""
        gone = min(
            range(LEAST_KEPT if len(self.stakes) > 2 * LEAST_KEPT else 1, len(self.stakes)),
            key=lambda n: (
                sum(row.paid[n].exact for row in self.rows),
                self.stakes[n] % 5 == 0,
                -n,
            ),
        )

        def kept(row: PayRow) -> PayRow:
            return replace(row, paid=row.paid[:gone] + row.paid[gone + 1 :])

        entries = (replace(entry, rows=tuple(map(kept, entry.rows))) for entry in self.entries)
        return PayTable(self.heading, self.stakes[:gone] + self.stakes[gone + 1 :], tuple(entries))


def likely_stakes(chips: Chips) -> tuple[int, ...]:
    """Round figures, and those that pay whole at the usual prices, within the limits."""
    least, most = max(chips.minimum or 1, 1), chips.maximum
    if most and most - least < MOST_STAKES:
        return tuple(range(least, most + 1))
    ladder = (*_SMALL, *(each * 10**power for power in range(8) for each in _ROUND))
    above = [stake for stake in ladder if least < stake < (most or 50 * least + 1)]
    return (least, *above[: MOST_STAKES - 2], *([most] if most else []))


def pay_table(heading: str, bets: Iterable[HouseBet], facts: Facts) -> PayTable:
    stakes = likely_stakes(facts.house.chips)
    alike: dict[object, list[BetAtPosition]] = {}
    for member in members(bets):
        if member.solved.bet.priced:
            alike.setdefault(_pays_of(member), []).append(member)
    return PayTable(heading, stakes, tuple(_entry(each, stakes, facts) for each in alike.values()))


def _pays_of(member: BetAtPosition) -> object:
    """Equal for bets that are paid alike on like outcomes."""
    solved = at_the_table(member.solved)
    ends = ((end.outcome, _gain(end)) for _, end in _outcomes(solved, ()))
    charges = tuple((part.charge, part.commission) for part in solved.bet.parts if part.commission)
    return with_numbers_blanked(tuple(ends), member.bet.offer.numbers), charges


def _entry(alike: Sequence[BetAtPosition], stakes: Sequence[int], facts: Facts) -> PayEntry:
    offer, solved = alike[0].bet.offer, at_the_table(alike[0].solved)
    rows = tuple(_rows(solved, stakes, offer.numbers))
    charged, is_split = _when_charged(solved), bool(offer.parts)
    return PayEntry(names(alike, facts), rows, charged, _counts(alike), is_split)


def _counts(alike: Sequence[BetAtPosition]) -> str:
    watchers = (innermost(member.solved.bet.parts[0].watcher) for member in alike)
    tiered = bool(tier_runs(alike[0].solved.bet.parts[0]))
    counters = {each.counter for each in watchers if isinstance(each, Tally)}
    if not tiered or len(counters) != 1:
        return ""
    return f"by the number of {PlainWords(alike[0].solved.dice.count).counted(counters.pop())}"


def _when_charged(solved: Solved) -> str:
    if not solved.bet.has_commission:
        return ""
    return "up front" if solved.bet.outlay > 1 else "out of the win"


def _gain(end: Settlement) -> Fraction:
    """What a stake of 1 gains, before any commission."""
    return sum((part.share * (line.gain or 0) for part, line in end.legs), Fraction(0))


def _outcomes(solved: Solved, unnamed: tuple[int, ...]) -> Iterator[tuple[str, Settlement]]:
    first, *others = solved.bet.parts
    if others:
        ends = (end for end, _ in solved.endings)
        for end in sorted(
            ends, key=lambda e: (_gain(e), [x.side is not Side.WIN for _, x in e.legs])
        ):
            if _gain(end) != -1:
                yield listed(end.winning_parts, "and") or outcome_name(end), end
        return
    lines = named_lines(first, PlainWords(solved.dice.count, unnamed))
    for name, line in lines or [("", line) for line in paid_lines(first)]:
        if line.side is not Side.LOSE or lines:
            yield name, Settlement(((first, line),))


def _rows(solved: Solved, stakes: Sequence[int], unnamed: tuple[int, ...]) -> Iterator[PayRow]:
    rounding = solved.house.chips.rounding
    unit = stake_unit(solved.bet, rounding)
    by_gain: dict[Fraction, list[tuple[str, Settlement]]] = {}
    for name, end in _outcomes(solved, unnamed):
        by_gain.setdefault(_gain(end), []).append((name, end))
    for gain, alike in by_gain.items():
        paid, end = [], alike[0][1]
        for stake in stakes:
            down = stake - stake % unit
            commission = commission_kept(end, down, rounding)
            chips = net_in_chips(end, down, rounding) + commission
            paid.append(Paid(chips if down else None, chips == gain * stake, commission))
        price = short_ratio(gain) if gain > 0 else loses_words(gain) if gain else "push"
        lines = [*dict.fromkeys(name for name, _ in alike)]
        yield PayRow(
            "; or ".join(lines) if any(" " in n for n in lines) else listed(lines),
            price,
            tuple(paid),
        )
