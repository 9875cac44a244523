"""A house's list of bets, set out."""

from collections.abc import Iterator, Sequence

from oddscalc.analysis.listing import ListedBet, Offered, PayLine, listed_bet, offered, pay_lines
from oddscalc.analysis.odds import edge_per_bet
from oddscalc.analysis.warnings import warnings
from oddscalc.betting.automata.watchers import Side
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, Table
from oddscalc.document.records import flat
from oddscalc.figures import exact, percent, short_odds, short_price
from oddscalc.games.dice import Dice
from oddscalc.houses.house import House
from oddscalc.houses.offers import members_name
from oddscalc.text.plain import Plain
from oddscalc.text.positions import phases_words
from oddscalc.text.terms import commission_words


def answer(house: House, dice: Dice) -> Answer[tuple[ListedBet, ...]]:
    solved = offered(house, dice)
    listing = tuple(map(listed_bet, solved))

    def blocks(_whole: bool) -> Iterator[Block]:
        yield Heading(f"The bets of {house.name}, with {dice}")
        yield Table(["Bet", "Pays", "Wins", "True odds", "Edge"], _rows(solved), "<<>>>")
        yield (
            "The edge is per bet: the mean loss as a share of what is first put down. "
            "Below zero, it favours the player."
        )
        yield from (f"Warning: {warning}" for warning in warnings(house, solved))

    return Answer(
        listing,
        blocks,
        lambda: (flat(bet) | {"pays": _pays(bet.pays, "; ", whole=True)} for bet in listing),
        data=lambda: {"house": house.name, "bets": listing, "warnings": warnings(house, solved)},
    )


def _pays(pays: Sequence[PayLine], between: str, *, whole: bool = False) -> str:
    def said(line: PayLine) -> str:
        price = line.pays if whole else short_price(line.pays)
        verb = {"push": "pushes", "lose": "loses"}.get(line.pays, f"pays {price}")
        return f"{line.name} {verb}" if line.name else price

    return between.join(map(said, pays))


def _rows(bets: Sequence[Offered]) -> list[list[str]]:
    """Members of a family that have the same figures share a row."""
    rows: dict[tuple[object, ...], list[Offered]] = {}
    for bet in bets:
        figures = tuple(map(tuple, _figures(bet, bet.offer.numbers)))
        rows.setdefault((bet.offer.family or bet.offer.name, figures), []).append(bet)
    table = []
    for alike in rows.values():
        offer, members = alike[0].offer, [str(bet.offer.n) for bet in alike]
        members = [members[0], "...", members[-1]] if len(members) > 4 else members
        name = members_name(offer.family, members) if offer.family else offer.name
        lines = _figures(alike[0], offer.numbers if alike[1:] else ())
        table += [[f"{name}{where}", *cells] for where, *cells in lines]
    return table


def _figures(bet: Offered, unnamed: tuple[int, ...]) -> Iterator[list[str]]:
    groups = bet.alike()
    for phases, solved in groups:
        win, lose = (exact(solved.probability(side)) for side in (Side.WIN, Side.LOSE))
        edge, commission = edge_per_bet(solved), solved.bet.parts[0].commission
        where = f", {phases_words(solved.bet.game, phases)}" if groups[1:] else ""
        lines = pay_lines(solved, Plain(solved.dice.count, unnamed))
        pays = _pays(lines, "\n") or "no price"
        pays += f"\nless {commission_words(commission)}" if commission else ""
        wins = {each.probability(Side.WIN) for each in bet.everywhere if each.bet.start in phases}
        often = percent(win) if len(wins) == 1 else "varies"
        yield [where, pays, often, short_odds(win, lose), "" if edge is None else percent(edge)]
