"""A house's lessons, in order."""

from oddscalc.games.hazard import MAIN
from oddscalc.houses.house import House, check_has_lessons
from oddscalc.teaching.lessons.betting import against, chips, side_bets
from oddscalc.teaching.lessons.questions import Lesson
from oddscalc.teaching.lessons.throwing import first_throw, other_mains, turn_about, two_dice
from oddscalc.teaching.rounds import first_taught


def lessons(house: House) -> tuple[Lesson, ...]:
    """A lesson that the house's rules leave empty is left out."""
    check_has_lessons(house)
    game, opening = house.game, first_taught(house.game)
    planned = {
        "Two dice": two_dice(),
        f"Main {opening.get(MAIN)}" if opening.get(MAIN) else "The come-out": first_throw(
            game, opening
        ),
        "The turn-about" if opening.get(MAIN) else "The point": turn_about(game, opening),
        "Other Mains": other_mains(house, opening),
        "Chips": chips(house),
        "Betting against": against(house),
        "Side bets": side_bets(house, opening),
    }
    filled = (Lesson(title, tuple(beats)) for title, beats in planned.items())
    return tuple(lesson for lesson in filled if lesson.beats)
