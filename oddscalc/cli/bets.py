"""oddscalc bets"""

from collections.abc import Iterator, Sequence

import click

from oddscalc.analysis.listing import Offered, PayLine, listed_bet, offered
from oddscalc.analysis.odds import odds
from oddscalc.analysis.warnings import warnings
from oddscalc.betting.automata.watchers import Side
from oddscalc.cli import options
from oddscalc.cli.output import answer, flat
from oddscalc.document.model import Block, Heading, Table
from oddscalc.figures import percent, short_odds, short_price
from oddscalc.games.dice import read_dice
from oddscalc.houses.load import load
from oddscalc.text.plain import phases_words


@click.command("bets", epilog=options.examples("bets --house craps", "bets --house my-house.toml"))
@options.house
@options.dice
@options.form
def command(house: str | None, dice: tuple[str, ...], form: str) -> None:
    """The house's bets, with pays and edges."""
    chosen, thrown = load("hazard" if house is None else house), read_dice(dice)
    solved = offered(chosen, thrown)
    listing, warned = tuple(map(listed_bet, solved)), warnings(chosen, solved)

    def blocks() -> Iterator[Block]:
        yield Heading(f"The bets of {chosen.name}, with {thrown}")
        yield Table(["Bet", "Pays", "Wins", "True odds", "Edge"], _rows(solved), "<<>>>")
        yield (
            "The edge is per bet: the mean loss as a share of what is first put down. "
            "Below zero, it favours the player."
        )
        yield from (f"Warning: {warning}" for warning in warned)

    answer(
        form,
        {"house": chosen.name, "bets": listing, "warnings": warned},
        blocks,
        lambda: (flat(bet) | {"pays": _pays(bet.pays, "; ", whole=True)} for bet in listing),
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
        figures = tuple(map(tuple, _figures(bet)))
        rows.setdefault((bet.offer.family or bet.offer.name, figures), []).append(bet)
    table = []
    for alike in rows.values():
        offer, members = alike[0].offer, [str(bet.offer.n) for bet in alike]
        members = [members[0], "...", members[-1]] if len(members) > 4 else members
        name = offer.family.replace("{n}", ", ".join(members)) if offer.family else offer.name
        table += [[f"{name}{where}", *cells] for where, *cells in _figures(alike[0])]
    return table


def _figures(bet: Offered) -> Iterator[list[str]]:
    groups = bet.alike()
    for phases, solved in groups:
        listed, answer = listed_bet(Offered(bet.offer, (solved,))), odds(solved)
        where = f", {phases_words(solved.bet.game, phases)}" if groups[1:] else ""
        pays = _pays(listed.pays, "\n") or "no price"
        pays += f"\nless {listed.commission}" if listed.commission else ""
        edge = percent(answer.edge.per_bet) if answer.edge else ""
        wins = {each.probability(Side.WIN) for each in bet.everywhere if each.bet.start in phases}
        win = percent(answer.win) if len(wins) == 1 else "varies"
        yield [where, pays, win, short_odds(answer.win, answer.lose), edge]
