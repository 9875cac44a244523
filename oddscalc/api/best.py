"""The play that is likeliest to reach a goal."""

from oddscalc.analysis.bankroll import check_goal
from oddscalc.analysis.best.caster import Caster
from oddscalc.analysis.best.play import among_bets, as_caster
from oddscalc.answers.best import BestAnswer
from oddscalc.answers.best_result import Best
from oddscalc.api.public import Texts, result_of
from oddscalc.document.answer import Answer
from oddscalc.files import protecting_inputs
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.load import USUAL_HOUSE, HouseLike, load
from oddscalc.printing.answer_sheet import Output, answer_sheet
from oddscalc.reading.best import banked_bets, casters_bet, named_bets
from oddscalc.text.best import bet_words


@protecting_inputs()
def best_answer(
    *,
    start: int,
    goal: int,
    bets: Texts = None,
    house: HouseLike | None = None,
    dice: Texts = None,
    output: Output = None,
    theme: str | None = None,
    paper: str | None = None,
) -> Answer[Best]:
    """The plan that is likeliest to turn `start` chips into `goal` or more, one bet at a time.

    Without `bets` it chooses among all that the house banks, or in Hazard plays as the caster.
    With `output`, the plan is written there as a card, in PDF, PNG or HTML.
    """
    sheet = answer_sheet(output, theme, paper)
    found = best_of(start, goal, bets, house, dice)
    if sheet is None:
        return found.answer
    return sheet.printed(found.answer, found.play.house, "plan", found.card())


def best_of(
    start: int, goal: int, bets: Texts, house: HouseLike | None, dice: Texts = None
) -> BestAnswer:
    check_goal(start, goal)
    choice, named = read_dice(dice), None if house is None else load(house)
    if bets:
        chosen = named_bets([bets] if isinstance(bets, str) else bets, named, choice)
        among = [*dict.fromkeys(map(bet_words, chosen))]
        return BestAnswer(among_bets(chosen, start, goal), among)
    named = named or load(USUAL_HOUSE)
    if stake := casters_bet(named, choice):
        return BestAnswer(as_caster(Caster(stake), start, goal))
    return BestAnswer(among_bets(banked_bets(named, choice), start, goal))


best = result_of(best_answer)
