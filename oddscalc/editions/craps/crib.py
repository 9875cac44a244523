"""The crib and the markers of Craps."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from oddscalc.editions.craps import odds, rules
from oddscalc.editions.craps.bets import (
    COME_BETS,
    HOP_GROUPS,
    ONE_THROW_GROUPS,
    SIDE_BET_GROUPS,
)
from oddscalc.games.craps import SEVEN, CrapsRules, points
from oddscalc.houses.house import House
from oddscalc.houses.offers import ODDS_GROUPS
from oddscalc.messages import gettext, pgettext
from oddscalc.pieces.bet_sections import own_heading
from oddscalc.pieces.crib.parts import BetsToPay, CribParts
from oddscalc.pieces.crib.stakes import Stakes, likely_stakes
from oddscalc.pieces.draw.dice import ways_of_totals
from oddscalc.pieces.facts import Facts, HouseBet
from oddscalc.pieces.markers import Marker
from oddscalc.text.small_words import listed


def parts(facts: Facts) -> CribParts:
    return CribParts([*_order(facts)], _pays(facts), one_throw_bets(facts))


def one_throw_bets(facts: Facts) -> list[HouseBet]:
    """All but the hops, which need a second look at the dice."""
    hops = facts.group(*HOP_GROUPS)
    return [bet for bet in facts.bets if bet.next_throw and bet not in hops]


def _order(facts: Facts) -> Iterator[str]:
    yield gettext("Call the throw, take the bets that it loses, and then pay those that it wins.")
    if comes := [bet.offer.name for bet in facts.named(COME_BETS)]:
        yield gettext(
            "If it is a point number, move each new {bet} bet to it, now that the old ones are "
            "settled.",
            bet=listed(comes),
        )
    if facts.group(*SIDE_BET_GROUPS):
        yield gettext("Move the puck, mark the side bets’ spots with coins, and take new bets.")
    else:
        yield gettext("Move the puck, and take new bets.")


def _pays(facts: Facts) -> list[BetsToPay]:
    """Prices of a like size stand together, so that each table has room for its stakes."""
    usual = likely_stakes(facts.house.chips)
    listed_odds, side = facts.group(*ODDS_GROUPS), facts.group(*SIDE_BET_GROUPS)
    one_throw, split = facts.group(*ONE_THROW_GROUPS, *HOP_GROUPS), facts.group("split")
    apart = {*listed_odds, *side, *one_throw, *split, *facts.own}
    numbers = [bet for bet in facts.bets if bet not in apart]
    return [
        BetsToPay(
            gettext("Odds taken"),
            odds.to_pay(facts, laid=False),
            _odds_stakes(facts.house, laid=False),
            rules.most_odds(facts),
        ),
        BetsToPay(
            gettext("Odds laid"),
            odds.to_pay(facts, laid=True),
            _odds_stakes(facts.house, laid=True),
        ),
        BetsToPay(gettext("The line and the numbers"), numbers, usual),
        BetsToPay(gettext("One throw"), one_throw, usual),
        BetsToPay(gettext("Split bets"), split, usual),
        BetsToPay(gettext("Side bets"), side, Stakes() if all(map(_pays_to_1, side)) else usual),
        BetsToPay(own_heading(), facts.own, usual),
    ]


def _odds_stakes(house: House, *, laid: bool) -> Stakes:
    """Full odds on the commonest line bets, and where there is room, single and double odds."""
    assert isinstance(house.rules, CrapsRules)
    limit, ways = house.rules.odds, ways_of_totals(house.game.dice)
    # Odds are laid to win what could be taken.
    per_chip = {n: Fraction(ways[SEVEN], ways[n]) if laid else 1 for n in points(house.game)}
    line_bets = likely_stakes(house.chips).commonest

    def stakes(times: int | None, bets: Sequence[int]) -> set[int]:
        amounts = (
            bet * min(times or limit.on(n), limit.on(n)) * per_chip[n]
            for bet in bets
            for n in per_chip
        )
        return {int(amount) for amount in amounts if amount >= 1 and amount == int(amount)}

    full = stakes(None, [bet for bet in line_bets if bet % 5 == 0] or line_bets)
    likely = full | stakes(None, line_bets) | stakes(1, line_bets) | stakes(2, line_bets)
    return Stakes(tuple(sorted(likely)), tuple(sorted(full)))


def _pays_to_1(bet: HouseBet) -> bool:
    """Whether every pay is the stake times a whole number, which needs no table."""
    gains = (line.gain or Fraction(0) for _, line in bet.solved.bet.lines())
    return all(gain.denominator == 1 for gain in gains) and not bet.commission


def markers(facts: Facts) -> Iterator[Marker]:
    puck = pgettext("marker", "the puck")
    on, off = pgettext("marker", "On"), pgettext("marker", "Off")
    yield Marker(on, puck, gettext("“On” and “Off” are the two sides of one puck."), "white")
    yield Marker(off, puck, gettext("It is off for a come-out, and then on at the point."), "black")
    # These bets lie in the boxes of others.
    if facts.group("put"):
        yield Marker(
            pgettext("marker", "Put"),
            pgettext("marker", "on the number"),
            gettext("“Put” goes on top of a Put bet."),
        )
    if facts.group("place to lose"):
        yield Marker(
            pgettext("marker", "To lose"),
            pgettext("marker", "in the Lay box"),
            gettext("“To lose” goes on top of a Place bet to lose."),
        )
