"""Whole questions: each answer against a count of the ways, and each refusal by its cause."""

import re
from fractions import Fraction as F
from functools import cache
from itertools import pairwise, product
from math import comb, gcd, prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oddscalc
from oddscalc import Ambiguous, Refusal
from oddscalc.questions.grammar import GRAMMAR


def ways(dice, happens, known=lambda _: True):
    possible = [faces for faces in product(range(1, 7), repeat=dice) if known(faces)]
    return F(sum(bool(happens(faces)) for faces in possible), len(possible))


def binomial(throws, p, counts):
    return sum(comb(throws, n) * p**n * (1 - p) ** (throws - n) for n in counts)


TWO = "Two fair dice are thrown together. What is the probability "
ODDS = {
    # One throw.
    "An ordinary die is tossed. Find the chance of a prime number or a 6.": F(2, 3),
    "You roll a number cube. Find P(not even).": F(1, 2),
    "What is the probability of throwing at least a 5 with one die?": F(1, 3),
    "With a six-sided die, how likely is a number that is not a factor of 12?": F(1, 6),
    "What are the odds of 15 or more on a d20?": F(3, 10),
    TWO + "that the total of the top faces is divisible by 4 or 5?": ways(
        2, lambda d: sum(d) % 4 == 0 or sum(d) % 5 == 0
    ),
    TWO + "that the sum is odd and at most 7?": ways(2, lambda d: sum(d) in (3, 5, 7)),
    TWO + "of 3 or 11?": F(1, 9),
    TWO + "of at least one 4?": F(11, 36),
    TWO + "of a 1 and a 6?": F(1, 18),
    TWO + "of neither a doublet nor a total of 9?": F(13, 18),
    TWO + "that neither die shows a 2?": F(25, 36),
    TWO + "that both dice land on odd numbers?": F(1, 4),
    TWO + "that only one of them is a 3?": F(5, 18),
    TWO + "that the product is a perfect square?": ways(2, lambda d: prod(d) ** 0.5 % 1 == 0),
    TWO + "that the numbers differ by 3?": F(1, 6),
    TWO + "that the larger number is 5?": F(1, 4),
    TWO + "of an odd number on one die and a multiple of 3 on the other?": F(11, 36),
    TWO + "that the red die is higher than the blue die?": F(5, 12),
    TWO + "that the sum is 13?": 0,
    TWO + "that the product is 11?": 0,
    "Roll two dice and multiply the numbers. What is the chance of getting 6?": F(1, 9),
    "What Are The Chances Of Snake Eyes With A Pair Of Dice?": F(1, 36),
    "Chance of two pairs with four dice": ways(4, lambda d: sorted(map(d.count, d)) == [2] * 4),
    "If I throw 5 dice, how likely am I to get a large straight?": F(5, 162),
    "Three dice are rolled. Find the probability that no two of them match.": F(5, 9),
    "Rolling at least two aces with three dice": F(2, 27),
    TWO + "that the numbers are relatively prime?": ways(2, lambda d: gcd(*d) == 1),
    TWO + "that one die is a multiple of the other?": ways(2, lambda d: not max(d) % min(d)),
    TWO + "that one die shows twice the other?": F(1, 6),
    "Roll 3 dice. How likely is it that one shows the sum of the other two?": F(5, 24),
    "Find probability that sum of of two dice is 7": F(1, 6),
    "Roll two dice. All 36 outcomes are equally likely. Find the chance of a sum of 7.": F(1, 6),
    "What is the chance of a particular outcome with one die?": F(1, 6),
    "What is the chance of a specific number with two dice?": F(11, 36),
    # More dice than a throw can have.
    "What is the probability of at least two 6's with twelve dice?": binomial(
        12, F(1, 6), range(2, 13)
    ),
    "What is the probability that six dice all show different faces?": F(5, 324),
    "Six dice are cast. What is the chance that they add up to 20?": ways(
        6, lambda d: sum(d) == 20
    ),
    "You roll 7 dice. What is the chance that the highest is 5?": F(5**7 - 4**7, 6**7),
    "What is the chance of a straight on the first roll with six dice?": F(5, 324),
    "What is the chance of a 1 on the first roll in Yahtzee?": 1 - F(5, 6) ** 5,
    # Conditions.
    TWO + "that the sum is 8, given that the first die is odd?": F(1, 9),
    TWO + "that the sum is 10, given that it exceeds 7?": F(1, 5),
    "A die is rolled twice. If the sum is 6, what is the chance of at least one 2?": F(2, 5),
    TWO + "of at least one 6, given that the dice are different?": F(1, 3),
    # Several throws.
    "A dice is thrown 7 times. Find the probability that a 4 comes up exactly twice.": binomial(
        7, F(1, 6), [2]
    ),
    "What is the chance of not rolling a 1 in five rolls of a die?": F(5, 6) ** 5,
    "Find the probability of fewer than 2 doubles in 10 throws of two dice.": binomial(
        10, F(1, 6), [0, 1]
    ),
    "Two dice are rolled 3 times. What is the chance of no doubles or sevens?": F(2, 3) ** 3,
    "A die is tossed 4 times. "
    "If a 5 or a 6 is a success, find the chance of at most one success.": binomial(
        4, F(1, 3), [0, 1]
    ),
    "What are the odds of rolling a 6 three times in a row with one die?": F(1, 216),
    "A die is rolled 4 times. How likely is a 2 followed by a 3?": ways(
        4, lambda d: (2, 3) in pairwise(d)
    ),
    "A die is rolled three times. What is the probability that the sum is 5?": F(1, 36),
    "A die is rolled twice. "
    "What is the chance of a 1 the first time and an even number the second time?": F(1, 12),
    "Two dice are rolled twice. What is the probability of the same total both times?": F(73, 648),
    "Two dice are rolled twice. What is the chance that the running total is 20?": ways(
        4, lambda d: sum(d) == 20
    ),
    "What is the chance of a prime number in 2 rolls of a die?": F(3, 4),
    # Throws that go on until something comes.
    "What is the probability that the second 1 comes on the 5th roll of a die?": F(4 * 5**3, 6**5),
    "What is the chance that it takes more than 4 throws of a die to get a 3?": F(5, 6) ** 4,
    "Two dice are thrown until the sum is 4 or 7. What is the chance that 4 comes first?": F(1, 3),
    "With two dice, what are the odds of a 9 before two 7s?": 1 - F(3, 5) ** 2,
    "Ann and Ben take turns rolling a die. The first to get a 1 wins. "
    "If Ann starts, what is the probability that Ben wins?": F(5, 11),
    "A, B and C throw a die in turn. Whoever throws a 6 wins. A starts. "
    "Find the chance that C wins.": F(25, 91),
    "You roll a die. You win if you roll a 6. What is the probability of winning?": F(1, 6),
    "You roll two dice. You win if you roll doubles. What is the chance that you win?": F(1, 6),
    # Craps.
    "What is the probability that I win at craps?": F(244, 495),
    "What is the probability of a 3 and a 1 in craps?": F(1, 18),
    "In craps, what is the chance of a 4 on the first roll and a 3 on the second?": F(1, 216),
    "How likely is the shooter to win at craps?": F(244, 495),
    "In craps, the point is 9. What is the chance that the shooter loses?": F(3, 5),
    "What is the probability of rolling a 4 in craps?": F(1, 12),
    "What is the chance of a 7 on the come-out roll?": F(1, 6),
}
WAITS = {
    "How many rolls of a die does it take, on average, to get a 2 or a 3?": 3,
    "Expected number of throws of two dice until boxcars": 36,
    "A die is tossed until two consecutive odd numbers appear. Find the mean number of tosses.": 6,
    "On average, how many times must a die be rolled before every face has appeared?": F(147, 10),
    "What is the expected number of rolls of a die until the same number comes twice in a row?": 7,
    "I roll a die until the sum exceeds 3. Let N be the number of rolls. What is E[N]?": F(7, 6)
    ** 3,
    "What is the average number of rolls in a game of craps?": F(557, 165),
    "What is the average number of rolls per shooter in craps?": F(1671, 196),
}


