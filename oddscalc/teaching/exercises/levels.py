"""A worksheet's three levels, with every answer held against the solver's."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from oddscalc.analysis.second_opinion import confirm
from oddscalc.errors import Refusal
from oddscalc.houses.house import House
from oddscalc.teaching import limits
from oddscalc.teaching.exercises.chains import chains
from oddscalc.teaching.exercises.counting import counting
from oddscalc.teaching.exercises.exercise import Exercise
from oddscalc.teaching.exercises.prices import prices
from oddscalc.teaching.rounds import ALL_WAYS


@dataclass(frozen=True)
class Level:
    title: str
    hint: str
    exercises: tuple[Exercise, ...]


def worksheet(house: House, seed: int) -> tuple[Level, ...]:
    if type(seed) is not int or not 0 <= seed <= limits.SEED:
        raise Refusal(f"The seed must be a whole number from 0 to {limits.SEED:,}.")
    luck = Random(seed)

    def level(title: str, hint: str, make: Callable[[House, Random], Iterator[Exercise]]) -> Level:
        exercises = tuple(make(house, luck))
        confirm({each.asks: (each.solvers_value(), each.value) for each in exercises})
        return Level(title, hint, exercises)

    return (
        level(
            "Counting throws",
            f"Two fair dice can fall in {ALL_WAYS} equally likely ways. List those that you need.",
            counting,
        ),
        level(
            "Races and prices",
            "In a race between two totals, a throw that is neither of them can be left out.",
            prices,
        ),
        level(
            "Markov chains",
            "Name the states: all that must be remembered between throws. Then look one throw on.",
            chains,
        ),
    )
