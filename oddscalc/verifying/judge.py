"""Judging a price and the figures stated for it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from oddscalc.answers.odds import Odds
from oddscalc.answers.odds import odds as odds_of
from oddscalc.betting.language.prices import Price
from oddscalc.errors import Refusal
from oddscalc.figures import is_readable, percent, short_odds, short_price, significant
from oddscalc.houses.craps import ODDS_GROUPS
from oddscalc.houses.solved import Solved
from oddscalc.text.bet_reading import reading_of
from oddscalc.verifying.findings import Expect, Finding, Row
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.pricing import one_gain
from oddscalc.verifying.readers.headings import Role
from oddscalc.verifying.readers.stated import BASES, Stated
from oddscalc.verifying.slips import (
    Slip,
    because,
    edge_slips,
    near_miss,
    odds_slips,
    probability_slips,
)
from oddscalc.verifying.usual_price import other_price
from oddscalc.words import capitalised, quoted, sentences

Claim = tuple[Role, Stated]

GREATEST_EDGE = Fraction(1, 2)
"""No real table keeps more of a stake."""
_LONGEST_ODDS = 12
_OF_THE_MEAN: dict[Role, tuple[str, Callable[[Fraction], Fraction]]] = {
    Role.EDGE: ("edge", lambda edge: edge),
    Role.RETURN: ("return", lambda edge: -edge),
    Role.PAYBACK: ("return with the stake", lambda edge: 1 - edge),
}


@dataclass(frozen=True)
class Judged:
    holds: bool
    said: str = ""


class Case(NamedTuple):
    """One of the bets that a row stands for, with the figures that are stated of it."""

    solved: Solved
    claims: Sequence[Claim] = ()
    remark: str = ""
    """How the row was taken, where its own words do not tell."""
    judges_price: bool = False
    """Whether the row has a price that none of its figures bears on."""
    usual: Solved | None = None
    """The same bet at the house's price."""


odds = lru_cache(maxsize=1024)(odds_of)  # a long sheet has the same bets again and again


def judge(
    written: str,
    place: str | None,
    cases: Sequence[Case],
    expect: Expect,
    book: BetLookup,
    remarks: Sequence[str] = (),
) -> Finding:
    """One row, which may stand for several bets. It is as bad as the worst of them.

    `remarks` are said whichever that is.
    """
    rows = [_row(written, place, case, expect, book) for case in cases]
    bets = [case.solved for case in cases]
    worst = max(rows, key=_badness)
    worst_case = cases[rows.index(worst)]
    if any(row.message != worst.message for row in rows):
        name = capitalised(worst_case.solved.bet.phrase)
        worst = replace(worst, message=f"{name}: {worst.message}")
    unsaid = (each for each in remarks if each != worst_case.remark)
    worst = replace(worst, message=sentences(worst.message, *dict.fromkeys(unsaid)))
    # One reading for each bet, and for a bet at several positions, that of the worst.
    ranked = sorted(zip(rows, bets, strict=True), key=lambda pair: _badness(pair[0]), reverse=True)
    readings = {solved.bet.name or reading_of(solved): reading_of(solved) for solved in bets}
    readings |= {
        solved.bet.name or reading_of(solved): reading_of(solved) for _, solved in ranked[::-1]
    }
    reading = " ".join(readings.values())
    return Finding(replace(worst, reading=reading), tuple(bets))


def _badness(row: Row) -> tuple[bool, Fraction]:
    return row.status == "wrong", max(-row.edge.per_bet if row.edge else Fraction(0), Fraction(0))


def _row(written: str, place: str | None, case: Case, expect: Expect, book: BetLookup) -> Row:
    solved, claims, remark, judges_price, usual = case
    answer = odds(solved)
    judged = [_claim(role, stated, solved, answer, book) for role, stated in claims]
    if judges_price or not claims:
        judged.append(_price(solved, usual, answer, expect, book))
    faults_first = sorted(judged, key=lambda each: each.holds)
    said = [*dict.fromkeys(each.said for each in faults_first if each.said)]
    all_hold = all(each.holds for each in judged)
    if claims and not said:
        said = ["The figures hold." if len(claims) > 1 else "The figure holds."]
        said += [] if all_hold else ["The price is at fault."]
    verdict = summary(solved, answer)
    return Row(
        bet=written,
        place=place,
        verdict=answer.verdict,
        status="ok" if all_hold else "wrong",
        message=sentences(*([*said, verdict] if claims else [verdict, *said]), remark),
        reading=answer.reading,
        pays=answer.pays,
        true_odds=answer.true_odds,
        edge=answer.edge,
    )