@pytest.mark.parametrize("question", ODDS)
def test_a_probability_and_the_phrase_that_gives_it_again(question):
    answer = oddscalc.odds(question)
    assert answer.win == ODDS[question]
    assert f'read as "{answer.bet}"' in answer.reading
    assert oddscalc.odds(answer.bet).win == answer.win


@pytest.mark.parametrize("question", WAITS)
def test_a_wait_is_answered_by_either_command(question):
    answer = oddscalc.wait(question)
    assert answer.mean == oddscalc.odds(question).mean == WAITS[question]
    assert oddscalc.wait(answer.event).mean == answer.mean


@pytest.mark.parametrize(
    ("question", "wins"),
    [
        ("What is the chance of rolling a 3?", [F(1, 6), F(1, 18), F(11, 36)]),
        ("What is the chance of rolling doubles?", [F(1, 6)]),
        ("What is the chance of a 4 with two dice?", [F(1, 12), F(11, 36)]),
        ("What is the chance of two 1s in 3 rolls of a die?", [F(5, 72), F(2, 27)]),
        ("A die is rolled twice. What is the chance of a 2 and a 5?", [F(1, 18), F(1, 36)]),
        ("What is the chance that a die shows a number between 2 and 5?", [F(2, 3), F(1, 3)]),
        (TWO + "of not getting a 6 on both dice?", [F(35, 36), F(25, 36)]),
        ("What is the chance of exactly two 1s or 2s in two rolls of a die?", [F(1, 9), F(1, 18)]),
        (
            "What is the chance of a 1 or a 5 on the first roll with six dice?",
            [F(665, 729), F(1, 3)],
        ),
        ("What is the chance of reaching 5 in 2 rolls of a die?", [F(5, 9), F(5, 6)]),
        ("Three dice are thrown. What is the chance that they do not match?", [F(5, 9), F(35, 36)]),
        (
            "What is the chance that the sum is not 7 in 2 rolls of two dice?",
            [F(35, 36), F(25, 36)],
        ),
        ("Two dice are thrown twice. What is the chance of a 7?", [F(11, 36), F(1, 36)]),
        ("What is the chance of three of a kind with five dice?", [F(25, 162), F(23, 108)]),
        ("What is the chance of not 7 or doubles with two dice?", [F(5, 6), F(2, 3)]),
        ("What is the chance of a pair of sixes with three dice?", [F(5, 72), F(2, 27)]),
        ("What is the chance of triple sixes with four dice?", [F(5, 324), F(7, 432)]),
        ("In craps, how likely is a 4 before a 7 twice in a row?", [F(7, 9), F(1, 9)]),
        ("What are the odds of a hard 8 in craps?", [F(1, 36), F(1, 11)]),
        ("What are the odds of a hard 6 or 8 with two dice?", [F(1, 6), F(1, 18)]),
        (
            "A and B throw a die in turn. Whoever gets a 6 wins. Find the chance that A wins.",
            [F(6, 11), F(5, 11)],
        ),
    ],
)
def test_each_reading_is_given_with_its_answer(question, wins):
    with pytest.raises(Ambiguous) as caught:
        oddscalc.odds(question)
    assert [oddscalc.odds(reading).win for reading in caught.value.readings] == wins
    assert all(f"wins {win} " in str(caught.value) for win in wins)


