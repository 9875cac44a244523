"""A worksheet's parts, by level or by topic, with every answer held against the solver's."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from oddscalc.analysis.second_opinion import confirm
from oddscalc.errors import Refusal
from oddscalc.houses.house import House
from oddscalc.teaching import limits
from oddscalc.teaching.exercises.chains import chains
from oddscalc.teaching.exercises.counting import counting
from oddscalc.teaching.exercises.exercise import Exercise, Method
from oddscalc.teaching.exercises.prices import prices
from oddscalc.teaching.syllabus import LEVELS, TOPICS

_MAKERS = counting, prices, chains
_IN_A_TOPIC = 5
_MOST_DRAWS = 12


@dataclass(frozen=True)
class Level:
    """One part of a worksheet."""

    number: int | None
    """None for a topic."""
    title: str
    exercises: tuple[Exercise, ...]
    methods: tuple[tuple[Method, Exercise | None], ...]
    """Those that the exercises need, each with its worked example if it has one."""


def check_seed(seed: int) -> None:
    if type(seed) is not int or not 0 <= seed <= limits.SEED:
        raise Refusal(f"The seed must be a whole number from 0 to {limits.SEED:,}.")


def worksheet(
    house: House, seed: int, level: int | None = None, topic: str | None = None
) -> tuple[Level, ...]:
    """A level has the same exercises alone as it has among all three."""
    check_seed(seed)
    rng = Random(seed)
    if topic:
        return (_level(None, TOPICS[topic], _on_topic(house, rng, topic)),)
    drawn = [[*make(house, rng)] for make in _MAKERS[:level]]
    wanted = (number for number in LEVELS if level in (None, number))
    return tuple(_level(number, LEVELS[number], drawn[number - 1]) for number in wanted)


def _on_topic(house: House, rng: Random, topic: str) -> list[Exercise]:
    found: dict[str, Exercise] = {}
    makers = [*_MAKERS]
    for _ in range(_MOST_DRAWS):
        drawn = {make: [e for e in make(house, rng) if e.method.topic == topic] for make in makers}
        makers = [make for make in makers if drawn[make]]
        found |= {each.asks: each for make in makers for each in drawn[make]}
        if len(found) >= _IN_A_TOPIC:
            break
    if not found:
        raise Refusal(f"The rules of {house.name} give no exercise on {topic}. Choose another.")
    exercises = [*found.values()][:_IN_A_TOPIC]
    methods = [each.method for each in exercises]
    return sorted(exercises, key=lambda each: methods.index(each.method))


def _level(number: int | None, title: str, exercises: Iterable[Exercise]) -> Level:
    exercises = tuple(exercises)
    needed = dict.fromkeys(each.method for each in exercises)
    methods = tuple((method, method.example() if method.example else None) for method in needed)
    every = (*exercises, *(example for _, example in methods if example))
    confirm({each.asks: (each.solvers_value(), each.value) for each in every})
    return Level(number, title, exercises, methods)
