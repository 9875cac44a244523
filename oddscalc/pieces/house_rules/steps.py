"""The game in five steps, for the poster and the mat."""

from oddscalc.houses.house import CASTER
from oddscalc.pieces.bet_rows import price
from oddscalc.pieces.facts import Facts
from oddscalc.pieces.house_rules import craps
from oddscalc.pieces.house_rules.chips import chip_rule
from oddscalc.pieces.house_rules.numbered import ONE_THROW
from oddscalc.text.rounds import round_steps
from oddscalc.words import sentences

STEPS = 5


def five_steps(facts: Facts) -> list[str]:
    """There are more only where a game has over three stages."""
    house, game = facts.house, facts.house.game
    *middle, last = round_steps(game, has_table=house.edition != "own") or [ONE_THROW.text]
    throws = f"The {game.player} throws {game.dice.kind}."
    first = sentences(throws, chip_rule(facts, "stake", brief=True).text)
    if house.edition == "hazard" and facts.usual(CASTER):
        first = sentences("The caster puts up a stake.", chip_rule(facts, "stake", brief=True).text)
    elif house.edition == "craps" and (line := facts.usual("Pass Line")):
        first = (
            f"Bet on the Pass Line. It wins when the shooter does, and pays {price(line)}. {throws}"
        )
    odds = house.edition == "craps" and craps.takes_odds(facts, "odds", "Pass Line")
    more = [
        "Once there is a point, you may add odds behind your bet. They pay true odds."
        if odds
        else "",
        *(
            chip_rule(facts, topic, brief=True).text
            for topic in ("side_bets", "paying", "cocked_die", "closing")
        ),
    ]
    fillers = [*filter(None, more)][: max(0, STEPS - 2 - len(middle))]
    return [first, *middle, *fillers, last] if middle else [first, last, *fillers]
