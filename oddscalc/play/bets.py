"""A player's bet, put up within the house's limits or taken down."""

from dataclasses import dataclass

from oddscalc.errors import Refusal
from oddscalc.houses.house import House
from oddscalc.play.chips import check_stake
from oddscalc.play.odds import most_odds, without_loose_odds
from oddscalc.play.position import Position
from oddscalc.play.table import HandedBack, Moved, Table, Unplayed
from oddscalc.play.wager import TableBet, Wager, as_made_at
from oddscalc.words import counted, listed


@dataclass(frozen=True)
class TakeDown:
    wager: Wager
    everywhere: tuple[TableBet, ...] = ()
    """Its bet at each phase that takes it, where it could be made anew at another."""

    def is_as_new(self, position: Position) -> bool:
        """Whether the wager would be the same if it were made anew."""
        anew = as_made_at(position, self.everywhere or [self.wager.bet])
        return anew is not None and anew.has_terms_of(self.wager.bet) and self.wager.is_untouched

    def is_allowed(self, position: Position) -> bool:
        bet = self.wager.bet
        return bet.is_odds or bet.is_dont or (self.wager.is_banked and self.is_as_new(position))


def take_down(table: Table, move: TakeDown) -> Moved:
    wager, wagers = move.wager, [*table.wagers]
    if wager not in wagers or not move.is_allowed(table.position):
        is_craps = table.house.rulebook.has_come_out
        free = "odds, a Don't bet, or a bet" if is_craps else "a bet"
        raise Refusal(
            f"{wager.bet.name} cannot be taken down: it stays until it is settled. Only {free} "
            "with the house that would be the same if it were made anew can come down."
        )
    wagers.remove(wager)
    table, odds = without_loose_odds(table._replace(wagers=(*wagers,)))
    return table, (HandedBack(wager, Unplayed.TAKEN_DOWN), *odds)


def put_up(table: Table, wager: Wager, *, is_a_share: bool = False) -> Table:
    """The table with a player's wager on it.

    More chips on a bet join its pile, and the limits hold for the pile. A share of the caster's
    stake may be less than the least stake.
    """
    if wager.player == wager.against:
        raise Refusal(f"{wager.player} cannot take both sides. Name another player.")
    if not wager.against and not wager.is_banked:
        raise Refusal(
            f"The house does not bank {wager.bet.name}. Say who puts up the other side: add "
            '"against" and a player\'s name.'
        )
    pile = next((each for each in table.wagers if _is_same_bet(each, wager)), None)
    whole = wager._replace(stake=wager.stake + (pile.stake if pile else 0), made=table.throws)
    check_stake(whole.offered)
    _check_limits(table, whole, is_a_share)
    wagers = [whole if each is pile else each for each in table.wagers]
    return table._replace(wagers=(*wagers,) if pile else (*wagers, whole))


def _is_same_bet(standing: Wager, new: Wager) -> bool:
    return (
        (standing.player, standing.against) == (new.player, new.against)
        and standing.bet.name == new.bet.name
        and standing.is_untouched
        and standing.bet.has_terms_of(new.bet)
    )


def _check_limits(table: Table, wager: Wager, is_a_share: bool) -> None:
    house, name = table.house, wager.bet.name
    if wager.is_behind_a_line:
        if wager.offered > (most := most_odds(table, wager)):
            raise Refusal(
                f"{wager.player} would have {counted(wager.offered, 'chip')} on {name}, and the "
                f"line bet allows {most:,} at most."
            )
        return
    if not is_a_share:
        check_limits(house, wager.offered, f"{wager.player}'s stake on {name} would be")
    if wager.against:
        if not wager.other_side:
            raise Refusal("So few chips would win nothing, once rounded. Put up more, or none.")
        against = f"{wager.against}'s side of {name} would be"
        check_limits(house, wager.other_side, against, has_least=not is_a_share)


def check_limits(house: House, chips: int, cause: str, *, has_least: bool = True) -> None:
    """Refuses an amount that is outside the limits. `cause` is the refusal's first words."""

    def words(count: int) -> str:  # `text.chips.chips_words` is for paper, and is translated
        money = listed(house.chips.in_money(count), "and")
        return counted(count, "chip") + (f" ({money})" if money else "")

    least, most = house.chips.minimum, house.chips.maximum
    if most and chips > most:
        raise Refusal(f"{cause} {words(chips)}, and the house's greatest stake is {words(most)}.")
    if has_least and least and chips < least:
        raise Refusal(f"{cause} {words(chips)}, and the house's least stake is {words(least)}.")
