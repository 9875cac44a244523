"""The answer to a question on naming the Main: which is best, or whether the fee is worth it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from oddscalc.analysis.phase_odds import ByTotal
from oddscalc.answers.asked import Asked
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, TextTable
from oddscalc.document.records import as_record
from oddscalc.editions.hazard.fee_advice import fee_advice
from oddscalc.editions.hazard.table import (
    HazardTable,
    casters_stake,
    has_a_thrown_main,
    hazard_table,
)
from oddscalc.errors import Refusal
from oddscalc.figures import exact, fraction, fraction_writer, percent, significant
from oddscalc.games.dice import Dice
from oddscalc.games.hazard import Fee, HazardRules, at_main, has_mains_and_chances
from oddscalc.houses.chips import read_stake
from oddscalc.houses.hazard import read_fee
from oddscalc.houses.house import House
from oddscalc.play.hazard import fee_in_chips
from oddscalc.play.wager import TableBet, Wager
from oddscalc.questions.main_choice import MainQuestion
from oddscalc.reading.staking import check_stake_is_allowed
from oddscalc.words import counted, listed


@dataclass(frozen=True)
class MainChoice:
    house: str
    wins: Mapping[int, Fraction]
    """The caster's probability of a Nick with each Main."""
    asked: Asked


def answer(question: MainQuestion, house: House, dice: Dice) -> Answer[MainChoice]:
    if not (isinstance(house.rules, HazardRules) and has_mains_and_chances(house.game)):
        raise Refusal(f"{house.name} is not played by Hazard's Mains, so there is none to name.")
    table = hazard_table(house, dice)
    wins = {total: main.win for total, main in table.mains.items()}
    asked = (
        _fee(question, house, dice, table) if question.asks == "fee" else _ranked(question, table)
    )
    result = MainChoice(house.name, ByTotal(wins), asked)

    def blocks(whole: bool) -> Iterator[Block]:
        yield asked.sentence
        written = fraction_writer(whole)
        rows = [[str(main), written(win), percent(win)] for main, win in wins.items()]
        if has_a_thrown_main(table):
            rows.append(["Thrown", written(table.win), percent(table.win)])
        yield TextTable(["Main", "Caster wins", ""], rows, ">>>")
        if advice := fee_advice(house, table, dice):
            yield advice

    return Answer(result, blocks, lambda: [as_record(result)])


def _ranked(question: MainQuestion, table: HazardTable) -> Asked:
    win = (max if question.asks == "best" else min)(main.win for main in table.mains.values())
    mains = [total for total, main in table.mains.items() if main.win == win]
    if len(table.mains) == 1:
        always = (
            f"The Main is always {mains[0]} here, and the caster wins {percent(win)} of rounds."
        )
        return Asked("main", exact(mains[0]), always)
    which = f"Mains {listed(mains, 'and')} are" if len(mains) > 1 else f"Main {mains[0]} is"
    thrown = (
        f", against {percent(table.win)} with a thrown Main" if has_a_thrown_main(table) else ""
    )
    wins = f"the caster wins {percent(win)} of rounds ({fraction(win)}){thrown}"
    value = exact(mains[0]) if len(mains) == 1 else None
    return Asked("main", value, f"{which} {question.asks}: {wins}.")


def _fee(question: MainQuestion, house: House, dice: Dice, table: HazardTable) -> Asked:
    worths = {total: main.choice_worth for total, main in table.mains.items()}
    if not (house.has_fee and has_a_thrown_main(table)):
        raise Refusal(f"At {house.name} the caster has no choice between a fee and a thrown Main.")
    main = question.main or max(worths, key=lambda total: worths[total] or 0)
    if main not in worths:
        raise Refusal(f"{main} cannot be the Main. It is {listed(worths)}.")
    worth = Fraction(worths[main] or 0)
    fee = house.rulebook.fee if question.fee is None else _fee_asked(question.fee, house)
    if worth <= 0:
        return Asked("expected_value", None, f"No. Main {main} is no better than a thrown Main.")
    if question.stake is None:
        return Asked("expected_value", None, _from_what_stake(house, main, worth, fee))

    stake = read_stake(question.stake, house.chips)
    gain = _gain(house, dice, main, stake)
    gains = (
        f"On a stake of {stake:,}, naming Main {main} gains {significant(gain)} chips on average "
        "in one round"
    )
    if fee is None:
        most = ceil(gain) - 1
        verdict = f"Only if it is {counted(most, 'chip')} or less"
        verdict = verdict if most > 0 else "No, unless it is free"
        return Asked("expected_value", None, f"{verdict}. {gains}. The house has not set its fee.")
    due = fee_in_chips(house, stake, fee)
    verdict = "Yes" if gain > due else "No" if gain < due else "It makes no difference"
    said = f"{verdict}. {gains}, and the fee is {counted(due, 'chip')}."
    return Asked("expected_value", exact(gain - due), said)


def _fee_asked(written: str, house: House) -> Fee | None:
    if written.endswith("%"):
        return read_fee(written, house.chips)
    return Fee(Fraction(read_stake(written, house.chips)), of_stake=False)


def _from_what_stake(house: House, main: int, worth: Fraction, fee: Fee | None) -> str:
    gains = f"Naming Main {main} gains {percent(worth)} of the stake in one round"
    if fee and fee.of_stake:
        verdict = "Yes" if worth > fee.amount else "No"
        return (
            f"{verdict}, but for rounding. {gains}, and the fee is {percent(fee.amount)}. It is "
            "paid in whole chips, so give your stake to be sure."
        )
    chips = int(fee.amount) if fee else 1
    least = floor(chips / worth) + 1
    most = house.chips.maximum
    over = ", which is over the house's limit" if most and least > most else ""
    return (
        f"A fee of {counted(chips, 'chip')} is worth paying on a stake of {least:,} or more{over}. "
        f"{gains}."
    )


def _gain(house: House, dice: Dice, main: int, stake: int) -> Fraction:
    """What naming the Main adds to the mean net, in chips as the table pays them."""
    thrown = casters_stake(house, dice)
    bet = TableBet(thrown)
    check_stake_is_allowed(bet, stake)
    wager = Wager.of(bet, stake)
    named, usual = (
        sum(exact(p) * wager.settled(result).net for result, p in each.solution.results.items())
        for each in (thrown.starting(at_main(house.game, main)), thrown)
    )
    return Fraction(named - usual)
