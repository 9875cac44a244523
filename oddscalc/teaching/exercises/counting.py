"""Level 1: counting the ways of one throw."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from oddscalc.document.formulas import Constant, Unknown, equal, less, plus
from oddscalc.document.model import Block
from oddscalc.games.two_dice import SIDES, TOTALS, ways
from oddscalc.houses.house import House
from oddscalc.reading.find import find
from oddscalc.teaching.exercises.exercise import OPEN, Exercise, Method, share, taught_openings
from oddscalc.teaching.pictures import grid
from oddscalc.teaching.round_words import ways_words
from oddscalc.teaching.rounds import ALL_WAYS, count, losers, winners
from oddscalc.words import listed, spelt

_RAREST = TOTALS[0], TOTALS[-1]
COUNTING = Method(
    "ways",
    "Probability",
    f"Two dice fall in {ALL_WAYS} equally likely ways, and 1-2 and 2-1 are two of them. List the "
    f"ways that give what you want, each just once, and divide their number by {ALL_WAYS}. So "
    f"{listed(_RAREST)}, with {count(*_RAREST)} ways, has probability "
    f"{count(*_RAREST)}/{ALL_WAYS}.",
)
TRUE_ODDS = Method(
    "odds",
    "True odds",
    f"Set the ways to lose against the ways to win. So the true odds against {_RAREST[-1]} are "
    f"{ALL_WAYS - count(_RAREST[-1])} to {count(_RAREST[-1])}.",
)


def _any_of(*totals: int) -> Block:
    whole = share(*totals)
    return equal(Unknown("p"), plus(map(share, totals)), whole, Constant.of(whole.value))


def counting(house: House, rng: Random) -> Iterator[Exercise]:
    game, (total, first, second, priced) = house.game, rng.sample(OPEN, 4)
    not_level = f"The {spelt(len(TOTALS))} totals are not equally likely."
    bet = find(f"{total} next throw")
    yield Exercise(
        f"Shade the squares that make a total of {total}. What is the probability that one throw "
        "of two dice does so?",
        (f"The ways are {ways_words(total)}.", _any_of(total)),
        share(total).value,
        Fraction(1, len(TOTALS)),
        not_level,
        bet,
        method=COUNTING,
        grid=grid(bet),
    )
    first, second = sorted((first, second))
    pairs, all_pairs = (sum((count(t) + 1) // 2 for t in ts) for ts in ((first, second), TOTALS))
    low, high = ways(first)[0]
    yield Exercise(
        f"What is the probability that one throw makes either {first} or {second}?",
        (
            f"{first} comes from {ways_words(first)}, and {second} from {ways_words(second)}. No "
            "throw makes both, so add their ways.",
            _any_of(first, second),
        ),
        share(first, second).value,
        Fraction(pairs, all_pairs),
        f"That counts {low}-{high} and {high}-{low} as one way, and so for every such pair. That "
        f"leaves {pairs} ways out of {all_pairs}, which are not equally likely.",
        find(f"{first} or {second} next throw"),
        method=COUNTING,
    )
    face, one, both = rng.randint(1, SIDES), Constant(SIDES, ALL_WAYS), Constant(1, ALL_WAYS)
    either = Constant(2 * SIDES - 1, ALL_WAYS)
    bet = find(f"{listed(f'{face}-{n}' for n in range(1, SIDES + 1))} next throw")
    yield Exercise(
        f"Shade the squares in which at least one of the two dice shows a {face}. What is the "
        "probability of that?",
        (
            f"Each die shows it in {SIDES} ways, but {face}-{face} stands in both lists.",
            equal(Unknown("p"), less(plus([one, one]), both), either),
        ),
        either.value,
        2 * one.value,
        f"That counts {face}-{face} twice.",
        bet,
        method=COUNTING,
        grid=grid(bet),
    )
    at_once = [
        (at, verb, totals)
        for at in taught_openings(house)
        for verb, totals in (("wins", winners(game, at)), ("loses", losers(game, at)))
        if 0 < len(totals) < len(TOTALS)
    ]
    if at_once:
        at, verb, totals = rng.choice(at_once)
        held = f" with {at}" if at.numbers else ""
        yield Exercise(
            f"In {game.title}{held}, the {game.player} {verb} at once if the "
            f"{at.stage} is {listed(totals)}. What is the probability of that?",
            ("Count the ways to each total.", _any_of(*totals)),
            share(*totals).value,
            Fraction(len(totals), len(TOTALS)),
            f"That counts totals where it should count ways. {not_level}",
            find(f"{listed(totals)} next throw"),
            method=COUNTING,
        )
    against = Constant(ALL_WAYS - count(priced), count(priced))
    yield Exercise(
        f"What are the true odds against making {priced} on one throw?",
        (
            f"{count(priced)} ways win, and the other {against.top} lose.",
            equal(Unknown("odds"), against, Constant.of(against.value)),
        ),
        against.value,
        against.value + 1,
        f"That sets all {ALL_WAYS} ways against the wins, and not just those that lose.",
        find(f"{priced} next throw"),
        "odds",
        method=TRUE_ODDS,
    )
