"""What a Craps house adds to the rules of a round: the puck, the odds and the standing bets."""

from collections.abc import Iterator, Sequence

from oddscalc.editions.craps import odds
from oddscalc.editions.craps.bets import (
    COME_BETS,
)
from oddscalc.games import craps
from oddscalc.games.craps import CrapsRules
from oddscalc.houses.house import House
from oddscalc.houses.offers import ODDS_GROUPS
from oddscalc.messages import gettext, ngettext, pgettext
from oddscalc.pieces.bet_names import short_names
from oddscalc.pieces.chip_rules import ChipRule, usual_chip_rules
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.text.lines import commission_words
from oddscalc.text.rounds import Sentence
from oddscalc.text.small_words import capitalised, listed
from oddscalc.words import sentences


def puck() -> Sentence:
    said = gettext(
        "It marks the point, with its white side up: ON. For a come-out it shows black: OFF."
    )
    return Sentence(gettext("The puck"), said)


def _standing() -> dict[str, str]:
    """The groups of bets that stand from throw to throw, and their names."""
    return {
        "place": pgettext("bet", "Place"),
        "buy": pgettext("bet", "Buy"),
        "lay": pgettext("bet", "Lay"),
        "hardways": pgettext("bet", "Hardway"),
    }


def odds_limit(house: House) -> str:
    assert isinstance(house.rules, CrapsRules)
    points: dict[int, list[int]] = {}
    for point in craps.points(house.game):
        points.setdefault(house.rules.odds.on(point), []).append(point)
    (times, these), *others = points.items()
    if not others:
        return ngettext("the size of the stake", "{count} times the stake", times)
    first = gettext("{times}× the bet on {points}", times=times, points=listed(these))
    # Translators: the limit on odds for more points, later in the same list.
    rest = (gettext("{times}× on {points}", times=n, points=listed(on)) for n, on in others)
    return listed((first, *rest), "and")


def most_odds(facts: Facts) -> str:
    """The limit on odds and any commission, or nothing where no odds are taken."""
    if not odds.lines(facts):
        return ""
    limit = gettext("Odds go up to {limit}.", limit=odds_limit(facts.house))
    return sentences(limit, odds_commission(facts))


def odds_commission(facts: Facts) -> str:
    return commission_on(facts.rewritten(*ODDS_GROUPS))


def own_terms(bets: Sequence[HouseBet]) -> str:
    """It follows a sentence on a whole kind of bet, which these may not keep to."""
    if not bets:
        return ""
    return ngettext(
        "But {bets} has terms of its own.",
        "But {bets} have terms of their own.",
        len(bets),
        bets=listed(short_names(bets), "and"),
    )


def _rests(bet: HouseBet) -> bool:
    return bet.solved.bet.watched_game.rests and bet.offer.come_out == "works"


def resting(facts: Facts, more: str = "") -> str:
    """Which standing bets work on a come-out, and `more` on them, before the exceptions."""
    names = _standing()
    off = dict.fromkeys(bet.offer.group for bet in facts.bets if bet.usual and _rests(bet))
    taken = [group for group in names if facts.group(group)]
    working = [names[group] for group in taken if group not in off]
    rests = [names.get(group, capitalised(group)) for group in off]
    return sentences(
        gettext("{kinds} bets work on every throw.", kinds=listed(working, "and"))
        if working
        else "",
        gettext("{kinds} bets are off on a come-out.", kinds=listed(rests, "and")) if rests else "",
        more,
        own_terms(facts.rewritten(*taken, *off)),
    )


def resting_odds(facts: Facts) -> str:
    bets = facts.named(COME_BETS)
    off = [bet.offer.name for bet in bets if (behind := bet.solved.bet.odds) and behind.returned]
    if not off:
        return ""
    return gettext(
        "{bets} odds are off on a come-out: if it settles the bet, hand them back.",
        bets=listed(off, "and"),
    )


def commission(facts: Facts) -> str:
    """A sentence on the commission for Buy bets, and one for Lay bets."""
    bets, names = facts.group("buy", "lay"), _standing()
    charges = {bet.offer.group: bet.commission and commission_words(bet.commission) for bet in bets}
    return " ".join(
        gettext("{kind} costs {commission}.", kind=names[group], commission=due)
        for group, due in charges.items()
        if due
    )


def commission_on(bets: Sequence[HouseBet]) -> str:
    """A sentence for each commission that these bets have, which names them."""
    charged = dict.fromkeys(bet.commission for bet in bets if bet.commission)
    return " ".join(
        gettext(
            "Commission on {bets} is {commission}.",
            bets=listed(short_names(bet for bet in bets if bet.commission == due), "and"),
            commission=commission_words(due),
        )
        for due in charged
    )


def chip_rules(facts: Facts) -> dict[str, ChipRule]:
    """The usual ones, but that some bets may be taken down."""
    rules = usual_chip_rules(facts)
    names = {"odds": pgettext("bet", "Odds"), "don't": pgettext("bet", "Don't")} | _standing()
    if movable := [name for group, name in names.items() if facts.group(group)]:
        said = gettext(
            "Once the dice are thrown, your bet stays until it wins or loses. But you may take "
            "down {kinds} bets between throws.",
            kinds=listed(movable, "and"),
        )
        rules["closing"] = rules["closing"]._replace(brief=said)
    return rules


def to_the_numbers(facts: Facts) -> Iterator[Sentence]:
    """Where a Come bet goes when its first throw gives it a number."""
    moves = {
        "Come": gettext("Once a Come bet has its number, it moves onto that number."),
        "Don't Come": gettext("A Don't Come bet moves behind its number."),
    }
    if taken := [words for name, words in moves.items() if facts.usual(name)]:
        rest = any(bet.solved.bet.watched_game.rests for bet in facts.named(moves))
        always = "" if rest else gettext("There it works on every throw, even a come-out.")
        yield Sentence(gettext("To the numbers"), sentences(*taken, always))


def odds_rule(facts: Facts, *, on_the_felt: bool) -> Iterator[Sentence]:
    if limit := most_odds(facts):
        said = gettext("Once a line bet has its point, you may add odds to it.")
        are_true = odds.are_true(*odds.lines(facts))
        paid = gettext("They pay the true odds of that point.") if are_true else ""
        more = (rule.text for rule in more_on_odds(facts, on_the_felt=on_the_felt))
        yield Sentence(gettext("Odds"), sentences(said, paid, limit, *more))


def more_on_odds(facts: Facts, *, on_the_felt: bool = True) -> Iterator[Sentence]:
    """The odds on bets other than the Pass Line, and any prices of the house's own."""
    where = laid = ""
    if on_the_felt and (come := facts.usual("Come")) and come.solved.bet.odds:
        where = gettext("A Come bet's odds go in its box, in a pile of their own.")
    if any(line.offer.odds == "laid" for line in odds.lines(facts)):
        laid = gettext("On a Don't bet you lay the odds, and the limit is on what they can win.")
    prices = () if odds.are_true(*odds.lines(facts)) else odds.price_rules(facts)
    if said := sentences(where, resting_odds(facts), laid, *prices):
        yield Sentence(gettext("Odds"), said)


def standing_rule(facts: Facts) -> Iterator[Sentence]:
    if said := resting(facts):
        yield Sentence(gettext("Working bets"), said)
