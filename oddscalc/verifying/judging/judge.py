"""The verdict on one row: on its figures, or on its price where no figure bears on that."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from oddscalc.betting.language.prices import Price
from oddscalc.errors import Refusal
from oddscalc.figures import exact, is_readable, percent, short_price, short_ratio, significant
from oddscalc.houses.offers import ODDS_GROUPS
from oddscalc.houses.solved import Solved
from oddscalc.play.prices import at_the_table
from oddscalc.text.bet_reading import reading_of
from oddscalc.verifying.conventions import MADE_FOR_ITS_ODDS
from oddscalc.verifying.findings import CheckedRow, Expect, Finding, Status
from oddscalc.verifying.judging.claims import (
    ODDS_DIGITS,
    Judgement,
    holds,
    judge_claim,
    true_odds_text,
)
from oddscalc.verifying.judging.mistakes import likely_cause, odds_mistakes
from oddscalc.verifying.judging.pricing import group_of, line_pays, one_gain
from oddscalc.verifying.lookup import BetLookup
from oddscalc.verifying.readers.cells import FigureClaim
from oddscalc.verifying.readers.stated import Stated
from oddscalc.words import capitalised, listed, sentences

GREATEST_EDGE = Fraction(1, 2)
"""No real table keeps more of a stake."""
reading = lru_cache(maxsize=1024)(reading_of)  # a long sheet has the same bets again and again


class BetCheck(NamedTuple):
    """One of the bets that a row stands for, at one price, with the figures stated of it."""

    solved: Solved
    claims: Sequence[FigureClaim] = ()
    remark: str = ""
    """How the row was taken, where its own words do not tell."""
    usual: Solved | None = None
    """The same bet at the house's price."""
    judges_price: bool = False
    """Whether the price must meet what is expected even though there are figures."""
    always_remarks: bool = False
    """Whether the remark is made even if the row's message is of another of its bets."""


def judge(checks: Sequence[BetCheck], expect: Expect, lookup: BetLookup) -> Finding:
    """A row may stand for several bets, and is as bad as the worst. The caller names the row."""
    rows = [(_row(check, expect, lookup), check) for check in checks]
    ranked = sorted(rows, key=lambda pair: _badness(pair[0]), reverse=True)
    worst, at_fault = ranked[0]
    is_said_of_all = all(row.message == worst.message for row, _ in rows)
    which = "" if is_said_of_all else f"{capitalised(at_fault.solved.bet.phrase)}:"
    remarks = (each.remark for each in checks if each.always_remarks and each is not at_fault)
    # Each bet is read once, in the row's order. One at several positions is read at the worst.
    read = {_identity(check.solved): check.solved for _, check in [*rows, *reversed(ranked)]}
    suspects = at_fault.claims if worst.status == "wrong" else ()
    column = next((each.column for each in suspects if not holds(each, at_fault.solved)), None)
    return Finding(worst, tuple(check.solved for check in checks), column=column).but(
        message=sentences(which, worst.message, *dict.fromkeys(remarks)),
        reading=" ".join(map(reading, read.values())),
    )


def _badness(row: CheckedRow) -> tuple[bool, Fraction]:
    return row.status == "wrong", max(-row.edge.per_bet if row.edge else Fraction(0), Fraction(0))


def _identity(solved: Solved) -> object:
    return solved.bet.name or (solved.bet.phrase, solved.bet.single_price)


def _row(check: BetCheck, expect: Expect, lookup: BetLookup) -> CheckedRow:
    solved, claims = check.solved, check.claims
    judged = [judge_claim(claim, solved, lookup) for claim in claims]
    if check.judges_price or not claims:
        judged.append(_judge_price(solved, check.usual, expect, lookup))
    all_hold = all(each.holds for each in judged)
    said = sentences(*dict.fromkeys(each.said for each in sorted(judged, key=lambda j: j.holds)))
    if claims and not said:
        said = "The figures hold." if len(claims) > 1 else "The figure holds."
        said += "" if all_hold else " The price is at fault."
    parts = (said, summary(solved)) if claims else (summary(solved), said)
    return row_for(solved, sentences(*parts, check.remark), holds=all_hold)


