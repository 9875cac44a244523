"""The known mistakes that give a wrong figure, so that its likely cause can be named."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from oddscalc.answers.odds import Odds, odds
from oddscalc.figures import short_ratio
from oddscalc.houses.solved import Solved
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.pricing import one_gain
from oddscalc.verifying.readers.stated import BASES, Stated
from oddscalc.words import quoted

Slip = tuple[Fraction, str]
"""A figure that a known mistake would give, and that mistake."""


def because(stated: Stated, slips: Iterator[Slip]) -> str:
    """The first known mistake that gives the stated figure, as a sentence after a space."""
    found = (why for value, why in slips if stated.holds(value))
    why = next(found, None) if stated.telling else None
    return f" Likely cause: {why}." if why else ""


def near_miss(stated: Stated, true: Fraction) -> str:
    if stated.unit is None or stated.inverted:
        return ""
    shorter = Stated("", stated.value, 10 * stated.unit)
    if (stated.value / stated.unit) % 10 == 0 and shorter.holds(true) and shorter.telling:
        return " It is right without its last 0, which a cell's format may have added."
    return " It is one out in the last place." if abs(true - stated.value) < 2 * stated.unit else ""


@lru_cache(maxsize=1024)
def _of(bet: str) -> str:
    return f"it is the figure for {quoted(bet)}"


def odds_slips(solved: Solved, answer: Odds, book: BetLookup) -> Iterator[Slip]:
    if not answer.win or not answer.lose:
        return
    fair = answer.lose / answer.win
    yield 1 / fair, "the odds are reversed"
    if fair.denominator == 1:
        yield fair + 1, f'"for" was read as "to": the true odds are {fair + 1} for 1'
        yield fair - 1, f'"to" was read as "for": {fair} for 1 is only {fair - 1} to 1'
    if answer.push:
        yield (answer.lose + answer.push) / answer.win, "pushes were counted as losses"
        yield answer.lose / (answer.win + answer.push), "pushes were counted as wins"
    yield from ((o.lose / o.win, _of(o.bet.phrase)) for o in book.neighbours(solved) if o.win)
    yield fair + 1, '"for" was read as "to": the figure includes the stake'


def probability_slips(side: str, solved: Solved, answer: Odds, book: BetLookup) -> Iterator[Slip]:
    if side != "push":
        true, other = (answer.win, answer.lose) if side == "win" else (answer.lose, answer.win)
        yield other, "it is the probability of the other side"
        if answer.push and answer.push != 1:
            yield true / (1 - answer.push), "pushes were left out"
            yield (
                true + answer.push,
                f"pushes were counted as {'wins' if side == 'win' else 'losses'}",
            )
        if other:
            yield true / other, "it is the odds, wins to losses, and not the share of all bets"
    yield from ((getattr(o, side), _of(o.bet.phrase)) for o in book.neighbours(solved))


def _edge_at(gain: Fraction, solved: Solved, answer: Odds) -> Fraction:
    if solved.bet.has_commission or len(solved.bet.parts) > 1:
        return solved.paying(gain).edge_per_bet or Fraction(0)
    assert answer.edge is not None
    return answer.edge.per_bet - (gain - (one_gain(solved) or 0)) * answer.win


def edge_slips(solved: Solved, book: BetLookup) -> Iterator[Slip]:
    yield from _kept_edge_slips(solved)
    yield from ((o.edge.per_bet, _of(o.bet.phrase)) for o in book.neighbours(solved) if o.edge)


@lru_cache(maxsize=1024)
def _kept_edge_slips(solved: Solved) -> list[Slip]:
    return [*_own_edge_slips(solved, odds(solved))]


def _own_edge_slips(solved: Solved, answer: Odds) -> Iterator[Slip]:
    assert answer.edge is not None
    edge, gain = answer.edge.per_bet, one_gain(solved)
    yield from ((getattr(answer.edge, b), f"it is the edge {words}") for b, words in BASES.items())
    yield -edge, "the sign is turned: an edge is positive when it favours the house"
    if answer.push:
        yield edge + answer.push, "pushes were counted as losses"
    if solved.bet.outlay != 1:
        yield edge * solved.bet.outlay, "the commission was left out of what is put down"
    if gain:
        misread = {
            gain + 1: f'"for" was read as "to": it is the edge at {short_ratio(gain + 1)}',
            gain - 1: f'"to" was read as "for": it is the edge at {short_ratio(abs(gain - 1))}',
            1 / gain: "the price was reversed",
        }
        slips = [(_edge_at(g, solved, answer), why) for g, why in misread.items() if g > 0]
        yield from slips
        yield from ((-edge, why) for edge, why in slips if edge < 0)  # a minus is often dropped
