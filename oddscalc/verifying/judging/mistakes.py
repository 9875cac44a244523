"""The known mistakes that give a wrong figure, so that its likely cause can be named."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from oddscalc.figures import short_ratio
from oddscalc.houses.solved import Solved
from oddscalc.verifying.judging.pricing import one_gain
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.readers.headings import Role
from oddscalc.verifying.readers.stated import Stated
from oddscalc.words import quoted

Mistake = tuple[Fraction, str]
"""The figure that a known mistake would give, and that mistake in words."""
BASES = {
    "per_bet": "per bet",
    "per_resolved": "per bet resolved, leaving out pushes",
    "per_staked": "on all that is staked, odds included",
    "per_throw": "per throw",
}
"""The words for each field of an `Edge`."""


def likely_cause(stated: Stated, mistakes: Iterable[Mistake]) -> str:
    """A sentence on the first mistake that gives the stated figure, if any does."""
    found = (f"Likely cause: {why}." for value, why in mistakes if stated.holds(value))
    return next(found, "") if stated.is_precise else ""


def near_miss(stated: Stated, true: Fraction) -> str:
    if stated.unit is None or stated.inverted:
        return ""
    shorter = Stated("", stated.value, 10 * stated.unit)
    if (stated.value / stated.unit) % 10 == 0 and shorter.holds(true) and shorter.is_precise:
        return "It is right without its last 0, which a cell's format may have added."
    return "It is one out in the last place." if abs(true - stated.value) < 2 * stated.unit else ""


def copied_from(name: str) -> str:
    return f"it is the figure for {quoted(name)}"


def _neighbours(solved: Solved, lookup: BetLookup) -> Iterator[tuple[Solved, str]]:
    return ((other, copied_from(other.bet.phrase)) for other in lookup.neighbours(solved))


def odds_mistakes(solved: Solved, lookup: BetLookup) -> Iterator[Mistake]:
    win, push, lose = solved.win, solved.push, solved.lose
    if not win or not lose:
        return
    fair = lose / win
    yield 1 / fair, "the odds are reversed"
    if fair.denominator == 1:
        yield fair + 1, f'"for" was read as "to": the true odds are {fair + 1} for 1'
        yield fair - 1, f'"to" was read as "for": {fair} for 1 is only {fair - 1} to 1'
    if push:
        yield (lose + push) / win, "pushes were counted as losses"
        yield lose / (win + push), "pushes were counted as wins"
    yield from ((bet.lose / bet.win, why) for bet, why in _neighbours(solved, lookup) if bet.win)
    yield fair + 1, '"for" was read as "to": the figure includes the stake'


def probability_mistakes(role: Role, solved: Solved, lookup: BetLookup) -> Iterator[Mistake]:
    if role in (Role.WIN, Role.LOSE):
        true, other = (solved.win, solved.lose) if role is Role.WIN else (solved.lose, solved.win)
        yield other, "it is the probability of the other side"
        if 0 < solved.push < 1:
            side = "wins" if role is Role.WIN else "losses"
            yield true / (1 - solved.push), "pushes were left out"
            yield true + solved.push, f"pushes were counted as {side}"
        if other:
            yield true / other, "it is the odds, wins to losses, and not the share of all bets"
    for bet, why in _neighbours(solved, lookup) if role is not Role.WAYS else ():
        yield getattr(bet, role.name.lower()), why


def edge_mistakes(solved: Solved, lookup: BetLookup) -> Iterator[Mistake]:
    assert solved.edge is not None
    edge = solved.edge.per_bet
    yield from ((getattr(solved.edge, b), f"it is the edge {words}") for b, words in BASES.items())
    yield -edge, "the sign is turned: an edge is positive when it favours the house"
    if solved.push:
        yield edge + solved.push, "pushes were counted as losses"
    yield edge * solved.bet.outlay, "the commission was left out of what is put down"
    if gain := one_gain(solved):
        misread = {
            gain + 1: f'"for" was read as "to": it is the edge at {short_ratio(gain + 1)}',
            gain - 1: f'"to" was read as "for": it is the edge at {short_ratio(abs(gain - 1))}',
            1 / gain: "the price was reversed",
        }
        others = ((solved.paying(g).edge, why) for g, why in misread.items() if g > 0)
        edges = [(edge.per_bet, why) for edge, why in others if edge]
        yield from edges + [(-edge, why) for edge, why in edges if edge < 0]  # a minus gets dropped
    yield from ((bet.edge.per_bet, why) for bet, why in _neighbours(solved, lookup) if bet.edge)