def summary(solved: Solved, answer: Odds) -> str:
    """The verdict in words."""
    fair = short_odds(answer.win, answer.lose, _LONGEST_ODDS)
    if answer.edge is None:
        return f"True odds are {fair}."
    price = capitalised(short_price(answer.pays, _LONGEST_ODDS)) if answer.pays else "The pay table"
    if any(part.charge for part in solved.bet.parts):
        price += ", less commission,"
    if not answer.edge.per_bet:
        return f"{price} is true odds."
    if answer.pays and answer.win and _seems_paid(answer.lose / answer.win, answer.pays.value):
        fair = f"about {significant(answer.lose / answer.win, 9)} to 1"
    side = "house" if answer.edge.per_bet > 0 else "player"
    against = f"; true odds are {fair}" if answer.pays else ""
    return f"{price} favours the {side} by {percent(abs(answer.edge.per_bet))} per bet{against}."


def _seems_paid(fair: Fraction, gain: Fraction) -> bool:
    """Whether true odds, once rounded to four figures, could be taken for the price."""
    return not is_readable(fair, _LONGEST_ODDS) and 2000 * abs(fair - gain) <= fair


def _price(
    solved: Solved, usual: Solved | None, answer: Odds, expect: Expect, book: BetLookup
) -> Judged:
    if answer.edge is None:
        raise Refusal('There is no price to check. Give one, such as "7 to 6".')
    edge = answer.edge.per_bet
    if edge >= 0 and expect == "house-edge":
        return _fit_for_a_house(solved, usual, edge, book)
    if not edge:
        return Judged(True)
    gain = one_gain(solved)
    # A standard price is short of true odds by design, and is nobody's slip.
    standard = solved.offer and not solved.offer.own and solved.offer.pays == Price(gain)
    if gain is None or (standard and edge > 0) or not answer.win or not answer.lose:
        return Judged(False)
    if gain == answer.lose / answer.win:  # the whole edge is the commission
        return Judged(False)
    return Judged(False, because(Stated("", gain), odds_slips(solved, answer, book)).strip())


def _fit_for_a_house(
    solved: Solved, usual: Solved | None, edge: Fraction, book: BetLookup
) -> Judged:
    """For a price that does not favour the player."""
    if edge and solved.offer and solved.offer.group in ODDS_GROUPS:
        return Judged(False, "Odds behind a line bet are paid at true odds.")
    other = other_price(solved, usual) if usual else ""
    if other and not book.is_built_in:
        return Judged(False, f"The price in the house file is {other}.")
    said = f"The usual price is {other}." if other else ""
    # A Put on a crapless 2 loses more at evens, and is made for the odds that go behind it.
    is_a_put = solved.offer and solved.offer.group == "put" and one_gain(solved) == 1
    if edge > GREATEST_EDGE and not is_a_put:
        return Judged(False, sentences("No real table has an edge over 50%.", said))
    return Judged(True, said)


def holds(claim: Claim, solved: Solved) -> bool:
    """Only whether it does. Finding out why not takes far longer."""
    (role, stated), answer = claim, odds(solved)
    if role in _OF_THE_MEAN:
        return any(map(stated.holds, _on_each_basis(role, stated, solved, answer).values()))
    if role is Role.TRUE_ODDS:
        return bool(answer.win) and stated.holds(answer.lose / answer.win)
    if role is Role.WAYS:
        return stated.holds(ways(answer.win, stated, solved))
    return stated.holds(getattr(answer, role.name.lower()))


def _claim(role: Role, stated: Stated, solved: Solved, answer: Odds, book: BetLookup) -> Judged:
    if role is Role.TRUE_ODDS:
        if holds((role, stated), solved):
            return Judged(True)
        gain = one_gain(solved)
        paid = [(gain, "it is the price paid, not the true odds")] if gain else []
        cause = because(stated, iter([*paid, *odds_slips(solved, answer, book)]))
        fair = short_odds(answer.win, answer.lose, _LONGEST_ODDS)
        return Judged(False, f"The true odds are {fair}, not {stated.text}.{cause}")
    if role in _OF_THE_MEAN:
        return _edge(role, stated, solved, answer, book)
    if role is Role.WAYS:
        return figure("number of ways", stated, ways(answer.win, stated, solved), iter(()))
    name = role.name.lower()
    slips = probability_slips(name, solved, answer, book)
    return figure(
        f"probability of a {name.replace('lose', 'loss')}", stated, getattr(answer, name), slips
    )


