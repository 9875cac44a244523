"""A house's list of bets, set out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from oddscalc.analysis.listing import Offered, offered
from oddscalc.betting.returns import Edge, Verdict
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, TextTable
from oddscalc.document.records import as_record
from oddscalc.figures import percent, ratio, short_odds, short_price
from oddscalc.games.dice import Dice
from oddscalc.houses.house import House
from oddscalc.houses.offers import members_name
from oddscalc.houses.solved import Solved
from oddscalc.play.prices import at_the_table, rounded
from oddscalc.text.bet_reading import reading_of
from oddscalc.text.lines import commission_words
from oddscalc.text.pays import PayLine, pay_lines
from oddscalc.text.plain import PlainWords
from oddscalc.text.positions import phases_words
from oddscalc.text.warnings import warnings


@dataclass(frozen=True)
class ListedPosition:
    position: str
    bet: str
    """The text that asks for the bet's odds from there."""
    pays: tuple[PayLine, ...]
    win: Fraction
    push: Fraction
    lose: Fraction
    true_odds: str
    edge: Edge | None


@dataclass(frozen=True)
class ListedBet:
    """A bet, with its figures at the start of a round, or else where it is best for the player."""

    name: str
    group: str
    bet: str
    """The text that asks for this bet's odds."""
    reading: str
    pays: tuple[PayLine, ...]
    commission: str | None
    win: Fraction
    push: Fraction
    lose: Fraction
    true_odds: str
    verdict: Verdict | None
    edge: Edge | None
    positions: tuple[ListedPosition, ...]
    """Empty unless it may be made at several, and its figures differ between them."""


def _position(solved: Solved) -> ListedPosition:
    bet = solved.bet
    figures = solved.win, solved.push, solved.lose, solved.true_odds, solved.edge
    return ListedPosition(
        phases_words(bet.game, [bet.start]), bet.phrase, pay_lines(solved), *figures
    )


def listed_bet(bet: Offered) -> ListedBet:
    solved = bet.usual
    commission = solved.bet.parts[0].commission
    return ListedBet(
        name=bet.offer.name,
        group=bet.offer.group,
        bet=solved.bet.phrase,
        reading=reading_of(solved),
        pays=pay_lines(solved),
        commission=commission_words(commission) if commission else None,
        win=solved.win,
        push=solved.push,
        lose=solved.lose,
        true_odds=solved.true_odds,
        verdict=solved.verdict,
        edge=solved.edge,
        positions=tuple(map(_position, bet.everywhere)) if len(bet.alike()) > 1 else (),
    )


def answer(house: House, dice: Dice) -> Answer[tuple[ListedBet, ...]]:
    solved = offered(house, dice)
    listing = tuple(map(listed_bet, solved))

    def blocks(_whole: bool) -> Iterator[Block]:
        yield Heading(f"The bets of {house.name}, with {dice}")
        yield TextTable(["Bet", "Pays", "Wins", "True odds", "Edge"], _rows(solved), "<<>>>")
        yield (
            "The edge is what a bet loses on average, as a share of what is first put down. "
            "An edge below zero favours the player."
        )
        if any(rounded(each) for bet in solved for each in bet.everywhere):
            yield (
                "Where true odds would take too many chips, the table pays the price in chips. "
                "Each price has its own edge."
            )
        yield from (f"Warning: {warning}" for warning in warnings(house, solved))

    return Answer(
        listing,
        blocks,
        lambda: (as_record(bet) | {"pays": _pays(bet.pays, "; ", whole=True)} for bet in listing),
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
        lines = _figures(alike[0], offer.numbers if len(alike) > 1 else ())
        table += [[f"{name}{where}", *cells] for where, *cells in lines]
    return table


def _figures(bet: Offered, unnamed: tuple[int, ...]) -> Iterator[list[str]]:
    groups = bet.alike()
    for phases, solved in groups:
        commission = solved.bet.parts[0].commission
        where = f", {phases_words(solved.bet.game, phases)}" if len(groups) > 1 else ""
        lines = pay_lines(solved, PlainWords(solved.dice.count, unnamed))
        pays = _pays(lines, "\n") or "no price"
        edges = [solved.edge_per_bet]
        if in_chips := rounded(solved):
            pays += f"\n{ratio(in_chips.gain)} in chips"
            edges.append(at_the_table(solved).edge_per_bet)
        pays += f"\nless {commission_words(commission)}" if commission else ""
        wins = {each.win for each in bet.everywhere if each.bet.start in phases}
        often = percent(solved.win) if len(wins) == 1 else "varies"
        edge = "\n".join(percent(each) for each in edges if each is not None)
        yield [where, pays, often, short_odds(solved.win, solved.lose), edge]
