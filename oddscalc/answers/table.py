"""A house's table, set out."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import partial

from oddscalc.analysis.phase_odds import Standing
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, Table
from oddscalc.document.records import Records, flat
from oddscalc.editions.craps.table import CrapsTable
from oddscalc.editions.generic.table import GameTable
from oddscalc.editions.hazard.fee_advice import fee_advice
from oddscalc.editions.hazard.table import HazardTable
from oddscalc.editions.table import AnyTable, table
from oddscalc.figures import percent, short_odds, shown
from oddscalc.games.dice import Dice
from oddscalc.houses.house import House
from oddscalc.words import capitalised, listed


def answer(house: House, dice: Dice) -> Answer[AnyTable]:
    result, title = table(house, dice), Heading(f"{house.name}, with {dice}")
    match result:
        case HazardTable() as hazard:
            blocks, records = partial(_hazard, hazard, house, dice), partial(_mains, hazard)
        case CrapsTable() as craps:
            blocks, records = partial(_craps, craps), partial(_points, craps)
        case GameTable() as own:
            blocks, records = partial(_own, own, house, dice), partial(_phases, own)
    return Answer(result, lambda whole: [title, *blocks(whole)], records)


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
            [str(total), shown(whole)(worth), f"+{percent(worth)}" if worth > 0 else percent(worth)]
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


def _own(result: GameTable, house: House, dice: Dice, whole: bool) -> Iterator[Block]:
    player = house.game.player
    for phase in result.phases:
        yield Heading(capitalised(phase.position))
        rows = [
            [capitalised(f"{line.throws} {line.meaning}"), shown(whole)(p), percent(p)]
            for line in phase.throws
            for p in [line.probability]
        ]
        yield Table(["The next throw", "Probability", ""], rows, "<>>")
        odds = phase.true_odds if whole else short_odds(phase.win, phase.lose, 9)
        yield (
            f"From here the {player} wins {shown(whole)(phase.win)} of rounds "
            f"({percent(phase.win)}). True odds against: {odds}."
        )
    yield Heading("The totals of one throw")
    rows = [
        [str(total), f"{int(p * dice.all_ways):,}", *_won(p, whole)]
        for total, p in result.totals.items()
    ]
    header = ["Total", f"Ways in {dice.all_ways:,}", "Probability", "", "True odds"]
    yield Table(header, rows, ">>>>>")


def _phases(result: GameTable) -> Records:
    for phase in result.phases:
        yield from ({**flat(phase), **flat(line)} for line in phase.throws)
    for total, p in result.totals.items():
        yield {"throws": str(total), "probability": p}
