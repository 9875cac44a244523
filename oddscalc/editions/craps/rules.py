"""What a Craps house adds to the rules of a round: the puck, the odds and the standing bets."""

from collections.abc import Iterator

from oddscalc.betting.language.prices import TRUE_ODDS
from oddscalc.games import craps
from oddscalc.games.craps import CrapsRules
from oddscalc.houses.house import House
from oddscalc.messages import gettext, ngettext, pgettext
from oddscalc.pieces.chip_rules import ChipRule, usual_chip_rules
from oddscalc.pieces.facts import Facts, HouseBet, is_usual
from oddscalc.text.lines import commission_words
from oddscalc.text.rounds import Sentence
from oddscalc.text.small_words import listed
from oddscalc.words import capitalised, sentences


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


def takes_odds(facts: Facts, group: str, *lines: str) -> bool:
    """Whether odds may go behind one of these line bets, on the usual terms."""
    odds = [offer for offer in facts.house.bets if offer.group == group]
    usual = (is_usual(offer, facts.house) and offer.pays == TRUE_ODDS for offer in odds)
    return bool(facts.named(lines)) and bool(odds) and all(usual)


def most_odds(facts: Facts) -> str:
    """A sentence on the limit on odds, or nothing where no odds are taken."""
    if any(bet.solved.bet.odds for bet in facts.bets):
        return gettext("Odds go up to {limit}.", limit=odds_limit(facts.house))
    return ""


def _rests(bet: HouseBet) -> bool:
    return bet.solved.bet.watched_game.rests and bet.offer.come_out == "works"


def resting(facts: Facts) -> str:
    """Which standing bets work on a come-out."""
    names, off = (
        _standing(),
        dict.fromkeys(b.offer.group for b in facts.bets if b.usual and _rests(b)),
    )
    working = [name for group, name in names.items() if facts.group(group) and group not in off]
    rests = [names.get(group, capitalised(group)) for group in off]
    return sentences(
        gettext("{kinds} bets work on every throw.", kinds=listed(working, "and"))
        if working
        else "",
        gettext("{kinds} bets are off on a come-out.", kinds=listed(rests, "and")) if rests else "",
    )


def resting_odds(facts: Facts) -> str:
    bets = facts.named(("Come", "Don't Come"))
    off = [bet.offer.name for bet in bets if (odds := bet.solved.bet.odds) and odds.returned]
    if not off:
        return ""
    return gettext(
        "{bets} odds are off on a come-out: if it settles the bet, hand them back.",
        bets=listed(off, "and"),
    )


def commission(facts: Facts, *groups: str) -> str:
    """A sentence on the commission for these groups of bets, or for Buy and Lay."""
    bets, names = facts.group(*groups or ("buy", "lay")), _standing()
    charges = {bet.offer.group: bet.commission and commission_words(bet.commission) for bet in bets}
    return " ".join(
        gettext("{kind} costs {commission}.", kind=names.get(group, group.title()), commission=due)
        for group, due in charges.items()
        if due
    )


def chip_rules(facts: Facts) -> dict[str, ChipRule]:
    """The usual ones, but that some bets may be taken down."""
    rules, names = usual_chip_rules(facts), {"odds": pgettext("bet", "Odds")} | _standing()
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
        # A changed game may have no listed bet that gives their price.
        are_true = all(offer.pays == TRUE_ODDS for offer in facts.house.bets if offer.is_odds)
        paid = gettext("They pay the true odds of that point.") if are_true else ""
        more = (rule.text for rule in more_on_odds(facts, on_the_felt=on_the_felt))
        yield Sentence(gettext("Odds"), sentences(said, paid, limit, *more))


def more_on_odds(facts: Facts, *, on_the_felt: bool = True) -> Iterator[Sentence]:
    """The odds on bets other than the Pass Line."""
    where = laid = ""
    if on_the_felt and (come := facts.usual("Come")) and come.solved.bet.odds:
        where = gettext("A Come bet's odds go in its box, in a pile of their own.")
    if any((odds := bet.solved.bet.odds) and odds.laid for bet in facts.bets):
        laid = gettext("On a Don't bet you lay the odds, and the limit is on what they can win.")
    if said := sentences(where, resting_odds(facts), laid):
        yield Sentence(gettext("Odds"), said)


def standing_rule(facts: Facts) -> Iterator[Sentence]:
    if said := resting(facts):
        yield Sentence(gettext("Working bets"), said)
