"""What the rule sheet of Craps has of its own: a beginner's bets, and the table of the numbers."""

from collections.abc import Iterator

from oddscalc.editions.craps import bets, rules
from oddscalc.games.craps import COME_OUT, CRAPS, SEVEN, barred
from oddscalc.houses.offers import members_name
from oddscalc.messages import gettext
from oddscalc.pieces.bet_rows import BetSection, PrintedLine
from oddscalc.pieces.bet_summary import BetSummary, prices_of
from oddscalc.pieces.edition import RuleSheet
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.text.small_words import listed
from oddscalc.words import sentences

POINTS_ACROSS = 5
"""More columns of points than this go on in a second table."""


def rule_sheet(facts: Facts) -> RuleSheet:
    alike = bets.alike_points(facts)
    taken = (family for family in bets.ON_POINTS if any(family in each.bets for each in alike))
    context = {
        "point_tables": [alike[n : n + POINTS_ACROSS] for n in range(0, len(alike), POINTS_ACROSS)],
        "families": {family: members_name(family, ()) for family in taken},
        "number_terms": bets.what_wins(alike),
        "seven": SEVEN,
    }
    first = [*_pass_line(facts), *_odds(facts), *_dont_pass(facts), *_come(facts)]
    first += [*_field(facts), *_place(facts)]
    sections = [
        BetSection(bets.heading_words(key), rows) for key, rows in bets.listed_bets(facts).items()
    ]
    return RuleSheet("rules/craps.html", context, first, sections)


def on_the_mat(facts: Facts) -> Iterator[BetSummary]:
    yield from _pass_line(facts)
    if rules.takes_odds(facts, "odds", "Pass Line"):
        said = gettext("Add these to your Pass Line bet. They win and lose with it.")
        yield BetSummary(gettext("Odds"), said)
    yield from _dont_pass(facts)
    yield from _field(facts)


def _summary(bet: HouseBet, *said: str) -> BetSummary:
    return BetSummary(bet.offer.name, sentences(*said, _if_it_rests(bet)), prices_of([bet]))


def _if_it_rests(bet: HouseBet) -> str:
    return gettext("It is off on a come-out.") if bet.solved.bet.watched_game.rests else ""


def _pass_line(facts: Facts) -> Iterator[BetSummary]:
    if bet := facts.usual("Pass Line"):
        yield _summary(bet, gettext("Before a come-out, bet that the shooter will win."))


def _odds(facts: Facts) -> Iterator[BetSummary]:
    if rules.takes_odds(facts, "odds", "Pass Line"):
        said = gettext(
            "Once there is a point, put more chips behind your Pass Line bet. They win and lose "
            "with it, and pay the true odds of that point."
        )
        prices = [
            PrintedLine(listed(each.points), each.standing.true_odds)
            for each in bets.alike_points(facts, "Odds on {n}")
        ]
        yield BetSummary(gettext("Odds"), sentences(said, rules.most_odds(facts)), prices)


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
            yield BetSummary(gettext("Place"), sentences(said, _if_it_rests(placed[0])), prices)
