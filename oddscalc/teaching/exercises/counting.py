"""Level 1: counting the ways of one throw."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from oddscalc.analysis.find import find
from oddscalc.document.formulas import Figure, Unknown, equal, less, plus
from oddscalc.document.model import Block
from oddscalc.games.hazard import (
    MAIN,
)
from oddscalc.games.two_dice import SIDES, TOTALS
from oddscalc.houses.house import House
from oddscalc.teaching.exercises.exercise import OPEN, Exercise, share
from oddscalc.teaching.round_words import TERMS, ways_words
from oddscalc.teaching.rounds import ALL_WAYS, count, losers, openings, winners
from oddscalc.words import listed, spelt


def _any_of(*totals: int) -> Block:
    whole = share(*totals)
    return equal(Unknown("p"), plus(map(share, totals)), whole, Figure.of(whole.value))


def counting(house: House, luck: Random) -> Iterator[Exercise]:
    game, (total, first, second, priced) = house.game, luck.sample(OPEN, 4)
    not_level = f"The {spelt(len(TOTALS))} totals are not equally likely."
    yield Exercise(
        f"What is the probability that one throw of two dice makes a total of {total}?",
        (f"The ways are {ways_words(total)}.", _any_of(total)),
        share(total).value,
        Fraction(1, len(TOTALS)),
        not_level,
        find(f"{total} next throw", house),
    )
    first, second = sorted((first, second))
    pairs = sum((count(each) + 1) // 2 for each in (first, second))
    yield Exercise(
        f"What is the probability that one throw makes either {first} or {second}?",
        ("No throw makes both totals, so add their ways.", _any_of(first, second)),
        share(first, second).value,
        Fraction(pairs, sum((count(each) + 1) // 2 for each in TOTALS)),
        "That counts 1-2 and 2-1 as one way, but such a pair comes twice as often as a double.",
        find(f"{first} or {second} next throw", house),
    )
    face, one, both = luck.randint(1, SIDES), Figure(SIDES, ALL_WAYS), Figure(1, ALL_WAYS)
    either = Figure(2 * SIDES - 1, ALL_WAYS)
    yield Exercise(
        f"What is the probability that at least one of the two dice shows a {face}?",
        (
            f"Each die shows it in {SIDES} ways, but {face}-{face} stands in both lists.",
            equal(Unknown("p"), less(plus([one, one]), both), either),
        ),
        either.value,
        2 * one.value,
        f"That counts {face}-{face} twice.",
        find(f"{listed(f'{face}-{n}' for n in range(1, SIDES + 1))} next throw", house),
    )
    at_once = [
        (at, verb, totals)
        for at in openings(game)
        for verb, totals in (("wins", winners(game, at)), ("loses", losers(game, at)))
        if 0 < len(totals) < len(TOTALS)
    ]
    if at_once:
        (at, verb, totals), terms = luck.choice(at_once), TERMS[game.name]
        main = f" with Main {at.get(MAIN)}" if at.get(MAIN) else ""
        yield Exercise(
            f"In {game.title}{main}, the {terms.player} {verb} at once if the "
            f"{terms.first} is {listed(totals)}. What is the probability of that?",
            ("Count the ways to each total.", _any_of(*totals)),
            share(*totals).value,
            Fraction(len(totals), len(TOTALS)),
            f"That counts totals where it should count ways. {not_level}",
            find(f"{listed(totals)} next throw", house),
        )
    against = Figure(ALL_WAYS - count(priced), count(priced))
    yield Exercise(
        "True odds set the ways to lose against the ways to win. What are the true odds against "
        f"making {priced} on one throw?",
        (
            f"{count(priced)} ways win, and the other {against.top} lose.",
            equal(Unknown("odds"), against, Figure.of(against.value)),
        ),
        against.value,
        against.value + 1,
        f"That sets all {ALL_WAYS} ways against the wins, and not just those that lose.",
        find(f"{priced} next throw", house),
        "odds",
    )
