"""The moves that only Hazard has: the stake and its cover, naming the Main, and riding."""

from collections.abc import Iterable
from dataclasses import dataclass

from oddscalc.errors import Refusal
from oddscalc.games.game import Game
from oddscalc.games.hazard import (
    FIRST_THROW,
    MAIN,
    Fee,
    HazardRules,
    at_main,
    is_on_the_main,
    mains,
)
from oddscalc.houses.hazard import CASTER
from oddscalc.houses.house import House
from oddscalc.houses.offers import Offer
from oddscalc.houses.solved import Solved
from oddscalc.play.bets import check_limits, put_up
from oddscalc.play.chips import check_stake, commission_in_chips
from oddscalc.play.players import check_is_caster
from oddscalc.play.table import FeePaid, HandedBack, Moved, Table, Unplayed
from oddscalc.play.wager import TableBet, Wager
from oddscalc.words import counted, listed


@dataclass(frozen=True)
class PutUpStake:
    """The caster's stake, which plays only as far as it is covered."""

    bet: TableBet
    chips: int
    player: str


@dataclass(frozen=True)
class Cover:
    player: str
    chips: int | None = None
    """How many chips of the stake are covered, if not all that are still open."""


@dataclass(frozen=True)
class NameMain:
    main: int
    player: str | None = None


@dataclass(frozen=True)
class LetItRide:
    """After a Nick, the caster keeps the Main, and stakes the stake and its winnings again."""

    chips: int | None = None
    """As many as were covered, if that was not all."""
    player: str | None = None


@dataclass(frozen=True)
class KeepMain:
    """The Main stays for the next round, for a bet that rides by its own terms."""


def casters_offer(house: House) -> Offer | None:
    """The bet that the stake of Hazard's caster is on, if the house has one."""
    offer = house.bet(CASTER)
    return offer if offer and house.is_the_casters(offer) else None


def is_the_casters(solved: Solved) -> bool:
    """Whether this is the caster's stake, or a ride of it."""
    return solved.offer is not None and solved.house.is_the_casters(solved.offer)


def is_the_stake(wager: Wager, table: Table) -> bool:
    """Whether a player's wager is part of the stake, as any of the caster's on winning is."""
    solved = wager.bet.solved
    is_listed = _is_caster_wins(wager) and not (solved.offer and solved.offer.repriced)
    return is_listed and wager.player == table.caster and is_the_casters(solved)


def _is_caster_wins(wager: Wager) -> bool:
    offer = wager.bet.solved.offer
    return offer is not None and offer.name == CASTER


def named_main(solved: Solved) -> int | None:
    """The Main that this bet names, if it is the caster's stake and starts at a Main."""
    rules, start = solved.house.rules, solved.bet.start
    may_name = isinstance(rules, HazardRules) and rules.main_may_be_chosen
    names = may_name and is_the_casters(solved) and start.stage == FIRST_THROW
    return start.get(MAIN) if names else None


def has_ride(house: House) -> bool:
    return "ride" in house.chip_rule_topics


def fee_in_chips(house: House, stake: int, fee: Fee | None = None) -> int:
    """This fee or else the house's, for naming the Main on a stake; 0 where there is no amount."""
    fee = fee or house.rulebook.fee
    due = fee and fee.amount * (stake if fee.of_stake else 1)
    return commission_in_chips(due, house.chips.rounding) if due else 0


def is_spoilt_by_a_choice(wager: Wager, game: Game) -> bool:
    """Whether it is a bet on what the Main or the first throw will be, with nothing yet known."""
    watched = wager.bet.solved.bet.watched_game.watcher.marks
    return is_on_the_main(watched) and wager.is_untouched and len(mains(game)) > 1


def must_keep_main(table: Table) -> bool:
    return table.last.binds_to_ride and not table.position.has_chosen


def stake(table: Table, move: PutUpStake) -> Moved:
    _rules(table, move.player, "put up the stake")
    if table.position.why_closed(move.bet.solved.bet):
        raise Refusal("The stake is put up before the round's first throw, and this one has begun.")
    offered = Wager.of(move.bet, 0, move.player)
    return with_fee_made_up(_staked(table, offered, move.chips, "The stake would be"))


def _staked(table: Table, wager: Wager, chips: int, cause: str) -> Table:
    """The table with the caster's stake up: covered by the house if that banks it, or else open."""
    if table.uncovered:
        raise Refusal(f"{table.caster} has a stake up for this round already.")
    check_stake(chips)
    check_limits(table.house, chips, cause)
    wager = wager._replace(against=None, made=table.throws).anew(chips)
    if wager.is_banked:
        table, wager = put_up(table, wager), wager.anew(0)
    table = table._replace(uncovered=wager)
    check_whole_stake(table)
    return table


def check_whole_stake(table: Table) -> None:
    whole = _stake_in_play(table) + table.open_chips
    check_limits(table.house, whole, "The caster's whole stake would be", has_least=False)


