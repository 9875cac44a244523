"""Comparing one stated figure with the true one."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from oddscalc.errors import Refusal
from oddscalc.figures import exact, short_odds
from oddscalc.houses.solved import Solved
from oddscalc.verifying.judging import mistakes
from oddscalc.verifying.judging.mistakes import BASES, Mistake, likely_cause
from oddscalc.verifying.judging.pricing import one_gain
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.readers.cells import FigureClaim
from oddscalc.verifying.readers.headings import OF_THE_DICE, Role
from oddscalc.verifying.readers.stated import Stated
from oddscalc.words import quoted, sentences

ODDS_DIGITS = 12
_NAMES = {
    Role.WIN: "probability of a win",
    Role.PUSH: "probability of a push",
    Role.LOSE: "probability of a loss",
    Role.WAYS: "number of ways",
    Role.EDGE: "edge",
    Role.RETURN: "return",
    Role.PAYBACK: "return with the stake",
}
_BASES = BASES | {
    "staked_resolved": "on all that is staked, leaving out pushes",
    "laid": "where the multiple is what is laid",
    "laid_resolved": "where the multiple is laid, leaving out pushes",
}


class Judgement(NamedTuple):
    holds: bool
    said: str = ""


def true_odds_text(solved: Solved) -> str:
    return short_odds(solved.win, solved.lose, ODDS_DIGITS)


def holds(claim: FigureClaim, solved: Solved) -> bool:
    """Whether it does. Finding out why not, as `judge_claim` does, takes far longer."""
    if claim.role is Role.TRUE_ODDS:
        return bool(solved.win) and claim.stated.holds(solved.lose / solved.win)
    if claim.role in OF_THE_DICE:
        return claim.stated.holds(_of_the_dice(claim, solved))
    return any(map(claim.stated.holds, _on_each_basis(claim, solved).values()))


def judge_claim(claim: FigureClaim, solved: Solved, lookup: BetLookup) -> Judgement:
    if claim.role not in OF_THE_DICE:
        return _judge_edge(claim, solved, lookup)
    if claim.role is not Role.TRUE_ODDS:
        known = mistakes.probability_mistakes(claim.role, solved, lookup)
        return compare(_NAMES[claim.role], claim.stated, _of_the_dice(claim, solved), known)
    if holds(claim, solved):
        return Judgement(True)
    paid = [(gain, "it is the price paid, not the true odds")] if (gain := one_gain(solved)) else []
    cause = likely_cause(claim.stated, [*paid, *mistakes.odds_mistakes(solved, lookup)])
    said = f"The true odds are {true_odds_text(solved)}, not {claim.stated.text}."
    return Judgement(False, sentences(said, cause))


def compare(name: str, stated: Stated, true: Fraction, known: Iterable[Mistake] = ()) -> Judgement:
    if stated.holds(true):
        return Judgement(True)
    _check_scale(stated, [true])
    cause = likely_cause(stated, known) or mistakes.near_miss(stated, true)
    said = f"The {name} is {stated.like(true)}, not {stated.text}."
    return Judgement(False, sentences(said, cause))


def ways(probability: Fraction, stated: Stated, solved: Solved) -> Fraction:
    return probability * (stated.out_of or solved.dice.all_ways)


def _of_the_dice(claim: FigureClaim, solved: Solved) -> Fraction:
    if claim.role is Role.WAYS:
        return ways(solved.win, claim.stated, solved)
    return {Role.WIN: solved.win, Role.PUSH: solved.push, Role.LOSE: solved.lose}[claim.role]


def _check_scale(stated: Stated, true: Iterable[Fraction]) -> None:
    if stated.unmarked and any(map(stated.as_percentage().holds, true)):
        raise Refusal(
            f"{quoted(stated.text)} is right as a percentage and wrong as a share of 1. "
            "Put % after it, or in the column's heading."
        )


def _from_edge(role: Role, edge: Fraction) -> Fraction:
    return edge if role is Role.EDGE else -edge if role is Role.RETURN else 1 - edge


def _on_each_basis(claim: FigureClaim, solved: Solved) -> dict[str, Fraction]:
    """The true edge or return, on each basis that the stated one may be on."""
    if solved.edge is None:
        return {}
    edges: dict[str, Fraction] = {basis: getattr(solved.edge, basis) for basis in BASES}
    loss, line_odds, has_odds = solved.edge.per_bet, solved.bet.odds, solved.bet.parts[-1].later
    if loss and solved.push and line_odds and has_odds:
        edges["staked_resolved"] = loss / (loss / solved.edge.per_staked - solved.push)
        if line_odds.laid and len(line_odds.limit.multiples) == 1:
            # Some tables lay the multiple itself, and not what would win it.
            point = exact(sum(p for end, p in solved.endings if end.point))
            staked = 1 + point * line_odds.limit.multiples[0]
            edges |= {"laid": loss / staked, "laid_resolved": loss / (staked - solved.push)}
    # Sources are loose about pushes, so a stated basis leaves both ways of counting them.
    size = replace(claim.stated, value=claim.stated.value - _from_edge(claim.role, Fraction(0)))
    if claim.basis == "per_throw":
        edges = {"per_throw": edges["per_throw"]}
    elif claim.basis or not size.is_precise:  # with one significant figure, it would fit by luck
        del edges["per_throw"]
    if claim.basis == "per_staked" and has_odds:
        del edges["per_bet"], edges["per_resolved"]
    return {basis: _from_edge(claim.role, edge) for basis, edge in edges.items()}


def _judge_edge(claim: FigureClaim, solved: Solved, lookup: BetLookup) -> Judgement:
    role, stated, name = claim.role, claim.stated, _NAMES[claim.role]
    true = _on_each_basis(claim, solved)
    if not true:
        what = "edge" if role is Role.EDGE else "expected return"
        raise Refusal(f"An {what} needs a price. Give one.")
    if stated.holds(true[claim.basis or "per_bet"]):
        return Judgement(True)
    if basis := next((basis for basis in true if stated.holds(true[basis])), None):
        return Judgement(True, f"{stated.text} is right as the {name} {_BASES[basis]}.")
    _check_scale(stated, true.values())
    # The right figure is given on the basis that is named, or is close, or else is usual.
    nearest = min(true, key=lambda basis: abs(true[basis] - stated.value))
    is_close = 10 * abs(true[nearest] - stated.value) <= abs(stated.value)
    usual = "per_staked" if solved.bet.parts[-1].later else "per_bet"
    meant = claim.basis or (nearest if is_close else usual)
    known = ((_from_edge(role, edge), why) for edge, why in mistakes.edge_mistakes(solved, lookup))
    words = _BASES[meant]
    return compare(f"{name} {words}{',' * (',' in words)}", stated, true[meant], known)
