"""The public functions for the harder questions."""

from fractions import Fraction
from typing import overload

from oddscalc.analysis import closed_form as closed_form_study
from oddscalc.analysis import simulation
from oddscalc.analysis.bankroll import Bankroll
from oddscalc.analysis.bankroll_answer import outlook
from oddscalc.analysis.find import find, read_given_pays
from oddscalc.analysis.night import Night
from oddscalc.api.answers import Texts
from oddscalc.files import sparing_inputs
from oddscalc.games.dice import read_dice
from oddscalc.houses.load import HouseLike
from oddscalc.printing.answer_sheet import Output, answer_sheet


@overload
def bankroll(
    bet: str,
    *,
    stake: int,
    start: int,
    goal: int,
    house: HouseLike | None = None,
    pays: Texts = None,
    dice: Texts = None,
    output: Output = None,
    theme: str | None = None,
    paper: str | None = None,
) -> Bankroll: ...


@overload
def bankroll(
    bet: str,
    *,
    stake: int,
    rounds: int,
    confidence: str | Fraction | None = None,
    house: HouseLike | None = None,
    pays: Texts = None,
    dice: Texts = None,
    output: Output = None,
    theme: str | None = None,
    paper: str | None = None,
) -> Night: ...


@sparing_inputs()
def bankroll(
    bet: str,
    *,
    stake: int,
    start: int | None = None,
    goal: int | None = None,
    rounds: int | None = None,
    confidence: str | Fraction | None = None,
    house: HouseLike | None = None,
    pays: Texts = None,
    dice: Texts = None,
    output: Output = None,
    theme: str | None = None,
    paper: str | None = None,
) -> Bankroll | Night:
    """One bet made over and over: from `start` chips to `goal`, or for so many `rounds`.

    With `output`, the answer and its chart are written there as PDF, PNG or HTML.
    """
    sheet = answer_sheet(output, theme, paper)
    solved = find(bet, house, read_dice(dice), read_given_pays(pays))
    found = outlook(solved, stake, start, goal, rounds, confidence)
    if sheet:
        from oddscalc.printing.pieces.bankroll import write_outlook

        write_outlook(found, found.chart(), solved.house, sheet)
    return found.result


def closed_form(
    bet: str, *, dice: Texts, house: HouseLike | None = None, pays: Texts = None
) -> closed_form_study.ClosedForm:
    """A bet's figures as sympy expressions in the symbol that the dice's weights use.

    An event without an end, such as "two 7s in a row", gives the figures of the wait for it.
    """
    thrown, price = read_dice(dice, symbolic=True), read_given_pays(pays)
    return closed_form_study.closed_form(find(bet, house, thrown, price, or_event=True))


def simulate(
    bet: str,
    *,
    seed: int = 1,
    rounds: int | None = None,
    house: HouseLike | None = None,
    pays: Texts = None,
    dice: Texts = None,
) -> simulation.Simulation:
    """The bet played with random dice, beside its exact figures. It is a check, not an answer."""
    solved = find(bet, house, read_dice(dice), read_given_pays(pays))
    return simulation.simulate(solved, seed, rounds)
