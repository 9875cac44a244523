"""How Hazard is taught: the order of its lessons, and its part of the guide and the web page."""

from itertools import chain

from oddscalc.editions.comparison import comparison
from oddscalc.editions.hazard import lessons
from oddscalc.editions.hazard.rules import rules_of
from oddscalc.figures import exact
from oddscalc.games.game import NOTHING
from oddscalc.games.hazard import MAIN, at_main, mains
from oddscalc.games.rounds import win_probability
from oddscalc.games.two_dice import TOTALS
from oddscalc.houses.hazard import AGAINST_CASTER, CASTER
from oddscalc.houses.house import House
from oddscalc.houses.offers import Offer
from oddscalc.teaching import rounds
from oddscalc.teaching.course import Course, Outline, PageBets
from oddscalc.teaching.lessons.betting import chips, side_bets
from oddscalc.teaching.lessons.throwing import first_throw, rules_to_read, the_race, two_dice
from oddscalc.teaching.lessons.whole_turn import whole_turn
from oddscalc.teaching.round_words import outlook_words
from oddscalc.text.rounds import Sentence
from oddscalc.words import listed, sentences

_EVENT_NAMES = Sentence(
    "Nick and Out", "At the table, any win is called a Nick and any loss an Out, at once or later."
)


def course(house: House) -> Course:
    return Course(
        house,
        _outline,
        lambda _: _EVENT_NAMES,
        "guide/hazard.html",
        _guide_context,
        PageBets(
            dict.fromkeys(("line", "ride"), "Bets on the round"),
            first_groups=("line",),
            likely_groups=("chance", "line", "first throw", "turn", "main"),
            is_example=_is_example,
            stake=CASTER,
        ),
        _setting_the_main,
    )


def _outline(house: House) -> Outline:
    game = house.game
    choices = " and ".join(
        f"the {each}" for each in ("fee", "ride") if each in house.chip_rule_topics
    )
    betting = {"Chips": chips(house, gives_its_name=False)}
    staking = {
        "Covering the stake": lessons.covering(house),
        choices.capitalize(): lessons.fee_and_ride(house),
    }
    if rounds.why_round_is_untaught(house):
        reading = {"Two dice": two_dice(), "The rules": rules_to_read(game)}
        return reading | betting | staking if rounds.has_usual_shape(house) else reading
    main = rounds.first_taught(game).get(MAIN)
    kept = "In this house it is always" if len(mains(game)) == 1 else "For now, let it be"
    introduction = f"Each round has a key total, called the Main. {kept} {main}."
    return {
        "Two dice": two_dice(),
        f"Main {main}": first_throw(game, introduction, _EVENT_NAMES.text),
        "The turn-about": the_race(house),
        "Other Mains": lessons.other_mains(house),
        **betting,
        "Side bets": chain(side_bets(game), lessons.printed_side_bets(house)),
        **staking,
        "A whole turn": whole_turn(house),
    }


def _setting_the_main(house: House) -> str:
    game, rules = house.game, rules_of(house)
    if rules.main_is_thrown:
        return sentences(
            "First the caster throws for the Main, the round's key total:",
            outlook_words(game, game.home),
            "For a fee, the caster may name it instead." if rules.main_may_be_chosen else "",
        )
    how = "The caster names it:" if len(mains(game)) > 1 else "Here it is always"
    return f"Each round has a key total, the Main. {how} {listed(mains(game))}."


def _guide_context(house: House) -> dict[str, object]:
    game, rules = house.game, rules_of(house)
    losing = rounds.losers(game, game.home) if rules.main_is_thrown else ()
    return {
        "mains": {
            main: exact(win_probability(game, game.dice, at_main(game, main)))
            for main in mains(game)
        },
        "thrown": rules.main_is_thrown,
        "may_choose": rules.main_may_be_chosen,
        "losing_strays": losing,
        "every_stray_loses": len(losing) + len(mains(game)) == len(TOTALS),
        "setting_ways": rounds.ALL_WAYS - rounds.count(*game.totals(game.home, NOTHING)),
        "changeable": lessons.changeable_totals(game),
        "comparison": comparison(hazard=house),
    }


def _is_example(offer: Offer) -> bool:
    is_usual = offer.group in ("line", "chance", "first throw", "turn")
    return is_usual and not offer.own_round and offer.name != AGAINST_CASTER
