"""The bets that a night's log names, each solved once however often it is made."""

import re
from functools import cache

from oddscalc.analysis.ruling import Declined
from oddscalc.betting.bet import Bet
from oddscalc.errors import Refusal
from oddscalc.games.dice_choice import USUAL_DICE
from oddscalc.games.hazard import MAIN
from oddscalc.houses.house import House
from oddscalc.houses.names import name_key
from oddscalc.houses.offers import Offer
from oddscalc.houses.solve import wherever_taken
from oddscalc.play.bets import TakeDown
from oddscalc.play.chips import check_stake
from oddscalc.play.hazard import casters_offer
from oddscalc.play.odds import odds_meant, point_and_side, point_of
from oddscalc.play.position import Closed, Position
from oddscalc.play.table import Table
from oddscalc.play.wager import TableBet, Wager, as_made_at
from oddscalc.reading.ruling import as_made, claimed
from oddscalc.text.timing import closed_words
from oddscalc.words import listed, quoted, sentences


class LoggedBets:
    def __init__(self, house: House) -> None:
        self._house = house
        self._everywhere, self._private = cache(self._wherever_taken), cache(self._private_bet)

    def _wherever_taken(self, offer: Offer) -> tuple[TableBet, ...]:
        if everywhere := wherever_taken(offer, self._house):
            return tuple(map(TableBet, everywhere))
        raise Refusal(f"{offer.name} is never taken at {self._house.name}.")

    def _offer(self, text: str) -> Offer | None:
        """A name that ends a line has lost any full stop of its own."""
        return self._house.any_bet(text) or self._house.any_bet(f"{text}.")

    def stake(self) -> TableBet:
        """The bet that the caster's stake is on."""
        house, offer = self._house, casters_offer(self._house)
        if not offer:
            raise Refusal(
                f'{house.name} has no stake for the {house.game.player}. Name the bet: "Ann bets 5 '
                'on ...".'
            )
        return self._everywhere(offer)[0]

    def wager(self, table: Table, text: str, chips: int, player: str, against: str | None) -> Wager:
        offer, position = self._offer(text), table.position
        if offer and offer.is_odds and not against:
            everywhere = self._everywhere(odds_meant(table, player, offer))
            bet = as_made_at(position, everywhere) or everywhere[0]
        elif offer:
            bet = self._listed(offer, position)
        elif self._house.unlisted_bet and name_key(text) == name_key(MAIN):
            raise Refusal(
                "Whoever backs the Main is against the Chance. Give the bet from the other side, "
                f'with its stake: "{against or "Ann"} bets 2 on the chance against {player}".'
            )
        else:
            bet = self._private(text, position)
        if not offer and not against:
            raise Refusal(
                f"The house banks only the bets on its list, at its own prices, and not "
                f'{quoted(text)}. Between players, add "against" and a name.'
            )
        if bet.rides:
            raise Refusal(
                f'In a log, a ride is made round by round: "{table.caster} stakes 5", and after a '
                f'Nick, "{table.caster} rides".'
            )
        if not bet.solved.bet.priced:
            raise Refusal(f'{bet.name} has no price here. Agree one, and add it: "pays 2 to 1".')
        check_stake(chips)
        return Wager.of(bet, chips, player, against)

    def _listed(self, offer: Offer, position: Position) -> TableBet:
        everywhere = self._everywhere(offer)
        if made := as_made_at(position, everywhere):
            return made
        bet = everywhere[0].solved.bet
        raise _closed(bet, position, position.why_closed(bet) or Closed.OTHER_PHASE)

    def _private_bet(self, text: str, position: Position) -> TableBet:
        """A bet of the players' own making, or a listed one at their own price."""
        claim = claimed(text, self._house, None, USUAL_DICE)
        if claim.moment or claim.stake or claim.clauses.given or claim.clauses.with_odds:
            raise Refusal(
                f"{quoted(text)} says more than the bet. A log's bet is made where its line "
                "stands, and odds are a bet of their own."
            )
        made = as_made(claim, USUAL_DICE, Table.at(self._house, position))
        if isinstance(made, Declined):
            raise _closed(made.bet, position, made.why)
        if made.bet.solved.dice.sides != self._house.game.dice.sides:
            raise Refusal(f"{quoted(text)} is for other dice than the table's.")
        return made.bet

    def taking_down(self, table: Table, text: str, player: str, against: str | None) -> TakeDown:
        """`don't come on 4` tells one such bet from the player's others."""
        offer, point, phase = self._offer(text), None, table.position.phase
        if not offer and (found := re.fullmatch(r"(?i)(.+) on (?:the )?([0-9]{1,3})", text)):
            offer, point = self._house.any_bet(found[1]), int(found[2])

        def is_meant(wager: Wager) -> bool:
            its = wager.bet.solved.offer
            if offer and its and offer.is_odds and its.is_odds:
                return point_and_side(its, phase) == point_and_side(offer, phase)
            is_named = bool(offer and its and its.name == offer.name)
            return is_named and point in (None, point_of(wager, phase))

        own = [wager for wager in table.wagers if wager.player == player]
        meant = [each for each in own if is_meant(each) and against in (None, each.against)]
        if not offer or not meant:
            names = listed(dict.fromkeys(w.bet.name for w in own if w.is_banked), "and")
            has = f"With the house, {player} has {names}." if names else ""
            raise Refusal(
                sentences(
                    f"{player} cannot take down {quoted(text)}.",
                    has,
                    "A bet comes down whole, by its name. A stake, or a bet between players, "
                    "stays until it is settled.",
                )
            )
        # A bare name means the one with the house, and the one that has no point yet.
        meant = [each for each in meant if each.against == against] or meant
        meant = [each for each in meant if point_of(each, phase) == point] or meant
        if len(meant) > 1:
            choices = (_told_apart(each, point_of(each, phase)) for each in meant)
            raise Refusal(f"{player} has more than one such bet. Write {listed(choices)}.")
        return TakeDown(meant[0], self._everywhere(offer))


def _closed(bet: Bet, position: Position, why: Closed) -> Refusal:
    return Refusal(f"{bet.name} is closed. {closed_words(bet, position.phase, why)}")


def _told_apart(wager: Wager, point: int | None) -> str:
    on = f"on {point}" if point else ""
    against = f"against {wager.against}" if wager.against else ""
    return quoted(" ".join(filter(None, (wager.bet.name, on, against))), 100)
