"""A bet's terms and figures, as rows for a sheet or a card."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.bet import Line
from oddscalc.betting.proportion import Proportion
from oddscalc.figures import percent, short_odds, short_ratio
from oddscalc.games.game import Phase
from oddscalc.houses.solved import Solved
from oddscalc.messages import cached_by_language, gettext, translated, with_commas
from oddscalc.pdf.lettering import typeset_text
from oddscalc.pieces.facts import HouseBet
from oddscalc.pieces.families import (
    alike,
    by_family,
    family_name,
    members_named,
    run_of,
    terms_key,
)
from oddscalc.play.prices import at_the_table, proportion
from oddscalc.text.lines import (
    first_count,
    line_does_not_pay,
    line_pays,
    loses_words,
    named_lines,
    paid_lines,
    tier_runs,
)
from oddscalc.text.plain import PlainWords
from oddscalc.text.positions import phases_words
from oddscalc.text.small_words import capitalised, listed, with_semicolons
from oddscalc.text.terms import terms
from oddscalc.words import sentences

LEAST_FAMILY = 3
"""Fewer bets than this are clearer in a row each."""


class PrintedLine(NamedTuple):
    """A line of a pay table, as it is printed."""

    name: str
    price: str
    """What the line pays, or the words for a push or a loss."""
    wins: bool = True

    @property
    def in_words(self) -> str:
        """`2 or 12 pays 2 to 1`."""
        return (line_pays if self.wins else line_does_not_pay)(self.name, self.price)


@dataclass(frozen=True)
class Figures:
    """A bet's figures at one position, or at several that are alike."""

    where: str
    """The positions in words. Empty where the figures hold wherever the bet is made."""
    pays: str
    """The price that is paid in chips. Empty for a bet with a pay table, or with parts."""
    table: tuple[PrintedLine, ...]
    true_odds: str
    edge: Fraction | None
    """The edge at the price that whole chips pay."""
    proportion: Proportion | None
    """The chips that each side puts up. None unless the bet has one price."""
    gains: tuple[Fraction | None, ...]
    """What each line of the bet pays, exactly."""
    has_tiers: bool
    """Whether the lines of its table are counts."""

    @property
    def table_in_prose(self) -> tuple[PrintedLine, ...]:
        """The table, for a piece that runs its lines on after the terms."""
        if not self.has_tiers:
            return self.table
        first, *rest = self.table
        return first._replace(name=first_count(first.name)), *rest

    @property
    def is_rounded(self) -> bool:
        """Whether the price stands in for true odds that would take too many chips."""
        return bool(self.proportion and self.proportion.favour)


@dataclass(frozen=True)
class BetRow:
    """One bet, or several that differ only in their number."""

    name: str
    words: str
    figures: tuple[Figures, ...]
    bets: tuple[HouseBet, ...]

    @property
    def bet(self) -> HouseBet:
        return self.bets[0]

    @property
    def edge(self) -> Fraction | None:
        """The least, where it depends on the position."""
        return min((each.edge for each in self.figures if each.edge is not None), default=None)

    @property
    def at_true_odds(self) -> bool:
        """Exactly so, in whole chips."""
        return all(each.pays and each.edge == 0 for each in self.figures) and not self._charged

    @property
    def _charged(self) -> bool:
        return any(bet.commission for bet in self.bets)

    @property
    def one_price(self) -> str:
        """The price, if every win is paid alike wherever the bet is made."""
        return self.figures[0].pays if self._is_paid_alike else ""

    @property
    def _is_paid_alike(self) -> bool:
        return len({each.gains for each in self.figures}) == 1

    @property
    def prices(self) -> list[PrintedLine]:
        """What each line or position pays, for a bet without `one_price`."""
        if self._is_paid_alike:
            return list(self.figures[0].table)
        return [
            line._replace(name=capitalised(with_commas(filter(None, (each.where, line.name)))))
            for each in self.figures
            for line in each.table or [PrintedLine("", each.pays)]
        ]


def _price(line: Line) -> str:
    if line.side is not Side.WIN:
        # Translators: Stands in place of a price, so it must be short.
        return gettext("breaks even") if line.side is Side.PUSH else loses_words(line.gain)
    return typeset_text(short_ratio(line.gain)) if line.gain else gettext("as agreed")


def _figures(where: str, solved: Solved, words: PlainWords) -> Figures:
    paid = at_the_table(solved)
    parts = paid.bet.parts
    lines = paid_lines(parts[0]) if len(parts) == 1 else []
    named = named_lines(parts[0], words) if lines else []
    table = tuple(PrintedLine(name, _price(line), line.side is Side.WIN) for name, line in named)
    pays = _price(lines[0]) if lines and not table else ""
    gains = tuple(line.gain for _, line in paid.bet.lines())
    true_odds = translated(short_odds(solved.win, solved.lose))
    edge, has_tiers = paid.edge_per_bet, bool(table and tier_runs(parts[0]))
    return Figures(where, pays, table, true_odds, edge, proportion(solved), gains, has_tiers)


def pays_at(bet: HouseBet, phase: Phase) -> str:
    """The bet's price in this phase. Empty unless the house takes it there, at one price."""
    solved = bet.made_at(phase)
    return _figures("", solved, PlainWords(solved.dice.count)).pays if solved else ""


