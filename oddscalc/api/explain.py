"""A bet's odds, worked out step by step."""

from oddscalc.answers.explain import Explanation, answer
from oddscalc.api.public import Texts, result_of
from oddscalc.document.answer import Answer
from oddscalc.errors import Refusal
from oddscalc.files import protecting_inputs
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.house import House
from oddscalc.houses.load import HouseLike, built_in_name, load
from oddscalc.printing.answer_sheet import Output, answer_sheet
from oddscalc.reading.asked import asked_bet
from oddscalc.reading.find import read_given_pays
from oddscalc.teaching.derivation.derive import Derivation, derive


@protecting_inputs()
def explain_answer(
    bet: str,
    *,
    house: HouseLike | None = None,
    pays: Texts = None,
    dice: Texts = None,
    output: Output = None,
    theme: str | None = None,
    paper: str | None = None,
) -> Answer[Explanation]:
    """How a bet's odds are worked out, step by step. "hazard" or "craps" explains the game.

    With `output`, the working is written there as PDF, PNG or HTML.
    """
    sheet = answer_sheet(output, theme, paper)
    if game := _game_named(bet, house):
        if pays or dice:
            raise Refusal("--pays and --dice go with one bet, and not with a whole game.")
        derivation = _whole_game(game)
    else:
        derivation = derive(asked_bet(bet, house, read_dice(dice), read_given_pays(pays)))
    if sheet is None:
        return answer(derivation)
    from oddscalc.pieces.derivation import printed

    job = sheet.job(derivation.house, "derivation")
    return sheet.write(answer(derivation), printed(job, derivation))


def _whole_game(house: House) -> Derivation:
    from oddscalc.editions.choose import facts_of  # late, since one bet needs no edition
    from oddscalc.teaching.derivation.game import derive_game

    return derive_game(facts_of(house).course)


def _game_named(text: str, house: HouseLike | None) -> House | None:
    """A house's own bet of such a name comes first."""
    name = built_in_name(text) if isinstance(text, str) else None
    if name is None:
        return None
    named = load(name)
    if house is None:
        return named
    own = load(house)
    if own.bet(text):
        return None
    if own.root.slug != named.root.slug:
        raise Refusal(f"{own.name} does not play {named.game.title}. Leave out --house.")
    return own


explain = result_of(explain_answer)
