"""A lesson for a class, at each level of the worksheet."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from oddscalc.figures import fraction, percent, ratio, significant
from oddscalc.games.two_dice import TOTALS
from oddscalc.houses.house import House
from oddscalc.reading.find import find
from oddscalc.teaching import experiment
from oddscalc.teaching.line_bet import round_bet
from oddscalc.teaching.round_words import outlook_words, ways_words
from oddscalc.teaching.rounds import ALL_WAYS, COMMONEST, check_round_is_taught, count, first_taught
from oddscalc.words import spelt

_RARE, _MIDDLING = TOTALS[-1], TOTALS[2]
WORKED_EXAMPLE = f"two {_MIDDLING}s before {COMMONEST}"


class PlanStep(NamedTuple):
    minutes: int
    title: str
    do: str
    answer: str = ""
    """What the teacher is listening for."""


class Handout(NamedTuple):
    name: str
    copies: str
    piece: str


@dataclass(frozen=True)
class LessonPlan:
    aim: str
    handouts: tuple[Handout, ...]
    steps: tuple[PlanStep, ...]


def plan(house: House, level: int) -> LessonPlan:
    aim, handout, steps, closing = (_counting, _races, _chains)[level - 1](house)
    sheets = (
        handout,
        Handout(f"Worksheet, level {level}", "One each", "worksheet"),
        Handout("Its key", "One, for you", "key"),
    )
    practice = PlanStep(
        15,
        "Practise",
        "Hand out the worksheet. It shows each method, so pupils can start alone.",
        "The key gives the usual wrong answer to each question. Put one on the board to mend.",
    )
    return LessonPlan(aim, sheets, (*steps, practice, closing))


_Parts = tuple[str, Handout, tuple[PlanStep, ...], PlanStep]


def _counting(house: House) -> _Parts:
    found = experiment.experiment(house)
    own, pooled = found.totals[COMMONEST]
    steps = (
        PlanStep(
            5,
            "Guess",
            f"Ask whether {COMMONEST} or {_RARE} comes more often with two dice, and take a vote.",
            "Many say that all totals are equally likely. Do not settle it yet.",
        ),
        PlanStep(
            8,
            "Count",
            "Draw a grid with a row for each face of one die, and a column for each of the other. "
            "Have the class fill in the totals.",
            f"{COMMONEST} fills {count(COMMONEST)} of the {ALL_WAYS} squares, and {_RARE} only "
            f"{count(_RARE)}.",
        ),
        PlanStep(
            12,
            "Throw",
            "Hand out the experiment sheet. In pairs, one throws and one keeps the tally, for "
            "part 1. Part 2 is for pairs that finish early.",
            f"On a sheet, {COMMONEST} comes {own.mean} times on average, but {own.least} to "
            f"{own.most} is usual.",
        ),
        PlanStep(
            5,
            "Compare",
            f"Add up {spelt(experiment.SHEETS)} sheets on the board, and talk through part 3.",
            f"Even with fair dice, {percent(found.any_outside, 0)} of sheets have a total outside "
            f"its range. For the class, the usual count of {COMMONEST}s is {pooled.least} to "
            f"{pooled.most}: a far narrower share of the throws.",
        ),
    )
    closing = PlanStep(
        5,
        "Check",
        f"Each writes down the probability of a total of {_MIDDLING}, with the reason.",
        f"{count(_MIDDLING)}/{ALL_WAYS}, from {ways_words(_MIDDLING)}.",
    )
    aim = "Find a probability by counting equally likely ways, and tell chance from a real bias."
    return aim, Handout("Experiment sheet", "One for each pair", "experiment"), steps, closing


def _races(house: House) -> _Parts:
    check_round_is_taught(house, "The plan for level 2")
    game, opening = house.game, first_taught(house.game)
    answer, ours, theirs = round_bet(house, opening), count(_MIDDLING), count(COMMONEST)
    held = f", with {opening} throughout" if opening.numbers else ""
    steps = (
        PlanStep(
            10,
            "Play",
            f"Hand out the guide, and read “How a round goes”. Pairs play five rounds{held}.",
            f"On the {opening.stage}, {outlook_words(game, opening)}",
        ),
        PlanStep(
            10,
            "Race",
            f"One takes {_MIDDLING} and the other {COMMONEST}, for a chip each, ten times. Is that "
            "fair? What stakes would be?",
            f"Only {ours + theirs} ways count, so {_MIDDLING} wins {ours}/{ours + theirs}. Fair "
            f"stakes follow the ways, so true odds are {ratio(Fraction(theirs, ours))}.",
        ),
        PlanStep(
            10,
            "Draw the tree",
            "Draw a whole round on the board: a branch for each thing that the first throw can "
            "do, and then each race. Multiply along the paths, and add.",
            f"The {game.player} wins {fraction(answer.win)}, or {percent(answer.win)}. The guide "
            "has the working, under “Where the odds come from”.",
        ),
    )
    other = _MIDDLING + 1
    closing = PlanStep(
        5,
        "Check",
        f"A friend puts {2 * theirs} chips on {COMMONEST} against your {other}. What is a fair "
        "stake?",
        f"{2 * count(other)} chips, since {other} has {count(other)} ways and {COMMONEST} has "
        f"{theirs}.",
    )
    aim = "Price a race between two totals, and work out a whole round with a tree."
    return aim, Handout("The guide", "One for each pair", "guide"), steps, closing


def _chains(_: House) -> _Parts:
    answer, race = find(WORKED_EXAMPLE), find(f"{_MIDDLING} before {COMMONEST}")
    steps = (
        PlanStep(
            8,
            "Play",
            f"In pairs, play “{WORKED_EXAMPLE}” ten times. Ask what must be remembered between "
            "throws.",
            f"Only whether a {_MIDDLING} has come yet. Those are the two states.",
        ),
        PlanStep(
            12,
            "Write equations",
            "Draw the states, with an arrow for each move. Write the probability of a win from "
            "each in terms of the next, and solve from the last state back.",
            f"{fraction(race.win)} from the second state, and {fraction(answer.win)} from the "
            "first.",
        ),
        PlanStep(
            10,
            "Use a matrix",
            "Hand out the worked example. Set the same moves out as Q, and invert I − Q.",
            f"The first row of the inverse adds up to {significant(answer.throws)}, the mean "
            "number of throws.",
        ),
    )
    closing = PlanStep(
        5,
        "Check",
        f"How many states has “three {_MIDDLING}s before {COMMONEST}”, and how often does it win?",
        f"Three, and {fraction(find(f'three {_MIDDLING}s before {COMMONEST}').win)}.",
    )
    aim = "Turn a bet into states, and solve them by equations and by the fundamental matrix."
    worked = Handout("The worked example", "One each", "worked-example")
    return aim, worked, steps, closing
