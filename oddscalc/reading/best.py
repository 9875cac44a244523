"""The bets that best play chooses among."""

from collections.abc import Sequence

from oddscalc.errors import Refusal
from oddscalc.games.dice_choice import DiceChoice
from oddscalc.houses.build import as_written
from oddscalc.houses.house import House
from oddscalc.houses.offers import Offer
from oddscalc.houses.solve import solve_offer
from oddscalc.play.hazard import casters_offer
from oddscalc.play.position import Position
from oddscalc.play.wager import TableBet
from oddscalc.reading.amounts import split_stake
from oddscalc.reading.asked import asked_bet
from oddscalc.reading.staking import check_count, check_priced
from oddscalc.words import quoted


def casters_bet(house: House, choice: DiceChoice) -> TableBet | None:
    """The bet that the caster's stake is on, if it is open as a turn begins and has a price."""
    offer = casters_offer(house)
    if not (offer and _is_open(offer, house)):
        return None
    solved = solve_offer(offer, house, dice=choice.for_game(house.game))
    return TableBet(solved) if solved.bet.priced else None


def _is_open(offer: Offer, house: House) -> bool:
    return not Position(house.game.home).why_closed(as_written(offer, house))


def banked_bets(house: House, choice: DiceChoice) -> list[TableBet]:
    """All that the house banks at the start of a round, other than odds."""
    offers = (o for o in house.bets if house.banks(o) and not o.is_odds and _is_open(o, house))
    solved = (solve_offer(offer, house, dice=choice.for_game(house.game)) for offer in offers)
    if bets := [TableBet(each) for each in solved if each.bet.priced]:
        return bets
    raise Refusal(
        f"{house.name} banks no bet with a price at the start of a round.",
        "Name the bets to choose from.",
        option="Name the bets to choose from, with --bet.",
    )


def named_bets(texts: Sequence[str], house: House | None, choice: DiceChoice) -> list[TableBet]:
    """The house's own bets come first, so that the first bet's house is the one that was meant."""
    check_count(texts)
    for text in texts:
        if isinstance(text, str) and not (house and house.bet(text)) and split_stake(text)[1]:
            bet = quoted(split_stake(text)[0])
            raise Refusal(f"Best play chooses each stake itself. Give the bet alone: {bet}.")
    solved = sorted((asked_bet(t, house, choice, None) for t in texts), key=lambda s: not s.offer)
    for each in solved:
        phrase = each.bet.phrase
        check_priced(each.bet, phrase)
        if each.bet.rounds and not each.bet.taken:
            raise Refusal(f"{quoted(phrase)} is under way, and a plan's bets are made afresh.")
        if each.offer and each.house.name != solved[0].house.name:
            raise Refusal(
                f"{solved[0].bet.name} is a bet of {solved[0].house.name}, and {each.bet.name} of "
                f"{each.house.name}. Choose among the bets of one table."
            )
    return [*map(TableBet, solved)]
