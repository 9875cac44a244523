"""What Hazard's rule sheet has of its own: the first throw, the Chances and the side bets."""

from collections.abc import Iterator

from oddscalc.editions.hazard.fee_advice import fee_advice
from oddscalc.editions.hazard.table import chances, figures_of
from oddscalc.games.hazard import CHANCE, MAIN, NICK, OUT
from oddscalc.messages import gettext
from oddscalc.pieces.bet_sections import BetSection, under_headings
from oddscalc.pieces.bet_summary import BetSummary
from oddscalc.pieces.edition import RuleSheet
from oddscalc.pieces.facts import Facts


def _sections(facts: Facts) -> list[BetSection]:
    headings = {gettext("On the round"): ("line", "ride"), gettext("Side bets"): ()}
    return under_headings(facts.bets, headings)


def rule_sheet(facts: Facts) -> RuleSheet:
    table = figures_of(facts.house)
    context = {
        "names": {"main": MAIN, "chance": CHANCE, "nick": NICK.name, "out": OUT.name},
        "table": table,
        "chances": chances(table),
        "on_the_chance": bool(facts.unlisted),
        "advice": fee_advice(facts.house, table, facts.house.game.dice),
    }
    return RuleSheet("rules/hazard.html", context, [*_on_the_cloth(facts)], _sections(facts))


def _on_the_cloth(facts: Facts) -> Iterator[BetSummary]:
    """The side bets whose prices stand in each Main's row."""
    if facts.group("main"):
        said = gettext("Before it is thrown, bet on which it will be.")
        yield BetSummary(gettext("The Main"), said)
    if nick := facts.usual("First-throw Nick"):
        said = gettext("Once there is a Main, bet that the first throw will be a Nick.")
        yield BetSummary(nick.offer.name, said)
    if out := facts.usual("First-throw Out"):
        said = gettext("Once there is a Main, bet that the first throw will be an Out.")
        yield BetSummary(
            out.offer.name, gettext("Likewise, that it will be an Out.") if nick else said
        )
    if facts.unlisted:
        said = gettext("Once there is a Chance, bet that the caster wins.")
        yield BetSummary(facts.unlisted.offer.name, said)