def ways(probability: Fraction, stated: Stated, solved: Solved) -> Fraction:
    return probability * (stated.out_of or solved.dice.all_ways)


def figure(name: str, stated: Stated, true: Fraction, slips: Iterator[Slip]) -> Judged:
    if stated.holds(true):
        return Judged(True)
    _check_scale(stated, lambda other: other.holds(true))
    cause = because(stated, slips) or near_miss(stated, true)
    return Judged(False, f"The {name} is {stated.like(true)}, not {stated.text}.{cause}")


def _check_scale(stated: Stated, holds: Callable[[Stated], bool]) -> None:
    if stated.unmarked and holds(stated.as_percentage()):
        raise Refusal(
            f"{quoted(stated.text)} is right as a percentage and wrong as a share of 1. "
            "Put % after it, or in the column's heading."
        )


def _on_each_basis(role: Role, stated: Stated, solved: Solved, answer: Odds) -> dict[str, Fraction]:
    """Each that the figure may be on."""
    if answer.edge is None:
        return {}
    edges = {words: getattr(answer.edge, basis) for basis, words in BASES.items()}
    loss, line_odds = answer.edge.per_bet, solved.bet.odds
    if loss and answer.push and line_odds and solved.bet.parts[-1].later:
        staked = loss / answer.edge.per_staked
        edges["on all that is staked, leaving out pushes"] = loss / (staked - answer.push)
        if line_odds.laid and len(line_odds.limit.multiples) == 1:
            # Some tables lay the multiple itself, and not what would win it.
            point = sum((o.probability for o in answer.outcomes if o.point), Fraction(0))
            staked = 1 + point * line_odds.limit.multiples[0]
            edges["where the multiple is what is laid"] = loss / staked
            edges["where the multiple is laid, leaving out pushes"] = loss / (staked - answer.push)
    of_edge = _OF_THE_MEAN[role][1]
    # Sources are loose about pushes, so a stated basis leaves both ways of counting them.
    if stated.basis == "per_throw":
        edges = {BASES["per_throw"]: answer.edge.per_throw}
    elif stated.basis or not replace(stated, value=stated.value - of_edge(Fraction(0))).telling:
        del edges[BASES["per_throw"]]  # with one significant figure, it would fit by luck
    if stated.basis == "per_staked" and solved.bet.parts[-1].later:
        del edges[BASES["per_bet"]], edges[BASES["per_resolved"]]
    return {words: of_edge(edge) for words, edge in edges.items()}


def _edge(role: Role, stated: Stated, solved: Solved, answer: Odds, book: BetLookup) -> Judged:
    name, of_edge = _OF_THE_MEAN[role]
    if answer.edge is None:
        raise Refusal(
            f"An {'edge' if role is Role.EDGE else 'expected return'} needs a price. Give one."
        )
    edges = _on_each_basis(role, stated, solved, answer)
    for words, value in edges.items():
        if stated.holds(value):
            usual = stated.holds(edges[BASES[stated.basis or "per_bet"]])
            return Judged(True, "" if usual else f"{stated.text} is right as the {name} {words}.")
    _check_scale(stated, lambda other: any(map(other.holds, edges.values())))
    slips = ((of_edge(value), why) for value, why in edge_slips(solved, book))
    meant = _basis_meant(stated, edges, solved)
    return figure(f"{name} {meant}{',' * (',' in meant)}", stated, edges[meant], slips)


def _basis_meant(stated: Stated, edges: dict[str, Fraction], solved: Solved) -> str:
    """The one that is named, or else one that the figure is close to, or else the usual one."""
    if stated.basis:
        return BASES[stated.basis]
    nearest = min(edges, key=lambda words: abs(edges[words] - stated.value))
    if 10 * abs(edges[nearest] - stated.value) <= abs(stated.value):
        return nearest
    return BASES["per_staked" if solved.bet.parts[-1].later else "per_bet"]
