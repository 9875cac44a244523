"""All that the page knows of each bet that it can follow."""

from collections.abc import Sequence
from typing import Any

from oddscalc import limits
from oddscalc.games.craps import points
from oddscalc.games.dice import Throw
from oddscalc.houses.house import House
from oddscalc.houses.offers import Offer, members_name
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import TooLarge
from oddscalc.pieces.bet_rows import pays_at, row
from oddscalc.pieces.facts import HouseBet
from oddscalc.pieces.page.money import as_pair
from oddscalc.pieces.page.state_table import StateTable
from oddscalc.play.position import Position, counts_the_turn
from oddscalc.play.prices import is_banked
from oddscalc.play.wager import TableBet, Wager, as_made_at
from oddscalc.teaching.course import PageBets


def followed(
    bet: HouseBet, page_bets: PageBets, positions: Sequence[Position], throws: Sequence[Throw]
) -> dict[str, Any] | None:
    """All that the page needs to follow a bet, or None if only a ruling can follow it."""
    usual, offer = bet.solved, bet.offer
    is_plain = usual.bet.priced and not offer.rides and not usual.bet.rounds
    if not is_plain or usual.solution.states > limits.PAGE_STATES:
        return None
    everywhere = [*map(TableBet, bet.offered.everywhere)]
    # True odds give no price where the bet cannot win.
    anew = [as_made_at(position, everywhere) for position in positions]
    or_behind = (each or (everywhere[0] if offer.is_odds else None) for each in anew)
    made = [each if each and each.solved.bet.priced else None for each in or_behind]
    tables = {b: StateTable(Wager.of(b, 0), throws) for b in dict.fromkeys(made) if b}
    try:
        opens = [
            each and ([*tables].index(each), tables[each].entry(position), int(bool(is_open)))
            for each, position, is_open in zip(made, positions, anew, strict=True)
        ]
        prices = [
            table.data() | {"pays": _pays(bet, each.solved), "terms": _terms(each, [*tables])}
            for each, table in tables.items()
        ]
    except TooLarge:
        return None
    if not prices:
        return None
    first, rank = everywhere[0], {group: n for n, group in enumerate(page_bets.likely_groups)}
    has_row = offer.family and bet.usual and not offer.is_odds
    return {
        **named(offer, usual.house),
        "family": members_name(str(offer.family), ["…"]) if has_row else None,
        "number": offer.n,
        "heading": heading(bet, page_bets),
        "likely": rank.get(offer.group) if bet.usual else len(rank),
        "words": row(bet).words,
        "banked": is_banked(usual),
        "isExample": page_bets.is_example(offer),
        "ownRound": offer.own_round,
        "staysUp": first.stays_up,
        "comesDown": first.is_odds or first.is_dont,
        "countsTheTurn": counts_the_turn(usual.bet),
        "hasTablesPoint": bool(offer.odds) and not offer.own_round,
        "oddsBehind": {
            point: {"name": odds.offer.name, "times": as_pair(odds.times)}
            for point in points(usual.house.game)
            if (odds := first.odds_behind(point))
        },
        "opens": opens,
        "prices": prices,
    }


def named(offer: Offer, house: House) -> dict[str, Any]:
    """What a log may call a bet. Odds are known by their point and side, whatever their name."""
    odds_on = {"side": offer.group, "point": next(iter(offer.numbers), None)}
    names = house.names.of(offer)
    return {"name": offer.name, "names": names, "oddsOn": odds_on if offer.is_odds else None}


def heading(bet: HouseBet, page_bets: PageBets) -> str:
    usual = page_bets.headings.get(bet.offer.group, "Side bets")
    return usual if bet.usual else "The house’s own side bets"


def _terms(bet: TableBet, everywhere: Sequence[TableBet]) -> int:
    """A number that is the same wherever the bet is made on the same terms."""
    return next(n for n, other in enumerate(everywhere) if other.has_terms_of(bet))


def _pays(bet: HouseBet, solved: Solved) -> str:
    return pays_at(bet, solved.bet.start) if solved.bet.single_price else ""