@cached_by_language(maxsize=1024)  # most pieces ask for it, and some many times
def row(bet: HouseBet, unnamed: tuple[int, ...] = ()) -> BetRow:
    words = PlainWords(bet.solved.dice.count, unnamed)
    groups, game = bet.offered.alike(), bet.solved.bet.game
    figures = (
        _figures(phases_words(game, phases) if len(groups) > 1 else "", solved, words)
        for phases, solved in groups
    )
    said = _terms_at_the_table(bet, words)
    if bet.offer.own and bet.offer.also and not words.unnamed:
        said = sentences(said, gettext("Also called {names}.", names=listed(bet.offer.also)))
    if bet.offer.about:
        # Translators: The house's own words, in quotation marks lest they be taken for the terms.
        said = sentences(said, gettext("“{words}”", words=bet.offer.about))
    return BetRow(bet.offer.name, said, tuple(figures), (bet,))


def _terms_at_the_table(bet: HouseBet, words: PlainWords) -> str:
    """Odds behind a bet with its own round may be added whatever the table's phase.

    Their own `taken` says only where they are priced as a bet apart.
    """
    made = bet.solved.bet
    if not (made.taken and (lines := _own_rounds_in_front(bet))):
        return terms(made, words)
    when = gettext("Add it at any time to a {bet} bet that is on this number.", bet=listed(lines))
    return sentences(terms(replace(made, taken=None), words), when)


def _own_rounds_in_front(odds: HouseBet) -> list[str]:
    """The names of the bets that play a round of their own, and take these odds."""
    house = odds.solved.house
    return [
        line.name
        for line in house.bets
        if line.own_round and odds.offer.is_odds
        for point in odds.offer.numbers
        if (allowed := house.rulebook.odds_behind(line, point, house))
        and allowed.offer is odds.offer
    ]


def of_family(bet: HouseBet) -> BetRow:
    """The bet's row, which speaks of "your number" in place of its own."""
    return row(bet, bet.offer.numbers)


def merged(bets: Sequence[HouseBet]) -> BetRow:
    if len(bets) == 1:
        return row(bets[0])
    return BetRow(family_name(bets), family_terms(bets), of_family(bets[0]).figures, tuple(bets))


def family_terms(bets: Sequence[HouseBet]) -> str:
    """The terms of several members at once, after the numbers that there are to pick from."""
    numbers = [bet.offer.numbers for bet in bets]
    if not all(len(each) == 1 for each in numbers):
        pick = _pick_faces(bets)
    elif run := run_of(bets):
        pick = gettext("Pick a number from {least} to {most}.", least=run[0], most=run[-1])
    else:
        pick = gettext("Pick a number: {choices}.", choices=listed(bet.offer.n for bet in bets))
    return sentences(pick, of_family(bets[0]).words)


def _pick_faces(bets: Sequence[HouseBet]) -> str:
    faces = sorted({face for throw in bets[0].solved.dice.faces for face in throw})
    offered = sorted(tuple(sorted(bet.offer.numbers)) for bet in bets)
    if offered == [(face, face) for face in faces]:
        return gettext("Pick any double.")
    if offered == [*combinations(faces, 2)]:
        return gettext("Pick any two different faces.")
    return gettext("Pick one of {choices}.", choices=listed(bet.offer.n for bet in bets))


def by_member(bets: Sequence[HouseBet]) -> BetRow | None:
    """A family whose members have the same terms and one price each, from the least pay up."""
    rows = [of_family(bet) for bet in bets]
    if len({*map(terms_key, bets)}) > 1 or any(r.bet.varies or not r.one_price for r in rows):
        return None
    figures = (
        replace(of_family(group[0]).figures[0], where=members_named(group)) for group in alike(bets)
    )
    rising = sorted(figures, key=lambda each: max(gain or 0 for gain in each.gains))
    return BetRow(family_name(bets), rows[0].words, tuple(rising), tuple(bets))


def rows_with_terms(bets: Sequence[HouseBet]) -> list[BetRow]:
    """A row a bet, in the house's order, but one row for many of a family."""
    rows = []
    for family in by_family(bets):
        groups = alike(family)
        if len(groups) > 1 and len(family) >= LEAST_FAMILY and (whole := by_member(family)):
            rows.append(whole)
            continue
        large = [group for group in groups if len(group) >= LEAST_FAMILY]
        rows += map(merged, large)
        rows += (row(bet) for bet in family if not any(bet in group for group in large))
    return rows


def rows_of_like_bets(bets: Iterable[HouseBet]) -> list[BetRow]:
    """One row for each set of like bets, for lists that give names and no terms."""
    return [merged(group) for group in alike(bets)]


def price(bet: HouseBet) -> str:
    """The bet's price, or all the lines of its pay table."""
    found = row(bet)
    return found.one_price or with_semicolons(pay_lines(found))


def pay_lines(row: BetRow) -> list[str]:
    return [line.in_words for line in row.prices]


def edge_text(edge: Fraction | None) -> str:
    """A percentage with a printer's minus sign. An exact nought is "none", not "0.00%"."""
    if edge is None:
        return "–"
    return f"{'−' if edge < 0 else ''}{percent(abs(edge))}" if edge else gettext("none")