def row_for(solved: Solved, message: str, *, holds: bool) -> CheckedRow:
    status: Status = "ok" if holds else "wrong"
    figures = solved.bet.single_price, solved.true_odds, solved.edge
    return CheckedRow("", None, solved.verdict, status, message, reading(solved), *figures)


def summary(solved: Solved) -> str:
    """What the bet's price comes to, in a sentence."""
    fair, pays, edge = true_odds_text(solved), solved.bet.single_price, solved.edge_per_bet
    if edge is None:
        return f"True odds are {fair}."
    price = capitalised(short_price(pays, ODDS_DIGITS)) if pays else "The pay table"
    if any(part.charge for part in solved.bet.parts):
        price += ", less commission,"
    if not edge:
        return f"{price} is true odds."
    if pays and solved.win and _seems_paid(solved.lose / solved.win, pays.value):
        fair = f"about {significant(solved.lose / solved.win, 9)} to 1"
    side = "house" if edge > 0 else "player"
    against = f"; true odds are {fair}" if pays else ""
    return f"{price} favours the {side} by {percent(abs(edge))} per bet{against}."


def _seems_paid(fair: Fraction, gain: Fraction) -> bool:
    """Whether true odds, once rounded to four figures, could be taken for the price."""
    return not is_readable(fair, ODDS_DIGITS) and 2000 * abs(fair - gain) <= fair


def _judge_price(
    solved: Solved, usual: Solved | None, expect: Expect, lookup: BetLookup
) -> Judgement:
    edge, gain = solved.edge_per_bet, one_gain(solved)
    if edge is None:
        raise Refusal('There is no price to check. Give one, such as "7 to 6".')
    if edge >= 0 and expect == "house-edge":
        return _fit_for_a_house(solved, usual, edge, lookup)
    if not edge or gain is None:
        return Judgement(not edge)
    # Neither a standard price, nor true odds less commission, is anybody's mistake.
    is_standard = solved.offer and not solved.offer.own and solved.offer.pays == Price(gain)
    if (is_standard and edge > 0) or gain * solved.win == solved.lose:
        return Judgement(False)
    return Judgement(False, likely_cause(Stated("", gain), odds_mistakes(solved, lookup)))


def _fit_for_a_house(
    solved: Solved, usual: Solved | None, edge: Fraction, lookup: BetLookup
) -> Judgement:
    """Judge a price that does not favour the player."""
    if edge and group_of(solved) in ODDS_GROUPS:
        return Judgement(False, "Odds behind a line bet are paid at true odds.")
    other = _other_price(solved, usual) if usual else ""
    if other and not lookup.is_built_in:
        return Judgement(False, f"The house's own price is {other}.")
    said = f"The usual price is {other}." if other else ""
    is_for_its_odds = group_of(solved) == MADE_FOR_ITS_ODDS and one_gain(solved) == 1
    if edge > GREATEST_EDGE and not is_for_its_odds:
        return Judgement(False, sentences("No real table has an edge over 50%.", said))
    return Judgement(True, said)


def _other_price(solved: Solved, usual: Solved) -> str:
    """The price of `usual`, in words. Empty if the two pay alike, or the house states none."""
    taken = usual.bet.taken
    if not (usual.offer and usual.edge) or (taken and usual.bet.start not in taken.phases):
        return ""
    stated, lines = line_pays(solved), line_pays(usual)
    if differing := [f"{pay} on {n}" for n, pay in lines.items() if stated.get(n) != pay]:
        return listed(differing, "and")
    in_chips = at_the_table(usual)
    if _nets(solved) in (_nets(usual), _nets(in_chips)):
        return ""
    gain = one_gain(in_chips)
    if gain and gain != one_gain(solved):
        return short_ratio(gain) + ", less commission" * usual.bet.has_commission
    return f"one with an edge of {percent(usual.edge.per_bet)}"


def _nets(solved: Solved) -> dict[Fraction, Fraction]:
    """The probability of each net, for a chip put down. A price may be after commission."""
    nets: dict[Fraction, Fraction] = {}
    for end, probability in solved.endings:
        net = (end.net or 0) / solved.bet.outlay
        nets[net] = nets.get(net, 0) + exact(probability)
    return nets
