"""The odds of one bet, set out."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import groupby

from oddscalc.analysis.rounding import payment
from oddscalc.answers.asked import Asked
from oddscalc.betting.bet import Settlement
from oddscalc.betting.returns import Edge, Verdict
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, TextTable
from oddscalc.document.records import as_record
from oddscalc.figures import (
    Ratio,
    amount,
    decimal,
    exact,
    fraction_writer,
    in_full,
    is_readable,
    one_in,
    percent,
    short_odds,
    short_price,
    signed,
    significant,
    square_root,
)
from oddscalc.houses.chips import Rounding
from oddscalc.houses.solved import Solved
from oddscalc.play.chips import NO_EXACT_STAKE
from oddscalc.play.prices import is_banked, rounded
from oddscalc.play.wager import TableBet, Wager
from oddscalc.text.bet_reading import heading_of, reading_of
from oddscalc.text.chips import in_chips_words, rounding_words
from oddscalc.text.lines import outcome_name, outcomes_name
from oddscalc.text.notes import notes
from oddscalc.text.staking import limits_note, price_note
from oddscalc.words import counted, listed


@dataclass(frozen=True)
class Outcome:
    name: str
    probability: Fraction
    net: Fraction | None
    """The net for a stake of 1, after commission."""
    tier: int | None
    """The count that it stands for, in a bet with tiers."""
    point: int | None
    """The point that odds were put on."""
    part: str | None
    """The one part of a split bet that wins."""


@dataclass(frozen=True)
class Payout:
    name: str
    exact: Fraction
    """The net at the table's price, if chips could be split."""
    paid: int
    """The net in whole chips."""


@dataclass(frozen=True)
class InChips:
    stake: int
    handed_back: int
    commission: int
    """The commission paid up front, on top of the stake."""
    rounding: Rounding
    payouts: tuple[Payout, ...]
    exact_stakes: tuple[int, ...]
    """The stake itself if it pays exactly, else the nearest below and above that do, if likely."""
    rounding_cost: Fraction
    """The mean loss to rounding, in chips."""
    edge: Fraction
    """The edge per bet, after rounding."""
    within_limits: bool


@dataclass(frozen=True)
class Odds:
    bet: str
    """The canonical name or phrase."""
    reading: str
    win: Fraction
    push: Fraction
    lose: Fraction
    true_odds: Ratio
    throws: Fraction
    pays: Ratio | None
    """The price, when the bet has just one."""
    verdict: Verdict | None
    edge: Edge | None
    variance: Fraction | None
    outcomes: tuple[Outcome, ...]
    chips: InChips | None
    notes: tuple[str, ...]
    asked: Asked | None = None


def odds(solved: Solved, stake: int | None = None) -> Odds:
    return Odds(
        bet=solved.bet.phrase,
        reading=reading_of(solved),
        win=solved.win,
        push=solved.push,
        lose=solved.lose,
        true_odds=solved.true_odds,
        throws=solved.throws,
        pays=solved.bet.single_price,
        verdict=solved.verdict,
        edge=solved.edge,
        variance=solved.variance,
        outcomes=tuple(_outcome(end, exact(p), solved) for end, p in solved.endings),
        chips=None if stake is None else _in_chips(solved, stake),
        notes=notes(solved),
    )


def _outcome(end: Settlement, p: Fraction, solved: Solved) -> Outcome:
    winners = end.winning_parts
    part = winners[0] if len(winners) == 1 else None
    return Outcome(outcome_name(end), p, solved.net(end), end.tier, end.point, part)


def _in_chips(solved: Solved, stake: int) -> InChips:
    wager, nets, rounding_cost, edge = payment(solved, stake)
    payouts = tuple(
        Payout(outcome_name(end), exact((end.net or 0) * wager.stake), net)
        for (end, _), net in zip(wager.bet.in_chips.endings, nets, strict=True)
    )
    return InChips(
        stake=stake,
        handed_back=wager.excess,
        commission=wager.commission_up_front,
        rounding=wager.bet.rounding,
        payouts=payouts,
        exact_stakes=wager.bet.exact_stakes(stake),
        rounding_cost=rounding_cost,
        edge=edge,
        within_limits=wager.bet.allows(stake),
    )


def answer(solved: Solved, stake: int | None) -> Answer[Odds]:
    result = odds(solved, stake)
    return Answer(result, partial(_blocks, solved, result), lambda: [as_record(result)])


