"""What the rule sheet of Craps has of its own: a beginner's bets, and the table of the numbers."""

from collections.abc import Iterator
from math import ceil

from oddscalc.editions.craps import bets, odds, rules
from oddscalc.games.craps import COME_OUT, CRAPS, SEVEN, barred
from oddscalc.messages import gettext, pgettext
from oddscalc.pieces.bet_rows import PrintedLine
from oddscalc.pieces.bet_summary import BetSummary, prices_of
from oddscalc.pieces.edition import RuleSheet
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.text.small_words import listed
from oddscalc.words import sentences

POINTS_ACROSS = {7: 6, 9: 5}
"""So many columns of points go in one table, if no price has more letters than this."""
FEWEST_ACROSS = 3


def rule_sheet(facts: Facts) -> RuleSheet:
    alike = bets.alike_points(facts)
    taken = {f: each.bets[f] for f in bets.ON_POINTS for each in alike if f in each.bets}
    context = {
        "point_tables": _in_tables(alike),
        "families": {family: bets.family_alone(row) for family, row in taken.items()},
        "number_terms": bets.what_wins(alike),
        "seven": SEVEN,
    }
    first = [*_pass_line(facts), *_odds(facts), *_dont_pass(facts), *_come(facts)]
    first += [*_field(facts), *_place(facts)]
    return RuleSheet("rules/craps.html", context, first, bets.sections(facts))


def _in_tables(columns: list[bets.TwinPoints]) -> list[list[bets.TwinPoints]]:
    """The columns, shared evenly among as few tables as will hold them."""
    longest = max((len(row.one_price) for each in columns for row in each.bets.values()), default=0)
    most = next((n for letters, n in POINTS_ACROSS.items() if longest <= letters), FEWEST_ACROSS)
    across = ceil(len(columns) / ceil(len(columns) / most))
    return [columns[n : n + across] for n in range(0, len(columns), across)]


def on_the_mat(facts: Facts) -> Iterator[BetSummary]:
    yield from _pass_line(facts)
    if odds.on_the_pass_line(facts):
        said = gettext("Add these to your Pass Line bet. They win and lose with it.")
        yield BetSummary(gettext("Odds"), said)
    yield from _dont_pass(facts)
    yield from _field(facts)


def _summary(bet: HouseBet, *said: str) -> BetSummary:
    words = sentences(*said, _if_it_rests(bet), rules.commission_on([bet]))
    return BetSummary(bet.offer.name, words, prices_of([bet]))


def _if_it_rests(bet: HouseBet) -> str:
    return gettext("It is off on a come-out.") if bet.solved.bet.watched_game.rests else ""


def _pass_line(facts: Facts) -> Iterator[BetSummary]:
    if bet := facts.usual("Pass Line"):
        yield _summary(bet, gettext("Before a come-out, bet that the shooter will win."))


def _odds(facts: Facts) -> Iterator[BetSummary]:
    if prices := odds.on_the_pass_line(facts):
        if odds.are_true(*facts.named(["Pass Line"])):
            said = gettext(
                "Once there is a point, put more chips behind your Pass Line bet. They win and "
                "lose with it, and pay the true odds of that point."
            )
        else:
            said = gettext(
                "Once there is a point, put more chips behind your Pass Line bet. They win and "
                "lose with it, and pay the price for that point."
            )
        said = sentences(said, rules.most_odds(facts))
        yield BetSummary(gettext("Odds"), said, odds.by_price(prices))


def _dont_pass(facts: Facts) -> Iterator[BetSummary]:
    if bet := facts.usual("Don't Pass"):
        game, back = facts.house.game, ""
        if total := barred(game):
            if any(total in game.totals(at, CRAPS) for at in game.table if at.stage != COME_OUT):
                back = gettext("When {total} is craps, you only get your chips back.", total=total)
            else:
                back = gettext("On a come-out {total}, you only get your chips back.", total=total)
        yield _summary(bet, gettext("Before a come-out, bet that the shooter will lose."), back)


def _come(facts: Facts) -> Iterator[BetSummary]:
    if (bet := facts.usual("Come")) and facts.usual("Pass Line"):
        said = gettext(
            "Like the Pass Line, but made while a point is on. The next throw is its own come-out."
        )
        yield _summary(bet, said)
    if (bet := facts.usual("Don't Come")) and facts.usual("Don't Pass"):
        yield _summary(bet, gettext("Like Don't Pass, but made while a point is on."))


def _field(facts: Facts) -> Iterator[BetSummary]:
    if bet := facts.usual("Field"):
        yield _summary(bet, gettext("Bet that the next throw is one of these. Any other loses."))


def _place(facts: Facts) -> Iterator[BetSummary]:
    if placed := facts.group("place"):
        said = gettext(
            "At any time, pick a number, and bet that it comes before a {seven}.", seven=SEVEN
        )
        prices = [
            PrintedLine(listed(each.points), row.one_price)
            for each in bets.alike_points(facts, "Place {n}")
            if (row := each.bets.get("Place {n}"))
        ]
        if prices:
            others = rules.own_terms(facts.rewritten("place"))
            said = sentences(said, _if_it_rests(placed[0]), others)
            yield BetSummary(pgettext("bet", "Place"), said, prices)
