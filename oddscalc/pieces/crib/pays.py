"""What each bet is paid in whole chips, by name, for the likely stakes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.bet import Settlement
from oddscalc.figures import short_ratio
from oddscalc.games.game import Phase
from oddscalc.houses.build import ride_rounds
from oddscalc.houses.solved import Solved
from oddscalc.messages import gettext, ngettext, translated, with_commas
from oddscalc.pieces.bet_names import names
from oddscalc.pieces.crib.parts import BetsToPay
from oddscalc.pieces.facts import HouseBet
from oddscalc.pieces.families import with_numbers_blanked
from oddscalc.play.chips import commission_kept, net_in_chips, stake_unit
from oddscalc.play.prices import at_the_table
from oddscalc.text.lines import loses_words, named_lines, paid_lines, what_is_counted
from oddscalc.text.plain import PlainWords
from oddscalc.text.positions import phases_words
from oddscalc.text.small_words import listed, with_semicolons

LONGEST_PRICE = 12
"""In digits. The keeper works other stakes from the price, so it is exact while it can be."""


class Paid(NamedTuple):
    chips: int | None
    """The chips won besides the stake. None when the whole stake is handed back."""
    exact: bool
    commission: int


@dataclass(frozen=True)
class PayRow:
    line: str
    """The line of the pay table, or the position. Empty for a bet with one price."""
    price: str
    paid: tuple[Paid, ...]
    """What each of the table's stakes is paid."""
    wins: bool


@dataclass(frozen=True)
class PayEntry:
    """One bet, or several that pay alike."""

    names: str
    rows: tuple[PayRow, ...]
    commission: str
    """The label of its row of commission, if it has any."""
    note: str
    split: bool


@dataclass(frozen=True)
class PayoutTable:
    """The bets under one heading, with what each is paid on each stake."""

    heading: str
    stakes: tuple[int, ...]
    entries: tuple[PayEntry, ...]
    commonest: tuple[int, ...]
    note: str

    @property
    def rows(self) -> list[PayRow]:
        return [row for entry in self.entries for row in entry.rows]

    @property
    def rounded(self) -> list[bool]:
        """For each stake, whether any bet cannot pay it exactly."""
        return [not all(row.paid[n].exact for row in self.rows) for n in range(len(self.stakes))]

    @property
    def has_rounding(self) -> bool:
        return any(self.rounded)

    @property
    def has_unplayed(self) -> bool:
        """Whether some stake is too small to be put on some bet."""
        return any(paid.chips is None for row in self.rows for paid in row.paid)

    def without_a_stake(self) -> "PayoutTable":
        """The least likely goes: the greatest of those that fewest bets pay exactly."""
        gone = min(
            range(1, len(self.stakes)),
            key=lambda n: (
                self.stakes[n] in self.commonest,
                sum(row.paid[n].exact for row in self.rows),
                self.stakes[n] % 5 == 0,
                -n,
            ),
        )

        def kept(row: PayRow) -> PayRow:
            return replace(row, paid=row.paid[:gone] + row.paid[gone + 1 :])

        entries = (replace(entry, rows=tuple(map(kept, entry.rows))) for entry in self.entries)
        stakes = self.stakes[:gone] + self.stakes[gone + 1 :]
        return replace(self, stakes=stakes, entries=tuple(entries))


def payout_table(wanted: BetsToPay) -> PayoutTable:
    stakes, commonest = wanted.stakes
    alike: dict[object, list[HouseBet]] = {}
    for bet in wanted.bets:
        if bet.solved.bet.priced:
            alike.setdefault(_pays_of(bet), []).append(bet)
    entries = tuple(pay_entry(each, stakes) for each in alike.values())
    return PayoutTable(wanted.heading, stakes, entries, commonest, wanted.note)