def _blocks(solved: Solved, result: Odds, whole: bool) -> Iterator[Block]:
    if heading_of(solved):
        yield Heading(heading_of(solved))
    yield result.reading
    if solved.offer and solved.offer.about:
        yield f"The house says: {solved.offer.about}"
    sides = {"Win": result.win, "Push": result.push, "Lose": result.lose}
    if not result.push:
        del sides["Push"]
    rows = [[side, fraction_writer(whole)(p), percent(p), one_in(p)] for side, p in sides.items()]
    yield TextTable(None, rows, "<>><")

    fair = result.true_odds if whole else short_odds(result.win, result.lose, 12)
    facts = [["True odds", fair + (", leaving out pushes" if result.push else "")]]
    if result.edge and result.variance is not None:
        facts += _price(solved, result, result.edge, whole)
        if in_chips := rounded(solved):
            facts.append(["At the table", in_chips_words(in_chips, banked=is_banked(solved))])
        facts.append(
            ["Spread", f"{significant(square_root(result.variance))} stakes (standard deviation)"]
        )
    throws = in_full(result.throws) if whole else significant(result.throws)
    facts.append(["Lasts", "1 throw" if result.throws == 1 else f"{throws} throws on average"])
    yield TextTable(None, facts, "<<")

    if solved.returns:
        yield _return_table(solved, exact(solved.returns.mean), whole)
    if result.chips:
        yield from _chips(solved, result.chips)
    yield from result.notes


def _price(solved: Solved, result: Odds, edge: Edge, whole: bool) -> Iterator[list[str]]:
    between_players = solved.offer is not None and not is_banked(solved)
    backer, other = (
        ("its backer", "the other side") if between_players else ("the player", "the house")
    )
    verdict = {
        "true odds": "which favours no one",
        "favours house": f"which favours {other}",
        "favours player": f"which favours {backer}",
    }[result.verdict or "true odds"]
    pays = result.pays if whole else short_price(result.pays or "", 12)
    yield ["Pays", f"{pays or 'by the table below'}, {verdict}"]
    if edge.per_bet:
        is_shown = whole or is_readable(edge.per_bet)
        exactly = f" ({in_full(edge.per_bet)})" if is_shown else ""
        others = {
            "per bet resolved": edge.per_resolved,
            "of all that is staked": edge.per_staked,
            "per throw": edge.per_throw,
        }
        bases = [
            f"{percent(value)} {name}" for name, value in others.items() if value != edge.per_bet
        ]
        label = "Edge" if between_players else "House edge"
        yield [label, "; ".join([f"{percent(edge.per_bet)} per bet{exactly}", *bases])]


def _return_table(solved: Solved, mean: Fraction, whole: bool) -> TextTable:
    rows = []
    for net, group in groupby(solved.endings, key=lambda line: line[0].net or Fraction(0)):
        ends, shares = zip(*group, strict=True)
        name, p = outcomes_name(ends), exact(sum(shares))
        rows.append([name, fraction_writer(whole)(p), signed(net), decimal(p * net, 6)])
    rows.append(["In all", "1", "", decimal(mean, 6)])
    return TextTable(["Outcome", "Probability", "Net", "Return"], rows, "<>>>")


def _chips(solved: Solved, chips: InChips) -> Iterator[Block]:
    yield Heading(f"With a stake of {counted(chips.stake, 'chip')}")
    paid = zip(solved.endings, chips.payouts, strict=True)
    rows = [
        [outcomes_name([end for (end, _), _ in alike]), signed(due), signed(Fraction(net))]
        for (due, net), alike in groupby(paid, key=lambda pair: (pair[1].exact, pair[1].paid))
    ]
    yield TextTable(["Outcome", "Exact net", "In chips"], rows, "<>>")
    said = [price] if (price := price_note(solved)) else []
    if chips.commission:
        said.append(
            f"A commission of {counted(chips.commission, 'chip')} goes down with the stake."
        )
    if chips.handed_back:
        said.append(f"{counted(chips.handed_back, 'chip')} of the stake is handed back.")
    if chips.exact_stakes == (chips.stake,):
        said.append("This stake pays exactly.")
    else:
        cost = chips.rounding_cost
        rule = rounding_words(chips.rounding, with_commission=solved.bet.has_commission)
        effect = "costs" if cost >= 0 else "gains"
        size = f"{amount(abs(cost))} {'chips' if abs(cost) > 1 else 'of a chip'}"
        if cost.denominator == 1:
            size = counted(abs(cost.numerator), "chip")
        said.append(f"Here {rule}.")
        said.append(
            f"On average that {effect} you {size}, and makes the edge {percent(chips.edge)} "
            "per bet."
        )
        advice = f"To be paid exactly, stake {listed(chips.exact_stakes)}."
        said.append(advice if chips.exact_stakes else NO_EXACT_STAKE)
    if not chips.within_limits:
        said.append(limits_note(Wager.of(TableBet(solved), chips.stake)))
    yield " ".join(said)
