"""Closed forms: for Python, and as the answer of each command whose dice have a symbol."""

from oddscalc.answers import formulas
from oddscalc.answers.closed_form import ClosedForm
from oddscalc.api.public import Texts
from oddscalc.document.answer import Answer
from oddscalc.errors import Refusal
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.load import HouseLike, load
from oddscalc.play.wager import TableBet
from oddscalc.reading.asked import asked, asked_bet
from oddscalc.reading.find import read_given_pays
from oddscalc.reading.staking import check_stake_is_allowed
from oddscalc.text.bet_reading import reading_of


def closed_form(
    bet: str, *, dice: Texts, house: HouseLike | None = None, pays: Texts = None
) -> ClosedForm:
    """A bet's figures as sympy expressions in the symbol that the dice's weights use.

    An event without an end, such as "two 7s in a row", gives the figures of the wait for it.
    """
    thrown, price = read_dice(dice, symbolic=True), read_given_pays(pays)
    solved = asked(bet, house, thrown, price, or_event=True)
    return ClosedForm(solved.bet.phrase, reading_of(solved), solved)


def odds_answer(
    bet: str, *, house: HouseLike | None, pays: Texts, stake: int | None, dice: Texts
) -> Answer[None]:
    if stake is not None:
        raise Refusal("Closed forms are for a stake of 1. Leave out --stake.")
    solved = asked(bet, house, read_dice(dice, symbolic=True), read_given_pays(pays))
    return formulas.wait_formulas(solved) if solved.waits else formulas.odds_formulas(solved)


def wait_answer(event: str, *, house: HouseLike | None, dice: Texts) -> Answer[None]:
    return formulas.wait_formulas(asked(event, house, read_dice(dice, symbolic=True), asks="wait"))


def table_answer(*, house: HouseLike, dice: Texts) -> Answer[None]:
    chosen = load(house)
    return formulas.table_formulas(chosen, read_dice(dice, symbolic=True).for_game(chosen.game))


def bankroll_answer(
    bet: str,
    *,
    stake: int,
    start: int | None,
    goal: int | None,
    house: HouseLike | None,
    pays: Texts,
    dice: Texts,
    **others: object,
) -> Answer[None]:
    if any(option is not None for option in others.values()):
        raise Refusal(
            "With a symbol or --format latex the answer is a closed form, which takes --from and "
            "--to, and no --rounds, --progression or printed page."
        )
    played = TableBet(asked_bet(bet, house, read_dice(dice, symbolic=True), read_given_pays(pays)))
    if start is None or goal is None:
        raise Refusal("A bankroll has a closed form only with --from and --to.")
    check_stake_is_allowed(played, stake)
    return formulas.bankroll_formulas(played, stake, start, goal)