def _positions(bet: HouseBet) -> list[tuple[tuple[Phase, ...], Solved]]:
    """The bet at the price that is paid, once for each set of positions that pay it alike."""
    alike: dict[object, tuple[tuple[Phase, ...], Solved]] = {}
    for phases, solved in bet.offered.alike():
        paid = at_the_table(solved)
        gains = tuple(line.gain for _, line in paid.bet.lines())
        earlier, first = alike.get(gains, ((), paid))
        alike[gains] = (*earlier, *phases), first
    return [*alike.values()] if len(alike) > 1 else [((), paid) for _, paid in alike.values()]


def _pays_of(bet: HouseBet) -> object:
    """Equal for bets that are paid alike on like outcomes, at the same positions."""
    ends = tuple(
        (phases, end.outcome, end.gain)
        for phases, solved in _positions(bet)
        for _, end in _outcomes(solved, ())
    )
    parts = bet.solved.bet.parts
    charges = tuple((part.charge, part.commission) for part in parts if part.commission)
    return with_numbers_blanked(ends, bet.offer.numbers), charges, _is_a_covered_ride(bet)


def pay_entry(alike: Sequence[HouseBet], stakes: Sequence[int]) -> PayEntry:
    bet, rows = alike[0], []
    for phases, solved in _positions(bet):
        where = phases_words(solved.bet.game, phases) if phases else ""
        for row in _rows(solved, stakes, bet.offer.numbers):
            rows.append(replace(row, line=translated(with_commas(filter(None, (where, row.line))))))
    charged, is_split = _commission_label(bet.solved), bool(bet.offer.parts)
    return PayEntry(names(alike), tuple(rows), charged, _note(alike), is_split)


def _is_a_covered_ride(bet: HouseBet) -> bool:
    return bet.usual and bool(bet.offer.rides) and not bet.solved.house.banks(bet.offer)


def _note(alike: Sequence[HouseBet]) -> str:
    """What a bet's tiers count, or how long a ride must last."""
    if _is_a_covered_ride(alike[0]):
        rounds = ride_rounds(alike[0].solved.house)
        return ngettext("for {count} round", "for {count} rounds", rounds)
    counted = {
        what_is_counted(bet.solved.bet.parts[0], PlainWords(bet.solved.dice.count)) for bet in alike
    }
    things = counted.pop()
    if counted or not things:
        return ""
    # Translators: it follows a bet's name, as in "Fire Bet counts different points made".
    return gettext("counts {things}", things=things)


def _commission_label(solved: Solved) -> str:
    if not solved.bet.has_commission:
        return ""
    if solved.bet.outlay > 1:
        return gettext("commission, up front")
    return gettext("commission, out of the win")


def _outcomes(solved: Solved, unnamed: tuple[int, ...]) -> Iterator[tuple[str, Settlement]]:
    first, *others = solved.bet.parts
    if others:
        ends = (end for end, _ in solved.endings)
        for end in sorted(
            ends, key=lambda e: (e.gain, [x.side is not Side.WIN for _, x in e.legs])
        ):
            if end.gain != -1:
                yield listed(end.winning_parts, "and") or gettext("no part wins"), end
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
        by_gain.setdefault(end.gain, []).append((name, end))
    for gain, alike in by_gain.items():
        paid, end = [], alike[0][1]
        for stake in stakes:
            down = stake - stake % unit
            commission = commission_kept(end, down, rounding)
            chips = net_in_chips(end, down, rounding) + commission
            paid.append(Paid(chips if down else None, chips == gain * stake, commission))
        lines = [*dict.fromkeys(name for name, _ in alike)]
        has_phrases = any(" " in translated(line) for line in lines)
        line = with_semicolons(lines) if has_phrases else listed(lines)
        yield PayRow(line, _price(gain), tuple(paid), gain > 0)


def _price(gain: Fraction) -> str:
    if gain > 0:
        return short_ratio(gain, LONGEST_PRICE)
    return loses_words(gain) if gain else gettext("returned")
