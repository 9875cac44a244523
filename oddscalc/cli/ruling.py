"""oddscalc ruling"""

from collections.abc import Iterator
from fractions import Fraction

import click

from oddscalc.analysis.ruling import Ruling, Settled
from oddscalc.api import answers
from oddscalc.cli import options
from oddscalc.cli.output import Records, answer, flat
from oddscalc.document.model import Block, Heading, Table
from oddscalc.figures import signed
from oddscalc.words import capitalised


@click.command(
    "ruling",
    epilog=options.examples(
        'ruling 7 4 9 4 --bet "caster wins"',
        'ruling 4-4 5-1 6-2 --bet "pass line" --bet "hard 8" --stake 5',
        'ruling 12 --given "main 8"',
    ),
)
@click.argument("throws", nargs=-1, required=True, metavar="THROW...")
@click.option(
    "--bet", "bets", metavar="BET", multiple=True, help="A bet made before the first throw."
)
@click.option(
    "--given", metavar="POSITION", help='Where the round stands at first: "main 7", "point 6".'
)
@options.house
@options.stake
@options.form
def command(
    throws: tuple[str, ...],
    bets: tuple[str, ...],
    given: str | None,
    house: str | None,
    stake: int | None,
    form: str,
) -> None:
    """What each throw meant, and who is paid.

    Give the throws in order, as totals (7) or as faces (4-3).
    """
    result = answers.ruling(throws, bets=bets, house=house, given=given, stake=stake)
    answer(form, result, lambda: _blocks(result), lambda: _records(result))


def _blocks(result: Ruling) -> Iterator[Block]:
    yield Heading(f"A ruling at {result.house}")
    rows = [[str(each.number), each.throw, each.meaning] for each in result.throws]
    yield Table(["Throw", "Dice", "Meaning"], rows, ">><")
    yield f"Next: {result.position}."
    for bet in result.bets:
        yield f"{capitalised(bet.bet)}: {_settled(bet)}\n({bet.reading})"


def _settled(bet: Settled) -> str:
    if bet.throw is None:
        return "still standing."
    verb = {"win": "won", "push": "pushed", "lose": "lost"}[bet.result]
    line = "" if bet.outcome == bet.result else f" ({bet.outcome})"
    if bet.chips is not None:
        return f"{verb} on throw {bet.throw}{line}. Net in chips: {signed(Fraction(bet.chips))}."
    net = "" if bet.net is None else f" Net for a stake of 1: {signed(bet.net)}."
    return f"{verb} on throw {bet.throw}{line}.{net}"


def _records(result: Ruling) -> Records:
    yield from map(flat, result.throws)
    for bet in result.bets:
        yield {"number": bet.throw} | {key: v for key, v in flat(bet).items() if key != "throw"}
