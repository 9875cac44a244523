"""A bet as a beginner first meets it: on page 1 of the rule sheet, or on the mat."""

from collections.abc import Sequence
from typing import NamedTuple

from oddscalc.pieces import bet_rows
from oddscalc.pieces.bet_rows import BetRow, PrintedLine
from oddscalc.pieces.facts import HouseBet
from oddscalc.text.small_words import listed


class BetSummary(NamedTuple):
    name: str
    words: str
    prices: Sequence[PrintedLine] = ()
    """A bet with one price has one line, with no name."""
    dice: tuple[int, ...] = ()
    """Faces to draw beside it."""


def summary(row: BetRow) -> BetSummary:
    """The bet with its whole terms, and a throw that wins it."""
    return BetSummary(row.name, row.words, prices_of(row.bets), _a_winning_throw(row.bet))


def prices_of(bets: Sequence[HouseBet]) -> list[PrintedLine]:
    """What a bet pays, or a family of bets: its members with the same price share a line."""
    alike: dict[object, list[HouseBet]] = {}
    for bet in bets:
        alike.setdefault(tuple(each.gains for each in bet_rows.row(bet).figures), []).append(bet)
    if len(alike) > 1:
        return [
            PrintedLine(listed(bet.offer.n for bet in each), bet_rows.price(each[0]))
            for each in alike.values()
        ]
    row = bet_rows.merged(bets)
    return [PrintedLine("", row.one_price)] if row.one_price else row.prices


def _a_winning_throw(bet: HouseBet) -> tuple[int, ...]:
    """The likeliest, for a bet that one throw settles."""
    dice = bet.solved.dice
    wins = [throw for throw, net in (bet.next_throw or {}).items() if net > 0]
    if not wins or not dice.has_pips:
        return ()
    return tuple(sorted(max(wins, key=lambda throw: dice.throws.get(throw, 0))))
