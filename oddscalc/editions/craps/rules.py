"""What a Craps house adds to the rules of a round: the line, the odds and the standing bets."""

from collections.abc import Iterator

from oddscalc.betting.language.prices import TRUE_ODDS
from oddscalc.editions.craps.table import CrapsTable
from oddscalc.figures import fraction, percent
from oddscalc.games import craps
from oddscalc.games.craps import CrapsRules
from oddscalc.houses.house import House
from oddscalc.pieces.bet_rows import edge_text, price, row
from oddscalc.pieces.chip_rules import CLOSING, ChipRule
from oddscalc.pieces.facts import Facts, HouseBet, is_usual
from oddscalc.text.rounds import Sentence
from oddscalc.text.terms import commission_words
from oddscalc.words import capitalised, listed, sentences

PUCK = Sentence(
    "The puck",
    "For a come-out it shows black, OFF. While a point is on it shows white, ON, at that number.",
)
ODDS_GO = "They go behind the Pass Line, or in the same box as a Come bet, in a pile of their own."
_STANDING = {"place": "Place", "buy": "Buy", "lay": "Lay", "hardways": "hardway"}
"""The groups of bets that stand from throw to throw, and their names."""
HARD = "A hard total is thrown as a double, and an easy one is not."


def who_puts_up(table: CrapsTable) -> str:
    """How odds are read, on an example from this table."""
    odds = max(table.points.values(), key=lambda point: point.win).true_odds
    return f"At {odds}, you put up {odds.second} and win {odds.first}, and keep your stake."


def shooter_wins(table: CrapsTable) -> str:
    return f"The shooter wins {fraction(table.win)} of all rounds, or {percent(table.win)}."


def odds_limit(house: House) -> str:
    assert isinstance(house.rules, CrapsRules)
    points: dict[int, list[int]] = {}
    for point in craps.points(house.game):
        points.setdefault(house.rules.odds.on(point), []).append(point)
    if len(points) == 1:
        return f"{next(iter(points))} times the stake"
    each = (
        f"{times}×{'' if n else ' the bet'} on {listed(these)}"
        for n, (times, these) in enumerate(points.items())
    )
    return listed(each, "and")


def takes_odds(facts: Facts, group: str, *lines: str) -> bool:
    """Whether odds may go behind one of these line bets, on the usual terms."""
    odds = [offer for offer in facts.house.bets if offer.group == group]
    usual = (is_usual(offer, facts.house) and offer.pays == TRUE_ODDS for offer in odds)
    return bool(facts.named(lines)) and bool(odds) and all(usual)


def most_odds(facts: Facts) -> str:
    """A sentence on the limit on odds, or nothing where no odds are taken."""
    if any(bet.solved.bet.odds for bet in facts.bets):
        return f"Odds go up to {odds_limit(facts.house)}."
    return ""


def _rests(bet: HouseBet) -> bool:
    return bet.solved.bet.watched_game.rests and bet.offer.come_out == "works"


def resting(facts: Facts) -> str:
    """Which standing bets work on a come-out."""
    off = dict.fromkeys(b.offer.group for b in facts.bets if b.usual and _rests(b))
    working = [name for group, name in _STANDING.items() if facts.group(group) and group not in off]
    rests = [_STANDING.get(group, capitalised(group)) for group in off]
    return " ".join(
        capitalised(f"{listed(groups, 'and')} bets {verb}.")
        for groups, verb in ((working, "work on every throw"), (rests, "are off on a come-out"))
        if groups
    )


def resting_odds(facts: Facts) -> str:
    bets = facts.named(("Come", "Don't Come"))
    off = [bet.offer.name for bet in bets if (odds := bet.solved.bet.odds) and odds.returned]
    then = "if it settles the bet, hand them back"
    return f"Odds on {listed(off, 'and')} are off on a come-out: {then}." if off else ""


def commission(facts: Facts, *groups: str) -> str:
    """A sentence on the commission for these groups of bets, or for Buy and Lay."""
    bets = facts.group(*groups or ("buy", "lay"))
    charges = {bet.offer.group: bet.commission and commission_words(bet.commission) for bet in bets}
    return " ".join(f"{g.title()} costs {charge}." for g, charge in charges.items() if charge)


def closing_rule(facts: Facts) -> ChipRule:
    movable = [name for group, name in ({"odds": "odds"} | _STANDING).items() if facts.group(group)]
    but = f"But {listed(movable, 'and')} bets may be taken down between throws." if movable else ""
    return CLOSING._replace(whole=sentences(CLOSING.whole, but))


def line_rules(facts: Facts) -> Iterator[Sentence]:
    for bet in facts.group("line", "don't"):
        line = row(bet)
        figures = f"True odds are {line.figures[0].true_odds}; the edge is {edge_text(line.edge)}."
        yield Sentence(line.name, f"{line.words} It pays {price(bet)}. {figures}")


def to_the_numbers(facts: Facts) -> Iterator[Sentence]:
    """Where a Come bet goes when its first throw gives it a number."""
    moves = {"Come": "a Come bet moves onto it", "Don't Come": "a Don't Come bet moves behind it"}
    if taken := [words for name, words in moves.items() if facts.usual(name)]:
        rest = any(bet.solved.bet.watched_game.rests for bet in facts.named(moves))
        always = "" if rest else " There it works on every throw, a come-out too."
        said = f"Once it has its number, {', and '.join(taken)}.{always}"
        yield Sentence("To the numbers", said)


def odds_rule(facts: Facts, *, on_the_felt: bool) -> Iterator[Sentence]:
    if any(bet.solved.bet.odds for bet in facts.bets):
        limit = odds_limit(facts.house)
        said = f"Once a bet like these has its point, odds may be added to it, up to {limit}."
        where = ODDS_GO if on_the_felt and len(facts.named(("Pass Line", "Come"))) > 1 else ""
        # A changed game may have no listed bet that gives their price.
        are_true = all(offer.pays == TRUE_ODDS for offer in facts.house.bets if offer.is_odds)
        paid = "They pay the true odds of that point." if facts.house.stated and are_true else ""
        yield Sentence("Odds", sentences(said, paid, where, resting_odds(facts)))


def standing_rule(facts: Facts) -> Iterator[Sentence]:
    if said := resting(facts):
        yield Sentence("Standing bets", said)
