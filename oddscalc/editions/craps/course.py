"""How Craps is taught: the order of its lessons, and its part of the guide and the web page."""

from itertools import chain

from oddscalc.editions.comparison import comparison
from oddscalc.editions.craps import lessons
from oddscalc.editions.craps.bets import (
    HOP_GROUPS,
    LINE_GROUPS,
    ONE_THROW_GROUPS,
)
from oddscalc.games.craps import POINT_MADE, SEVEN_OUT
from oddscalc.games.game import Game
from oddscalc.houses.house import House
from oddscalc.houses.offers import ODDS_GROUPS, Offer
from oddscalc.teaching import rounds
from oddscalc.teaching.course import Course, Outline, PageBets
from oddscalc.teaching.lessons.betting import chips, side_bets
from oddscalc.teaching.lessons.throwing import first_throw, rules_to_read, the_race, two_dice
from oddscalc.teaching.lessons.whole_turn import whole_turn
from oddscalc.text.rounds import Sentence

_HEADINGS = {
    **dict.fromkeys(LINE_GROUPS, "Bets on the round"),
    **dict.fromkeys(ODDS_GROUPS, "Odds behind a bet"),
    **dict.fromkeys(("place", "place to lose", "buy", "lay", "put", "big"), "Bets on one number"),
    **dict.fromkeys((*ONE_THROW_GROUPS, *HOP_GROUPS, "split"), "Side bets on one throw"),
}


def course(house: House) -> Course:
    page_bets = PageBets(
        _HEADINGS,
        first_groups=LINE_GROUPS,
        likely_groups=(*LINE_GROUPS, "field", "place", "hardways"),
        is_example=_is_example,
    )
    return Course(house, _outline, _event_names, "guide/craps.html", _guide_context, page_bets)


def _outline(house: House) -> Outline:
    game = house.game
    betting = {"Chips": chips(house, gives_its_name=True)}
    if rounds.why_round_is_untaught(house):
        return {
            "Two dice": two_dice(),
            "The rules": rules_to_read(game),
            **(
                betting | {"The Field": lessons.field(house)}
                if rounds.has_usual_shape(house)
                else {}
            ),
        }
    introduction = "The first throw of a round is called the come-out."
    loss = "Losing in that way is called a seven-out." if lessons.has_usual_race_calls(game) else ""
    return {
        "Two dice": two_dice(),
        "The come-out": first_throw(game, introduction, _event_names(house).text),
        "The point": the_race(house, loss),
        **betting,
        "Betting against": lessons.against(house),
        "Side bets": chain(side_bets(game), lessons.placing(house)),
        "Taking odds": lessons.taking_odds(house),
        "Come": lessons.come(house),
        "The Field": lessons.field(house),
        "A whole turn": whole_turn(house),
    }


def _has_usual_calls(game: Game) -> bool:
    """Whether each name for a win or a loss is still kept for its own part of the round."""
    astray = game.totals(game.home, POINT_MADE) + game.totals(game.home, SEVEN_OUT)
    return not astray and lessons.has_usual_race_calls(game)


def _event_names(house: House) -> Sentence:
    game, topic = house.game, "Natural, craps and seven-out"
    if not _has_usual_calls(game):
        either = (
            'a win is called a "natural" or a "made point", and a loss "craps" or a "seven-out"'
        )
        return Sentence(topic, f"At the table, {either}.")
    lost = ', and a come-out loss "craps"' if rounds.losers(game, game.home) else ""
    later = ' A later win is a "made point", and a later loss a "seven-out".'
    later = later if rounds.races(game, game.home) else ""
    return Sentence(topic, f'At the table, a come-out win is called a "natural"{lost}.{later}')


def _guide_context(house: House) -> dict[str, object]:
    return {
        "has_usual_calls": _has_usual_calls(house.game),
        "event_names": _event_names(house).text,
        "comparison": comparison(craps=house),
    }


def _is_example(offer: Offer) -> bool:
    is_usual = offer.group in (*LINE_GROUPS, "field") and not offer.own_round
    return is_usual or offer.name == "Pass odds"
