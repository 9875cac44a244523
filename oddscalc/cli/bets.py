"""oddscalc bets"""

from collections.abc import Iterator, Sequence

import click

from oddscalc.cli import options
from oddscalc.cli.document import Block, Heading, Table
from oddscalc.cli.output import answer, flat
from oddscalc.figures import percent, short_odds, short_price
from oddscalc.games.dice import read_dice
from oddscalc.houses.build import needs_position
from oddscalc.houses.house import House
from oddscalc.houses.load import load
from oddscalc.study.listing import ListedBet, bets, warnings
from oddscalc.words import listed


@click.command("bets", epilog=options.examples("bets --house craps", "bets --house my-house.toml"))
@options.house
@options.dice
@options.form
def command(house: str | None, dice: tuple[str, ...], form: str) -> None:
    """The house's bets, with pays and edges."""
    chosen, thrown = load("hazard" if house is None else house), read_dice(dice)
    listing = bets(chosen, thrown)
    warned = warnings(chosen, listing)

    def blocks() -> Iterator[Block]:
        yield Heading(f"The bets of {chosen.name}, with {thrown}")
        yield Table(["Bet", "Pays", "Wins", "True odds", "Edge"], _rows(chosen, listing), "<<>>>")
        yield (
            "The edge is per bet: the mean loss as a share of what is first put down. "
            "Below zero, it favours the player."
        )
        if unlisted := [o for o in chosen.bets if needs_position(o, chosen)]:
            names = dict.fromkeys((o.family or o.name).replace("{n}", "N") for o in unlisted)
            yield f'{listed(names, "and")} depend on the position: ask `odds`, with "given".'
        yield from (f"Warning: {warning}" for warning in warned)

    answer(
        form,
        {"house": chosen.name, "bets": listing, "warnings": warned},
        blocks,
        lambda: (flat(bet) | {"pays": _pays(bet, "; ", whole=True)} for bet in listing),
    )


def _pays(bet: ListedBet, between: str, *, whole: bool = False) -> str:
    lines = [(line.name, line.pays if whole else short_price(line.pays)) for line in bet.pays]
    return between.join(f"{name} pays {pays}" if name else pays for name, pays in lines).replace(
        " pays push", " pushes"
    )


def _rows(house: House, listing: Sequence[ListedBet]) -> list[list[str]]:
    """Members of a family that have the same figures share a row."""
    offers = {offer.name: offer for offer in house.bets}
    rows: dict[tuple[object, ...], list[ListedBet]] = {}
    for bet in listing:
        family = offers[bet.name].family or bet.name
        rows.setdefault((family, bet.pays, bet.win, bet.edge), []).append(bet)
    table = []
    for bet, *others in rows.values():
        offer = offers[bet.name]
        members = [str(offers[each.name].n) for each in (bet, *others)]
        members = [members[0], "...", members[-1]] if len(members) > 4 else members
        name = offer.family.replace("{n}", ", ".join(members)) if offer.family else bet.name
        pays = _pays(bet, "\n") or "no price"
        pays += f"\nless {bet.commission}" if bet.commission else ""
        edge = percent(bet.edge.per_bet) if bet.edge else ""
        table.append([name, pays, percent(bet.win), short_odds(bet.win, bet.lose), edge])
    return table