def cover(table: Table, move: Cover) -> Moved:
    _rules(table, None, "be covered")
    left = table.uncovered
    if left is None:
        raise Refusal(
            "There is no stake to cover. The caster puts one up, and it is covered, before the "
            "round's first throw."
        )
    if left.is_banked or not left.stake:
        by_whom = " by the house" if left.is_banked else ""
        raise Refusal(f"The stake is all covered{by_whom}.")
    chips = left.stake if move.chips is None else move.chips
    if chips > left.stake:
        raise Refusal(f"The stake has only {counted(left.stake, 'chip')} left to cover.")
    check_stake(chips, "cover")
    share = left._replace(against=move.player).anew(chips)
    table = put_up(table, share, is_a_share=True)
    return with_fee_made_up(table._replace(uncovered=left.anew(left.stake - share.stake)))


def with_fee_made_up(table: Table) -> Moved:
    """Charges more of a fee that is a share of the stake, if the stake has since grown."""
    paid = table.fee_paid
    if paid is None or (due := fee_in_chips(table.house, _stake_in_play(table))) <= paid:
        return table, ()
    return table._replace(fee_paid=due), (FeePaid(due - paid),)


def _stake_in_play(table: Table) -> int:
    stakes = _casters(table, (each for each in table.wagers if is_the_casters(each.bet.solved)))
    return sum(each.stake for each in stakes)


def name_main(table: Table, move: NameMain) -> Moved:
    """Sets the Main and charges the fee, unless that is blank or a share of an unknown stake."""
    house, position = table.house, table.position
    rules = _rules(table, move.player, "name the Main")
    if not rules.main_may_be_chosen:
        how = "thrown for" if rules.main_is_thrown else f"always {rules.main}"
        raise Refusal(f"At {house.name} the Main is {how}, and cannot be named.")
    if not position.is_between_rounds:
        raise Refusal(
            f"The Main cannot be named {_now(table)}: the round stands at {position.phase}. "
            "It is named as a round begins."
        )
    if move.main not in mains(table.game):
        raise Refusal(f"{move.main} cannot be the Main. It is {listed(mains(table.game))}.")
    staked = _stake_in_play(table)
    fee = fee_in_chips(house, staked)
    table, handed_back = _choose(table._replace(fee_paid=fee), move.main)
    if rules.fee is None or (rules.fee.of_stake and not staked):
        return table, handed_back
    return table, (FeePaid(fee), *handed_back)


def ride(table: Table, move: LetItRide) -> Moved:
    """Keeps the Main, and stakes again what the caster holds from the Nick."""
    last, now = table.last, _now(table)
    if last.event.wins and last.kept and last.dice_pass:  # and so there is a new caster
        raise Refusal(f"The caster cannot ride {now}: the dice have passed.")
    _rules(table, move.player, "ride")
    if not has_ride(table.house):
        raise Refusal(f"{table.house.name} has withdrawn the ride.")
    if not (last.event.wins and last.kept) or table.position.has_chosen:
        raise Refusal(f"The caster cannot ride {now}: a ride comes straight after a Nick.")
    table, handed_back = _choose(table, last.kept)
    won = _casters(table, (paid.wager for paid in last.paid if _is_caster_wins(paid.wager)))
    held = sum(paid.wager.stake + paid.net for paid in last.paid if paid.wager in won)
    if table.seats:
        if not won:
            raise Refusal(f"{table.caster} won no stake in that round, and has nothing to ride.")
        return _staked(table, won[0], held, "A ride would stake"), handed_back
    if not won:
        return table, handed_back
    if held and move.chips is not None and move.chips > held:
        raise Refusal(f"{move.chips:,} chips cannot ride {now}: the caster has {held:,} up.")
    chips = held if move.chips is None else move.chips
    if held or move.chips is not None:
        check_stake(chips)
    return table._replace(wagers=(won[0].anew(chips), *table.wagers)), handed_back


def keep_main(table: Table) -> Moved:
    if not table.last.kept or table.position.has_chosen:
        raise Refusal(f"There is no Main to keep {_now(table)}.")
    return _choose(table, table.last.kept)


def _rules(table: Table, player: str | None, action: str) -> HazardRules:
    """Hazard's rules. A move is refused in another game, and to any but the caster."""
    rules = table.house.rules
    if not isinstance(rules, HazardRules) or table.game.kept is None:
        raise Refusal(f"Only Hazard's caster can {action}, and this is {table.game.title}.")
    check_is_caster(table, player, action)
    return rules


def _casters(table: Table, wagers: Iterable[Wager]) -> list[Wager]:
    """The caster's own among these. Where no players are named, that is the first."""
    return [w for w in wagers if is_the_stake(w, table)] if table.seats else [*wagers][:1]


def _now(table: Table) -> str:
    """The moment, as a refusal gives it."""
    if table.seats:  # a log's refusal has its line
        return "now"
    return f"after throw {table.throws}" if table.throws else "before throw 1"


def _choose(table: Table, main: int) -> Moved:
    """Sets the Main with no throw, and hands back the bets on what it would be."""
    spoilt = [wager for wager in table.wagers if is_spoilt_by_a_choice(wager, table.game)]
    position = table.position._replace(phase=at_main(table.game, main), has_chosen=True)
    standing = tuple(wager for wager in table.wagers if wager not in spoilt)
    handed_back = tuple(HandedBack(wager, Unplayed.MAIN_CHOSEN) for wager in spoilt)
    return table._replace(position=position, wagers=standing), handed_back
