"""Hazard's table of figures as a document, and as rows for CSV."""

from collections.abc import Iterator
from functools import partial

from oddscalc.answers.table import standings_table, won_cells
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, TextTable
from oddscalc.document.records import Records, as_record
from oddscalc.editions.hazard.fee_advice import fee_advice
from oddscalc.editions.hazard.table import HazardTable, has_a_thrown_main, hazard_table
from oddscalc.figures import fraction_writer, percent
from oddscalc.games.dice import Dice
from oddscalc.houses.house import House
from oddscalc.words import listed


def answer(house: House, dice: Dice) -> Answer[HazardTable]:
    result = hazard_table(house, dice)
    return Answer(result, partial(_blocks, result, house, dice), partial(_records, result))


def _blocks(result: HazardTable, house: House, dice: Dice, whole: bool) -> Iterator[Block]:
    yield Heading(f"{house.name}, with {dice}")
    fraction, share, odds = won_cells(result.win, whole)
    thrown = has_a_thrown_main(result)
    how = "a thrown Main" if thrown else house.game.home
    yield (
        f"With {how} the caster wins {fraction} of rounds ({share}), so true odds are {odds}. "
        "Like all the odds here, they are against the caster."
    )
    rows = []
    for total, main in result.mains.items():
        p = main.probability
        is_thrown = [] if p is None else [fraction_writer(whole)(p), percent(p)]
        rows.append([str(total), *is_thrown, *won_cells(main.win, whole)])
    header = ["Main", *(["How often", ""] if thrown else []), "Caster wins", "", "True odds"]
    yield TextTable(header, rows, ">" * len(header))

    for total, main in result.mains.items():
        yield Heading(
            f"Main {total}. First throw: Nick on {listed(main.nick) or 'nothing'}; "
            f"Out on {listed(main.out) or 'nothing'}"
        )
        if main.chances:
            yield standings_table("Chance", main.chances, "Caster", whole)

    worths = {t: m.choice_worth for t, m in result.mains.items() if m.choice_worth is not None}
    if worths:
        yield Heading("What the caster gains by naming the Main")
        rows = [
            [
                str(total),
                fraction_writer(whole)(worth),
                f"+{percent(worth)}" if worth > 0 else percent(worth),
            ]
            for total, worth in worths.items()
        ]
        yield TextTable(["Main", "Share of the stake", ""], rows, ">>>")
    if advice := fee_advice(house, result, dice):
        yield advice
    if result.rides:
        yield Heading(f"Letting it ride, from {how}")
        rows = [
            [str(ride.rounds), *won_cells(ride.win, whole), ride.pays, percent(ride.edge)]
            for ride in result.rides
        ]
        yield TextTable(["Rounds", "Caster wins", "", "True odds", "Pays", "Cost"], rows, ">>>>>>")
        yield "The cost is what the caster loses on average, as a share of the first stake."


def _records(result: HazardTable) -> Records:
    whole_round = {"probability": None, "win": result.win, "true_odds": result.true_odds}
    yield {"main": None, "chance": None, **whole_round}
    for total, main in result.mains.items():
        yield {"main": total, **as_record(main)}
        for chance, standing in main.chances.items():
            yield {"main": total, "chance": chance, **as_record(standing)}