@pytest.mark.parametrize(
    ("question", "win"),
    [
        ("What is the chance of not getting a 7 or doubles with two dice?", F(2, 3)),
        ("What is the chance of at least a pair of sixes with three dice?", F(2, 27)),
        ("What is the chance of exactly a pair of sixes with three dice?", F(5, 72)),
        ("In craps, how likely is a 4 before two 7s in a row?", F(7, 9)),
        ("What are the odds of a hard 8 on the next roll in craps?", F(1, 36)),
        ("What are the odds of a hard 6 or an 8 with two dice?", F(1, 6)),
    ],
)
def test_a_word_more_leaves_one_reading(question, win):
    assert oddscalc.odds(question).win == win


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("What is the chance of a 6 with a loaded die?", "--dice 1,1,1,1,1,2"),
        ("What is the chance of a 6 with a magnetic die?", 'Not understood: "magnetic die".'),
        (TWO + "that the sum is 7 by cheating?", 'Not understood: "cheating".'),
        ("How many times must you roll a die to have a 50% chance of a 6?", "Not understood"),
        ("How many times do you expect to roll a 6 before a 1 with a die?", "do not fit"),
        (
            "Given that a die showed a 6, what is the chance of an even number on the next roll?",
            "condition",
        ),
        ("You roll a die and then roll a die. What is the probability of a 6?", "more than once"),
        ("Two dice are rolled 10 times. What is the chance of no 7 and 11?", "do not fit"),
        (
            "Two dice are rolled until the sum of the rolls exceeds 10. How many rolls?",
            "running total",
        ),
        (
            "A die is rolled until you get 10 or more. "
            "What is the chance that it takes an even number of throws?",
            "one number of throws",
        ),
        (
            "How many rolls of two dice until you get a number you have already rolled?",
            "same total",
        ),
        ("What is the chance of a doublet of even numbers with three dice?", "speaks of two"),
        ("What is the chance that the first 6 appears after 3 rolls of a die?", "Not understood"),
        (
            "A die is rolled 5 times. What is the chance of a 6 for the third time?",
            "Not understood",
        ),
        ("A die is rolled 3 times. What is the chance of only a 6?", "do not fit"),
        ("Roll a die. I win if you roll a 6. What is the chance that you win?", "one player"),
        (TWO + "of a 4 on the first roll and a 3 on the second?", "are dice or throws"),
        ("What is the chance of rolling a Yahtzee?", "in a single roll"),
        ("How many rolls of two dice does it take to get a total of 1?", "runs from 2 to 12"),
        ("How many 1s do you expect in 60 rolls of two dice?", "not the dice within them"),
        ("A die is rolled 10 times. What is the average roll?", "parts disagree"),
        ("What is the average number when a die is rolled twice?", "parts disagree"),
        ("Roll a die. All 8 faces are equally likely. What is the chance of a 3?", "8-sided"),
        ("What is the chance of a particular outcome with two dice?", "which number"),
        ("What is the chance of rolling a specific number in craps?", "which number"),
        ("How many rolls on average until a 7 on the come-out roll?", "are come-outs"),
        ("What is the chance of a 12 on the come-out roll in a shooter's hand?", "are come-outs"),
        (
            "Roll two dice twice and take the highest. "
            "What is the chance that the second roll is higher than the first roll?",
            "by their totals",
        ),
        (
            "Roll two dice and multiply them. "
            "What is the chance that it is 12, given that the sum is 7?",
            'what "it" is',
        ),
        ("What is the chance of at most two different numbers in 3 rolls of a die?", "cannot say"),
        ("What is the chance of " + "a 6 or " * 60 + "a 5 with a die?", "at most 150 words"),
    ],
)
def test_what_could_be_misread_is_refused(question, cause):
    with pytest.raises(Refusal) as caught:
        oddscalc.odds(question)
    assert cause in str(caught.value)


