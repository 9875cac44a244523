"""oddscalc odds"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

import click

from oddscalc.analysis.find import find, read_given_pays
from oddscalc.analysis.odds import Edge, Odds, odds
from oddscalc.analysis.payment import Payment
from oddscalc.betting.chips import NO_EXACT_STAKE, ROUNDING_WORDS
from oddscalc.cli import options
from oddscalc.cli.output import answer, flat, shown
from oddscalc.document.model import Block, Heading, Table
from oddscalc.figures import (
    amount,
    decimal,
    is_readable,
    one_in,
    percent,
    root,
    short_odds,
    short_price,
    signed,
    significant,
)
from oddscalc.games.dice import read_dice
from oddscalc.words import capitalised, counted, listed


@click.command(
    "odds",
    epilog=options.examples(
        'odds "6 and 8 before two 7s" --pays "4 to 5"',
        'odds "caster wins given main 7 chance 4"',
        'odds "place 6" --stake 10',
        'odds "pass line" --dice 1,1,1,1,1,2',
        'odds "pass line" --dice 1,1,1,1,1,x --format latex',
    ),
)
@options.bet
@options.house
@options.pays
@options.stake
@options.dice
@options.form_or_latex
@options.whole
def command(
    bet: str,
    house: str | None,
    pays: tuple[str, ...],
    stake: int | None,
    dice: tuple[str, ...],
    form: str,
    whole: bool,
) -> None:
    """The odds of one bet, by name or in plain words."""
    if options.needs_formulas(dice, form):
        from oddscalc.cli.formulas import odds_formulas

        odds_formulas(bet, house, pays, stake, dice, form, whole)
        return
    result = odds(find(bet, house, read_dice(dice), read_given_pays(pays)), stake)
    answer(form, result, lambda: _blocks(result, whole), lambda: [flat(result)])


def _blocks(result: Odds, whole: bool) -> Iterator[Block]:
    if not result.reading.lower().startswith(f"{result.bet}."):  # else it opens with the name
        yield Heading(capitalised(result.bet))
    yield result.reading
    sides = {"Win": result.win, "Push": result.push, "Lose": result.lose}
    rows = [[side, shown(whole)(p), percent(p), one_in(p)] for side, p in sides.items()]
    yield Table(None, [row for row in rows if row[0] != "Push" or result.push], "<>><")

    fair = result.true_odds if whole else short_odds(result.win, result.lose, 12)
    facts = [["True odds", fair + (", leaving out pushes" if result.push else "")]]
    if result.edge and result.variance is not None:
        facts += _price(result, result.edge, whole)
        facts.append(
            ["Spread", f"{significant(root(result.variance))} stakes (standard deviation)"]
        )
    throws = shown(True)(result.throws) if whole else significant(result.throws)
    facts.append(["Lasts", "1 throw" if result.throws == 1 else f"{throws} throws on average"])
    yield Table(None, facts, "<<")

    if result.edge:
        yield _return_table(result, whole)
    if result.chips:
        yield from _chips(result.chips)
    yield from result.notes


def _price(result: Odds, edge: Edge, whole: bool) -> Iterator[list[str]]:
    verdict = {
        "true odds": "true odds, which favour no one",
        "favours house": "which favours the house",
        "favours player": "which favours the player",
    }[result.verdict or "true odds"]
    pays = result.pays if whole else short_price(result.pays or "", 12)
    yield ["Pays", f"{pays or 'by the table below'}, {verdict}"]
    if edge.per_bet:
        exactly = f" ({shown(whole)(edge.per_bet)})" if whole or is_readable(edge.per_bet) else ""
        others = {
            "per bet resolved": edge.per_resolved,
            "of all that is staked": edge.per_staked,
            "per throw": edge.per_throw,
        }
        bases = [
            f"{percent(value)} {name}" for name, value in others.items() if value != edge.per_bet
        ]
        yield ["House edge", "; ".join([f"{percent(edge.per_bet)} per bet{exactly}", *bases])]


def _return_table(result: Odds, whole: bool) -> Table:
    rows = []
    for net, group in groupby(result.outcomes, key=lambda outcome: outcome.net or Fraction(0)):
        outcomes = list(group)
        p = sum((outcome.probability for outcome in outcomes), Fraction(0))
        name = _name([outcome.name for outcome in outcomes])
        rows.append([name, shown(whole)(p), signed(net), decimal(p * net, 6)])
    mean = sum((o.probability * (o.net or 0) for o in result.outcomes), Fraction(0))
    rows.append(["In all", "1", "", decimal(mean, 6)])
    return Table(["Outcome", "Probability", "Net", "Return"], rows, "<>>>")


def _name(names: list[str]) -> str:
    """One name for outcomes that are worth the same."""
    if len(names) > 2 and all(map(str.isdecimal, names)):
        counts = sorted(map(int, names))
        if counts[-1] - counts[0] == len(counts) - 1:
            return f"{counts[0]} to {counts[-1]}"
    stems = {name.partition(" on ")[0] for name in names}
    if len(names) > 1 and len(stems) == 1 and all(", odds on " in name for name in names):
        points = sorted(int(name.split()[-2]) for name in names)
        return f"{stems.pop()} on {listed(points)} {names[0].split()[-1]}"
    return "; ".join(reversed(names))


def _chips(chips: Payment) -> Iterator[Block]:
    yield Heading(f"With a stake of {counted(chips.stake, 'chip')}")
    rows = [
        [_name([payout.name for payout in alike]), signed(due), signed(Fraction(paid))]
        for (due, paid), alike in groupby(chips.payouts, key=lambda each: (each.exact, each.paid))
    ]
    yield Table(["Outcome", "Exact net", "In chips"], rows, "<>>")
    said = []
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
        effect = f"{'costs' if cost >= 0 else 'gains'} {amount(abs(cost))} chips a bet"
        said.append(
            f"Here {ROUNDING_WORDS[chips.rounding]}. That {effect}, and makes the edge "
            f"{percent(chips.edge)} per bet."
        )
        advice = f"To be paid exactly, stake {listed(chips.exact_stakes)}."
        said.append(advice if chips.exact_stakes else NO_EXACT_STAKE)
    if not chips.within_limits:
        said.append("The stake is outside the house's limits.")
    yield " ".join(said)
