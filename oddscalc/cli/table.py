"""oddscalc table"""

from collections.abc import Iterator, Mapping
from fractions import Fraction

import click

from oddscalc.analysis.fee import fee_advice
from oddscalc.analysis.table import CrapsTable, HazardTable, Standing, table
from oddscalc.cli import options
from oddscalc.cli.output import Records, answer, flat, shown
from oddscalc.document.model import Block, Heading, Table
from oddscalc.figures import percent, short_odds
from oddscalc.games.dice import Dice, read_dice
from oddscalc.houses.house import House
from oddscalc.houses.load import load
from oddscalc.words import listed


@click.command(
    "table",
    epilog=options.examples("table", "table --house craps", "table --format csv > hazard.csv"),
)
@options.house
@options.dice
@options.form_or_latex
@options.whole
def command(house: str | None, dice: tuple[str, ...], form: str, whole: bool) -> None:
    """Every Main, Chance and point, with true odds."""
    chosen = load("hazard" if house is None else house)
    if options.needs_formulas(dice, form):
        from oddscalc.cli.formulas import table_formulas

        table_formulas(chosen, dice, form, whole)
        return
    thrown = read_dice(dice)
    result = table(chosen, thrown)
    title = Heading(f"{chosen.name}, with {thrown}")
    if isinstance(result, CrapsTable):
        answer(form, result, lambda: [title, *_craps(result, whole)], lambda: _points(result))
    else:
        answer(
            form,
            result,
            lambda: [title, *_hazard(result, chosen, thrown, whole)],
            lambda: _mains(result),
        )


def _won(win: Fraction, whole: bool) -> list[str]:
    return [shown(whole)(win), percent(win), short_odds(win, 1 - win, 10**9 if whole else 9)]


def _standings(name: str, standings: Mapping[int, Standing], who: str, whole: bool) -> Table:
    rows = [
        [
            str(total),
            shown(whole)(each.probability),
            percent(each.probability),
            *_won(each.win, whole),
        ]
        for total, each in standings.items()
    ]
    return Table([name, "Is set", "", f"{who} wins", "", "True odds"], rows, ">>>>>>")


def _craps(result: CrapsTable, whole: bool) -> Iterator[Block]:
    fraction, share, odds = _won(result.win, whole)
    yield f"The shooter wins {fraction} of rounds ({share}). True odds against: {odds}."
    craps = f"and {listed(result.craps)} is craps" if result.craps else "and no total is craps"
    yield f"On the come-out {listed(result.natural) or 'no total'} is a natural, {craps}."
    yield _standings("Point", result.points, "Shooter", whole)
    yield "True odds are against the shooter: losses to wins."


def _hazard(result: HazardTable, house: House, dice: Dice, whole: bool) -> Iterator[Block]:
    fraction, share, odds = _won(result.win, whole)
    thrown = any(main.probability is not None for main in result.mains.values())
    how = "a thrown Main" if thrown else house.game.home
    yield (
        f"With {how} the caster wins {fraction} of rounds ({share}). True odds: {odds}. "
        "All odds here are against the caster: losses to wins."
    )
    rows = []
    for total, main in result.mains.items():
        p = main.probability
        is_thrown = [] if p is None else [shown(whole)(p), percent(p)]
        rows.append([str(total), *is_thrown, *_won(main.win, whole)])
    header = ["Main", *(["Is thrown", ""] if thrown else []), "Caster wins", "", "True odds"]
    yield Table(header, rows, ">" * len(header))

    for total, main in result.mains.items():
        yield Heading(
            f"Main {total}. First throw: Nick on {listed(main.nick) or 'nothing'}; "
            f"Out on {listed(main.out) or 'nothing'}"
        )
        if main.chances:
            yield _standings("Chance", main.chances, "Caster", whole)

    worths = {t: m.choice_worth for t, m in result.mains.items() if m.choice_worth is not None}
    if worths:
        yield Heading("What choosing the Main is worth, against throwing for it")
        rows = [
            [str(total), shown(whole)(worth), "+" * (worth > 0) + percent(worth)]
            for total, worth in worths.items()
        ]
        yield Table(["Main", "Of the stake", ""], rows, ">>>")
    if advice := fee_advice(house, result, dice):
        yield advice
    if result.rides:
        yield Heading(f"Letting it ride, from {how}")
        rows = [
            [str(ride.rounds), *_won(ride.win, whole), ride.pays, percent(ride.edge)]
            for ride in result.rides
        ]
        yield Table(["Rounds", "Caster wins", "", "True odds", "Pays", "Costs"], rows, ">>>>>>")
        yield "The cost is the mean loss, as a share of the first stake."


def _points(result: CrapsTable) -> Records:
    yield {"point": None, "probability": None, "win": result.win, "true_odds": result.true_odds}
    for point, standing in result.points.items():
        yield {"point": point, **flat(standing)}


def _mains(result: HazardTable) -> Records:
    whole_round = {"probability": None, "win": result.win, "true_odds": result.true_odds}
    yield {"main": None, "chance": None, **whole_round}
    for total, main in result.mains.items():
        yield {"main": total, **flat(main)}
        for chance, standing in main.chances.items():
            yield {"main": total, "chance": chance, **flat(standing)}