def test_a_mended_typo_and_a_passed_over_example_are_shown():
    answer = oddscalc.odds("Whats the probablity of atleast one six (e.g. 6, 2) with two dice?")
    assert answer.win == F(11, 36)
    assert answer.reading.startswith(
        'Took "probablity" as "probability" and "atleast" as "at least". '
        'Passed over the example "e.g. 6, 2".'
    )


@pytest.mark.parametrize("word", ["unequal", "uneven", "irregular", "nonstandard", "imperfect"])
def test_a_prefix_that_turns_the_sense_is_no_typo(word):
    with pytest.raises(Refusal):
        oddscalc.odds(f"What is the chance of a 6 with one {word} die?")


def test_a_phrase_stays_a_phrase():
    assert oddscalc.odds("at least one 6 next throw with two dice").win == F(5, 36)
    assert oddscalc.odds("What is the chance of at least one 6 with two dice?").win == F(11, 36)


def test_options_name_the_dice_or_the_game():
    question = "What is the chance of rolling a 6?"
    assert oddscalc.odds(question, dice="d6").win == F(1, 6)
    assert oddscalc.odds(question, house="craps").win == F(5, 36)
    loaded = "A loaded die is thrown twice. What is the chance that the sum is 12?"
    assert oddscalc.odds(loaded, dice="1,1,1,1,1,2").win == F(4, 49)
    assert str(oddscalc.closed_form(loaded, dice="1,1,1,1,1,x").win) == "x**2/(x + 5)**2"
    with pytest.raises(Refusal, match="Leave the option out"):
        oddscalc.odds(loaded, dice=["3d6", "1,1,1,1,1,2"])


def test_the_commands(run, refused):
    question = "How many throws of a die until a 6, on average?"
    assert run("odds", question, "--format", "json").json["mean"] == "6"
    assert "no price" in refused("odds", question, "--pays", "5 to 1")
    assert "no stake" in refused("odds", question, "--stake", 5)
    assert "with `wait`" in refused("explain", question)
    assert "with `odds`" in refused("wait", TWO + "of doubles?")
    assert (
        run("odds", TWO + "of doubles?", "--pays", "4 to 1", "--format", "json").json["edge"][
            "per_bet"
        ]
        == "1/6"
    )
    assert oddscalc.explain(TWO + "of doubles?").win == F(1, 6)


def test_every_rule_that_is_named_is_stated_and_every_other_is_a_start():
    templates = " ".join(template for each in GRAMMAR.templates.values() for template, _ in each)
    named = set(re.findall(r"[{<](\w+)[}>]", templates))
    assert named | {"question", "statement", "part"} == {*GRAMMAR.templates, *GRAMMAR.functions}


def test_every_template_has_an_opening_and_no_rule_begins_with_itself():
    for name in GRAMMAR.templates:
        assert all(matcher.openings for matcher, _ in GRAMMAR.compiled(name)), name


@cache
def answered(question):
    try:
        answer = oddscalc.odds(question)
    except Refusal:
        return None
    return getattr(answer, "bet", None) or answer.event


@settings(max_examples=80)
@given(
    st.sampled_from([*ODDS, *WAITS]),
    st.sampled_from(["not", "never", "loaded", "except", "unless", "without", "again", "no"]),
    st.data(),
)
def test_no_word_that_matters_is_skipped(question, word, data):
    words = question.split()
    words.insert(data.draw(st.integers(1, len(words) - 1)), word)
    assert answered(" ".join(words)) != answered(question)
