"""What a Hazard house adds to the rules of a round: the stake, the fee and the ride."""

from collections.abc import Iterator

from oddscalc.analysis.tables.hazard import HazardTable
from oddscalc.figures import amount
from oddscalc.games.game import Game
from oddscalc.games.hazard import MAIN, HazardRules, mains
from oddscalc.houses.build import ride_rounds
from oddscalc.printing.bet_rows import price
from oddscalc.printing.facts import Facts
from oddscalc.text.rounds import Sentence
from oddscalc.words import counted, sentences, spelt

BLANK = "________"
"""Where the house writes in a figure by hand."""


def fee(rules: HazardRules) -> str:
    if rules.fee is None:
        return BLANK
    if rules.fee.of_stake:
        return f"{amount(rules.fee.amount * 100)}% of the stake"
    return counted(int(rules.fee.amount), "chip")


def has_fee(rules: HazardRules) -> bool:
    """A caster who must choose pays only if the house has named a fee."""
    return rules.main_may_be_chosen and (rules.main_is_thrown or rules.fee is not None)


def who_puts_up(table: HazardTable) -> str:
    """How odds are read, on an example from this table."""
    for main, each in sorted(table.mains.items(), reverse=True):
        for chance, standing in each.chances.items():
            odds = standing.true_odds
            if odds.first != odds.second and 1 not in (odds.first, odds.second):
                return (
                    f"Chance {chance} against Main {main} is {odds}: the caster's side puts up "
                    f"{odds.second} chips, the other side {odds.first}, and the winner takes all."
                )
    return "The caster's side puts up the second figure, and the other side the first."


def priced_from(game: Game) -> str:
    """True odds in Hazard shift with the Main, so a list of bets says which its figures assume."""
    if len(mains(game)) < 2:
        return ""
    if game.home.get(MAIN):
        return f"Figures are for a caster who chooses {game.home.get(MAIN)}."
    return "Figures are for Mains that are thrown."


def stake(facts: Facts) -> str:
    caster = facts.usual("Caster wins")
    banker = "The house covers" if facts.house.banks_all else "The other players cover"
    return f"{banker} the caster's stake, at {price(caster)}." if caster else ""


def added_rules(facts: Facts, rules: HazardRules) -> Iterator[Sentence]:
    if has_fee(rules):
        choice = "name the Main instead of throwing for it" if rules.main_is_thrown else "name it"
        yield Sentence("Choosing the Main", f"The caster may {choice}, for a fee of {fee(rules)}.")
    if (ride := facts.usual("Let it ride")) and ride.solved.bet.priced:
        rounds = ride_rounds(facts.house)
        length = f"{spelt(rounds)} rounds" if rounds > 1 else "one round"
        free = ", with no new fee" if has_fee(rules) else ""
        counts = "" if facts.house.game.turn.event else "Each ridden round counts toward the turn."
        kept = "After a Nick the caster may let stake and winnings ride, and keeps the same Main"
        yield Sentence(
            "Riding", sentences(f"{kept}{free}.", counts, f"A ride of {length} pays {price(ride)}.")
        )
    yield Sentence(
        "Side bets",
        sentences(
            "The house covers every bet on this sheet." if facts.house.banks_all else "",
            "Any players may bet with one another, with or without the caster.",
            "The house recommends true odds.",
        ),
    )
